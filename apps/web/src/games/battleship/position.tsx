import type { BattleshipTypes, BattleshipView } from "@games/battleship";
import { battleshipBoard } from "@games/boards/battleship";
import { useBoard } from "@games/site/internal";
import type { Connection } from "@games/table";
import type { VNode } from "preact";

/** Both oceans, for a replay or a form. The fleets of the `last` view show from the start. */
export function Position(props: {
  connection: Connection<BattleshipTypes>;
  last?: BattleshipView;
}): VNode {
  const settings = { fleets: props.last?.fleets, parts: { status: null, news: null } };
  return (
    <div ref={useBoard(battleshipBoard, props.connection, () => settings)} class="battleship" />
  );
}
