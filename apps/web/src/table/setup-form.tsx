import { type GameTypes, isGameError, Session } from "@games/core";
import type { VNode } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { Button } from "../ui/button";
import { TextField } from "../ui/fields";
import { useFallbackFocus } from "../ui/focus";
import { firstSitters, SittersField } from "./sitters-field";
import { Table } from "./table";
import type { WebGame } from "./web-game";

interface SetupProps<T extends GameTypes> {
  game: WebGame<T>;
  /** The last game, whose players and options are offered again. */
  previous: Table<T> | undefined;
  onStart(table: Table<T>): void;
  onCancel(): void;
}

/** Chooses the players and options of a new game, beside a preview of its start. */
export function SetupForm<T extends GameTypes>(props: SetupProps<T>): VNode {
  const { game, previous, onStart, onCancel } = props;
  const { rules, Options, Editor, Preview = game.Position } = game;
  const [sitters, setSitters] = useState(previous?.sitters ?? firstSitters(game));
  const [setup, setSetup] = useState<T["setup"]>(() =>
    previous ? (game.toSetup?.(previous.options) ?? previous.options) : {},
  );
  const [seed, setSeed] = useState("");
  const heading = useFallbackFocus<HTMLHeadingElement>();

  const preview = useRef<Table<T> | undefined>(undefined);
  const problem = useMemo(() => {
    try {
      preview.current = new Table(new Session(rules, { seed: "preview", options: setup }));
      return undefined;
    } catch (error) {
      if (isGameError(error)) return error.message;
      throw error;
    }
  }, [rules, setup]);

  function start(event: Event): void {
    event.preventDefault();
    if (problem) return;
    const session = new Session(rules, { seed: seed.trim() || undefined, options: setup });
    onStart(new Table(session, sitters));
  }

  return (
    <>
      <form class="panel card setup" onSubmit={start}>
        <h2 ref={heading} tabIndex={-1}>
          New game
        </h2>
        <SittersField game={game} sitters={sitters} onChange={setSitters} />
        <Options setup={setup} onChange={setSetup} />
        <details>
          <summary>Seed</summary>
          <TextField
            label="The same seed and moves give the same game"
            placeholder="Random"
            maxLength={100}
            value={seed}
            onChange={setSeed}
          />
        </details>
        <p class="problem" role="alert">
          {problem}
        </p>
        <div class="row">
          <Button label="Start" icon="play" look="primary" disabled={problem !== undefined} />
          {previous && <Button label="Back to the game" onClick={onCancel} />}
        </div>
        {previous && !previous.session.outcome && (
          <p class="hint">Starting replaces the game in progress.</p>
        )}
      </form>
      {Editor ? (
        <div class="stage">
          <Editor setup={setup} onChange={setSetup} />
        </div>
      ) : (
        <div class="stage preview" inert>
          {preview.current && <Preview table={preview.current} />}
        </div>
      )}
    </>
  );
}
