/**
 * Battleship in any page.
 *
 * @module @games/boards/battleship
 */
import type { BattleshipTypes, BattleshipView, Cell, Placement } from "@games/battleship";
import { count } from "@games/common/wording";
import { useKept } from "@games/site/widgets";
import type { Connection } from "@games/table";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { boardOf, News, Part, type ScreenProps, useMount } from "../frame/mount";
import { describeResult, turnOf } from "../frame/standing";
import type { BoardSettings, BoardWith } from "../frame/types";
import { boardWith, positionOf, positionsOn } from "./fleet";
import { Placing } from "./placing";
import { STYLES } from "./styles";
import { Waters } from "./waters";
import { describeLastStep, describeLastTurns } from "./words";

export type * from "../frame/types";

/** The parts are the `shipyard` of ships to place, the `status` of play, and screen readers' `news`. */
export interface BattleshipSettings extends BoardSettings<"shipyard" | "status" | "news"> {
  /** A heat map for the waters that are fired at: the `odds` that `shipOdds` gives. */
  readonly odds?: readonly (readonly number[])[];
  /** Fleets to draw in place of the view's, such as the last view's in a replay. */
  readonly fleets?: BattleshipView["fleets"];
}

/** Lays out a fleet, and then shows both oceans and fires, by mouse, touch or keyboard. */
export const battleshipBoard: BoardWith<BattleshipTypes, BattleshipSettings> = boardOf(
  Screen,
  STYLES,
);

function Screen({ connection, settings }: ScreenProps<BattleshipTypes, BattleshipSettings>): VNode {
  const { observation, isReplay } = connection;
  const { seat, view, names, outcome, revision, step } = observation;
  const { controls, odds, fleets = view.fleets } = settings;
  const { attempt } = useMount();
  const [readyFleet, setReadyFleet] = useReadyFleet(connection);
  const [remark, setRemark] = useState({ revision, text: "" });
  // A hand-over keeps the last shot's ocean in its place, so that the shooter sees the answer.
  const shooter = useRef<number>(undefined);
  shooter.current = isReplay ? undefined : (seat ?? shooter.current);

  function placeFleet(placements: Placement[]): void {
    // A record may stop in the middle of a fleet, and the player may since have moved those ships.
    if (view.nextShip) controls?.undo(step - view.nextShip);
    setReadyFleet(placements);
  }

  function fire(cell: Cell): void {
    const isFired = view.shots[seat ?? 0]?.some((shot) => shot.cell === cell);
    if (isFired) setRemark({ revision, text: `You have already fired at ${cell}.` });
    else if (view.pending.includes(cell))
      setRemark({ revision, text: `${cell} is in this salvo already.` });
    else attempt(connection.act(cell));
  }

  const { options, phase } = view;
  const isFleetDue =
    phase === "placing" && seat !== null && view.fleets[seat]?.length !== options.fleet.length;
  const isPlacing = isFleetDue && !outcome && !isReplay;
  if (isPlacing && !readyFleet) {
    return <Placing key={seat} view={view} name={names[seat ?? 0] ?? ""} onReady={placeFleet} />;
  }

  const ships = fleets.map((fleet) => fleet?.map(positionOf) ?? []);
  if (isFleetDue && readyFleet) ships[seat] = positionsOn(boardWith(options, readyFleet));
  const turn = turnOf(connection);
  const canFire = turn === "due" && phase === "firing";
  const salvo = options.mode === "salvo" ? ` ${count(view.shotsLeft, "shot")}` : "";
  const doing = controls?.failure ? " has stopped" : ` is ${phase}…`;
  const waiting = turn === "unsent" ? "'s move is unsent" : doing;
  const said = remark.revision === revision ? remark.text : "";
  const isHolding = isPlacing && view.turn !== seat;
  const note = said || (isHolding && "Your fleet is ready. Keep this page open.");
  return (
    <>
      <Part name="status">
        <div>
          <p class="status" role="status">
            <span class="clipped">{describeResult(observation) || names[view.turn ?? 0]}</span>
            {!outcome && (canFire ? `, fire${salvo}` : waiting)}
          </p>
          <p class="hint latest">
            {(note ? [note] : describeLastTurns(observation)).map((line) => (
              <span key={line}>{line} </span>
            ))}
          </p>
          <p class="unseen" role="status">
            {said}
          </p>
        </div>
      </Part>
      <Waters
        view={view}
        fleets={ships}
        names={names}
        target={shooter.current === undefined || isHolding ? shooter.current : 1 - shooter.current}
        odds={odds}
        onFire={canFire ? fire : undefined}
      />
      <News text={describeLastStep(observation)} />
    </>
  );
}

/**
 * The fleet that a player has declared ready. Both lay theirs out at once, but the rules take one
 * fleet after the other and ship by ship, so this holds it and hands in each ship when it is due.
 */
function useReadyFleet(
  connection: Connection<BattleshipTypes>,
): [Placement[] | null, (fleet: Placement[] | null) => void] {
  const { seat, view, step, outcome, isPaused } = connection.observation;
  const { attempt, storage } = useMount();
  const { length } = view.options.fleet;
  const [fleet, setFleet] = useKept(storage, `ready fleet ${seat}`, null, (stored) => {
    const fleet = stored.list(length, length).map((ship) => ship.text(1, 20) as Placement);
    boardWith(view.options, fleet);
    return fleet;
  });
  const due = outcome || isPaused ? undefined : fleet?.[view.nextShip ?? -1];
  useLayoutEffect(() => {
    if (!due) return;
    const placing = connection.act(due);
    placing.catch(() => setFleet(null));
    attempt(placing);
  }, [due, step]);
  return [fleet, setFleet];
}
