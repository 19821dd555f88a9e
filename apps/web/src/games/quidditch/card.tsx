import { Hoops, Snitch } from "@games/boards/art";
import type { CoveredCard } from "@games/site/internal";

/** Quidditch on the home page and in the menus. */
export const quidditchCard: CoveredCard = {
  id: "quidditch",
  title: "Quidditch",
  summary: "A match of pure chance, with commentary",
  load: () => import("./index"),
  Cover: () => (
    <>
      <rect width="500" height="400" fill="#17503c" />
      <ellipse cx="250" cy="470" rx="420" ry="140" fill="#2c8a5c" />
      <g transform="translate(215 365) scale(1.9)">
        <Hoops />
      </g>
      <g transform="translate(335 85) rotate(-14) scale(1.7)">
        <Snitch />
      </g>
    </>
  ),
};
