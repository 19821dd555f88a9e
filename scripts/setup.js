import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));
const { packageManager } = JSON.parse(readFileSync(`${root}package.json`, "utf8"));

/** One argument as Windows programs read it: backslashes double before a quote, and only there. */
export function quoteForWindows(word) {
  return `"${word.replace(/(\\*)("|$)/g, "$1$1$2$2")}"`;
}

/** Runs the pinned pnpm through npx, which also puts it on the path for turbo. */
export function pnpm(args, stdio) {
  const words = ["--yes", "--prefer-offline", packageManager, ...args];
  const settings = { cwd: root, stdio, env: { ...process.env, TURBO_TELEMETRY_DISABLED: "1" } };
  if (process.platform !== "win32") return spawnSync("npx", words, settings);
  // There, npx is a batch file, which only a shell can run.
  return spawnSync(`npx ${words.map(quoteForWindows).join(" ")}`, { ...settings, shell: true });
}

/** Runs pnpm in silence, as standard input and output belong to what follows. A failure exits. */
export function runQuietly(args) {
  const { status, signal, stdout, stderr, error } = pnpm(args, ["ignore", "pipe", "pipe"]);
  if (status === 0) return;
  if (signal === "SIGINT") process.exit(130);
  process.stderr.write(error ? `${error.message}\n` : `${stdout}${stderr}`);
  process.stderr.write(`This failed: pnpm ${args.join(" ")}\n`);
  process.exit(1);
}

/** Installs, unless pnpm's own copy of the lockfile shows that it has: asking it takes seconds. */
export function install() {
  const [wanted, installed] = ["pnpm-lock.yaml", "node_modules/.pnpm/lock.yaml"].map(
    (file) => existsSync(root + file) && readFileSync(root + file, "utf8"),
  );
  if (wanted && wanted === installed) return;
  runQuietly(["install", "--frozen-lockfile", "--ignore-scripts", "--prod=false"]);
}

/** Installs, then builds what turbo's `filters` select. */
export function setUp(...filters) {
  install();
  runQuietly(["exec", "turbo", "run", "build", "--output-logs=errors-only", ...filters]);
}
