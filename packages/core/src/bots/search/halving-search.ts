import type { Rng } from "../../contract";
import { splitAction, writeAction } from "../../moves/action-text";
import { drawAction, drawWay } from "../../moves/combinations";
import { fits } from "../../moves/mismatch";
import type { Item, Prompt } from "../../moves/prompt";
import { pick, shuffle } from "../../random/chance";
import type { Playouts } from "./playouts";
import type { Question, World } from "./question";
import { Tally } from "./tally";

/** So many actions are tried in each world. Among more, each also learns from those like it. */
const BATCH = 8;
/** How many tries that likeness counts for, and how many actions a part needs to be half believed. */
const PRIOR = 3;
/** Where not all are listed, this share of the budget goes on finding a field of so many actions. */
const WIDENING = 0.6;
const FIELD = 48;
/** After every so many worlds, an action is dropped if it is this many deviations from catching up. */
const WORLDS_A_LOOK = 16;
const OUT_OF_REACH = 1.8;

class Candidate extends Tally {
  readonly action: string;
  /** Its move, and then each argument's value or items. */
  readonly parts: readonly string[];
  /** One for each world, since the field was last widened. */
  results: number[] = [];

  constructor(action: string) {
    super();
    const { move = action, args = {} } = splitAction(action) ?? {};
    const values = Object.entries(args).flatMap(([name, value]) =>
      [value].flat().map((item) => `${move} ${name}=${item}`),
    );
    this.action = action;
    this.parts = [move, ...values];
  }
}

/**
 * Sequential halving, where secrets or actions are too many for a tree to meet any twice. It tries
 * its actions in the same worlds, and drops the worse half, until one is left.
 */
export function searchByHalving(question: Question, playouts: Playouts, listsAll: boolean): string {
  const { budget, imagine, legal, seat, rng } = question;
  const tryEach = (field: readonly Candidate[]): void => {
    let shared: World | undefined;
    for (const [at, candidate] of shuffle(field, rng).entries()) {
      if (!budget.spend()) return;
      if (!shared || at % BATCH === 0) shared = imagine();
      const isLast = at === field.length - 1 || (at + 1) % BATCH === 0;
      const world = isLast ? shared : shared.clone();
      playouts.step(world, playouts.choose(world, seat, candidate.action));
      const result = playouts.finish(world)[seat] as number;
      candidate.add(result);
      candidate.results.push(result);
    }
  };
  let field = shuffle(legal, rng).map((action) => new Candidate(action));
  while (!listsAll && budget.used < WIDENING) {
    tryEach(field);
    field = widen(question, best(field, FIELD / 2));
  }
  for (const candidate of field) candidate.results = [];
  for (let worlds = 0; field.length > 1; ) {
    const { used } = budget;
    const end = used + (1 - used) / (32 - Math.clz32(field.length - 1));
    const half = Math.ceil(field.length / 2);
    do {
      tryEach(field);
      if (++worlds % WORLDS_A_LOOK === 0) field = contenders(field, 1 - Math.min(1, budget.used));
    } while (field.length > half && budget.used < Math.min(1, end));
    field = best(field, half);
  }
  return (field[0] as Candidate).action;
}

/** Those that may yet catch up with the best in the share that is `left`, so that a search can end early. */
function contenders(field: readonly Candidate[], left: number): Candidate[] {
  const leader = field.reduce((one, other) => (other.mean > one.mean ? other : one));
  return field.filter(({ results }) => {
    const lead = new Tally();
    for (const [at, result] of results.entries()) lead.add((leader.results[at] ?? result) - result);
    return lead.mean <= OUT_OF_REACH * Math.sqrt((left * lead.variance) / lead.count);
  });
}

/** Fills the field with variations on its best actions, and some new ones. */
function widen(question: Question, kept: Candidate[]): Candidate[] {
  const { imagine, seat, rng } = question;
  const world = imagine();
  const prompts = world.prompts?.(seat) ?? [];
  const field = new Map(kept.map((candidate) => [candidate.action, candidate]));
  const parent = (): string => (kept[rng.int(1 + rng.int(kept.length))] as Candidate).action;
  for (let left = 4 * FIELD; left > 0 && field.size < FIELD && prompts.length > 0; left--) {
    const action =
      rng.int(4) > 0 ? vary(parent(), parent(), prompts, rng) : drawAction(pick(prompts, rng), rng);
    if (!field.has(action) && world.check(seat, action) === null) {
      field.set(action, new Candidate(action));
    }
  }
  return [...field.values()];
}

/** The action with a small change to one argument, half the time after `other`. It may not be legal. */
export function vary(action: string, other: string, prompts: readonly Prompt[], rng: Rng): string {
  const { move, args = {} } = splitAction(action) ?? {};
  const prompt = prompts.find((one) => one.move === move && fits(one, args));
  if (!prompt || Object.keys(args).length === 0) return action;
  const [name, argument] = pick(Object.entries(prompt.args), rng);
  const borrowed = rng.int(2) === 0 ? splitAction(other)?.args[name] : undefined;
  let value = (borrowed ?? drawWay(prompt, rng)[name]) as Item | Item[];
  if (argument.type === "integer") {
    // A step of any size, as nothing says how near the best is.
    const reach = 2 ** rng.int((argument.max - argument.min).toString(2).length);
    value = (args[name] as number) + pick([-1, 1], rng) * Math.ceil(rng.float() * reach);
  } else if (argument.type === "someOf") {
    // One item fewer, one more, or one for another.
    const kind = rng.int(3);
    const added = shuffle([value].flat(), rng).slice(0, kind === 0 ? 0 : 1);
    value = [...shuffle(args[name] as Item[], rng).slice(kind === 1 ? 0 : 1), ...added];
  }
  return writeAction(prompt.move, { ...args, [name]: value });
}

/** So many of the best, in order. */
function best(field: readonly Candidate[], size: number): Candidate[] {
  const tried = field.filter(({ count }) => count > 0);
  const usual = tried.reduce((sum, { mean }) => sum + mean, 0) / tried.length;
  // A result that chance has no part in needs no second opinion.
  const isNoisy =
    tried.some(({ variance, mean }) => variance > 1e-9 * mean * mean) ||
    tried.every(({ count }) => count < 2);
  const doubt = isNoisy && field.length > BATCH ? PRIOR : 0;
  const parts = new Map<string, Tally>();
  for (const candidate of tried) {
    for (const part of candidate.parts) {
      if (!parts.has(part)) parts.set(part, new Tally());
      parts.get(part)?.add(candidate.mean - usual);
    }
  }
  const ranked = tried
    .map((candidate) => {
      let prior = usual;
      for (const part of candidate.parts) prior += (parts.get(part) as Tally).meanGiven(0, PRIOR);
      return { candidate, merit: candidate.meanGiven(prior, doubt) };
    })
    .sort((one, other) => other.merit - one.merit)
    .map(({ candidate }) => candidate);
  // One bad playout must not drop the only way to accept, from among a hundred offers.
  const moves = new Map([...ranked].reverse().map((one) => [one.parts[0], one]));
  const leaders = new Set(2 * moves.size <= size ? moves.values() : []);
  const kept = new Set([...ranked.filter((one) => leaders.has(one)), ...ranked, ...field]);
  return [...kept].slice(0, size);
}
