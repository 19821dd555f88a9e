// A connection to Postgres, with TLS as psql would have it. By itself pg tries none, and reads
// `prefer` and `require` as `verify-full`.
import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import type { ConnectionOptions } from "node:tls";
import pg from "pg";
import { messageOf } from "../errors";
import type { Handle } from "./store";

export const TIMEOUT = 5000;
/** For each `sslmode`, whether TLS is used at each try. */
const TRIES = new Map([
  ["disable", [false]],
  ["allow", [false, true]],
  ["prefer", [true, false]],
  ["require", [true]],
  ["verify-ca", [true]],
  ["verify-full", [true]],
]);
const NO_TLS = "The server does not support SSL connections";

// Our bigints are times and counts, which a number holds. By default they come as text.
const types = {
  getTypeParser: (type: number) =>
    type === pg.types.builtins.INT8 ? Number : pg.types.getTypeParser(type),
} as pg.CustomTypesConfig;

/** Also gives the settings that worked, so that later connections are as safe as this one. */
export async function connectPostgres(
  url: string,
): Promise<Handle & { settings: pg.ClientConfig }> {
  const causes = new Set<string>();
  for (const settings of readUrl(url)) {
    try {
      return { ...(await connectWith(settings)), settings };
    } catch (error) {
      const cause = messageOf(error);
      causes.add(cause);
      // A server that is away or busy has said nothing of TLS, and may be back for the plain try.
      if (/^(E|5)/.test(Object(error).code) || cause.includes("timeout")) break;
    }
  }
  if (causes.size > 1) causes.delete(NO_TLS);
  throw new Error([...causes].join("; "));
}

export async function connectWith(settings: pg.ClientConfig): Promise<Handle> {
  const client = new pg.Client(settings).on("error", () => {});
  await client.connect().catch((error: unknown) => {
    client.end().catch(() => {});
    throw error;
  });
  return {
    query: async (sql, parameters) => (await client.query(sql, parameters)).rows,
    close: () => client.end(),
  };
}

/** The settings to try, in order. */
function readUrl(url: string): pg.ClientConfig[] {
  const [base = "", query] = url.split(/\?(.*)/s);
  const given = new URLSearchParams(query);
  const rest = new URLSearchParams([...given].filter(([key]) => !/^ssl(?!negotiation)/.test(key)));
  const connectionString = `${base}?${rest}`;
  const { host, user, database = "" } = new pg.Client({ connectionString, ssl: true });
  // Part of a password would be taken for a name, which errors quote.
  const isMisread =
    /#|^\w+:\/\/[^/]*\/.*@/.test(base) ||
    [...given.keys()].some((key) => key.includes("@")) ||
    /password\s*=/i.test([host, user, database, given.get("options")].join());
  if (isMisread) {
    throw new Error(
      "its URL is malformed. The password goes after the user and a colon, with any / ? # or @ percent-encoded",
    );
  }

  const setting = (name: string): string | undefined =>
    given.get(name) || process.env[`PG${name.toUpperCase()}`] || undefined;
  const isStrict = setting("sslrootcert") === "system" || /^(true|1)$/.test(`${given.get("ssl")}`);
  const mode = setting("sslmode") ?? (isStrict ? "verify-full" : "prefer");
  const tries = TRIES.get(mode);
  if (!tries) throw new Error(`its sslmode must be one of ${[...TRIES.keys()].join(", ")}`);
  return (host.startsWith("/") ? [false] : tries).map((isTls) => ({
    connectionString,
    connectionTimeoutMillis: TIMEOUT,
    ssl: isTls && tlsOptions(mode, setting),
    types,
  }));
}

function tlsOptions(
  mode: string,
  setting: (name: string) => string | undefined,
): ConnectionOptions {
  function read(name: string, usualFile: string): Buffer | undefined {
    const usual = join(homedir(), ".postgresql", usualFile);
    const file = setting(name) ?? (existsSync(usual) ? usual : undefined);
    return file === undefined ? undefined : readFileSync(file);
  }
  const isSystem = setting("sslrootcert") === "system";
  const ca = isSystem ? undefined : read("sslrootcert", "root.crt");
  // Anyone can get a public authority's certificate, for some name.
  if (mode !== "verify-full" && (isSystem || (mode === "verify-ca" && !ca))) {
    throw new Error(`sslmode=${mode} needs a file as sslrootcert. Without one, use verify-full`);
  }
  const own = { cert: read("sslcert", "postgresql.crt"), key: read("sslkey", "postgresql.key") };
  if (mode === "verify-full") return { ...own, ca, rejectUnauthorized: true };
  return { ...own, ca, rejectUnauthorized: ca !== undefined, checkServerIdentity: () => undefined };
}
