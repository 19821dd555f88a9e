import { type BattleshipTypes, battleshipGame, type Cell, type Placement } from "@games/battleship";
import { count } from "@games/common/wording";
import { attempt, Button, Log, type ScreenProps, useDraft } from "@games/site/internal";
import { describeLogEntry } from "@games/table";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { HandOver } from "./hand-over";
import { describeOdds, useOdds } from "./odds";
import { Placing } from "./placing";
import { isFleetDue, useReadyFleet, withReadyFleet } from "./ready-fleet";
import { keepScore } from "./scores";
import { Waters } from "./waters";
import { describeLastTurns } from "./words";

/** A game in progress, as the person who has the screen may see it. */
export function Play({ sitting, page, result }: ScreenProps<BattleshipTypes>): VNode {
  const { screen, mover, holder, awaited, controls } = sitting;
  const [wantsOdds, setWantsOdds] = useDraft("odds", [false, false], (stored) =>
    stored.list(2, 2).map((wish) => wish.boolean()),
  );
  const [remark, setRemark] = useState({ revision: -1, text: "" });

  const { observation } = screen;
  const { seat: viewer, view, names, outcome } = observation;
  const [readyFleet, setReadyFleet] = useReadyFleet(screen);

  const canShowOdds = controls && viewer !== null && view.phase === "firing" && !outcome;
  const shots = canShowOdds && wantsOdds[viewer] ? view.shots[viewer] : undefined;
  const odds = useOdds(view.options, viewer, shots);

  function placeFleet(placements: Placement[]): void {
    // A record may stop in the middle of a fleet, and the player may since have moved those ships.
    if (view.nextShip) controls?.undo(observation.step - view.nextShip);
    setReadyFleet(placements);
  }

  function fire(seat: number, cell: Cell): void {
    const connection = sitting.connection(seat);
    const isRepeat = !observation.legalActions.includes(cell);
    if (!isRepeat) attempt(connection.act(cell));
    // A local table has taken the shot already.
    const after = connection.observation;
    const score = page && after.outcome ? keepScore(after, seat, page) : "";
    const text = isRepeat ? `You have already fired at ${cell}.` : score;
    setRemark({ revision: after.revision, text });
  }

  function switchOdds(): void {
    if (viewer === null) return;
    page?.noteHint(viewer);
    if (odds.hasFailed) odds.retry();
    else setWantsOdds(wantsOdds.with(viewer, !wantsOdds[viewer]));
  }

  if (viewer !== null && isFleetDue(view) && !readyFleet && !outcome) {
    return <Placing key={viewer} view={view} name={names[viewer] ?? ""} onReady={placeFleet} />;
  }

  const moverName = names[view.turn ?? 0] ?? "";
  const canFire = mover === viewer && view.phase === "firing";
  const salvo = view.options.mode === "salvo" ? `: ${count(view.shotsLeft, "shot")} to call` : "";
  const lines = observation.log.flatMap((entry) =>
    describeLogEntry(battleshipGame, entry, observation),
  );
  const said = remark.revision === observation.revision && remark.text;
  const turns = describeLastTurns(observation);
  const isHolding = !controls && isFleetDue(view) && view.turn !== viewer;
  const latest = said ? [said] : isHolding ? ["Your fleet is ready. Keep this page open."] : turns;
  const waiting = controls?.failure ? "has stopped" : `is ${view.phase}…`;
  // A hand-over keeps the last shot's ocean in its place, so that the shooter sees the answer.
  const shooter = viewer ?? holder;
  return (
    <>
      <div class="stage stack">
        <div class="bridge card">
          {result ??
            (awaited !== undefined ? (
              <HandOver
                name={moverName}
                news={turns.at(-1) ?? ""}
                onTake={() => sitting.handOver()}
              />
            ) : (
              <div class="orders">
                <div>
                  <p class="status" role="status">
                    {canFire ? `${moverName}, fire${salvo}` : `${moverName} ${waiting}`}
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
                    pressed={shots !== undefined && !odds.hasFailed}
                    busy={odds.isBusy}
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
          view={withReadyFleet(view, readyFleet)}
          names={names}
          target={shooter === undefined ? undefined : isHolding ? shooter : 1 - shooter}
          odds={odds.result?.odds}
          onFire={canFire ? (cell) => fire(mover, cell) : undefined}
        />
      </div>
      <div class="panel card">
        <Log class="shots" label="Shots" empty="No shots yet.">
          {lines}
        </Log>
        {controls && <p class="hint">{describeOdds(odds)}</p>}
      </div>
    </>
  );
}
