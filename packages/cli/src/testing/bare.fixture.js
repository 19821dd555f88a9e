// The command, handed no games.
import { runCommand } from "../../dist/index.js";

await runCommand();
