import type { Query } from "./store";

export type Dialect = "sqlite" | "postgres";

/** The statements that bring a store to one version from the one before. */
export type Migration = (dialect: Dialect) => readonly string[];

/** The schema's version is their number. Add to the list, and never change what is in it. */
export const MIGRATIONS: readonly Migration[] = [
  (dialect) => {
    const clustered = dialect === "sqlite" ? "WITHOUT ROWID" : "";
    return [
      // Not clustered, so that the lines of one commit share a page.
      `CREATE TABLE games_lines (
        match_id TEXT NOT NULL, number INTEGER NOT NULL, line TEXT NOT NULL,
        PRIMARY KEY (match_id, number))`,
      `CREATE TABLE games_matches (
        id TEXT PRIMARY KEY, length INTEGER NOT NULL, due BIGINT, waiting_for TEXT NOT NULL,
        created_at BIGINT NOT NULL, updated_at BIGINT NOT NULL, game TEXT NOT NULL,
        status TEXT NOT NULL, is_public INTEGER NOT NULL, invite TEXT UNIQUE, queue TEXT UNIQUE,
        summary TEXT NOT NULL)`,
      "CREATE INDEX games_due ON games_matches (due) WHERE due IS NOT NULL",
      `CREATE INDEX games_public ON games_matches (created_at)
        WHERE is_public = 1 AND status = 'playing'`,
      `CREATE TABLE games_members (
        player TEXT NOT NULL, match_id TEXT NOT NULL, request TEXT NOT NULL,
        PRIMARY KEY (player, match_id)) ${clustered}`,
      "CREATE TABLE games_nodes (id TEXT PRIMARY KEY, seen_at BIGINT NOT NULL)",
      "CREATE TABLE games_outages (ended_at BIGINT PRIMARY KEY, began_at BIGINT NOT NULL)",
    ];
  },
  (dialect) => (dialect === "sqlite" ? ["CREATE TABLE games_journal (appends TEXT NOT NULL)"] : []),
  // From here on, lines say what players saw, and matches can be held.
  () => [
    "CREATE INDEX games_held ON games_matches (id) WHERE status = 'held'",
    "CREATE INDEX games_members_by_match ON games_members (match_id)",
  ],
];

/** Brings the schema up to date. The caller wraps it in a transaction that other nodes wait for. */
export async function migrate(
  query: Query,
  dialect: Dialect,
  migrations = MIGRATIONS,
): Promise<void> {
  await query("CREATE TABLE IF NOT EXISTS games_schema (version INTEGER NOT NULL)");
  const latest = migrations.length;
  const version = await readVersion(query, latest);
  if (version === latest) return;
  for (const migration of migrations.slice(version)) {
    for (const statement of migration(dialect)) await query(statement);
  }
  await query("DELETE FROM games_schema");
  await query("INSERT INTO games_schema VALUES ($1)", [latest]);
}

/** The schema's version, unless it is too new to be understood. */
export async function readVersion(query: Query, latest = MIGRATIONS.length): Promise<number> {
  const [row] = await query<{ version: number }>("SELECT version FROM games_schema");
  const version = row?.version ?? 0;
  if (version <= latest) return version;
  throw new Error(
    `its schema is version ${version}, which is newer than this server's, ${latest}. Upgrade the server`,
  );
}
