// A Postgres of one's own, on loopback, for the tests and the benchmark.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, mkdtempSync, readdirSync } from "node:fs";
import { type AddressInfo, createServer, type Socket } from "node:net";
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

/** Starts one with those flags. It is removed when this process ends, however that happens. */
export async function startPostgres(flags = "") {
  if (!PROGRAMS) throw new Error("Postgres was not found. See .ci/run.");
  const [folder, port] = [mkdtempSync(join(tmpdir(), "games-postgres-")), await freePort()];
  chmodSync(folder, 0o777);
  // Postgres does not run as root.
  const asUser = process.getuid?.() === 0 ? ["runuser", "-u", "postgres", "--"] : [];
  const command = (program: string) => [...asUser, join(PROGRAMS, program), "-D", "data"];
  const run = ([program = "", ...args]: string[]) =>
    promisify(execFile)(program, args, { cwd: folder });
  const options = `-p ${port} -h 127.0.0.1 -k '' ${flags}`;
  const start = () => run([...command("pg_ctl"), "start", "-w", "-l", "log", "-o", options]);
  // With no goodbyes and no checkpoint.
  const stop = [...command("pg_ctl"), "stop", "-m", "immediate"];
  const sweeper = spawn("sh", ["-c", 'read _; "$@"; rm -r "$0"', folder, ...stop], {
    cwd: folder,
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
  });
  for (const handle of [sweeper, sweeper.stdin as Socket]) handle.unref();
  await run([...command("initdb"), ..."-U games -A trust -E UTF8 -N --no-locale".split(" ")]);
  await start();
  return {
    url: `postgres://games:hunter2@127.0.0.1:${port}/postgres`,
    start,
    crash: () => run(stop),
    async remove() {
      sweeper.ref();
      sweeper.stdin.end();
      await once(sweeper, "exit");
    },
  };
}
