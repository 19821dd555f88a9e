import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { root, run, write } from "./workspace";

/** Packs the tarballs and installs them in an empty folder outside the checkout, as the README says. */
export default function setup({ provide }) {
  const scratch = mkdtempSync(join(tmpdir(), "games-release-"));
  const [tarballs, project] = [join(scratch, "tarballs"), join(scratch, "project")];
  run(root, "npm", "run", "tarballs", "--", tarballs);
  write(join(project, "package.json"), '{ "type": "module" }');
  run(project, "npm", "install", ...readdirSync(tarballs).map((file) => join(tarballs, file)));
  provide("folders", { scratch, tarballs, project });
  return () => rmSync(scratch, { recursive: true, force: true });
}
