import type { GameRecord, GameTypes } from "@games/core";
import type { Observation } from "@games/table";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { download } from "../records/download";
import { makeLink } from "../records/link";
import { makeRoute, openReplay } from "../shell/route";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import type { WebGame } from "./web-game";

interface RecordProps<T extends GameTypes> {
  game: Pick<WebGame<T>, "hasSecrets">;
  /** Gives the game that is meant, as it then stands. */
  record(): GameRecord<T>;
}

async function routeOf<T extends GameTypes>(record: GameRecord<T>): Promise<string> {
  return makeRoute(record.game, await makeLink(record));
}

/** Goes to the replay of the game so far. */
export function ReplayButton<T extends GameTypes>(
  props: Pick<RecordProps<T>, "record"> & { observation: Observation<T> },
): VNode {
  const { names, seat, step } = props.observation;
  const disabled = step === 0;
  const watch = async (): Promise<void> =>
    openReplay(await routeOf(props.record()), { names, seat });
  return <Button label="Replay" icon="replay" look="tool" disabled={disabled} onClick={watch} />;
}

/** Downloads the game's record, or shares it as a link. */
export function RecordButtons<T extends GameTypes>(
  props: RecordProps<T> & { isOver: boolean },
): VNode {
  const { game, record, isOver } = props;
  const [address, setAddress] = useState<string>();
  const [copying, setCopying] = useState("");

  function save(): void {
    const json = record();
    download(`${json.game}.json`, `${JSON.stringify(json)}\n`);
  }

  async function share(): Promise<void> {
    setCopying("");
    setAddress(new URL(await routeOf(record()), location.href).href);
  }

  async function copy(text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setCopying("Copied.");
    } catch {
      setCopying("This browser does not let the page copy. Select the link and copy it yourself.");
    }
  }

  return (
    <>
      <Button label="Share" icon="link" look="tool" onClick={share} />
      <Button label="Download" icon="download" look="tool" onClick={save} />
      {address && (
        <Dialog title="Share this game" onClose={() => setAddress(undefined)}>
          <div class="stack">
            <p>The whole game is in the link. Whoever opens it can replay it, and play on.</p>
            {!isOver && game.hasSecrets?.(record().options) && (
              <p class="problem">The game is not over, and the link holds its secrets.</p>
            )}
            <label class="field">
              <span>Link</span>
              <input readOnly value={address} onFocus={(event) => event.currentTarget.select()} />
            </label>
            <Button label="Copy the link" look="primary" onClick={() => copy(address)} />
            <p class="hint" role="status">
              {copying}
            </p>
          </div>
        </Dialog>
      )}
    </>
  );
}
