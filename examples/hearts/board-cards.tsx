// The cards as SVG, 100 by 140.
import type { ReactNode } from "react";
import { rankOf, suitOf } from "./cards";

/** Each is 20 across, around its middle. */
const SUITS: Record<string, { name: string; path: string }> = {
  C: {
    name: "clubs",
    path: "M-2.6-1.4A4.7 4.7 0 1 1 2.6-1.4A4.7 4.7 0 1 1 1 4.2Q1.2 8 3.6 10H-3.6Q-1.2 8-1 4.2A4.7 4.7 0 1 1-2.6-1.4Z",
  },
  D: { name: "diamonds", path: "M0-10Q3.5-4.5 8 0Q3.5 4.5 0 10Q-3.5 4.5-8 0Q-3.5-4.5 0-10Z" },
  H: {
    name: "hearts",
    path: "M0 9.5C-3 5-9.5 1-9.5-4C-9.5-10-2-11 0-5C2-11 9.5-10 9.5-4C9.5 1 3 5 0 9.5Z",
  },
  S: {
    name: "spades",
    path: "M0-10C3-6 9-2.5 9 2C9 7 3 7.5 1 4Q1.2 8 3.6 10H-3.6Q-1.2 8-1 4C-3 7.5-9 7-9 2C-9-2.5-3-6 0-10Z",
  },
};
const RANKS = "two three four five six seven eight nine ten jack queen king ace".split(" ");

/** For two to ten: how far down the pips of both side columns are, and those of the middle one. */
const PIPS: [sides: number[], middle: number[]][] = [
  [[], [40, 100]],
  [[], [38, 70, 102]],
  [[42, 98], []],
  [[42, 98], [70]],
  [[40, 70, 100], []],
  [[40, 70, 100], [55]],
  [
    [40, 70, 100],
    [55, 85],
  ],
  [[37, 59, 81, 103], [70]],
  [
    [37, 59, 81, 103],
    [48, 92],
  ],
];

/** The jack's cap, the queen's tiara and the king's crown. */
const HATS: Record<string, string> = {
  J: "M38 58Q36 44 52 45Q60 36 68 38Q66 45 60 48Q65 52 62 58Z",
  Q: "M39 57L36 44Q43 51 45 47L50 38L55 47Q57 51 64 44L61 57Z",
  K: "M38 57L36 39L44 47L50 35L56 47L64 39L62 57Z",
};

export const nameOf = (card: string): string =>
  `${RANKS[rankOf(card)]} of ${SUITS[suitOf(card)]?.name}`;

export function Card({ card }: { card: string }): ReactNode {
  const [rank, suit] = [card.charAt(0), suitOf(card)];
  const pip = (x: number, y: number, size: number, isUpright = y <= 70): ReactNode => (
    <path
      key={`${x} ${y}`}
      d={SUITS[suit]?.path}
      transform={`translate(${x} ${y}) scale(${isUpright ? size : -size})`}
    />
  );
  const corner = (
    <>
      <text x="16" y="26" fontSize="25" letterSpacing="-2" textAnchor="middle" fontWeight="800">
        {rank === "T" ? "10" : rank}
      </text>
      {pip(16, 42, 0.95)}
    </>
  );
  const [sides = [], middle = []] = PIPS[rankOf(card)] ?? [];
  return (
    <svg className="hearts-card" viewBox="0 0 100 140" role="img" aria-label={nameOf(card)}>
      <rect x=".5" y=".5" width="99" height="139" rx="9" fill="#fffdf7" stroke="#b9b2a0" />
      <g fill={"DH".includes(suit) ? "#c8202f" : "#1d2033"}>
        {corner}
        <g transform="rotate(180 50 70)">{corner}</g>
        {sides.flatMap((y) => [pip(38, y, 0.72), pip(62, y, 0.72)])}
        {middle.map((y) => pip(50, y, sides.length > 0 ? 0.72 : 1))}
        {rank === "A" && pip(50, 70, 2.1)}
        {HATS[rank] && (
          <>
            <path d="M31 106Q31 81 50 81Q69 81 69 106Z" />
            {rank === "Q" && <path d="M39 55Q30 72 36 84H64Q70 72 61 55Z" fill="#8a5424" />}
            <ellipse cx="50" cy="66" rx="11" ry="14" fill="#f6d7b0" />
            {rank === "K" && (
              <path d="M39 68Q50 76 61 68Q61 84 50 89Q39 84 39 68Z" fill="#c9c4b8" />
            )}
            <path d="M45.5 64v1M54.5 64v1M47 73q3 2 6 0" className="hearts-face" />
            <path d={HATS[rank]} fill={rank === "J" ? undefined : "#e5a72e"} />
            <g fill="#fffdf7">{pip(50, 97, 0.55, true)}</g>
          </>
        )}
      </g>
    </svg>
  );
}
