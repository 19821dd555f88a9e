/** The teams' colours, and a dot before the names that `selector` finds. Our site's form has them too. */
export const teamStyles = (selector: string): string => `
/* Home is round and away is square, so that they differ without colour too. */
.is-home { --team: #e0663a; --corner: 50% }
.is-away { --team: #3f8ae0; --corner: 22% }
:is(${selector})::before {
  display: inline-block;
  width: 0.62em;
  height: 0.62em;
  margin-right: 0.4em;
  content: "";
  background: var(--team);
  border-radius: var(--corner);
  forced-color-adjust: none;
}
`;

/** The board's CSS. */
export const STYLES = `
${teamStyles(".scoreboard h2, .commentary li p")}
.pitch {
  position: relative;
  overflow: hidden;
  & > svg { font-weight: 800; text-anchor: middle; forced-color-adjust: none }
  & text { font-size: 18px; fill: #fff }
  & .flyer rect {
    fill: color-mix(in srgb, var(--team) 72%, #000);
    stroke: #ffffff70;
    stroke-width: 2;
    transition: scale 0.2s;
  }
  & .is-lit rect { fill: var(--team); stroke: #fff; stroke-width: 4; scale: 1.12 }
  & :is(.deed, .goal) { animation: rise 0.3s ease-out }
  & .goal { font-size: 44px; fill: #ffdf6b }
  & .quaffle { fill: #e5483c; stroke: #fff; stroke-width: 2; animation: throw 0.5s ease-out }
  & :is(.snitch, .flyer) { transition: translate 0.7s ease-in-out }
  @container (width < 600px) {
    & text { font-size: 23px }
  }
}
@keyframes throw {
  from { translate: var(--from) -30px }
}
.scoreboard {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
  gap: 10px;
  align-items: start;
  padding: 14px;
  text-align: center;
  & strong { font-size: clamp(32px, 6vw, 48px); font-weight: 800; line-height: 1.15 }
  & .hint b { display: block; color: var(--accent) }
  & .round {
    grid-area: 1 / 2;
    align-self: center;
    font-size: 13.1px;
    color: var(--muted);
    & b { display: block; font-size: 22.4px; line-height: 1.1; color: var(--text) }
  }
}
.commentary {
  & .log { height: var(--board-log-height, 190px) }
  & li + li { margin-top: 10px }
  & li p { padding-left: 1.02em; text-indent: -1.02em }
  & :is(.is-goal, .is-snitch) { font-weight: 700 }
}
.verdict {
  position: absolute;
  inset: auto 0 0;
  padding: 6px 12px;
  font-size: 14px;
  font-weight: 600;
  color: #fff;
  text-align: center;
  background: #0d2f33;
}
@keyframes rise {
  from { translate: 0 8px }
}
@media (width < 880px), (height < 500px) {
  .scoreboard {
    padding: 6px 10px;
    & h2 { overflow: hidden; font-size: 15.2px; text-overflow: ellipsis; white-space: nowrap }
    & strong { font-size: 24px }
    & .hint { font-size: 12px; line-height: 1 }
  }
}
`;
