// An nginx or a PgBouncer of one's own, on loopback, which ends with the test.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { test } from "vitest";
import { atEnd } from "./at-end.fixture";
import { eventually } from "./play.fixture";
import { scratchFolder } from "./stores.fixture";

const FOLDERS = [...(process.env.PATH ?? "").split(":"), "/usr/sbin"];
const find = (program) => FOLDERS.map((folder) => join(folder, program)).find(existsSync);

/** Vitest's `test`, for one that needs a program. */
export function testWith(program) {
  const isSkipped = !find(program) && process.env.REQUIRE_PROXIES !== "1";
  if (isSkipped) process.stderr.write(`\n${program} is not installed, so its tests are SKIPPED.\n`);
  return test.skipIf(isSkipped);
}

/** Runs it on a file of settings, which ends its arguments, until it listens on the port. */
export async function startProxy(program, args, settings, port) {
  const file = join(scratchFolder(), "settings");
  writeFileSync(file, settings);
  const child = spawn(find(program) ?? program, [...args, file], { cwd: join(file, "..") });
  let output = "";
  child.stderr.on("data", (text) => {
    output += text;
  });
  const closed = once(child, "close");
  atEnd(() => child.kill() && closed);
  const isUp = eventually(() => once(connect(port, "127.0.0.1").end(), "connect"));
  await Promise.race([isUp, closed]);
  if (child.exitCode !== null) throw new Error(output);
}

/** A certificate for localhost that is its own authority. */
export function makeCertificate() {
  const folder = scratchFolder();
  const args = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=localhost
    -addext subjectAltName=DNS:localhost -keyout key.pem -out cert.pem`;
  execFileSync("openssl", args.split(/\s+/), { cwd: folder, stdio: "pipe" });
  return { folder, cert: join(folder, "cert.pem"), key: join(folder, "key.pem") };
}
