import type { Seat } from "./contract";

// A registered symbol is the same in the ESM and the CommonJS build, which `instanceof` is not.
const BRAND = /* @__PURE__ */ Symbol.for("@games/core.GameError");

/** A refusal. Nothing has changed, and the message is safe to show to any player. */
export class GameError extends Error {
  override readonly name = "GameError";
  /** The kind of refusal. The last two come from online play. Later releases may add codes. */
  readonly code:
    | "bad-options"
    | "bad-action"
    | "illegal-action"
    | "game-over"
    | "bad-record"
    | "refused"
    | "unavailable";
  /** The seat whose action was refused. */
  declare readonly seat?: Seat;
  /** The game's own reason for an `illegal-action`, such as `"already-shot"`, or a server's. */
  declare readonly fault?: string;
  /** The wrong key, such as `"home.keeper.chance"`. */
  declare readonly path?: string;
  /** The wrong step of a record, counted from 1. */
  declare readonly step?: number;

  constructor(
    code: GameError["code"],
    message: string,
    details: Pick<GameError, "seat" | "fault" | "path" | "step"> = {},
  ) {
    super(message);
    this.code = code;
    for (const key of ["seat", "fault", "path", "step"] as const) {
      if (details[key] !== undefined) Object.assign(this, { [key]: details[key] });
    }
    Object.defineProperty(this, BRAND, { value: true });
  }
}

/** Whether `error` is a {@link GameError}, from either the ESM or the CommonJS build. */
export function isGameError(error: unknown): error is GameError {
  return typeof error === "object" && error !== null && BRAND in error;
}
