// Packs all that a release publishes, and the root, into a folder: by default, tarballs/.
import { mkdirSync } from "node:fs";
import { resolve } from "node:path";
import { root, runQuietly, setUp } from "./setup.js";

const [given] = process.argv.slice(2);
const folder = given ? resolve(process.env.INIT_CWD ?? ".", given) : resolve(root, "tarballs");
setUp("--filter=./packages/*", "--filter=@games/console");
mkdirSync(folder, { recursive: true });
// pnpm, because `npm pack` would leave the `workspace:` ranges in.
const names = ["./packages/*", "!@games/common", "!@games/system", "@games/console", "games"];
const filters = names.map((name) => `--filter=${name}`);
runQuietly([...filters, "pack", "--pack-destination", folder]);
console.log(`Packed into ${folder}`);
