import type { MatchText } from "@games/client";
import type { VNode } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { Drawing } from "../../plain/screen";
import { ReplayFrame, usePlayhead } from "../../play/replay-frame";
import { TURN_PACE } from "../../play/web-game";
import { Message } from "../../shell/message";
import { makeRoute } from "../../shell/route";
import { usePageTitle } from "../../shell/site";
import { Button } from "../../ui/button";
import { useTask } from "../../ui/tasks";
import type { OpenMatch } from "../open-match";

/** The replay of a game whose rules only the server has, from its drawings and words. */
export function PlainReplay(opened: OpenMatch): VNode {
  usePageTitle(opened.game.title, opened.game.id);
  const { status, rulesChange } = opened.match;
  if (rulesChange) return <Message title="No replay" text={rulesChange} />;
  return status === "over" ? (
    <Replay {...opened} />
  ) : (
    <Message title="No replay yet" text="This game is not over." />
  );
}

function Replay({ game, match }: OpenMatch): VNode {
  const total = match.observation.step;
  const text = match.text as MatchText;
  const playhead = usePlayhead(total, game.tickInterval ?? TURN_PACE);
  const { step } = playhead;
  const drawing = useDrawing(match, step);

  const { result: told } = useTask("Fetching the log", () => readLines(match), [match]);
  const lines = told?.get(step) ?? [];
  const [lastStep, ending] = [lines.join(" "), step === total ? (text.outcome ?? "") : ""];
  const menu = (
    <Button label="The match" icon="undo" look="tool" to={makeRoute("match", match.id)} />
  );
  return (
    <ReplayFrame game={game} playhead={playhead} lastStep={lastStep} ending={ending} menu={menu}>
      <div class="stage plain">
        <Drawing text={drawing} />
      </div>
    </ReplayFrame>
  );
}

/** Each step's lines. A long game's observation has only the latest. */
async function readLines(match: OpenMatch["match"]): Promise<Map<number, readonly string[]>> {
  const lines = new Map<number, readonly string[]>();
  const note = (log: readonly { step: number }[], text?: MatchText["log"] | null): void => {
    for (const [at, { step }] of log.entries()) lines.set(step, text?.[at] ?? []);
  };
  while (lines.size < match.logStart) {
    const { log, text } = await match.readLog(lines.size);
    if (log.length === 0) break;
    note(log, text);
  }
  note(match.observation.log, match.text?.log);
  return lines;
}

/** The drawing after so many steps. Until that has come, the one before stays. */
function useDrawing(match: OpenMatch["match"], step: number): string {
  const pages = useMemo(() => new Map<number, string[]>(), [match]);
  const shown = useRef("");
  // The first page tells how many drawings the server gives at once.
  const pageSize = pages.get(0)?.length;
  const first = pageSize ? step - (step % pageSize) : 0;
  const fetchPage = async (): Promise<void> => void pages.set(first, await match.drawings(first));
  useTask("Fetching the replay", !pages.has(first) && fetchPage, [first]);
  shown.current = pages.get(first)?.[step - first] ?? shown.current;
  return shown.current;
}
