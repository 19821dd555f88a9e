// Turns the pending changesets into versions and changelogs. Changesets skips the root, which
// must carry the packages' version too.
import { readFileSync, writeFileSync } from "node:fs";
import { root, runQuietly, setUp } from "./setup.js";

const read = (file) => JSON.parse(readFileSync(root + file, "utf8"));

setUp("--filter=./packages/*");
runQuietly(["exec", "changeset", "version"]);
const { version } = read("packages/core/package.json");
writeFileSync(
  `${root}package.json`,
  `${JSON.stringify({ ...read("package.json"), version }, null, 2)}\n`,
);
console.log(`The version is now ${version}.`);
