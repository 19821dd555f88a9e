import type { GameDefinition, GameTypes } from "@games/core";
import { describeOutcome } from "@games/table";
import type { VNode } from "preact";
import { useErrorBoundary, useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Board } from "../board";
import { Button } from "../ui/button";
import { Choice, Slider } from "../ui/fields";
import { StepButtons } from "../ui/step-buttons";
import { useChanges, useRedraw } from "../ui/store";
import { Bench, type Trial } from "./bench";
import { report, Trouble } from "./fault";
import { Inspector } from "./inspector";
import { type Kept, keep, keptFor, newTrial } from "./kept";
import { Seats } from "./seats";
import { optionsOf, Setup } from "./setup";

/** What the author has written, as of one edit. */
export interface Parts {
  readonly game: GameDefinition<GameTypes>;
  readonly board: Board<GameTypes>;
  readonly edit: number;
}

export function Workbench({ game, board }: Parts): VNode {
  const [kept] = useState(() => keptFor(game.rules.id));
  const [starts, setStarts] = useState(0);
  const redraw = useRedraw();
  const [thrown, forget] = useErrorBoundary();
  const opened = useMemo(() => {
    try {
      return { bench: new Bench(game, optionsOf(game, kept.entries), kept.trial, report) };
    } catch (error) {
      return { error };
    }
  }, [starts]);
  const { bench } = opened;
  useChanges(bench);
  useLayoutEffect(() => () => bench?.host.close(), [bench]);
  useLayoutEffect(() => keep(kept));

  /** Sets the table anew, as a changed trial needs. */
  function restart(change: Partial<Trial>): void {
    bench?.host.close();
    Object.assign(kept.trial, change);
    report(undefined);
    forget();
    setStarts(starts + 1);
  }

  function show(change: Partial<Kept>): void {
    Object.assign(kept, change);
    redraw();
  }

  const error = opened.error ?? thrown;
  const broken = bench?.broken;
  return (
    <div class="bench">
      <header>
        <h1>{game.title ?? game.rules.id}</h1>
        {bench && (
          <Steps bench={bench} trial={kept.trial} go={(at) => restart({ at, chosen: [] })} />
        )}
        <Choice
          label="Layout"
          choices={[false, true]}
          nameOf={(isInTurn) => (isInTurn ? "In turn" : "Side by side")}
          value={kept.isInTurn}
          onChange={(isInTurn) => show({ isInTurn })}
        />
      </header>
      <main>
        {error !== undefined && <Trouble error={error} />}
        {broken && <Trouble lead={`Step ${broken.step} no longer replays.`} error={broken.error} />}
        {bench && error === undefined && (
          <>
            <Ending bench={bench} />
            <Seats bench={bench} board={board} kept={kept} onBots={(bots) => restart({ bots })} />
          </>
        )}
      </main>
      <aside>
        {bench && error === undefined && <Inspector bench={bench} kept={kept} show={show} />}
        <Setup
          game={game}
          kept={kept}
          onStart={(entries, seed) => {
            kept.entries = entries;
            restart({ ...newTrial(seed), bots: kept.trial.bots });
          }}
        />
      </aside>
    </div>
  );
}

function Steps(props: { bench: Bench; trial: Trial; go(step: number): void }): VNode {
  const { bench, trial, go } = props;
  const { step, isHeld } = bench;
  const { length } = trial.steps;
  return (
    <div class="bench-steps">
      <StepButtons step={step} total={length} seek={go} />
      <Slider label="Step" value={step} max={length} onChange={go} />
      <output>
        Step {step} of {length}
      </output>
      <Button
        label={isHeld ? "Play on from here" : "Hold bots and time"}
        icon={isHeld ? "play" : "pause"}
        onClick={() => bench.hold(!isHeld)}
      />
    </div>
  );
}

function Ending({ bench: { game, connections } }: { bench: Bench }): VNode | null {
  const { outcome, names = [] } = connections.at(-1)?.observation ?? {};
  return outcome ? <p class="card status">{describeOutcome(game, outcome, names)}</p> : null;
}
