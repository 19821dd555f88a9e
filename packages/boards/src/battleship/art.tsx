import type { Point, Shot } from "@games/battleship";
import type { VNode } from "preact";

/** A ship seen from above, bow to the right, as part of an SVG picture. A square is 100 units. */
export function Hull({ length }: { length: number }): VNode {
  const bow = length * 100 - 5;
  const hull = (inset: number): string => {
    const [top, bottom, stern] = [17 + inset, 83 - inset, 9 + inset];
    const [shoulder, tip] = [Math.max(40, bow - 80), bow - inset * 1.8];
    return `M${stern + 22} ${top}H${shoulder}Q${tip - 20} ${top + 3} ${tip} 50Q${tip - 20} ${bottom - 3} ${shoulder} ${bottom}H${stern + 22}Q${stern} ${bottom} ${stern} 50Q${stern} ${top} ${stern + 22} ${top}z`;
  };
  const bridge = length > 2 ? Math.floor((length - 1) / 2) : 0;
  const cabin = length === 1 ? 30 : 48;
  return (
    <g stroke="#27323f" stroke-width="4" stroke-linejoin="round" stroke-linecap="round">
      <path d={hull(0)} fill="#8c9bab" />
      <path d={hull(9)} fill="#c5cfd9" stroke="none" />
      {Array.from({ length }, (_, square) => (
        <g key={square} transform={`translate(${square * 100 + 50} 50)`} fill="#6b7b8d">
          {square === bridge ? (
            <rect x={-19} y={-13} width={cabin} height={26} rx={9} fill="#eef2f6" />
          ) : (
            <g transform={square < bridge ? "translate(6) scale(-1 1)" : "translate(-14)"}>
              <path d="M0-5h28M0 5h28" />
              <circle r={13} />
            </g>
          )}
        </g>
      ))}
    </g>
  );
}

const CROSS = "M-12-12l24 24m0-24l-24 24";
const SIGHTS = "M0-24a24 24 0 1 0 .01 0M0-36v22M0 36v-22M-36 0h22M36 0h-22";

/** Each kind has a shape of its own. `called` is a salvo's shot that has no answer yet. */
const MARKS = {
  called: () => <path d={SIGHTS} fill="none" stroke="#ffdf6b" stroke-width="7" />,
  miss: () => <circle r="13" fill="#fff" stroke="#ffffff4d" stroke-width="20" />,
  hit: () => <circle r="32" fill="#e5483c" stroke="#fff" stroke-width="5" />,
  sunk: () => (
    <g fill="#1b1d29" stroke="#ff8a75" stroke-width="6">
      <rect x="-35" y="-35" width="70" height="70" rx="12" />
    </g>
  ),
};

/** A shot on a square. */
export function ShotMark({ result, x, y }: Point & { result: Shot["result"] | "called" }): VNode {
  const isHit = result === "hit" || result === "sunk";
  return (
    <g transform={`translate(${x * 100 + 50} ${y * 100 + 50})`} stroke-linecap="round">
      <g class={`mark is-${result}`}>
        {MARKS[result]()}
        {isHit && <path d={CROSS} stroke="#fff" stroke-width="9" />}
      </g>
    </g>
  );
}

/** A ship on its own, as wide as its length in `--square`s. */
export function ShipPicture({ length }: { length: number }): VNode {
  return (
    <svg
      class="ship-picture"
      viewBox={`0 0 ${length * 100} 100`}
      style={{ "--length": length }}
      aria-hidden="true"
    >
      <Hull length={length} />
    </svg>
  );
}
