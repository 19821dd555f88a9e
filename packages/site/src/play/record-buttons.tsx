import type { GameRecord, GameTypes } from "@games/core";
import type { Observation } from "@games/table";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { download } from "../records/download";
import { makeLink } from "../records/link";
import { makeRoute, OWN_REPLAY, openReplay } from "../shell/route";
import { Button, type ButtonProps } from "../ui/button";
import { DialogButton } from "../ui/dialog";
import { CopyField, ShareButton } from "../ui/share";
import type { Hosted, PageHost } from "./page-host";

interface RecordProps {
  /** Gives the game that is meant, as it then stands. */
  record(): GameRecord<GameTypes>;
}

/** Whether the game is unfinished, and its record would tell what is still hidden. */
interface SecretProps {
  isSecret?: boolean;
}

async function routeOf(record: GameRecord<GameTypes>): Promise<string> {
  return makeRoute(record.game, await makeLink(record));
}

async function linkOf(record: GameRecord<GameTypes>): Promise<string> {
  return new URL(await routeOf(record), location.href).href;
}

/** Goes to the replay of the game so far. */
export function ReplayButton(
  props: RecordProps & SecretProps & { observation: Observation<GameTypes> },
): VNode {
  const { names, seat, step } = props.observation;
  const disabled = step === 0;
  async function watch(): Promise<void> {
    const record = props.record();
    const route = props.isSecret ? makeRoute(record.game, OWN_REPLAY) : await routeOf(record);
    openReplay(route, { names, seat });
  }
  return <Button label="Replay" icon="replay" look="tool" disabled={disabled} onClick={watch} />;
}

function save(record: GameRecord<GameTypes>): void {
  download(`${record.game}.json`, `${JSON.stringify(record)}\n`);
}

/** Downloads the game's record. */
export function DownloadButton({ record }: RecordProps): VNode {
  return <Button label="Download" icon="download" look="tool" onClick={() => save(record())} />;
}

/** Shares the game's record as a link, with a warning if it `isSecret`, or downloads it. */
export function RecordButtons({ record, isSecret }: RecordProps & SecretProps): VNode {
  return (
    <>
      <ShareButton link={() => linkOf(record())}>
        <p>The whole game is in the link. Whoever opens it can replay it, and play on.</p>
        {isSecret && <p class="problem">The game is not over, and the link holds its secrets.</p>}
      </ShareButton>
      <DownloadButton record={record} />
    </>
  );
}

/** The same for the saved game. Where its secrets would help its players, it asks, and marks them. */
export function OwnRecordButtons({ game, host }: { game: Hosted; host: PageHost }): VNode {
  const isSecret = !host.isOver && game.hasSecrets?.(host.options);
  const people = host.sitters.flatMap(({ bot }, seat) => (bot ? [] : seat));
  // Once they are marked, the dialog that is open must stay.
  const [asks] = useState(people.some((seat) => !host.marks.hinted.includes(seat)));
  if (!isSecret || !game.peekWarning || !asks) {
    return <RecordButtons record={() => host.record()} isSecret={isSecret} />;
  }
  function record(): GameRecord<GameTypes> {
    for (const seat of people) host.noteHint(seat);
    return host.record();
  }
  const ask = (
    label: string,
    icon: ButtonProps["icon"],
    way: (close: () => void) => VNode,
  ): VNode => (
    <DialogButton label={label} icon={icon} look="tool" title={`${label} before the end?`}>
      {(close) => (
        <div class="stack">
          <p class="problem">{game.peekWarning}</p>
          {way(close)}
        </div>
      )}
    </DialogButton>
  );
  return (
    <>
      {ask("Share", "link", () => (
        <LinkOnRequest record={record} />
      ))}
      {ask("Download", "download", (close) => (
        <Button
          label="Download anyway"
          look="primary"
          onClick={() => {
            save(record());
            close();
          }}
        />
      ))}
    </>
  );
}

function LinkOnRequest({ record }: RecordProps): VNode {
  const [link, setLink] = useState<string>();
  const share = async (): Promise<void> => setLink(await linkOf(record()));
  return link ? (
    <CopyField link={link} />
  ) : (
    <Button label="Share anyway" look="primary" onClick={share} />
  );
}
