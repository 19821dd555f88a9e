/** The page's style sheet. */
export const STYLE = `
:root { color-scheme: light dark; --paper: #fff; --ink: #1b1f24; --dim: #59636e; --rule: #d8dee4; --well: #f4f6f8; --accent: #0b62c4; --bad: #b3400c; }
@media (prefers-color-scheme: dark) {
  :root { --paper: #14171b; --ink: #e6e9ed; --dim: #9aa4af; --rule: #343b43; --well: #1e2329; --accent: #6cb2ff; --bad: #ff9a66; }
}
* { box-sizing: border-box; }
body { margin: 0; background: var(--paper); color: var(--ink); font: 16px/1.45 system-ui, sans-serif; }
main { max-width: 60rem; margin: auto; padding: 1rem 1rem 3rem; }
h1 { margin: 0.5rem 0 0; font-size: 1.6rem; line-height: 1.2; }
h2 { margin: 2rem 0 0.5rem; font-size: 1.15rem; }
h1, h2, p, li, summary { overflow-wrap: anywhere; }
p { margin: 0.5rem 0; }
a { color: var(--accent); }
.note, thead { color: var(--dim); font-size: 0.875rem; }
.warning { color: var(--bad); }
pre { margin: 0.5rem 0; padding: 0.6rem; overflow: auto; border-radius: 6px; background: var(--well); font-size: 0.8rem; }

.scroll { overflow-x: auto; }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; }
#standings, #games { width: 100%; }
th, td { padding: 0.35rem 0.6rem; border-bottom: 1px solid var(--rule); text-align: right; white-space: nowrap; }
.text, th[scope=row] { text-align: left; }
th bdi { display: block; max-width: min(14rem, 28vw); overflow: hidden; text-overflow: ellipsis; }
#games .text + .text { white-space: normal; overflow-wrap: anywhere; }
.plot { width: 40%; min-width: 6.5rem; padding-block: 0; text-align: center; }
svg { display: block; width: 100%; height: 2.15rem; }
svg line { stroke: var(--accent); stroke-width: 3; stroke-linecap: round; }
svg .zero { stroke: var(--rule); stroke-width: 1; }
svg circle { fill: var(--ink); }
#head-to-head td, #head-to-head thead th { text-align: center; }
#head-to-head th[scope=row] { position: sticky; left: 0; background: var(--paper); }
.ahead { background: rgb(30 130 240 / calc(var(--lead) * 0.4)); }
.behind { background: rgb(240 120 30 / calc(var(--lead) * 0.4)); }
details { border-bottom: 1px solid var(--rule); }
details[open] summary .note, small { display: none; }
summary { padding: 0.5rem 0; cursor: pointer; }
ul { margin: 0; padding-left: 1.2rem; }

.controls { display: flex; flex-wrap: wrap; align-items: center; gap: 0.5rem 0.75rem; }
button, select { min-height: 2.75rem; max-width: 11rem; padding: 0 0.8rem; border: 1px solid var(--rule); border-radius: 6px; background: var(--well); color: inherit; font: inherit; touch-action: manipulation; }
button:disabled { opacity: 0.45; }
dialog { width: min(52rem, 100vw); max-width: 100vw; height: min(46rem, 100dvh); max-height: 100dvh; padding: 1rem; border: 1px solid var(--rule); border-radius: 8px; background: var(--paper); color: inherit; }
dialog::backdrop { background: rgb(0 0 0 / 0.5); }
.heading { display: flex; align-items: start; justify-content: space-between; gap: 1rem; margin-bottom: 0.5rem; }
.heading h2 { margin: 0.5rem 0 0; }
#step { flex: 1; min-width: 0; }
#position { flex: 1; white-space: nowrap; }
/* As large as fits: a monospaced character is about 0.6 of the font's size wide. */
#drawing { font-size: clamp(8px, (min(52rem, 100vw) - 3.5rem) / var(--columns) / 0.61, 16px); line-height: 1.25; }
@media (max-width: 30rem) {
  table { font-size: 0.875rem; }
  th, td { padding-inline: 0.35rem; }
}
@media (max-width: 40rem) {
  #standings tr > :nth-child(n + 6) { display: none; }
  small { display: block; color: var(--dim); font-weight: normal; white-space: normal; }
  .plot { width: 30%; min-width: 5rem; }
  svg { height: 2.9rem; }
}
`;
