// Our packages are on no registry, and where the command came from may be gone tomorrow, or on the
// machine that serves the game. So a project gets the packages that are running now, as tarballs.
import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { Failure } from "../errors";
import { scratchFolder } from "./built";

type Ranges = Record<string, string>;

interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly bin?: Ranges;
  readonly peerDependencies?: Ranges;
  readonly peerDependenciesMeta?: object;
}

const read = (file: string): Manifest => JSON.parse(readFileSync(file, "utf8"));
const oursIn = ({ peerDependencies = {} }: Manifest): string[] =>
  Object.keys(peerDependencies).filter((name) => name.startsWith("@games/"));
const each = <Value>(names: string[], value: Value): Record<string, Value> =>
  Object.fromEntries(names.map((name) => [name, value]));

/** Packs them into the project's `vendor/`, and gives its dependencies on them. */
export function packOurselves(project: string): Ranges {
  const { resolve } = createRequire(import.meta.url);
  // That is @games/cli, or from a git URL the one package that has them all.
  const own = resolve("../package.json");
  const peers = oursIn(read(own));
  const stage = scratchFolder();
  const dependencies: Ranges = {};
  const folders = [own, ...peers.map((name) => resolve(`${name}/package.json`))].map((file) => {
    const manifest = read(file);
    const name = `${manifest.name.replace("@games/", "games-")}-${manifest.version}`;
    for (const part of ["dist", "README.md", "LICENSE"]) {
      const source = join(dirname(file), part);
      if (existsSync(source)) cpSync(source, join(stage, name, part), { recursive: true });
    }
    const ours = oursIn(manifest);
    const packed = {
      ...manifest,
      bin: manifest.bin ?? (file === own ? { games: "dist/bare.js" } : undefined),
      // The project names each of ours itself, and nothing asks a registry for an optional peer.
      peerDependencies: { ...manifest.peerDependencies, ...each(ours, "*") },
      peerDependenciesMeta: { ...manifest.peerDependenciesMeta, ...each(ours, { optional: true }) },
      devDependencies: undefined,
      scripts: undefined,
    };
    writeFileSync(join(stage, name, "package.json"), JSON.stringify(packed, null, 2));
    dependencies[manifest.name] = `file:vendor/${name}.tgz`;
    return `./${name}`;
  });
  mkdirSync(join(stage, "vendor"));
  // Through a shell, as npm is a script on Windows. None of these words is the user's.
  const line = `npm pack --offline --loglevel error --pack-destination vendor ${folders.join(" ")}`;
  const { status, stderr } = spawnSync(line, { cwd: stage, shell: true, encoding: "utf8" });
  if (status !== 0) throw new Failure(`Cannot pack the packages with npm: ${stderr.trim()}`);
  cpSync(join(stage, "vendor"), join(project, "vendor"), { recursive: true });
  return dependencies;
}
