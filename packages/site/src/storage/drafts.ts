import { InputReader, isGameError } from "@games/core";
import { createContext } from "preact";
import { useContext, useMemo } from "preact/hooks";
import { useRedraw } from "../ui/store";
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
  drafts = next.slice(-MOST_DRAFTS);
  slot.write(drafts);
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
  const owner = useContext(DraftOwner);
  const redraw = useRedraw();
  const isThis = (draft: Draft): boolean => draft.owner === owner && draft.name === name;

  function load(): Value {
    const stored = current().find(isThis);
    try {
      return stored ? read(new InputReader(stored.value)) : first;
    } catch (error) {
      if (isGameError(error)) return first;
      throw error;
    }
  }
  const state = useMemo(() => ({ value: load() }), [owner, name]);

  function change(value: Value): void {
    state.value = value;
    store([...current().filter((draft) => !isThis(draft)), { owner, name, value }]);
    redraw();
  }
  return [state.value, change];
}

/** Forgets an owner's drafts, once they are used or their game is replaced. */
export function dropDrafts(owner: string): void {
  const kept = current().filter((draft) => draft.owner !== owner);
  if (kept.length < drafts.length) store(kept);
}
