import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
/** Each package, and those that it builds on. */
export const PEERS = {
  core: [],
  battleship: ["core"],
  catch: ["core"],
  moonchess: ["core"],
  quidditch: ["core"],
  table: ["core"],
  solver: ["core"],
  client: ["core", "table"],
  server: ["core", "table"],
  arena: ["core", "solver", "table"],
};
export const PACKAGES = Object.keys(PEERS);
/** The front ends, likewise. They are ESM only, and have no page in seeds/. */
export const FRONT_ENDS = {
  boards: ["core", "table"],
  cli: ["arena", "client", "core", "server", "site", "solver", "table"],
  site: ["client", "core", "table"],
};

export const tool = (name) => join(root, "node_modules/.bin", name);
export const readJson = (file) => JSON.parse(readFileSync(join(root, file), "utf8"));

export function write(file, text) {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
}

/** Runs a command as from a user's shell, without what npm and pnpm tell their scripts. */
export function run(cwd, command, ...args) {
  const inherited =
    /^(npm_(package|lifecycle|command|config_(local_prefix|loglevel|user_agent))|INIT_CWD|NODE_PATH|NODE_ENV|FORCE_COLOR)/;
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !inherited.test(name)),
  );
  const { status, stdout, stderr, error } = spawnSync(command, args, {
    cwd,
    env,
    encoding: "utf8",
    timeout: 500_000,
  });
  if (status === 0) return stdout;
  throw new Error(`${command} ${args.join(" ")} failed:\n${error ?? stdout + stderr}`);
}

/** Compiles files as a strict user would, with the libraries' own declarations checked too. */
export function compile(folder, files, module, moduleResolution, more = {}) {
  const compilerOptions = {
    strict: true,
    target: "es2022",
    noEmit: true,
    types: [],
    module,
    moduleResolution,
    ...more,
  };
  write(join(folder, "tsconfig.json"), JSON.stringify({ compilerOptions, files }));
  return run(folder, tool("tsc"));
}
