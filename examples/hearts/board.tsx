// Hearts on a card table. Try it with: games dev game.ts --board board.tsx
import type { TypesOf } from "@games/core";
import { type BoardProps, reactBoard } from "@games/site/react";
import { type CSSProperties, type ReactNode, useState } from "react";
import { Card } from "./board-cards";
import { bestOf, suitOf } from "./cards";
import { hearts } from "./rules";
import "./board.css";

type Props = BoardProps<TypesOf<typeof hearts>>;
type Seen = Props["observation"];

/** Play goes clockwise, from whoever looks at the table. */
const SIDES = ["south", "west", "north", "east"];
const DIRECTIONS = ["to the left", "to the right", "across"];

/** Black and red take turns in a hand. */
const bySuit = (a: string, b: string): number =>
  "CDSH".indexOf(suitOf(a)) - "CDSH".indexOf(suitOf(b));

const sideOf = (seat: number, me: number | null): string | undefined =>
  SIDES[(seat + 4 - (me ?? 0)) % 4];

function Hearts({ observation, act }: Props): ReactNode {
  const { seat, view, events, log, names } = observation;
  // The rules clear a trick as its fourth card is played. Here it stays until the next is led.
  const took = events.find((event) => event.type === "took");
  const cards = took?.cards ?? view.trick;
  const leader = took ? took.seat + 4 - cards.indexOf(bestOf(cards)) : view.leader;
  const heard = log.slice(-5).flatMap((entry) => entry.events);
  const last = view.played.length > 4 && !took && heard.findLast((event) => event.type === "took");
  return (
    <div className="hearts">
      <div className="hearts-table">
        <div className="hearts-felt">
          {[0, 1, 2, 3].map((other) => (
            <Player key={other} seat={other} observation={observation} />
          ))}
          <ol className="hearts-trick" aria-label="The trick">
            {cards.map((card, index) => (
              <li
                key={card}
                data-side={sideOf(leader + index, seat)}
                data-loses={took && card !== bestOf(cards)}
              >
                <Card card={card} />
              </li>
            ))}
          </ol>
          {last && (
            <figure className="hearts-last">
              <div>
                {last.cards.map((card) => (
                  <Card key={card} card={card} />
                ))}
              </div>
              <figcaption>Taken by {names[last.seat]}</figcaption>
            </figure>
          )}
        </div>
        {/* Each deal starts with nothing picked, and so does each person at a shared screen. */}
        <Hand key={`${seat} ${view.isPassing}`} observation={observation} act={act} />
      </div>
    </div>
  );
}

function Player({ seat, observation }: { seat: number; observation: Seen }): ReactNode {
  const { view, events, names, waitingFor, seat: me } = observation;
  // Once a hand is scored, its points are in the total.
  const points = events.some(({ type }) => type === "scored") ? 0 : (view.points[seat] ?? 0);
  return (
    <div
      className="hearts-player"
      data-side={sideOf(seat, me)}
      data-due={waitingFor.includes(seat)}
    >
      {seat !== me && (
        <div className="hearts-backs" role="img" aria-label={`${view.counts[seat]} cards`}>
          {[...Array(view.counts[seat]).keys()].map((place) => (
            <i key={place} />
          ))}
        </div>
      )}
      <div className="hearts-plate">
        <b>{names[seat]}</b>
        <span>
          Total {view.totals[seat]}{" "}
          {points > 0 && (
            <em key={points} title="In this hand">
              +{points}
            </em>
          )}
        </span>
      </div>
    </div>
  );
}

function Hand({ observation, act }: Props): ReactNode {
  const { seat, view, prompts, log, step, outcome } = observation;
  const [picked, setPicked] = useState<string[]>([]);
  const [refusedAt, setRefusedAt] = useState<number>();
  const mayPass = prompts.some(({ move }) => move === "pass");
  const choice = prompts.find(({ move }) => move === "play")?.args.card;
  const playable = choice?.type === "oneOf" ? choice : undefined;
  const gift = log
    .slice(-4)
    .flatMap((entry) => entry.events)
    .find((event) => event.type === "passed" && event.to === seat);
  const received = gift?.type === "passed" && view.hand.length === 13 ? gift.cards : [];

  function choose(card: string): void {
    if (mayPass) {
      const others = picked.filter((other) => other !== card);
      setPicked(picked.includes(card) ? others : [...others, card].slice(-3));
    } else if (playable?.items.includes(card)) act(hearts.action("play", { card }));
    else if (playable) setRefusedAt(step);
  }

  return (
    <>
      <div className="hearts-say">
        <p aria-live="polite">{refusedAt === step ? `${playable?.hint}.` : tell(observation)}</p>
        {mayPass && (
          <button
            type="button"
            disabled={picked.length < 3}
            onClick={() => act(hearts.action("pass", { cards: picked }))}
          >
            Pass three {DIRECTIONS[view.pass]}
          </button>
        )}
      </div>
      <fieldset className="hearts-hand" aria-label="Your hand" hidden={outcome !== null}>
        {view.hand.toSorted(bySuit).map((card, index) => (
          <button
            key={card}
            type="button"
            style={{ "--place": index } as CSSProperties}
            aria-pressed={view.isPassing ? picked.includes(card) : undefined}
            aria-disabled={!mayPass && !playable?.items.includes(card)}
            data-barred={playable && !playable.items.includes(card)}
            data-new={received.includes(card)}
            onClick={() => choose(card)}
          >
            <Card card={card} />
          </button>
        ))}
      </fieldset>
    </>
  );
}

/** What has just happened, or else what to do. */
function tell({ seat, view, events, names, prompts }: Seen): string {
  const does = (who: number, verb: string): string =>
    who === seat ? `You ${verb}` : `${names[who]} ${verb}s`;
  const scored = events.find((event) => event.type === "scored");
  const took = events.find((event) => event.type === "took");
  const isDue = prompts.length > 0;
  if (scored) {
    if (scored.moon !== null) return `${does(scored.moon, "shoot")} the moon!`;
    return seat === null ? "The hand is over." : `That hand cost you ${scored.points[seat]}.`;
  }
  if (took) {
    const what =
      took.points > 0 ? `${took.points} point${took.points > 1 ? "s" : ""}` : "the trick";
    return `${does(took.seat, "take")} ${what}${isDue ? ", and lead" : ""}.`;
  }
  if (view.isPassing) return isDue ? "Pick three cards." : "The cards are being passed…";
  return isDue ? (view.trick.length > 0 ? "Your turn." : "Your lead.") : "";
}

export default reactBoard(Hearts);
