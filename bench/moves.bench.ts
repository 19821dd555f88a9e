// What `defineGame` costs: its steps against bare ones, a huge prompt, dealing, and the test kit.
import {
  createRng,
  deal,
  defineGame,
  type GameTypes,
  integer,
  pick,
  type Ruleset,
  Session,
  someOf,
} from "@games/core";
import { checkRuleset } from "@games/core/testing";
import { Table } from "@games/table";
import { DECK } from "../examples/hearts/cards";
import hearts from "../examples/hearts/game";
import { bareHearts } from "./hearts/bare";
import { rates, stopwatch } from "./lib/measure";
import { figure, report } from "./lib/report";

const rng = createRng("moves");
let seed = 0;

function playHand(rules: Ruleset<GameTypes>, options: object): number {
  const session = new Session(rules, { seed: seed++, options });
  while (!session.outcome) session.step(pick(session.legalActions(session.active[0] ?? 0), rng));
  return session.revision;
}

const goods = Array.from({ length: 30 }, (_, at) => `good${at}`);
const market = defineGame({
  id: "market",
  seats: 1,
  setup: () => ({ goods }),
  active: () => 0,
  moves: (move) => ({
    offer: move({
      args: (state) => ({ give: someOf(state.goods, 0, 8), price: integer(0, 1_000_000) }),
      play(): void {},
    }),
  }),
  outcome: () => null,
  view: (state) => state,
});
const table = new Table(market);

const speed = await rates(
  {
    moves: () => playHand(hearts.rules, { target: 1, pass: "none" }),
    bare: () => playHand(bareHearts, {}),
    offers(): number {
      table.observe(0);
      const action = market.action("offer", { give: goods.slice(0, 8), price: rng.int(1_000_000) });
      table.apply({ type: "act", seat: 0, action, at: 0 });
      return 1;
    },
    deals(): number {
      deal(DECK.slice(13), [13, 13, 13], rng, (seat, card) => card[1] !== "DHS"[seat]);
      return 1;
    },
  },
  { inProcess: true },
);
const share = speed.moves / speed.bare;
report("checked random steps of Hearts a second", figure(speed.moves));
report("as a share of the same hand with defineRuleset", figure(share), {
  text: "at least 0.5",
  met: share >= 0.5,
});
report(
  "observing and checking 8 of 30 and a price up to a million",
  `${figure(1000 / speed.offers)} ms`,
  {
    text: "at most 0.5 ms",
    met: speed.offers >= 2000,
  },
);
report("dealing 39 cards to three hands that each lack a suit", `${figure(1e6 / speed.deals)} µs`);

const elapsed = stopwatch();
checkRuleset(hearts);
const seconds = elapsed() / 1000;
report("the kit's 20 games of Hearts", `${figure(seconds)} s`, {
  text: "under 10 s",
  met: seconds < 10,
});
