/** The board's CSS. */
export const STYLES = `
.catch { max-width: var(--board); margin-inline: auto }
.rivals {
  display: flex;
  gap: 6px;
  margin-bottom: 8px;
  container-type: inline-size;
  & .is-black { order: 1 }
  & .button.is-icon { flex: none; width: 44px; padding: 0 }
}
.rival {
  position: relative;
  display: flex;
  flex: 1 1 0;
  gap: 8px;
  align-items: center;
  min-width: 0;
  height: 44px;
  padding: 0 10px;
  background: var(--card);
  border: 2px solid var(--line);
  border-radius: 11px;
  &[aria-current="true"] { border-color: var(--gold) }
  & strong { flex: 1 }
  /* Too narrow for one line: the right of way gets a line of its own. */
  @container (width < 580px) {
    flex-wrap: wrap;
    gap: 0 8px;
    align-content: start;
    height: 48px;
    padding: 3px 6px;
    font-size: 14.4px;
  }
}
.way {
  flex: none;
  font-size: 12px;
  font-weight: 700;
  @container (width < 580px) {
    display: flex;
    flex-basis: 100%;
    min-width: 0;
    align-items: center;
    justify-content: space-between;
    font-size: 11.2px;
    white-space: nowrap;
  }
}
.pips {
  --pip: min(7px, 1.4cqw);
  display: flex;
  gap: 2px;
  width: calc(8 * var(--pip) + 14px);
  min-width: 0;
  & i {
    width: var(--pip);
    height: var(--pip);
    background: light-dark(#b87700, var(--gold));
    border-radius: 50%;
    forced-color-adjust: none;
  }
}
.worm-chip {
  flex: none;
  width: 30px;
  height: 14px;
  border-radius: 7px;
  box-shadow: 0 0 0 2px #f3e3c3;
  forced-color-adjust: none;
  .is-red > & { background: radial-gradient(circle, #ffc9bd 2px, #d8433b 2.6px) center / 10px 14px }
  .is-black > & {
    background: linear-gradient(90deg, #262633 4px, #8384a0 4px 6px, #262633 6px) center / 10px;
  }
}
/* The board is light in both themes, or the black worm would vanish. */
.field-board {
  --light: var(--board-light, light-dark(#f7ebd2, #d9ccb0));
  --dark: var(--board-dark, light-dark(#f1e1c0, #d2c3a4));
  position: relative;
  padding: calc(100% * var(--rim) / (var(--size) + 2 * var(--rim)));
  background: light-dark(#dcc497, #8c7c5c);
  border-radius: 12px;
  box-shadow: var(--shadow);
  forced-color-adjust: none;
  & .ground {
    display: grid;
    gap: 4px;
    place-content: center;
    aspect-ratio: 1;
    padding: 0 12%;
    color: #4a3a1c;
    text-align: center;
    background: repeating-conic-gradient(var(--light) 0 25%, var(--dark) 0 50%);
    background-size: calc(200% / var(--size)) calc(200% / var(--size));
    border-radius: 5px;
  }
  & :where(.ground) strong { font-size: 32px; line-height: 1.1 }
  & .ground .countdown { font-size: 96px; opacity: 0.6 }
  & canvas { position: absolute; inset: 0; width: 100%; height: 100%; border-radius: inherit }
}
.over {
  position: absolute;
  left: 50%;
  width: min(340px, 94%);
  text-align: center;
  translate: -50% 0;
  forced-color-adjust: auto;
  &.is-high { top: 4% }
  &.is-low { bottom: 4% }
}
.pads {
  position: relative;
  display: none;
  gap: 8px;
  justify-content: space-around;
  margin-top: 8px;
  @media (any-pointer: coarse), (width < 600px) {
    .has-pads & { display: flex }
  }
}
.pad {
  display: grid;
  grid-template:
    "chip up ." 50px
    "left down right" 50px
    / minmax(0, 52px) minmax(0, 52px) minmax(0, 52px);
  min-width: 0;
  gap: 2px;
  user-select: none;
  & .worm-chip { grid-area: chip; place-self: center }
  & .button {
    padding: 0;
    border-color: var(--edge);
    pointer-events: auto;
    touch-action: none;
    &:active { background: var(--tint) }
  }
}
.keys {
  display: flex;
  gap: 10px;
  align-items: center;
  & strong { flex: 1 }
  & kbd {
    min-width: 1.7em;
    font: 600 15px / 1.5 var(--board-font, system-ui, sans-serif);
    color: var(--text);
    text-align: center;
    background: var(--card);
    border: 1px solid var(--line);
    border-bottom-width: 2px;
    border-radius: 6px;
  }
  & > span:has(kbd) {
    position: relative;
    display: grid;
    justify-items: center;
    color: var(--muted);
  }
  & .icon { width: 16px }
}
.figures {
  display: flex;
  justify-content: space-between;
  padding-bottom: 12px;
  border-bottom: 1px solid var(--line);
  & dd { font-size: 22.4px; font-weight: 700; font-variant-numeric: tabular-nums }
}
/* On a phone on its side, the field takes the whole height, between the thumbs. */
@media (height < 500px) {
  @container (width >= 540px) {
    .has-pads {
      position: relative;
      & .catch { max-width: min(var(--board), 100% - 330px) }
      & :is(.rivals, .pads) { position: absolute; inset: 0 0 auto; justify-content: space-between }
      & .pads { inset: auto 0 8px; pointer-events: none }
      & .rival { flex: 0 0 max(156px, (100% - var(--board)) / 2 - 12px) }
      & .rivals .button { position: absolute; top: 56px; right: 0 }
    }
  }
}
`;
