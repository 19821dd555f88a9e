import type { GameRecord, GameTypes } from "@games/core";
import type { Observation } from "@games/table";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { download } from "../records/download";
import { makeLink } from "../records/link";
import { makeRoute, OWN_REPLAY, openPage } from "../shell/route";
import { Button } from "../ui/button";
import { DialogButton } from "../ui/dialog";
import { CopyField } from "../ui/fields";
import { useTask } from "../ui/tasks";
import type { PageHost } from "./page-host";

interface RecordProps {
  /** Gives the game that is meant, as it then stands. */
  record(): GameRecord<GameTypes>;
  /** Whether the game is unfinished, and its record would tell what is still hidden. */
  isSecret?: boolean;
}

async function routeOf(record: GameRecord<GameTypes>): Promise<string> {
  return makeRoute(record.game, await makeLink(record));
}

function save(record: GameRecord<GameTypes>): void {
  download(`${record.game}.json`, `${JSON.stringify(record)}\n`);
}

/** Goes to the replay of the game so far. */
export function ReplayButton(props: RecordProps & { observation: Observation<GameTypes> }): VNode {
  const { names, seat, step } = props.observation;
  async function watch(): Promise<void> {
    const record = props.record();
    const route = props.isSecret ? makeRoute(record.game, OWN_REPLAY) : await routeOf(record);
    openPage(route, { viewpoint: { names, seat } });
  }
  return <Button label="Replay" icon="replay" look="tool" disabled={step === 0} onClick={watch} />;
}

/** Downloads the game's record. */
export function DownloadButton({ record }: RecordProps): VNode {
  return <Button label="Download" icon="download" look="tool" onClick={() => save(record())} />;
}

/** Shares the game's record as a link, with a warning if it `isSecret`, or downloads it. */
export function RecordButtons({ record, isSecret }: RecordProps): VNode {
  return (
    <>
      <DialogButton label="Share" icon="link" look="tool" title="Share this game">
        <p>The whole game is in the link. Whoever opens it can replay it, and play on.</p>
        {isSecret && <p class="problem">The game is not over, and the link holds its secrets.</p>}
        <RecordLink record={record} />
      </DialogButton>
      <DownloadButton record={record} />
    </>
  );
}

/** The same for the saved game. Where its secrets would help its players, it asks, and marks them. */
export function OwnRecordButtons({ host }: { host: PageHost }): VNode {
  const { game, people, isSecret } = host;
  // Once they are marked, the dialog that is open must stay.
  const [asks] = useState(people.some((seat) => !host.marks.hinted.includes(seat)));
  if (!isSecret || !game.peekWarning || !asks) {
    return <RecordButtons record={() => host.record()} isSecret={isSecret} />;
  }
  function record(): GameRecord<GameTypes> {
    for (const seat of people) host.noteHint(seat);
    return host.record();
  }
  const warning = <p class="problem">{game.peekWarning}</p>;
  return (
    <>
      <DialogButton label="Share" icon="link" look="tool" title="Share before the end?">
        {warning}
        <RecordLink record={record} asks />
      </DialogButton>
      <DialogButton
        label="Download"
        icon="download"
        look="tool"
        title="Download before the end?"
        answers={[{ label: "Download anyway", look: "primary", onClick: () => save(record()) }]}
      >
        {warning}
      </DialogButton>
    </>
  );
}

/** The record's link. If it `asks`, it takes the record only after another press. */
function RecordLink({ record, asks }: RecordProps & { asks?: boolean }): VNode | null {
  const [isWanted, setWanted] = useState(!asks);
  const { result: route } = useTask("The link", isWanted && (() => routeOf(record())), []);
  if (route) return <CopyField link={new URL(route, location.href).href} />;
  return asks ? (
    <Button label="Share anyway" look="primary" onClick={() => setWanted(true)} />
  ) : null;
}
