import type { GameId } from "@games/common/catalogue";
import type { FunctionComponent, VNode } from "preact";
import { Hull, ShotMark } from "../games/battleship/art";
import { PieceArt } from "../games/moonchess/art";
import { Hoops, Snitch } from "../games/quidditch/art";

/** A grid of lines, `step` apart, that reaches past the picture. */
function lines(step: number): string {
  const offsets = Array.from({ length: 700 / step }, (_, index) => index * step);
  return offsets.map((offset) => `M${offset} 0v600M-50 ${offset}h700`).join("");
}

const COVERS: Readonly<Record<GameId, FunctionComponent>> = {
  battleship: () => (
    <>
      <rect width="500" height="400" fill="#2679ab" />
      <g transform="translate(10 0) scale(.8)">
        <path d={lines(100)} stroke="#fff3" stroke-width="3" />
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
  catch: () => (
    <g fill="none" stroke-linecap="round" stroke-linejoin="round">
      <rect width="500" height="400" fill="#f3e3c3" />
      <path d={lines(50)} stroke="#e7d3ab" stroke-width="3" />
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
  moonchess: () => (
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
  quidditch: () => (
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

/** A game's picture on the home page. */
export function Cover({ game }: { game: GameId }): VNode {
  const Picture = COVERS[game];
  return (
    <svg viewBox="0 0 500 400" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <Picture />
    </svg>
  );
}
