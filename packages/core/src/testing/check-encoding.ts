import type { GameTypes, Seat } from "../contract";
import { Encoder } from "../encoding/encoder";
import type { GameDefinition } from "../game-definition";
import { splitAction, writeAction } from "../moves/action-text";
import { pick } from "../random/chance";
import { show } from "../show";
import { assertThat, type Trial } from "./trial";

/** How many of a seat's legal actions are picked out to the end. For the rest, the picks must exist. */
const FOLLOWED = 4;

/** Each legal action can be reached by numbers, and each seat's tensor is sound. */
export function checkEncoding<T extends GameTypes>(trial: Trial<T>, game: GameDefinition<T>): void {
  if (!game.encoding) return;
  const { session, seats, rng } = trial;
  const encoder = new Encoder(game.encoding(session.options));
  for (const seat of seats) checkTensor(encoder, session.view(seat), seat, []);
  for (const seat of session.active) {
    const legalActions = session.legalActions(seat);
    const prompts = session.prompts(seat);
    const paths = legalActions.map((action) => ({
      action,
      picks: picksOf(encoder, action, prompts.length > 0),
    }));
    for (let left = FOLLOWED; left > 0; left--) {
      const { action, picks } = pick(paths, rng);
      const isLegal = (tried: string): boolean => session.check(seat, tried) === null;
      const decision = encoder.decide({ legalActions, prompts }, isLegal);
      const move = action.split(" ", 1)[0] as string;
      let made: string | undefined;
      for (const number of [...picks, encoder.numberOf(move) ?? -1]) {
        if (made !== undefined || !decision.open.includes(number)) break;
        checkTensor(encoder, session.view(seat), seat, decision.picked);
        made = decision.pick(number);
      }
      const advice = `List it whole, or list ${show(move)}, which ends a move that could go on.`;
      assertThat(made === action, `the encoding's picks do not make ${show(action)}. ${advice}`);
    }
  }
}

function picksOf<T extends GameTypes>(
  encoder: Encoder<T>,
  action: string,
  hasPrompts: boolean,
): number[] {
  const choice = hasPrompts && encoder.numberOf(action) === undefined && splitAction(action);
  const parts =
    choice && choice.move !== action
      ? Object.entries(choice.args).flatMap(([name, value]) =>
          [value].flat().map((item) => writeAction(choice.move, { [name]: item })),
        )
      : [action];
  return parts.map((part) => {
    const number = encoder.numberOf(part);
    const whole = part === action ? "which is legal" : `a pick of the legal ${show(action)}`;
    assertThat(number !== undefined, `the encoding's actions lack ${show(part)}, ${whole}.`);
    return number as number;
  });
}

function checkTensor<T extends GameTypes>(
  { encoding, size }: Encoder<T>,
  view: T["view"],
  seat: Seat,
  picked: readonly number[],
): void {
  const out = new Float32Array(size);
  // A typed array drops a write that is out of range, without a word.
  const watched = new Proxy(out, {
    get: (_, key) => Reflect.get(out, key)?.bind?.(out) ?? Reflect.get(out, key),
    set(_, key, value): boolean {
      assertThat(key in out, `the encoding writes at ${String(key)}, outside 0 to ${size - 1}.`);
      return Reflect.set(out, key, value);
    },
  });
  encoding.write(view, seat, watched, picked);
  const at = out.findIndex((value) => !Number.isFinite(value));
  assertThat(at < 0, `the encoding writes ${out[at]} at ${at}.`);
  const progress = encoding.progress ? encoding.progress(view, seat) : 0;
  assertThat(Number.isFinite(progress), `the encoding's progress is ${show(progress)}.`);
}
