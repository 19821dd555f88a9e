import type { Departure, GameTypes, Outcome, Ruleset } from "./contract";
import { GameError, isGameError } from "./game-error";
import { InputReader, isPlainObject } from "./input-reader";
import { readSeed } from "./random/rng";
import { Session } from "./session";
import { show } from "./show";

const FORMAT = 3;
/** The most seats that a game has, and so the most that act in a step or leave. */
const MOST_SEATS = 1000;

/**
 * Rebuilds a session from a record, ready to go on. The whole record is validated, whatever `upTo`.
 *
 * @param record - Anything, such as parsed JSON.
 * @param upTo - How many steps to keep. A record's `end` comes with its last step.
 * @throws A `bad-record` {@link GameError} that names the key, or the step by its number.
 *
 * @example
 * ```ts
 * import { replay, Session } from "@games/core";
 * import { quidditchRules } from "@games/quidditch";
 *
 * const session = new Session(quidditchRules, { seed: "final" });
 * while (!session.outcome) session.step();
 * const saved = JSON.stringify(session.record());
 * console.log(replay(quidditchRules, JSON.parse(saved), 1).view(null).round); // => 1
 * ```
 */
export function replay<T extends GameTypes>(
  rules: Ruleset<T>,
  record: unknown,
  upTo?: number,
): Session<T> {
  if (upTo !== undefined && upTo !== Infinity) {
    new InputReader(upTo, "upTo").integer(0, Number.MAX_SAFE_INTEGER);
  }
  const { setup, steps, end, left } = readRecord(rules, record);
  const upgrade = (action: unknown): string =>
    (setup.version < rules.version &&
      typeof action === "string" &&
      rules.upgradeAction?.(action, setup.version)) ||
    (action as string);
  const playSteps = (count: number): Session<T> => {
    const session = inRecord("options", () => new Session(rules, setup));
    for (let played = 0; played <= count; played++) {
      for (const { step, seat, reason, score } of left) {
        if (step === played) inRecord("left", () => session.leave({ seat, reason, score }));
      }
      if (played < count) playStep(session, steps[played], played + 1, upgrade);
    }
    return session;
  };
  const whole = playSteps(steps.length);
  if (end !== undefined) inRecord("end", () => whole.end(end as Outcome));
  return upTo !== undefined && upTo < steps.length ? playSteps(upTo) : whole;
}

/** A record whose steps, end and departures are left for a session to check. */
interface Unplayed {
  setup: { seed: string; options: object; version: number; format: 1 | 2 | 3 };
  steps: unknown[];
  end: unknown;
  left: Departure[];
}

function readRecord<T extends GameTypes>(rules: Ruleset<T>, record: unknown): Unplayed {
  const reader = new InputReader(record, "A record", "bad-record");
  if (!isPlainObject(record)) return reader.expected("an object");
  // Before the keys: a newer format may have new ones, and its number is the real cause.
  assertNotNewer("format", "format", record.format, FORMAT);
  if (record.format === undefined) reader.refuse('must have a "format"; this is not a game record');
  const keys = ["format", "game", "version", "seed", "options", "steps", "end", "left"] as const;
  const { format, game, version, seed, options, steps, end, left } = reader.fields(keys);
  game.choice([rules.id]);
  assertNotNewer("version", "rules version", version.value, rules.version);
  if (typeof seed.value !== "string") seed.expected("text");
  const allSteps = Array.isArray(steps.value) ? steps.value : steps.expected("a list");
  return {
    setup: {
      format: format.choice([1, 2, FORMAT]),
      version: version.integer(1, rules.version),
      seed: readSeed(seed),
      options: isPlainObject(options.value) ? options.value : options.expected("an object"),
    },
    steps: allSteps,
    end: end.value,
    left: left.list(0, MOST_SEATS, []).map((departure) => {
      departure.fields(["seat", "step", "reason", "score"]).step.integer(0, allSteps.length);
      return departure.value as Departure;
    }),
  };
}

function assertNotNewer(path: string, name: string, value: unknown, newest: number): void {
  if (!Number.isInteger(value) || (value as number) <= newest) return;
  const message = `The record's ${name} is ${value}, newer than the ${newest} that this release reads. Upgrade to open it.`;
  throw new GameError("bad-record", message, { path });
}

function playStep<T extends GameTypes>(
  session: Session<T>,
  actions: unknown,
  step: number,
  upgrade: (action: unknown) => string,
): void {
  try {
    if (!Array.isArray(actions)) {
      throw new GameError("bad-action", `It must be a list of actions, not ${show(actions)}.`);
    }
    // Spreading a huge list would overflow the stack before `step` could count it.
    if (actions.length > session.active.length + MOST_SEATS) {
      throw new GameError("bad-action", `It holds ${actions.length} actions.`);
    }
    session.step(...actions.map(upgrade));
  } catch (error) {
    if (!isGameError(error)) throw error;
    const { seat, fault, message } = error;
    throw new GameError("bad-record", `Bad step ${step}: ${message}`, { seat, fault, step });
  }
}

/** Runs `action`, and blames a refusal on the record's `key`. */
function inRecord<Result>(key: string, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    if (!isGameError(error)) throw error;
    const path = error.path ? `${key}.${error.path}` : key;
    throw new GameError("bad-record", `Bad ${key} in the record: ${error.message}`, { path });
  }
}
