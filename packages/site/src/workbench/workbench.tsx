import type { GameDefinition, GameTypes, Ruleset } from "@games/core";
import { describeOutcome } from "@games/table";
import type { VNode } from "preact";
import { useErrorBoundary, useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Board } from "../board";
import { defaultsOf, type Entries, judge, type OptionsForm, type Problems } from "../setup/entries";
import { usualForm } from "../setup/usual-form";
import { Button, StepButtons } from "../ui/button";
import { Choice, inPage, Slider, TextField } from "../ui/fields";
import { useChanges, useRedraw } from "../ui/hooks";
import { Bench, type Trial } from "./bench";
import { report, Trouble } from "./fault";
import { Inspector } from "./inspector";
import { type Kept, keep, keptFor, newTrial } from "./kept";
import { Seats } from "./seats";

/** What the author has written, as of one edit. */
export interface Parts {
  readonly game: GameDefinition<GameTypes>;
  readonly board: Board<GameTypes> | undefined;
  readonly edit: number;
}

export function Workbench({ game, board }: Parts): VNode {
  const [kept] = useState(() => keptFor(game.rules.id));
  const [starts, setStarts] = useState(0);
  const redraw = useRedraw();
  const [thrown, forget] = useErrorBoundary();
  const form = useMemo(() => usualForm(defaultsOf(game.rules), game.rules.seatRange), []);
  const opened = useMemo(() => {
    try {
      return { bench: new Bench(game, form.read(kept.entries), kept.trial, report) };
    } catch (error) {
      return { error };
    }
  }, [starts]);
  const { bench } = opened;
  useChanges(bench?.host);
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

  function startAnew(entries: Entries, seed: string): void {
    kept.entries = entries;
    restart({ ...newTrial(seed), bots: kept.trial.bots });
  }

  function show(change: Partial<Kept>): void {
    Object.assign(kept, change);
    redraw();
  }

  const error = opened.error ?? thrown;
  const broken = bench?.broken;
  return (
    <div class="bench">
      <header class="abreast">
        <h1>{game.title ?? game.rules.id}</h1>
        {bench && (
          <Steps bench={bench} trial={kept.trial} go={(at) => restart({ at, chosen: [] })} />
        )}
        <Choice
          bare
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
            <Seats
              bench={bench}
              board={board}
              isInTurn={kept.isInTurn}
              onBots={(bots) => restart({ bots })}
            />
          </>
        )}
      </main>
      <aside>
        {bench && error === undefined && <Inspector bench={bench} kept={kept} show={show} />}
        <Setup rules={game.rules} form={form} kept={kept} onStart={startAnew} />
      </aside>
    </div>
  );
}

function Steps(props: { bench: Bench; trial: Trial; go(step: number): void }): VNode {
  const { bench, trial, go } = props;
  const { step, isHeld } = bench;
  const { length } = trial.steps;
  return (
    <div class="bench-steps abreast">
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

interface SetupProps {
  rules: Ruleset<GameTypes>;
  form: OptionsForm<GameTypes>;
  kept: Kept;
  onStart(entries: Entries, seed: string): void;
}

/** The seats, options and seed of the next game. */
function Setup({ rules, form, kept, onStart }: SetupProps): VNode {
  const { Fields, SeatCount } = form;
  const [entries, setEntries] = useState(kept.entries);
  const [problems, setProblems] = useState<Problems>({});
  const [seed, setSeed] = useState("");

  function start(): void {
    const verdict = judge(rules, form, entries);
    setProblems(verdict.problems);
    if (verdict.options) onStart(entries, seed.trim());
  }

  const onChange = (change: Entries): void => setEntries({ ...entries, ...change });
  const fields = { entries, problems, onChange, options: undefined };
  return (
    <form class="card stack" aria-label="New game" onSubmit={inPage(start)}>
      {SeatCount && <SeatCount {...fields} />}
      <Fields {...fields} />
      <div class="row">
        <TextField
          label={`Seed (now ${kept.trial.seed})`}
          placeholder="Random"
          maxLength={100}
          value={seed}
          onChange={setSeed}
        />
        <Button label="New game" look="primary" />
      </div>
    </form>
  );
}
