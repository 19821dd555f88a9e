import type { GameDefinition, GameTypes } from "@games/core";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { defaultsOf, type Entries, judge, type OptionsForm, type Problems } from "../setup/entries";
import { usualForm } from "../setup/usual-form";
import { Button } from "../ui/button";
import { TextField } from "../ui/fields";
import type { Kept } from "./kept";

function formOf({ rules }: GameDefinition<GameTypes>): OptionsForm<GameTypes> {
  return usualForm(defaultsOf(rules), rules.seatRange);
}

export function optionsOf(game: GameDefinition<GameTypes>, entries: Entries): unknown {
  return formOf(game).read(entries);
}

interface SetupProps {
  game: GameDefinition<GameTypes>;
  kept: Kept;
  onStart(entries: Entries, seed: string): void;
}

/** The seats, options and seed of the next game. */
export function Setup({ game, kept, onStart }: SetupProps): VNode {
  const form = useMemo(() => formOf(game), [game]);
  const { Fields, SeatCount } = form;
  const [entries, setEntries] = useState(kept.entries);
  const [problems, setProblems] = useState<Problems>({});
  const [seed, setSeed] = useState("");

  function start(event: Event): void {
    event.preventDefault();
    const verdict = judge(game.rules, form, entries);
    setProblems(verdict.problems);
    if (verdict.options) onStart(entries, seed.trim());
  }

  const onChange = (change: Entries): void => setEntries({ ...entries, ...change });
  const fields = { entries, problems, onChange, options: undefined };
  return (
    <form class="card stack" aria-label="New game" onSubmit={start}>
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
