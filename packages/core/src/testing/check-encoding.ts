import type { GameTypes, Seat } from "../contract";
import { Encoder } from "../encoding/encoder";
import { splitAction, writeAction } from "../moves/action-text";
import { pick } from "../random/chance";
import { show } from "../show";
import { fail, type Trial } from "./trial";

/** How many of a seat's legal actions are picked out to the end. For the rest, the picks must exist. */
const FOLLOWED = 4;

/** Each legal action can be reached by numbers, and each seat's tensor is sound. */
export function checkEncoding({ game, session, seats, rng }: Trial): void {
  if (!game.encoding) return;
  const encoder = new Encoder(game.encoding(session.options));
  for (const seat of seats) checkTensor(encoder, session.view(seat), seat, []);
  for (const seat of session.active) {
    const legalActions = session.legalActions(seat);
    const prompts = session.prompts(seat);
    const isLegal = (tried: string): boolean => session.check(seat, tried) === null;
    for (const action of legalActions) picksOf(encoder, action, prompts.length > 0);
    for (let left = FOLLOWED; left > 0; left--) {
      const action = pick(legalActions, rng);
      const decision = encoder.decide({ legalActions, prompts }, isLegal);
      const move = action.split(" ", 1)[0] as string;
      const picks = picksOf(encoder, action, prompts.length > 0);
      let made: string | undefined;
      for (const number of [...picks, encoder.numberOf(move) ?? -1]) {
        if (made !== undefined || !decision.open.includes(number)) break;
        checkTensor(encoder, session.view(seat), seat, decision.picked);
        made = decision.pick(number);
      }
      const advice = `List it whole, or list ${show(move)}, which ends a move that could go on.`;
      if (made !== action) fail(`the encoding's picks do not make ${show(action)}. ${advice}`);
    }
  }
}

function picksOf(encoder: Encoder<GameTypes>, action: string, hasPrompts: boolean): number[] {
  const lacks = (what: string): never => fail(`the encoding's actions lack ${what}.`);
  const number = encoder.numberOf(action);
  if (number !== undefined) return [number];
  const choice = hasPrompts && splitAction(action);
  if (!choice || choice.move === action) return lacks(`${show(action)}, which is legal`);
  const parts = Object.entries(choice.args).flatMap(([name, value]) =>
    [value].flat().map((item) => writeAction(choice.move, { [name]: item })),
  );
  const role = (part: string): string =>
    part === action ? "which is legal" : `a pick of the legal ${show(action)}`;
  return parts.map((part) => encoder.numberOf(part) ?? lacks(`${show(part)}, ${role(part)}`));
}

function checkTensor(
  { encoding, size }: Encoder<GameTypes>,
  view: object,
  seat: Seat,
  picked: readonly number[],
): void {
  const out = new Float32Array(size);
  // A typed array drops a write that is out of range, without a word.
  const watched = new Proxy(out, {
    get: (_, key) => Reflect.get(out, key)?.bind?.(out) ?? Reflect.get(out, key),
    set(_, key, value): boolean {
      if (!(key in out)) fail(`the encoding writes at ${String(key)}, outside 0 to ${size - 1}.`);
      return Reflect.set(out, key, value);
    },
  });
  encoding.write(view, seat, watched, picked);
  const at = out.findIndex((value) => !Number.isFinite(value));
  if (at >= 0) fail(`the encoding writes ${out[at]} at ${at}.`);
  const progress = encoding.progress ? encoding.progress(view, seat) : 0;
  if (!Number.isFinite(progress)) fail(`the encoding's progress is ${show(progress)}.`);
}
