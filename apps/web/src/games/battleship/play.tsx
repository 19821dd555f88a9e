import { type BattleshipTypes, battleshipGame } from "@games/battleship";
import { battleshipBoard } from "@games/boards/battleship";
import { describeLastTurns } from "@games/boards/internal";
import {
  Button,
  Log,
  type PositionProps,
  type ScreenProps,
  useBoard,
  useDraft,
  useFallbackFocus,
} from "@games/site/internal";
import { describeLogEntry, type Sitting } from "@games/table";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { describeOdds, useOdds } from "./odds";
import { keepScore } from "./scores";

/** A game in progress, as the person who has the screen may see it. */
export function Play({ sitting, page, result }: ScreenProps<BattleshipTypes>): VNode {
  const { screen, people, awaited, controls } = sitting;
  const { observation } = screen;
  const { seat: viewer, view, outcome } = observation;
  const [wantsOdds, setWantsOdds] = useDraft("odds", [false, false], (stored) =>
    stored.list(2, 2).map((wish) => wish.boolean()),
  );
  const canShowOdds = controls && viewer !== null && view.phase === "firing" && !outcome;
  const shots = canShowOdds && wantsOdds[viewer] ? view.shots[viewer] : undefined;
  const odds = useOdds(view.options, viewer, shots);

  const [status, shipyard] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  const board = useBoard(battleshipBoard, screen, () => ({
    controls,
    odds: odds.result?.odds,
    parts: { status: status.current, shipyard: shipyard.current, news: null },
  }));

  // A game that was over when the page opened has had its score.
  const [wasOver] = useState(outcome !== null);
  const [remark, setRemark] = useState("");
  const winner = people.find((seat) => seat === outcome?.winner);
  useLayoutEffect(() => {
    if (!page || wasOver || winner === undefined) return;
    setRemark(keepScore(sitting.connection(winner).observation, winner, page));
  }, [winner]);

  function switchOdds(): void {
    if (viewer === null) return;
    page?.noteHint(viewer);
    if (odds.hasFailed) odds.retry();
    else setWantsOdds(wantsOdds.with(viewer, !wantsOdds[viewer]));
  }

  const orders = (
    <div class="orders abreast">
      <div ref={status} />
      {canShowOdds && (
        <Button
          label="Odds"
          icon="hint"
          pressed={shots !== undefined && !odds.hasFailed}
          busy={odds.isBusy}
          onClick={switchOdds}
        />
      )}
    </div>
  );
  return (
    <>
      <div class="stage stack">
        <div class="bridge card">
          {result ??
            (awaited === undefined ? orders : <HandOver sitting={sitting} seat={awaited} />)}
          <p class={result ? "remark" : "unseen"} role="status">
            {remark}
          </p>
        </div>
        <div ref={board} class="battleship" />
      </div>
      <div class="panel card">
        <div ref={shipyard} class="shipyard-place" />
        <Log class="shots" label="Shots" empty="No shots yet.">
          {observation.log.flatMap((entry) => describeLogEntry(battleshipGame, entry, observation))}
        </Log>
        {controls && <p class="hint">{describeOdds(odds)}</p>}
      </div>
    </>
  );
}

/** Stands between two people's turns, while the page shows neither fleet. */
function HandOver({ sitting, seat }: { sitting: Sitting<BattleshipTypes>; seat: number }): VNode {
  const { observation } = sitting.screen;
  const name = observation.names[seat];
  // The heading and not the button takes the focus, so that a second Enter shows no fleet.
  const heading = useFallbackFocus<HTMLHeadingElement>({ always: true });
  useLayoutEffect(() => {
    heading.current?.closest(".bridge")?.scrollIntoView({ block: "nearest" });
  }, [heading]);
  return (
    <div class="orders abreast hand-over">
      <div>
        <h2 ref={heading} class="status clipped" tabIndex={-1}>
          Pass to {name}
        </h2>
        <p class="hint latest">
          {describeLastTurns(observation).at(-1) ?? "Both fleets are hidden."}
        </p>
      </div>
      <Button label={`Show ${name}'s fleet`} look="primary" onClick={() => sitting.handOver()} />
    </div>
  );
}

/** Both oceans, for a replay or a form. The fleets of the `last` view show from the start. */
export function Position({ connection, last }: PositionProps<BattleshipTypes>): VNode {
  const settings = { fleets: last?.fleets, parts: { status: null, news: null } };
  return <div ref={useBoard(battleshipBoard, connection, () => settings)} class="battleship" />;
}
