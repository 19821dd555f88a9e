/**
 * What every board's CSS starts with. Nothing of the page gets in but its colour scheme and the
 * `--board-` properties. Sizes are in pixels, as a page sets what a rem is.
 */
export const BASE_STYLES = `
:host { all: initial !important; display: block !important; color-scheme: inherit !important; visibility: inherit !important }
.root {
  --accent: var(--board-accent, light-dark(#5a4bc4, #b0a6ff));
  --on-accent: var(--board-on-accent, light-dark(#fff, #14151d));
  --text: var(--board-text, light-dark(#22212b, #ecebf2));
  --muted: var(--board-muted, light-dark(#615e6b, #a6a8ba));
  --card: var(--board-surface, light-dark(#fffefb, #1e202b));
  --sunken: var(--board-sunken, light-dark(#eeeae1, #15161f));
  --line: var(--board-line, light-dark(#e0dacd, #2f3241));
  --board: var(--board-size, max(320px, 75svh));
  --tint: color-mix(in srgb, var(--accent) 12%, var(--card));
  --edge: light-dark(#8f897c, #70758c);
  --danger: light-dark(#b3261e, #ff9a90);
  --gold: #f2b03c;
  --shadow: 0 1px 2px light-dark(#2a200d12, #0005), 0 6px 20px light-dark(#2a200d0f, #0003);
  position: relative;
  container-type: inline-size;
  font: 400 16px / 1.45 var(--board-font, system-ui, sans-serif);
  color: var(--text);
  direction: ltr;
  -webkit-tap-highlight-color: transparent;
}
*, ::before, ::after { box-sizing: border-box }
h2, p, ol, ul, dl, dd { margin: 0; padding: 0; list-style: none; overflow-wrap: anywhere }
h2 { font-size: 19px; line-height: 1.15; letter-spacing: -0.015em }
button { font: inherit; color: inherit }
svg, canvas { display: block }
:focus-visible { outline: 3px solid var(--accent); outline-offset: 2px }
.root, .stack { display: grid; grid-template-columns: minmax(0, 1fr); gap: 12px; align-content: start }
.row { display: flex; flex-wrap: wrap; gap: 8px; & > * { flex: 1 1 auto } }
.card { background: var(--card); border: 1px solid var(--line); border-radius: 14px; box-shadow: var(--shadow) }
.hint { font-size: 13.6px; color: var(--muted) }
.caption, .field > span { display: block; font-size: 13px; font-weight: 600; color: var(--muted) }
.clipped { overflow: hidden; text-overflow: ellipsis; white-space: nowrap }
.unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); white-space: nowrap }
.is-handle, .is-handle * { touch-action: none }
.refusal { position: absolute; inset: 8px 8px auto; z-index: 9; padding: 8px 12px; color: var(--danger); pointer-events: none }
.icon { flex: none; width: 20px; height: 20px; fill: none; stroke: currentcolor; stroke-width: 2; stroke-linecap: round; stroke-linejoin: round }
.log { position: relative; margin-top: 5px; padding: 8px 10px; overflow-y: auto; font-size: 14px; background: var(--sunken); border-radius: 10px }
.button {
  position: relative; display: inline-flex; gap: 8px; align-items: center; justify-content: center;
  min-height: 42px; padding: 0 14px; font-size: 15px; font-weight: 600; white-space: nowrap;
  background: var(--card); border: 1px solid color-mix(in srgb, var(--edge) 45%, transparent); border-radius: 10px;
  cursor: pointer; touch-action: manipulation;
  @media (hover: hover) { &:where(:hover) { background: var(--tint) } }
  &[aria-pressed="true"] { color: var(--accent); background: var(--tint); border-color: var(--accent) }
  &.is-primary, &.is-icon { color: var(--on-accent); background: var(--accent); border-color: transparent }
  &[aria-disabled] { cursor: default; opacity: 0.4 }
}
@media (prefers-reduced-motion: reduce) { * { animation: none !important; transition: none !important } }
`;

/** For a board that has a `SquareGrid`. Each game paints the squares; the buttons only take presses. */
export const GRID_STYLES = `
.squares {
  position: absolute;
  inset: 0;
  display: grid;
  touch-action: manipulation;
  & tbody { display: grid; grid-auto-rows: minmax(0, 1fr); min-height: 0 }
  & tr { display: grid; grid-auto-columns: minmax(0, 1fr); grid-auto-flow: column }
  & td { position: relative; padding: 0 }
  & button {
    position: absolute;
    inset: 0;
    z-index: 2;
    width: 100%;
    height: 100%;
    padding: 0;
    background: none;
    border: 0;
    /* Two rings, so that one of them shows on any square. */
    &:focus-visible {
      z-index: 4;
      border-radius: 4px;
      outline: 3px solid #14151d;
      outline-offset: -3px;
      box-shadow: inset 0 0 0 5px #fff;
    }
  }
}
`;
