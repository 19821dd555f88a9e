import { Hull, ShotMark } from "@games/boards/art";
import type { CoveredCard } from "@games/site/internal";
import { gridLines } from "../grid-lines";

/** Battleship on the home page and in the menus. */
export const battleshipCard: CoveredCard = {
  id: "battleship",
  title: "Battleship",
  summary: "Find and sink the hidden fleet",
  load: () => import("./index"),
  Cover: () => (
    <>
      <rect width="500" height="400" fill="#2679ab" />
      <g transform="translate(10 0) scale(.8)">
        <path d={gridLines(100)} stroke="#fff3" stroke-width="3" />
        <g transform="translate(100 100)">
          <Hull length={4} />
        </g>
        <g transform="translate(200 300)">
          <Hull length={3} />
        </g>
        <ShotMark result="hit" x={3} y={1} />
        <ShotMark result="hit" x={2} y={3} />
        <ShotMark result="miss" x={1} y={2} />
        <ShotMark result="miss" x={4} y={0} />
        <ShotMark result="miss" x={3} y={4} />
      </g>
    </>
  ),
};
