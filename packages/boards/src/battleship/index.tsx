/**
 * Battleship in any page.
 *
 * @module @games/boards/battleship
 */
import type { BattleshipTypes, BattleshipView, Cell, Placement } from "@games/battleship";
import { count } from "@games/common/wording";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import {
  boardOf,
  describeResult,
  News,
  Part,
  type ScreenProps,
  turnOf,
  useMount,
} from "../frame/mount";
import type { BoardSettings, BoardWith } from "../frame/types";
import { Placing } from "./placing";
import { isFleetDue, useReadyFleet, withReadyFleet } from "./ready-fleet";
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
  const shooter = useRef(seat);
  shooter.current = isReplay ? null : (seat ?? shooter.current);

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

  const isPlacing = isFleetDue(view) && !outcome && !isReplay;
  if (isPlacing && !readyFleet) {
    return <Placing key={seat} view={view} name={names[seat ?? 0] ?? ""} onReady={placeFleet} />;
  }

  const turn = turnOf(connection);
  const canFire = turn === "due" && view.phase === "firing";
  const salvo = view.options.mode === "salvo" ? `: ${count(view.shotsLeft, "shot")} to call` : "";
  const doing = controls?.failure ? " has stopped" : ` is ${view.phase}…`;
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
        view={withReadyFleet({ ...view, fleets }, readyFleet)}
        names={names}
        target={
          shooter.current === null ? undefined : isHolding ? shooter.current : 1 - shooter.current
        }
        odds={odds}
        onFire={canFire ? fire : undefined}
      />
      <News text={describeLastStep(observation)} />
    </>
  );
}
