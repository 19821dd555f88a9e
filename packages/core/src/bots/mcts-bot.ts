import type { Bot, GameTypes, Ruleset, Turn } from "../contract";
import { GameError } from "../game-error";
import { pick } from "../random/chance";
import { Xoshiro } from "../random/xoshiro";
import { type MctsSettings, readSettings } from "./mcts-settings";
import { searchByHalving } from "./search/halving-search";
import { searchInformationSets } from "./search/information-set-search";
import { Playouts } from "./search/playouts";
import { Budget, type Question } from "./search/question";
import { hasFewSecrets, takeSurvey } from "./search/survey";
import { searchTree } from "./search/uct-search";

/** A tree needs this many iterations for each action, where a prompt has more than a few. */
const TRIES_IN_A_TREE = 20;
const FEW_ACTIONS = 50;

/**
 * A Monte Carlo tree search for any ruleset that has `imagine`. Each iteration plays out one
 * imagined world, so it copes with secrets, chance and simultaneous moves, and cannot cheat. It plays
 * for {@link payoffs}. Where secrets are few, it expects its rivals to know only what their seats may,
 * and mixes its choices. Where secrets or actions are many, it compares its actions in the same worlds.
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
  return {
    choose(turn: Turn<T>): T["action"] {
      const legal = turn.legalActions();
      if (legal.length <= 1) return pick(legal, turn.rng);
      // The turn's own generator may be cryptographic, and slow.
      const word = (): number => turn.rng.int(2 ** 32) | 0;
      const rng = new Xoshiro(word(), word(), word(), word());
      const view = turn.view();
      const question: Question = {
        rules,
        settings,
        budget: new Budget(settings),
        seat: turn.seat,
        view,
        legal,
        rng,
        imagine: (seen = view) => imagine(seen, rng),
      };
      const survey = takeSurvey(question);
      const playouts = new Playouts(question, survey);
      const most = Math.max(FEW_ACTIONS, settings.iterations / TRIES_IN_A_TREE);
      const isWide = !survey.listsAll || (survey.hasPrompts && legal.length > most);
      if (isWide || (survey.hasSecrets && !hasFewSecrets(question, survey.seats))) {
        return searchByHalving(question, playouts, survey.listsAll);
      }
      if (survey.hasSecrets) return searchInformationSets(question, playouts);
      return searchTree(question, playouts, survey.isSimultaneous);
    },
  };
}
