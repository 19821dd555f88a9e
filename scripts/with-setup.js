// Installs and builds everything, then runs the arguments as a command of the workspace.
import { pnpm, setUp } from "./setup.js";

const command = process.argv.slice(2);
setUp();
if (command.length > 0) process.exitCode = pnpm(["exec", ...command], "inherit").status ?? 1;
