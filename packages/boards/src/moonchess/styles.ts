import { GRID_STYLES } from "../frame/styles";

/** The board's CSS. */
export const STYLES = `
${GRID_STYLES}
.chessboard {
  --light: var(--board-light, light-dark(#e9e4f6, #c9c3e2));
  --dark: var(--board-dark, light-dark(#9388cb, #7569b0));
  --square: var(--light);
  --mark: #1d5a3c;
  position: relative;
  width: min(100%, var(--board));
  aspect-ratio: 1;
  margin-inline: auto;
  container-type: inline-size;
  border-radius: 10px;
  box-shadow: var(--shadow);
  user-select: none;
  forced-color-adjust: none;
  & .squares { overflow: hidden; border-radius: inherit }
  & td { background-color: var(--square) }
  & .is-dark { --square: var(--dark) }
  & .is-last {
    background-color: color-mix(in srgb, #ffdf6b 55%, var(--square));
    box-shadow: inset 0 0 0 0.45cqw #8a640059;
  }
  & :is(.is-selected, .is-over, .is-target:hover) {
    background-color: color-mix(in srgb, #3fa573 55%, var(--square));
  }
  & .is-selected { box-shadow: inset 0 0 0 0.7cqw var(--mark) }
  & .is-checked {
    background-image: radial-gradient(closest-side, #ff2a1c 45%, #e7000080 80%, #a9000000 125%);
  }
  & .is-checked::before {
    position: absolute;
    top: 5%;
    left: 76%;
    width: 3.8cqw;
    font-size: 2.8cqw;
    font-weight: 900;
    line-height: 3.8cqw;
    color: #fff;
    text-align: center;
    content: "!";
    background: #a3120a;
    border-radius: 50%;
  }
  /* A dot on an empty target, and corners around a piece that can be taken. */
  & .is-target::after {
    position: absolute;
    inset: 0;
    content: "";
    background: radial-gradient(closest-side, var(--mark) 25%, transparent 26.5%);
    opacity: 0.65;
  }
  & .is-target.is-occupied::after { background: radial-gradient(transparent 77%, var(--mark) 78%) }
  & :is(.is-handle, .is-target) button { cursor: pointer }
  &.is-dragging td button { cursor: grabbing }
  & .overlay { position: absolute; inset: 0; pointer-events: none }
  & .piece {
    position: absolute;
    z-index: 1;
    width: 20%;
    filter: drop-shadow(0 0.5cqw 0.35cqw #1a123a55);
    translate: calc(var(--x) * 100%) calc(var(--y) * 100%);
  }
  & .piece.is-sliding { z-index: 2; animation: slide 0.2s ease-out }
  & .piece.is-held { z-index: 5; filter: drop-shadow(0 1.4cqw 1cqw #1a123a66); scale: 1.08 }
  & .arrow { position: absolute; inset: 0; z-index: 3; fill: #15784b; opacity: 0.85 }
  & :is(.files, .ranks) {
    position: absolute;
    display: grid;
    font-size: max(11px, 2.1cqw);
    font-weight: 700;
    line-height: 1.2;
    color: #241d4d;
  }
  & .files {
    inset: auto 0 0.5cqw;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    text-align: right;
    translate: -0.9cqw;
  }
  & .ranks { inset: 0 auto 0 0.9cqw; translate: 0 0.6cqw }
}
@keyframes slide {
  from { translate: calc(var(--from-x) * 100%) calc(var(--from-y) * 100%) }
}
.sides {
  display: grid;
  gap: 2px;
  & li { display: flex; gap: 10px; align-items: center; padding: 7px 8px; border-radius: 10px }
  & [aria-current="true"] { background: var(--tint) }
  & .piece-art { flex: none; width: 30px; background: #c9c3e2; border-radius: 24% }
  & strong { flex: 1 }
  & span {
    padding: 1px 10px;
    font-size: 13.1px;
    font-weight: 700;
    color: var(--on-accent);
    background: var(--accent);
    border-radius: 99px;
  }
  @media (width < 880px) and (height >= 500px), (width < 560px) {
    display: flex;
    margin-bottom: -8px;
    font-size: 14.4px;
    & li { flex: 1 1 auto; gap: 6px; min-width: 0; padding: 5px 6px; white-space: nowrap }
    & [aria-current="true"] { flex-shrink: 0 }
    & strong { max-width: 24vw; margin-right: auto; overflow: hidden; text-overflow: ellipsis }
    & .piece-art { width: 24px }
  }
}
.selection {
  padding-inline: 6px;
  min-height: 2.9em;
  font-size: 14.9px;
  @media (width < 880px) and (height >= 500px), (width < 560px) {
    min-height: 2lh;
    font-size: 13.6px;
    line-height: 1.25;
  }
}
.presses .log { height: 74px }
`;
