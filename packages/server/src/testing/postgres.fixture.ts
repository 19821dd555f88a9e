// A Postgres of one's own, on loopback, for the tests and the benchmark.
import { execFile } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";

const DEBIAN = "/usr/lib/postgresql";
const PROGRAMS = [
  ...(existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, "bin")) : []),
  ...(process.env.PATH ?? "").split(":"),
].find((folder) => existsSync(join(folder, "initdb")));

export const hasPostgres = PROGRAMS !== undefined;

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await new Promise((resolve) => server.close(resolve));
  return port;
}

export async function startPostgres() {
  if (!PROGRAMS) throw new Error("Postgres was not found. See .ci/run.");
  const [folder, port] = [mkdtempSync(join(tmpdir(), "games-postgres-")), await freePort()];
  chmodSync(folder, 0o777);
  // Postgres does not run as root.
  const asUser = process.getuid?.() === 0 ? ["runuser", "-u", "postgres", "--"] : [];
  function run(program: string, ...args: string[]) {
    const [command, ...rest] = [
      ...asUser,
      join(PROGRAMS as string, program),
      "-D",
      "data",
      ...args,
    ];
    return promisify(execFile)(command as string, rest, { cwd: folder });
  }
  const start = () =>
    run("pg_ctl", "start", "-w", "-l", "log", "-o", `-p ${port} -h 127.0.0.1 -k ''`);
  /** With no goodbyes and no checkpoint. */
  const crash = () => run("pg_ctl", "stop", "-m", "immediate");
  await run("initdb", "-U", "games", "-A", "trust", "-E", "UTF8", "--no-sync", "--no-locale");
  await start();
  return {
    url: `postgres://games:hunter2@127.0.0.1:${port}/postgres`,
    start,
    crash,
    remove: () => crash().finally(() => rmSync(folder, { recursive: true })),
  };
}
