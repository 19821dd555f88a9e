import { mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { root, run, write } from "./workspace";

/** What the manual's recipes import, at the versions that this workspace pins. */
const BORROWED = [
  ...["react", "react-dom", "@types/react", "vue", "svelte"].map((name) => [name, "tests"]),
  ["@types/ws", "."],
];

/** Packs the tarballs and installs them in an empty folder outside the checkout. */
export default function setup({ provide }) {
  const scratch = mkdtempSync(join(tmpdir(), "games-release-"));
  const [tarballs, project] = [join(scratch, "tarballs"), join(scratch, "project")];
  run(root, "npm", "run", "tarballs", "--", tarballs);
  write(join(project, "package.json"), '{ "type": "module" }');
  // Without the root's, so that this is what the registry would give. A git URL tests that one.
  const published = readdirSync(tarballs).filter((file) => !/^games-\d/.test(file));
  run(project, "npm", "install", ...published.map((file) => join(tarballs, file)));
  for (const [name, owner] of BORROWED) {
    const link = join(project, "node_modules", name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(realpathSync(join(root, owner, "node_modules", name)), link);
  }
  provide("folders", { scratch, tarballs, project });
  return () => rmSync(scratch, { recursive: true, force: true });
}
