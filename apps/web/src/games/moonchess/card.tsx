import { PieceArt } from "@games/boards/art";
import type { CoveredCard } from "@games/site/internal";

/** Moonchess on the home page and in the menus. */
export const moonchessCard: CoveredCard = {
  id: "moonchess",
  title: "Moonchess",
  summary: "Chess on 25 squares, with Suns, Moons and a Star",
  load: () => import("./index"),
  Cover: () => (
    <g transform="translate(50 0) scale(1.3333)">
      <rect x="-100" width="500" height="300" fill="#e9e4f6" />
      <path
        d="M-100 0h500v100h-500zm0 200h500v100h-500zM0 0h100v300H0zm200 0h100v300H200z"
        fill="#9388cb"
        fill-rule="evenodd"
      />
      <PieceArt kind="sun" seat={1} x={0} y={0} />
      <PieceArt kind="star" seat={1} x={2} y={0} />
      <PieceArt kind="moon" seat={0} x={1} y={1} />
      <PieceArt kind="star" seat={0} x={0} y={2} />
      <PieceArt kind="sun" seat={0} x={2} y={2} />
    </g>
  ),
};
