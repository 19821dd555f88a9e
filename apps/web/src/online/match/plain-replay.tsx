import type { MatchText } from "@games/client";
import type { VNode } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { Drawing, TURN_PACE } from "../../plain/plain-screen";
import { usePageTitle } from "../../shell/page-title";
import { makeRoute } from "../../shell/route";
import { GameFrame } from "../../table/game-frame";
import { ReplayControls, replayNews, usePlayhead } from "../../table/replay-controls";
import { Icon } from "../../ui/icon";
import { useTask } from "../../worker/use-task";
import { DeadEnd } from "../loaded";
import type { OpenMatch } from "../open-match";

/** The replay of a game whose rules only the server has, from its drawings and words. */
export function PlainReplay(opened: OpenMatch): VNode {
  usePageTitle(opened.game.title, opened.game.id);
  const { status, rulesChange } = opened.match;
  if (rulesChange) return <DeadEnd title="No replay" text={rulesChange} />;
  return status === "over" ? (
    <Replay {...opened} />
  ) : (
    <DeadEnd title="No replay yet" text="This game is not over." />
  );
}

function Replay({ game, match }: OpenMatch): VNode {
  const { log, step: total } = match.observation;
  const text = match.text as MatchText;
  const playhead = usePlayhead(total, game.tickInterval ?? TURN_PACE);
  const { step } = playhead;
  const drawing = useDrawing(match, step);

  const lines = text.log[log.findIndex((entry) => entry.step === step)] ?? [];
  const words = { lastStep: lines.join(" "), ending: step === total ? (text.outcome ?? "") : "" };
  const menu = (
    <a class="button is-tool" href={makeRoute("match", match.id)}>
      <Icon name="undo" />
      The match
    </a>
  );
  return (
    <GameFrame game={game} menu={menu} news={replayNews(playhead, words)}>
      <div class="stage plain">
        <Drawing text={drawing} />
      </div>
      <div class="panel card">
        <ReplayControls playhead={playhead} words={words} />
      </div>
    </GameFrame>
  );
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
