import { systemCause } from "@games/system";
import { messageOf } from "../errors";
import type { Store } from "./store";

/** A mistyped URL, or settings such as `host=db password=…`. A drive's letter is no scheme. */
const NO_PATH = /^[^/\\]*[:=]|:\/\/|:.*@|password\s*=/i;

export function isPostgres(place: string): boolean {
  return /^postgres(ql)?:\/\//i.test(place);
}

/** Opens a SQLite file or a Postgres URL. Only that one's driver is loaded. */
export function openStore(place: string, node: string): Promise<Store> {
  return atPlace("open", place, async () =>
    isPostgres(place)
      ? (await import("./postgres")).openPostgres(place, node)
      : (await import("./sqlite")).openSqlite(place),
  );
}

/** Does work on a store. Its error names a file, but nothing that may hold a password. */
export async function atPlace<Result>(
  verb: string,
  place: string,
  work: () => Promise<Result>,
): Promise<Result> {
  const isPath =
    place === ":memory:" || !NO_PATH.test(place.replace(/^(\\\\\?\\)?[a-z]:[\\/]/i, ""));
  try {
    if (isPath || isPostgres(place)) return await work();
    throw new Error(
      'its URL must start with postgres://, or its file with ./ if the name has ":" or "="',
    );
  } catch (error) {
    const cause = (isPath && systemCause(error)) || messageOf(error);
    throw new Error(`Cannot ${verb} the store${isPath ? ` ${place}` : ""}: ${cause}.`);
  }
}
