import type { Bot, GameTypes, Ruleset, Turn } from "../contract";
import { GameError } from "../game-error";
import { now } from "../now";
import { pick } from "../random/chance";
import { type MctsSettings, readSettings } from "./mcts-settings";
import { InformationSetSearch } from "./search/information-set-search";
import { LAST_HORIZON } from "./search/search";
import { STEPS_WATCHED, Survey } from "./search/survey";
import { UctSearch } from "./search/uct-search";

/** The survey's games count as iterations, and take no more than this share of them. */
const SURVEY_SHARE = 0.05;

/**
 * A Monte Carlo tree search for any ruleset that has `imagine`. Each iteration plays out one
 * imagined world, so it copes with secrets, chance and simultaneous moves, and cannot cheat. It plays
 * for {@link payoffs}, expects its rivals to know only what their seats may, and mixes its choices
 * where a rival could profit from foreseeing them.
 *
 * @param budget - How long to think, and perhaps an evaluation or a playout policy. A game's own are
 * the `search` of its {@link GameDefinition}.
 *
 * @example
 * ```ts
 * import { createMctsBot, Session } from "@games/core";
 * import { moonchessRules } from "@games/moonchess";
 *
 * const options = { fen: "4s/S4/2ks1/M4/2K1S w" };
 * const session = new Session(moonchessRules, { seed: 1, options });
 * console.log(createMctsBot(moonchessRules).choose(session.turn(0))); // => a4c4
 * ```
 */
export function createMctsBot<T extends GameTypes>(
  rules: Ruleset<T>,
  budget?: MctsSettings<NoInfer<T>>,
): Bot<T> {
  const imagine = rules.imagine?.bind(rules);
  if (!imagine) {
    throw new GameError("bad-options", `The tree search needs imagine, which ${rules.id} lacks.`);
  }
  const settings = readSettings(budget);
  const surveySteps = settings.evaluate ? STEPS_WATCHED : (settings.horizon ?? LAST_HORIZON);
  return {
    choose(turn: Turn<T>): T["action"] {
      const { seat, rng } = turn;
      const legal = turn.legalActions();
      if (legal.length <= 1) return pick(legal, rng);
      const deadline = now() + settings.milliseconds;
      const view = turn.view();
      const survey = new Survey(rules.eventFor !== undefined);
      let done = 0;
      for (; !survey.isDone && done < SURVEY_SHARE * settings.iterations; done++) {
        survey.watch(imagine(view, rng), seat, surveySteps, rng);
      }
      const context = { survey, rules, settings, seat, view, rng, imagine };
      const search = survey.hasSecrets ? new InformationSetSearch(context) : new UctSearch(context);
      for (; done < settings.iterations; done++) {
        search.iterate();
        if (deadline < Infinity && now() >= deadline) break;
      }
      return search.decide(legal);
    },
  };
}
