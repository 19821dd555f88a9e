import type { GameRecord, GameTypes } from "@games/core";
import type { Observation } from "@games/table";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { download } from "../records/download";
import { makeLink } from "../records/link";
import { makeRoute, openReplay } from "../shell/route";
import { Button } from "../ui/button";
import { CopyField } from "../ui/copy-field";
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

/** Downloads the game's record. */
export function DownloadButton<T extends GameTypes>({
  record,
}: Pick<RecordProps<T>, "record">): VNode {
  function save(): void {
    const json = record();
    download(`${json.game}.json`, `${JSON.stringify(json)}\n`);
  }
  return <Button label="Download" icon="download" look="tool" onClick={save} />;
}

/** Downloads the game's record, or shares it as a link. */
export function RecordButtons<T extends GameTypes>(
  props: RecordProps<T> & { isOver: boolean },
): VNode {
  const { game, record, isOver } = props;
  const [address, setAddress] = useState<string>();

  async function share(): Promise<void> {
    setAddress(new URL(await routeOf(record()), location.href).href);
  }

  return (
    <>
      <Button label="Share" icon="link" look="tool" onClick={share} />
      <DownloadButton record={record} />
      {address && (
        <Dialog title="Share this game" onClose={() => setAddress(undefined)}>
          <div class="stack">
            <p>The whole game is in the link. Whoever opens it can replay it, and play on.</p>
            {!isOver && game.hasSecrets?.(record().options) && (
              <p class="problem">The game is not over, and the link holds its secrets.</p>
            )}
            <CopyField link={address} />
          </div>
        </Dialog>
      )}
    </>
  );
}
