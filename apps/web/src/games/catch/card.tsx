import type { CoveredCard } from "@games/site/internal";
import { gridLines } from "../grid-lines";

/** Catch on the home page and in the menus. */
export const catchCard: CoveredCard = {
  id: "catch",
  title: "Catch",
  summary: "Two worms in real time; the first to touch wins",
  load: () => import("./index"),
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
};
