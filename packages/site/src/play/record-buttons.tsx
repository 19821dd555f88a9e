import type { GameRecord, GameTypes } from "@games/core";
import type { Observation } from "@games/table";
import type { VNode } from "preact";
import { download } from "../records/download";
import { makeLink } from "../records/link";
import { makeRoute, openReplay } from "../shell/route";
import { Button } from "../ui/button";
import { ShareButton } from "../ui/share";

interface RecordProps {
  /** Gives the game that is meant, as it then stands. */
  record(): GameRecord<GameTypes>;
}

async function routeOf(record: GameRecord<GameTypes>): Promise<string> {
  return makeRoute(record.game, await makeLink(record));
}

/** Goes to the replay of the game so far. */
export function ReplayButton(props: RecordProps & { observation: Observation<GameTypes> }): VNode {
  const { names, seat, step } = props.observation;
  const disabled = step === 0;
  const watch = async (): Promise<void> =>
    openReplay(await routeOf(props.record()), { names, seat });
  return <Button label="Replay" icon="replay" look="tool" disabled={disabled} onClick={watch} />;
}

/** Downloads the game's record. */
export function DownloadButton({ record }: RecordProps): VNode {
  function save(): void {
    const json = record();
    download(`${json.game}.json`, `${JSON.stringify(json)}\n`);
  }
  return <Button label="Download" icon="download" look="tool" onClick={save} />;
}

/** Shares the game's record as a link, with a warning if it `isSecret`, or downloads it. */
export function RecordButtons({ record, isSecret }: RecordProps & { isSecret?: boolean }): VNode {
  return (
    <>
      <ShareButton link={async () => new URL(await routeOf(record()), location.href).href}>
        <p>The whole game is in the link. Whoever opens it can replay it, and play on.</p>
        {isSecret && <p class="problem">The game is not over, and the link holds its secrets.</p>}
      </ShareButton>
      <DownloadButton record={record} />
    </>
  );
}
