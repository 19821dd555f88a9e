import { type BattleshipTypes, battleshipGame, type Cell, type Placement } from "@games/battleship";
import { count } from "@games/common/wording";
import { describeLogEntry } from "@games/table";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useDraft } from "../../storage/drafts";
import { type Person, type PlayProps, personToMove } from "../../table/web-game";
import { Button } from "../../ui/button";
import { Log } from "../../ui/log";
import { attempt } from "../../ui/notices";
import { HandOver } from "./hand-over";
import { describeOdds, useOdds } from "./odds";
import { Placing } from "./placing";
import { isFleetDue, useReadyFleet, withReadyFleet } from "./ready-fleet";
import { keepScore } from "./scores";
import { Waters } from "./waters";
import { describeLastTurns } from "./words";

/** A game in progress, as the person who has the screen may see it. */
export function Play({ people, shared, local, result }: PlayProps<BattleshipTypes>): VNode {
  // With two people, the one who has said that they have the screen. Nobody has, after a reload.
  const [holder, setHolder] = useState<number | null>(null);
  const [wantsOdds, setWantsOdds] = useDraft(
    "odds",
    (stored) => stored.list(2, 2).map((wish) => wish.boolean()),
    () => [false, false],
  );
  const [remark, setRemark] = useState({ revision: -1, text: "" });

  const mover = personToMove(people);
  const isHandingOver = people.length === 2 && mover !== undefined && mover.seat !== holder;
  const connection = (isHandingOver ? undefined : mover?.connection) ?? shared;
  const { observation } = connection;
  const { seat: viewer, view, names, outcome } = observation;
  const [readyFleet, setReadyFleet] = useReadyFleet(connection);

  const canShowOdds = local && viewer !== null && view.phase === "firing" && !outcome;
  const shots = canShowOdds && wantsOdds[viewer] ? view.shots[viewer] : undefined;
  const odds = useOdds(view.options, viewer, shots);

  function placeFleet(placements: Placement[]): void {
    // A record may stop in the middle of a fleet, and the player may since have moved those ships.
    if (view.nextShip) local?.undo(observation.step - view.nextShip);
    setReadyFleet(placements);
  }

  function fire({ seat, connection }: Person<BattleshipTypes>, cell: Cell): void {
    const isRepeat = !observation.legalActions.includes(cell);
    if (!isRepeat) attempt(connection.act(cell));
    // A local table has taken the shot already.
    const after = connection.observation;
    const score = local && after.outcome ? keepScore(after, seat, local) : "";
    const text = isRepeat ? `You have already fired at ${cell}.` : score;
    setRemark({ revision: after.revision, text });
  }

  function switchOdds(): void {
    if (viewer === null) return;
    local?.noteHint(viewer);
    if (odds.hasFailed) odds.retry();
    else setWantsOdds(wantsOdds.with(viewer, !wantsOdds[viewer]));
  }

  if (viewer !== null && isFleetDue(view) && !readyFleet && !outcome) {
    return <Placing key={viewer} view={view} name={names[viewer] ?? ""} onReady={placeFleet} />;
  }

  const moverName = names[view.turn ?? 0] ?? "";
  const canFire = mover?.seat === viewer && view.phase === "firing";
  const salvo = view.options.mode === "salvo" ? `: ${count(view.shotsLeft, "shot")} to call` : "";
  const lines = observation.log.flatMap((entry) =>
    describeLogEntry(battleshipGame, entry, observation),
  );
  const said = remark.revision === observation.revision && remark.text;
  const turns = describeLastTurns(observation);
  const isHolding = !local && isFleetDue(view) && view.turn !== viewer;
  const latest = said ? [said] : isHolding ? ["Your fleet is ready. Keep this page open."] : turns;
  const waiting = local?.failure ? "has stopped" : `is ${view.phase}…`;
  // A hand-over keeps the last shot's ocean in its place, so that the shooter sees the answer.
  const shooter = viewer ?? (people.length === 2 ? holder : null);
  return (
    <>
      <div class="stage stack">
        <div class="bridge card">
          {result ??
            (isHandingOver ? (
              <HandOver
                name={moverName}
                news={turns.at(-1) ?? ""}
                onTake={() => setHolder(mover.seat)}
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
          target={shooter === null ? undefined : isHolding ? shooter : 1 - shooter}
          odds={odds.result?.odds}
          onFire={canFire ? (cell) => fire(mover, cell) : undefined}
        />
      </div>
      <div class="panel card">
        <Log class="shots" label="Shots" length={lines.length} empty="No shots yet.">
          {lines.map((line, index) => (
            <li key={index}>{line}</li>
          ))}
        </Log>
        {local && <p class="hint">{describeOdds(odds)}</p>}
      </div>
    </>
  );
}
