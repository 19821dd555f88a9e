import { mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { root, run, write } from "./workspace";

/** What the manual's recipes import, at the versions that this workspace pins. */
const FRAMEWORKS = ["react", "react-dom", "@types/react", "vue", "svelte"];

/** Packs the tarballs and installs them in an empty folder outside the checkout, as the README says. */
export default function setup({ provide }) {
  const scratch = mkdtempSync(join(tmpdir(), "games-release-"));
  const [tarballs, project] = [join(scratch, "tarballs"), join(scratch, "project")];
  run(root, "npm", "run", "tarballs", "--", tarballs);
  write(join(project, "package.json"), '{ "type": "module" }');
  run(project, "npm", "install", ...readdirSync(tarballs).map((file) => join(tarballs, file)));
  for (const name of FRAMEWORKS) {
    const link = join(project, "node_modules", name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(realpathSync(join(root, "tests/node_modules", name)), link);
  }
  provide("folders", { scratch, tarballs, project });
  return () => rmSync(scratch, { recursive: true, force: true });
}
