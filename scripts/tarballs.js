// Packs the packages, and the root with the `games` command, into a folder: by default, tarballs/.
import { mkdirSync } from "node:fs";
import { resolve } from "node:path";
import { root, runQuietly, setUp } from "./setup.js";

const [given] = process.argv.slice(2);
const folder = given ? resolve(process.env.INIT_CWD ?? ".", given) : resolve(root, "tarballs");
setUp("--filter=./packages/*");
mkdirSync(folder, { recursive: true });
// pnpm, because `npm pack` would leave the `workspace:` ranges in.
const filters = ["--filter=./packages/*", "--filter=!@games/system", "--filter=games"];
runQuietly([...filters, "pack", "--pack-destination", folder]);
console.log(`Packed into ${folder}`);
