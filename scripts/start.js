// Installs and builds the console, then becomes it, so that signals and the exit status are its own.
import { existsSync } from "node:fs";
import { setUp } from "./setup.js";

const command = new URL("../apps/console/dist/games.js", import.meta.url);
if (!existsSync(command)) process.stderr.write("Installing and building, once...\n");
setUp(
  "--filter=@games/console",
  ...(process.argv.includes("serve") ? ["--filter=@games/web"] : []),
);
// npm moves to the project's root, but file names are meant from where the user stands.
process.chdir(process.env.INIT_CWD ?? ".");
await import(command.href);
