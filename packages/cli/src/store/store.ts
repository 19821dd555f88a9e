import { backUpStore, pruneStore, restoreStore } from "@games/server";
import { Failure } from "../errors";
import { dataPath, makeDataPath } from "../files/data-folder";
import { print } from "../terminal/output";
import { safe } from "../terminal/text";

const USUAL_STORE = "matches.db";

interface StoreFlags {
  readonly store?: string;
}

export async function backUp(file: string, { store }: StoreFlags): Promise<void> {
  await backUpStore(store ?? dataPath(USUAL_STORE), file).catch(fail);
  print([safe(`Backed up to ${file}.`)]);
}

export async function restore(file: string, { store }: StoreFlags): Promise<void> {
  const kept = await restoreStore(store ?? makeDataPath(USUAL_STORE), file).catch(fail);
  print([safe(`Restored from ${file}.${kept ? ` What it replaced is in ${kept}.` : ""}`)]);
}

export async function prune(
  flags: StoreFlags & { readonly olderThan: number; readonly yes?: boolean },
): Promise<void> {
  const { store = dataPath(USUAL_STORE), olderThan, yes } = flags;
  const since = `${new Date(Date.now() - olderThan).toISOString().slice(0, 16).replace("T", " ")} UTC`;
  const count = await pruneStore(store, { olderThan }).catch(fail);
  print([`Finished, and not opened since ${since}: ${matches(count)}.`]);
  if (count === 0) return;
  if (!yes) return print(["Nothing was deleted. To delete for good, add --yes."]);
  print([`Deleted ${matches(await pruneStore(store, { olderThan, delete: true }).catch(fail))}.`]);
}

function matches(count: number): string {
  return `${count.toLocaleString("en")} ${count === 1 ? "match" : "matches"}`;
}

function fail(error: Error): never {
  throw new Failure(error.message);
}
