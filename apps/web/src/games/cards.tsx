import { Hoops, Hull, PieceArt, ShotMark, Snitch } from "@games/boards/art";
import type { CoveredCard } from "@games/site/internal";

/** The games on the home page and in the menus. Each one's code loads when it is opened. */
export const cards: readonly CoveredCard[] = [
  {
    id: "battleship",
    title: "Battleship",
    summary: "Find and sink the hidden fleet",
    load: () => import("./battleship"),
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
  },
  {
    id: "catch",
    title: "Catch",
    summary: "Two worms in real time; the first to touch wins",
    load: () => import("./catch"),
    Cover: () => (
      <g fill="none" stroke-linecap="round" stroke-linejoin="round">
        <rect width="500" height="400" fill="#f3e3c3" />
        <path d={gridLines(50)} stroke="#e7d3ab" stroke-width="3" />
        <path d="M75 325V175h100V125h50" stroke="#d8433b" stroke-width="44" />
        <path d="M75 325V175h100" stroke="#ffc9bd" stroke-width="14" stroke-dasharray="0 50" />
        <path d="M425 75v200H275v-50" stroke="#262633" stroke-width="44" />
        <path
          d="M425 75v200H300"
          stroke="#6f7088"
          stroke-width="44"
          stroke-dasharray="7 43"
          stroke-linecap="butt"
        />
        <path d="M226 114h0m0 22h0M264 224h0m22 0h0" stroke="#fff" stroke-width="19" />
        <path d="M230 114h0m0 22h0M264 220h0m22 0h0" stroke="#14151d" stroke-width="9" />
        <path d="M175 312v26m-13-13h26" stroke="#1c6f49" stroke-width="9" />
      </g>
    ),
  },
  {
    id: "moonchess",
    title: "Moonchess",
    summary: "Chess on 25 squares, with Suns, Moons and a Star",
    load: () => import("./moonchess"),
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
  },
  {
    id: "quidditch",
    title: "Quidditch",
    summary: "A match of pure chance, with commentary",
    load: () => import("./quidditch"),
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
  },
];

/** A grid of lines, `step` apart, that reaches past the picture. */
function gridLines(step: number): string {
  const offsets = Array.from({ length: 700 / step }, (_, index) => index * step);
  return offsets.map((offset) => `M${offset} 0v600M-50 ${offset}h700`).join("");
}
