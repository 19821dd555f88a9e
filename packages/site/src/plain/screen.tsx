import { describeLeavers, list } from "@games/common/wording";
import type { GameDefinition, GameTypes } from "@games/core";
import { type Connection, type Observation, readAction, renderView } from "@games/table";
import type { ComponentChildren, VNode } from "preact";
import { useInterval, useRedraw } from "../ui/hooks";
import { Log } from "../ui/log";
import { Actions, type ActionsProps } from "./actions";
import "./plain.css";

/** The log keeps this many steps on the page. */
export const STEPS_SHOWN = 200;

interface StageProps extends ActionsProps, TurnProps {
  /** The position as text, from the game's definition or from a server. */
  drawing: string;
}

/** Any game at all: its drawing, the turn, and controls for its moves. */
export function PlainStage({ connection, drawing, read, result }: StageProps): VNode {
  return (
    <div class="stage stack plain">
      <Drawing text={drawing} />
      <div class="card stack">
        <Turn connection={connection} result={result}>
          <Actions key={connection.observation.seat} connection={connection} read={read} />
        </Turn>
      </div>
    </div>
  );
}

/** How a `PlainStage` draws and reads, where the page has the game's definition. */
export function wordsFor(
  game: GameDefinition<GameTypes>,
  seen: Observation<GameTypes>,
): Pick<StageProps, "drawing" | "read"> {
  return {
    drawing: renderView(game, seen.view),
    read: (typed) => readAction(game.rules, typed, seen),
  };
}

interface LogPanelProps<Entry> {
  log: readonly Entry[];
  /** An entry's lines. A long game has many, so only those on show are described. */
  describe(entry: Entry): readonly string[];
  /** What comes above the log. */
  children?: ComponentChildren;
}

/** The panel that tells of the latest steps. */
export function LogPanel<Entry>({ log, describe, children }: LogPanelProps<Entry>): VNode {
  return (
    <div class="panel card">
      {children}
      <Log class="happenings" label="What happened" length={log.length} empty="Nothing yet.">
        {log.slice(-STEPS_SHOWN).flatMap(describe)}
      </Log>
    </div>
  );
}

/** A plain-text drawing, which scrolls if it is too large. */
export function Drawing({ text }: { text: string }): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="drawing card" aria-label="Position" tabIndex={0}>
      <pre>{text}</pre>
    </section>
  );
}

interface TurnProps {
  connection: Connection<GameTypes>;
  /** Shown in place of the turn, such as the outcome. */
  result: ComponentChildren;
  /** The controls of a seat that is in play. */
  children?: ComponentChildren;
}

/** Who has left or is out of play, whose turn it is, and how long they have. */
export function Turn({ connection, result, children }: TurnProps): VNode {
  const { observation } = connection;
  const { seat, names, left, out, outcome } = observation;
  const isIn = seat !== null && !left.includes(seat) && !out.includes(seat);
  const othersOut = out.filter((each) => each !== seat).map((each) => names[each] ?? "");
  const notes = [
    describeLeavers(left, names),
    !outcome && othersOut.length > 0 && `Out of play: ${list(othersOut)}.`,
  ].filter(Boolean);
  return (
    <>
      {notes.length > 0 && <p class="hint">{notes.join(" ")}</p>}
      {result ?? (
        <>
          <div class="turn">
            <p class="status" role="status">
              {describeTurn(observation)}
            </p>
            <TimeLeft connection={connection} />
          </div>
          {isIn && children}
        </>
      )}
    </>
  );
}

/** The seconds left of a step's time limit. */
function TimeLeft({ connection }: { connection: Connection<GameTypes> }): VNode | null {
  const { endsAt } = connection.observation;
  useInterval(useRedraw(), endsAt !== null && 250);
  if (endsAt === null) return null;
  const seconds = Math.max(0, Math.ceil((endsAt - connection.now()) / 1000));
  return (
    <p class={seconds > 5 ? "time-left" : "time-left problem"} role="timer">
      {seconds} s left
    </p>
  );
}

function describeTurn(observation: Observation<GameTypes>): string {
  const { seat, names, waitingFor, left, out, isRace, legalActions } = observation;
  const others = waitingFor.map((other) => names[other] ?? "");
  const wait =
    others.length > 0 ? `Waiting for ${list(others, isRace ? "or" : "and")}…` : "Playing…";
  if (seat === null) return wait;
  if (waitingFor.includes(seat)) {
    return `${names[seat]}, ${isRace ? "race to move first" : "it is your turn"}`;
  }
  if (left.includes(seat)) return `You have left. ${wait}`;
  if (out.includes(seat)) return `You are out of play. ${wait}`;
  return legalActions.length > 0 ? `You may still move. ${wait}` : wait;
}
