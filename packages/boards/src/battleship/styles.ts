import { GRID_STYLES } from "../frame/styles";

/** The board's CSS. */
export const STYLES = `
${GRID_STYLES}
.root { --least-square: 15px }
.status { display: flex; font-size: 18px; font-weight: 700; line-height: 1.25; white-space: pre }
/* Of one height whatever it says, so that the oceans never move. The newest line stays in sight. */
.latest {
  display: flex;
  flex-direction: column;
  justify-content: flex-end;
  height: 2lh;
  overflow: hidden;
  line-height: 1.3;
  & span:last-child { margin-bottom: auto }
  @container (width < 400px) { height: 3lh; font-size: 12.5px }
}
.waters {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 16px 24px;
  & section {
    container-type: inline-size;
    /* Nobody presses these squares, so they may be smaller. */
    &:not(.is-target) { --least-square: 11px }
  }
  & header {
    display: flex;
    gap: 8px;
    align-items: baseline;
    justify-content: space-between;
    margin: 4px 0 4px 20px;
  }
  & h2 { font-size: 16px; line-height: 1.3 }
  & header .hint { flex: none }
  &:has(.is-target) header .hint { @container (width < 190px) { display: none } }
  &:has(.is-target) { grid-template-columns: minmax(0, 8fr) minmax(0, 5fr) }
  @container (width < 460px) {
    column-gap: 8px;
    @media (height >= 500px) { &:has(.is-target) { grid-template-columns: minmax(0, 1fr) } }
    &:not(:has(.is-target)) header { flex-direction: column; gap: 0; align-items: stretch }
  }
  @container (width < 400px) { &:has(.is-target) { grid-template-columns: minmax(0, 1fr) } }
}
.ship-picture { width: calc(var(--length) * var(--square)); max-width: 100%; height: var(--square) }
.fleet {
  --square: clamp(13px, 3.6cqw, 19px);
  display: flex;
  flex-wrap: wrap;
  gap: 4px 2.5cqw;
  margin: 10px 0 0 20px;
  font-size: clamp(10px, 2.9cqw, 13px);
  color: var(--muted);
  & li { position: relative; max-width: 100% }
  & .is-sunk {
    color: var(--danger);
    text-decoration: line-through 1.5px;
    & .ship-picture { opacity: 0.25 }
  }
}
.ocean-scroll { overflow-x: auto }
.ocean {
  display: grid;
  grid-template: ". letters" 20px "numbers water" auto / 20px minmax(0, 1fr);
  /* A wide board scrolls before its squares get too small to hit; a tall one fits the window. */
  min-width: calc(20px + var(--columns) * var(--least-square));
  max-width: calc(20px + var(--columns) * (var(--board) - 20px) / var(--rows));
  margin-inline: auto;
  user-select: none;
  & :is(.letters, .numbers) {
    display: grid;
    place-items: center;
    font-size: clamp(9px, 70cqw / var(--columns), 11.5px);
    font-weight: 600;
    line-height: 1;
    color: var(--muted);
  }
  & .letters { grid-area: letters; grid-auto-columns: 1fr; grid-auto-flow: column }
  & .numbers { grid-area: numbers; padding-right: 3px }
  &.is-wide .numbers { position: sticky; left: 0; z-index: 5; background: var(--sunken) }
}
.water {
  position: relative;
  grid-area: water;
  aspect-ratio: var(--columns) / var(--rows);
  container-type: inline-size;
  overflow: hidden;
  background: linear-gradient(160deg, var(--board-light, light-dark(#2f8cc2, #1f6793)),
    var(--board-dark, light-dark(#1b659a, #14446d)));
  border-radius: 10px;
  forced-color-adjust: none;
  & > svg {
    position: absolute;
    inset: 0;
    z-index: 3;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }
  & td { box-shadow: inset -1px -1px #ffffff2b }
  & td.is-last { background: #ffdf6b38; box-shadow: inset 0 0 0 2px #ffdf6b }
  & .mark { animation: splash 0.3s ease-out }
  & .ship { filter: drop-shadow(0 0 5px #06213880) }
}
@keyframes splash {
  from { opacity: 0; scale: 2.2 }
}
.waters .is-live .is-open button {
  cursor: crosshair;
  @media (hover: hover) {
    &:hover { background: #ffffff45; outline: 2px solid #fff; outline-offset: -2px }
  }
}
/* From pale blue through cream to orange: all light, so that the figures read on every one. */
.heat {
  position: absolute;
  inset: 1px 2px 2px 1px;
  z-index: -1;
  display: grid;
  place-items: center;
  font-size: min(15px, 38cqw / var(--columns));
  font-weight: 600;
  color: #14151d;
  background: color-mix(
    in oklab,
    #ffb624 calc(var(--heat) * var(--heat) * 100%),
    color-mix(in oklab, #fff8dc min(100%, var(--heat) * 140%), #6fabd6)
  );
  border-radius: 3px;
  &.is-best { font-weight: 900; background: #ff9838 }
}
.water button:focus-visible .heat { inset: 5px }
.placing {
  & td button { cursor: pointer }
  & td.is-ship button { cursor: grab }
}
.ghost {
  opacity: 0.85;
  & .ship > rect { fill: #ffffff59 }
  &.is-bad .ship > rect { fill: #e5483c; stroke: #fff; stroke-dasharray: 14 10; stroke-width: 6 }
  &.is-bad .ship > g { opacity: 0.45 }
}
.dock {
  --square: 24px;
  position: relative;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 5px;
  max-height: max(130px, 100svh - 340px);
  overflow: auto;
  & .button {
    display: grid;
    grid-template-columns: 120px minmax(0, 1fr) auto;
    width: 100%;
    min-height: 38px;
    padding: 0 10px;
    font-size: 14.4px;
    text-align: left;
    outline-offset: -3px;
    cursor: grab;
    user-select: none;
    & span { overflow: hidden; text-overflow: ellipsis }
  }
  & .is-placed svg { opacity: 0.3 }
}
/* On a phone the ships lie in one row, which scrolls to the one in hand. */
@media (width < 880px), (height < 500px) {
  .dock {
    --square: 16px;
    display: flex;
    & li { flex: none }
    & .button {
      grid-template-columns: auto auto;
      gap: 0 6px;
      height: 48px;
      padding: 3px 8px;
      font-size: 12.8px;
    }
    & .is-handle { grid-column: 1 / -1 }
  }
  .shipyard {
    gap: 8px;
    & h2 { overflow: hidden; font-size: 16px; text-overflow: ellipsis; white-space: nowrap }
    & .row { gap: 5px }
    & .row .button { gap: 3px; padding: 0 5px; font-size: 13.6px }
    & .narration { line-height: 1.25 }
  }
}
.narration { min-height: 2.9em }
`;
