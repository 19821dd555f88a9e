import { InputReader } from "@games/core";
import { createContext } from "preact";
import { useContext, useMemo, useState } from "preact/hooks";
import { type Keeper, useKept, useWindowEvent } from "../ui/hooks";
import { Slot } from "./slot";

/** Each online match has drafts of its own, so only the latest are kept. */
const MOST_DRAFTS = 60;

/** Work that is not yet part of a record: a form, a move being composed, the way a board faces. */
interface Draft {
  readonly owner: string;
  readonly name: string;
  readonly value: unknown;
}

/** Names the game or form that the drafts inside it belong to. */
export const DraftOwner = createContext("");

/** Who owns the drafts of a game's form, and of its online form. */
export const formOf = (game: string): string => `${game} form`;
export const onlineFormOf = (game: string): string => formOf(`${game} online`);

const slot = new Slot("drafts", "unfinished work", (data) =>
  new InputReader(data, "It").list(0, MOST_DRAFTS).map((draft): Draft => {
    const { owner, name, value } = draft.fields(["owner", "name", "value"]);
    return { owner: owner.text(0, 200), name: name.text(1, 200), value: value.value };
  }),
);
/** Oldest first. They stay in memory too, for when storage fails. */
let drafts: readonly Draft[] = [];

function current(): readonly Draft[] {
  if (slot.isStale) drafts = slot.read() ?? drafts;
  return drafts;
}

function store(next: readonly Draft[]): void {
  // What is typed into a form goes last, as nothing else has a copy of it.
  const spare = next.filter(({ owner }) => !owner.endsWith(" form"));
  const dropped = new Set([...spare, ...next].slice(0, Math.max(0, next.length - MOST_DRAFTS)));
  drafts = next.filter((draft) => !dropped.has(draft)).slice(-MOST_DRAFTS);
  slot.write(drafts);
}

/** One owner's drafts, by name. */
export function draftsOf(owner: string): Keeper {
  const find = (name: string): Draft | undefined =>
    current().find((draft) => draft.owner === owner && draft.name === name);
  return {
    get: (name) => find(name)?.value,
    set(name, value): void {
      const old = find(name);
      store([...drafts.filter((draft) => draft !== old), { owner, name, value }]);
    },
  };
}

/** The drafts of this game or form. They follow another tab's changes, so as not to undo them. */
export function useDrafts(): Keeper {
  const owner = useContext(DraftOwner);
  const [change, setChange] = useState<StorageEvent>();
  useWindowEvent("storage", (event) => event.key === slot.key && setChange(event));
  return useMemo(() => draftsOf(owner), [owner, change]);
}

/**
 * As `useState`, for JSON that outlasts a reload and a visit to another page.
 *
 * @param read - Checks the stored value. If it throws a `GameError`, `first` is used.
 */
export function useDraft<Value>(
  name: string,
  first: Value,
  read: (stored: InputReader) => Value,
): [Value, (value: Value) => void] {
  return useKept(useDrafts(), name, first, read);
}

/** Forgets an owner's drafts, once they are used or their game is replaced. */
export function dropDrafts(owner: string): void {
  const kept = current().filter((draft) => draft.owner !== owner);
  if (kept.length < drafts.length) store(kept);
}

/** Checks a draft that is an object with any keys, by checking each of its values. */
export function readEach<Value>(
  stored: InputReader,
  read: (one: InputReader) => Value,
): Record<string, Value> {
  const fields = Object.entries(stored.fields(Object.keys(stored.value ?? {})));
  return Object.fromEntries(fields.map(([name, field]) => [name, read(field)]));
}
