import type { VNode } from "preact";

/** Three hoops that stand on the origin, as part of an SVG picture. */
export function Hoops(): VNode {
  return (
    <g fill="none" stroke="#f7d27a" stroke-width="5" stroke-linecap="round">
      <path d="M-48 0v-64M0 0v-96M48 0v-48" />
      <circle cx="-48" cy="-82" r="18" />
      <circle cy="-116" r="20" />
      <circle cx="48" cy="-66" r="18" />
    </g>
  );
}

/** The snitch, centred on the origin, as part of an SVG picture. */
export function Snitch(): VNode {
  const wing = "M10-3C22-22 44-26 62-22 56-16 50-14 44-13 46-9 38-5 31-6 30-1 20 2 10-3z";
  return (
    <g fill="#fffaeb">
      <path d={wing} />
      <path d={wing} transform="scale(-1 1)" />
      <circle r="14" fill="#f2b03c" />
      <path
        d="M-8-3a9 9 0 0 1 7-6"
        fill="none"
        stroke="#fffaeb"
        stroke-width="3"
        stroke-linecap="round"
      />
    </g>
  );
}
