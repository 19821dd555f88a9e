import type { BattleshipTypes, Cell, Placement } from "@games/battleship";
import { count } from "@games/common/wording";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { PlayProps } from "../../table/web-game";
import { useBotTurns, WorkerBots } from "../../table/worker-bots";
import { Button } from "../../ui/button";
import { useFallbackFocus } from "../../ui/focus";
import { Log } from "../../ui/log";
import { Thinker } from "../../worker/thinker";
import { useTask } from "../../worker/use-task";
import type { OddsJobs } from "./odds.worker";
import { Placing } from "./placing";
import { keepScore } from "./scores";
import { Waters } from "./waters";
import { describeLastStep, describeStep, SEATS } from "./words";

const BOT_PAUSE = 450;

const bots = new WorkerBots<BattleshipTypes>(
  () => new Worker(new URL("./bots.worker.ts", import.meta.url), { type: "module" }),
);
const oddsThinker = new Thinker<OddsJobs>(
  () => new Worker(new URL("./odds.worker.ts", import.meta.url), { type: "module" }),
);

/** A game in progress, as the person who has the screen may see it. */
export function Play({ table, result }: PlayProps<BattleshipTypes>): VNode {
  const { session, history, people, personToMove } = table;
  const names = table.names(SEATS);
  // With two people, the one who has said that they have the screen. Nobody has, after a reload.
  const [holder, setHolder] = useState<number | null>(null);
  const [wantsOdds, setWantsOdds] = useState<readonly boolean[]>([false, false]);
  const [remark, setRemark] = useState({ revision: -1, text: "" });

  const isHandingOver =
    people.length === 2 && personToMove !== undefined && personToMove !== holder;
  const viewer =
    people.length === 2 ? (holder === personToMove ? holder : null) : (people[0] ?? null);
  const view = session.view(viewer);
  useBotTurns(table, bots, view.phase === "placing" ? 0 : BOT_PAUSE);

  const canShowOdds = viewer !== null && view.phase === "firing" && !session.outcome;
  const shots = canShowOdds && wantsOdds[viewer] ? view.shots[viewer] : undefined;
  const odds = useTask(
    "The heat map",
    (signal) => shots && oddsThinker.ask("odds", { options: view.options, shots }, signal),
    [viewer, shots?.length],
  );

  function placeFleet(placements: Placement[]): void {
    // A record may stop in the middle of a fleet, and the player may since have moved those ships.
    table.rewind(history.length - (view.nextShip ?? 0));
    for (const placement of placements) table.step(placement);
  }

  function fire(seat: number, cell: Cell): void {
    const isRepeat = session.check(seat, cell) !== null;
    if (!isRepeat) table.step(cell);
    const text = isRepeat
      ? `You have already fired at ${cell}.`
      : session.outcome
        ? keepScore(table, seat)
        : "";
    setRemark({ revision: session.revision, text });
  }

  function switchOdds(): void {
    if (viewer === null) return;
    setWantsOdds(wantsOdds.with(viewer, !wantsOdds[viewer]));
  }

  if (view.nextShip !== null && viewer !== null && !session.outcome) {
    return <Placing key={viewer} view={view} name={names[viewer] ?? ""} onReady={placeFleet} />;
  }

  const mover = names[view.turn ?? 0] ?? "";
  const canFire = viewer !== null && viewer === personToMove;
  const salvo = view.options.mode === "salvo" ? `: ${count(view.shotsLeft, "shot")} to call` : "";
  const lines = history.flatMap((played) => describeStep(played, names));
  const said = remark.revision === session.revision && remark.text;
  const latest = said ? [said] : lines.slice(-2);
  // A hand-over keeps the last shot's ocean in its place, so that the shooter sees the answer.
  const shooter = viewer ?? (people.length === 2 ? holder : null);
  return (
    <>
      <div class="stage stack">
        <div class="bridge card">
          {result ??
            (isHandingOver ? (
              <HandOver
                name={mover}
                news={describeLastStep(table)}
                onTake={() => setHolder(personToMove)}
              />
            ) : (
              <div class="orders">
                <div>
                  <p class="status" role="status">
                    {canFire ? `${mover}, fire${salvo}` : `${mover} is ${view.phase}…`}
                  </p>
                  <p class="hint latest">
                    {latest.map((line) => (
                      <span key={line}>{line} </span>
                    ))}
                  </p>
                </div>
                {canShowOdds && (
                  <Button
                    label="Odds"
                    icon="hint"
                    pressed={shots !== undefined}
                    busy={shots && !odds}
                    onClick={switchOdds}
                  />
                )}
              </div>
            ))}
          <p class={result ? "remark" : "unseen"} role="status">
            {said}
          </p>
        </div>
        <Waters
          view={view}
          names={names}
          target={shooter === null ? undefined : 1 - shooter}
          odds={odds?.odds}
          onFire={canFire ? (cell) => fire(viewer, cell) : undefined}
        />
      </div>
      <div class="panel card">
        <Log class="shots" label="Shots" length={lines.length} empty="No shots yet.">
          {lines.map((line, index) => (
            <li key={index}>{line}</li>
          ))}
        </Log>
        <p class="hint">
          {odds
            ? `The chance of a ship on each square, in percent: ${odds.exact ? "exact" : "estimated"}.`
            : "Odds shows where a ship is likeliest to be."}
        </p>
      </div>
    </>
  );
}

/** Stands between two people's turns, while the page shows neither fleet. */
function HandOver({ name, news, onTake }: { name: string; news: string; onTake(): void }): VNode {
  // The heading and not the button takes the focus, so that a second Enter shows no fleet.
  const heading = useFallbackFocus<HTMLHeadingElement>({ always: true });
  return (
    <div class="orders">
      <div>
        <h2 ref={heading} class="status" tabIndex={-1}>
          Pass the screen to {name}
        </h2>
        <p class="hint">{news} Both fleets are hidden.</p>
      </div>
      <Button label="Show my fleet" look="primary" onClick={onTake} />
    </div>
  );
}
