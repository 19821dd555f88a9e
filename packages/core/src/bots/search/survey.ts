import type { Seat } from "../../contract";
import { payoffs } from "../../outcome";
import { fingerprint } from "./fingerprint";
import { Policy } from "./policy";
import type { Question, World } from "./question";
import { Standings, type Story } from "./standings";

/** The most steps in a playout, by default. */
export const LAST_HORIZON = 320;
/** The tree seldom grows deeper than this, so later secrets hardly matter to it. */
const STEPS_WATCHED = 8;
/** The survey's games count as iterations. They take no more than this share, or of the time. */
const SHARE = 0.05;
const SHARE_OF_TIME = 0.3;
/** Standings are fitted to this many games, if the first has two deals and a length between these. */
const STORIES = 40;
const SHORTEST_STORY = 12;
const LONGEST_STORY = 3000;
/** Secrets are few if no seat has over half as many different views in so many worlds. */
const VIEWS_COMPARED = 24;

/** What a few random games show of the kind of search that a position needs. */
export interface Survey {
  /** How many seats are known of. */
  seats: number;
  /** Whether some seat sees or hears what a spectator does not. */
  hasSecrets: boolean;
  hasScores: boolean;
  hasPrompts: boolean;
  /** Whether other seats choose at the same time as the one that searches. */
  isSimultaneous: boolean;
  /** Whether its legal actions are all listed. */
  listsAll: boolean;
  /** Present in a game of many hands with secrets, unless the settings say where playouts stop. */
  standings?: Standings;
}

export function takeSurvey(question: Question): Survey {
  const { rules, settings, budget, imagine, seat, rng } = question;
  const start = imagine();
  const survey: Survey = {
    seats: seat + 1,
    hasSecrets: rules.eventFor !== undefined,
    hasScores: false,
    hasPrompts: start.prompts !== undefined,
    isSimultaneous: start.active.length > 1,
    listsAll: start.listsAll?.(seat) ?? true,
  };
  const policy = new Policy(rng, survey.hasPrompts);
  let watched = 0;
  const playOut = (world: World, most: number, standings?: Standings): Story | undefined => {
    const views: object[] = [];
    for (let steps = 0; steps < most && !world.outcome; steps++) {
      const { active } = world;
      survey.seats = Math.max(survey.seats, (active.at(-1) ?? 0) + 1);
      if (watched++ < STEPS_WATCHED) survey.hasSecrets ||= showsSecret(world, [seat, ...active]);
      policy.begin();
      const actions = active.map((one) => policy.choose(world, one, false));
      world.step(actions, standings?.watched() ?? rng);
      if (standings?.hasDealt && !world.outcome) views.push(world.view(null));
    }
    const { outcome } = world;
    survey.hasScores ||= outcome?.scores !== undefined;
    return outcome ? { views, payoffs: payoffs(outcome, survey.seats) } : undefined;
  };
  // One game may end before any secret arises or every seat acts, so short ones are repeated.
  const most = settings.evaluate ? STEPS_WATCHED : (settings.horizon ?? LAST_HORIZON);
  budget.spend();
  playOut(start, most);
  while (watched < STEPS_WATCHED && budget.spend(SHARE)) {
    playOut(imagine(), most);
  }
  if (!survey.hasSecrets || settings.evaluate || settings.horizon || watched < SHORTEST_STORY) {
    return survey;
  }
  const standings = new Standings(rng, survey.seats);
  const stories: Story[] = [];
  while (stories.length < STORIES && budget.spend(SHARE_OF_TIME)) {
    const story = playOut(imagine(), LONGEST_STORY, standings);
    if (!story || (stories.length === 0 && story.views.length < 2)) break;
    stories.push(story);
  }
  if (stories.length === 0) return survey;
  standings.fit(stories);
  standings.watched();
  return { ...survey, standings };
}

/** Whether the seats have so few secrets that a search meets each again and again. */
export function hasFewSecrets(question: Question, seats: number): boolean {
  const seen = Array.from({ length: seats }, () => new Set<number>());
  let { view, seat } = question;
  for (let left = VIEWS_COMPARED * seats; left > 0 && question.budget.used < 0.5; left--) {
    seat = (seat + 1) % seats;
    view = question.imagine(view).view(seat);
    if (2 * (seen[seat] as Set<number>).add(fingerprint(0, view)).size > VIEWS_COMPARED)
      return false;
  }
  return true;
}

function showsSecret(world: World, seats: readonly Seat[]): boolean {
  const open = fingerprint(0, world.view(null));
  return seats.some((seat) => fingerprint(0, world.view(seat)) !== open);
}
