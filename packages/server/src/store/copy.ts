import { type Parameter, places, type Query } from "./store";

/** Each table with its key. Matches come first, as to read them makes SQLite file its journal. */
export const TABLES = {
  games_matches: ["id"],
  games_lines: ["match_id", "number"],
  games_members: ["player", "match_id"],
  games_nodes: ["id"],
  games_outages: ["ended_at"],
};
const ROWS_AT_ONCE = 500;

type Row = Record<string, Parameter>;

/** Copies a store between SQLite and Postgres, a page at a time, into empty tables. */
export async function copyTables(from: Query, to: Query): Promise<void> {
  for (const [table, key] of Object.entries(TABLES)) {
    for (let last: Row | undefined; ; ) {
      const after = last ? `WHERE (${key}) > (${places(key.length)})` : "";
      const sql = `SELECT * FROM ${table} ${after} ORDER BY ${key} LIMIT ${ROWS_AT_ONCE}`;
      const rows: Row[] = await from(sql, last && key.map((column) => last?.[column] ?? null));
      last = rows.at(-1);
      if (!last) break;
      await insert(to, table, table === "games_lines" ? rows.flatMap(splitLines) : rows);
    }
  }
}

/** SQLite keeps several lines in a row, and Postgres one. */
function splitLines(row: Row): Row[] {
  const lines = String(row.line).split("\n");
  return lines.map((line, index) => ({ ...row, number: Number(row.number) + index, line }));
}

async function insert(to: Query, table: string, rows: readonly Row[]): Promise<void> {
  const columns = Object.keys(rows[0] as Row);
  for (let start = 0; start < rows.length; start += ROWS_AT_ONCE) {
    const some = rows.slice(start, start + ROWS_AT_ONCE);
    const tuples = some.map((_, index) => `(${places(columns.length, index * columns.length)})`);
    await to(`INSERT INTO ${table} (${columns}) VALUES ${tuples}`, some.flatMap(Object.values));
  }
}
