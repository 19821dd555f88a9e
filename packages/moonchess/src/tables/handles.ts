// `Endgames` and `Tables` are handles. Each hides from its public type the object that a search uses.
import { GameError, type InputReader } from "@games/core";
import { isSameReach } from "../pieces/variants";

/** By the option that takes the handle. */
const KINDS = {
  endgames: { maker: "createEndgames", noun: "endgame tables" },
  tables: { maker: "openTables", noun: "tables" },
};

type Kind = keyof typeof KINDS;
type Solved = { readonly reach: Int32Array };

/** Registered, so that it is the same in both builds. */
const keyOf = (kind: Kind): symbol => Symbol.for(`@games/moonchess.${kind}`);

export function createHandle<Handle>(kind: Kind, handle: Handle, value: Solved): Handle {
  return Object.freeze(Object.defineProperty(handle, keyOf(kind), { value }));
}

/** What is inside an option's handle, if one is given. */
export function readHandle<Value extends Solved>(
  kind: Kind,
  input: InputReader,
): Value | undefined {
  if (input.value === undefined) return undefined;
  return Object(input.value)[keyOf(kind)] ?? input.expected(`what ${KINDS[kind].maker} returns`);
}

/** Tables serve only pieces that move as those which they were made for. */
export function assertFits(kind: Kind, solved: Solved | undefined, reach: Int32Array): void {
  if (!solved || isSameReach(solved.reach, reach)) return;
  const message = `These ${KINDS[kind].noun} were made for another variant.`;
  throw new GameError("bad-options", message, { path: kind });
}
