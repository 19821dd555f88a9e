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

/** A broom that flies to the right, under a rider on the origin, as part of an SVG picture. */
export function Broom(): VNode {
  return (
    <g stroke-linecap="round" stroke-linejoin="round">
      <path d="M-26 19L30 12l9-5" fill="none" stroke="#c48a4e" stroke-width="5" />
      <path d="M-25 15q-14-5-29 1l8 4-9 5 10 1-5 6q16 0 26-9z" fill="#e9c377" />
    </g>
  );
}

/** The stadium at dusk, 800 by 440 units, as part of an SVG picture. */
export function Stadium(): VNode {
  return (
    <>
      <linearGradient id="dusk" x2="0" y2="1">
        <stop stop-color="#0d2f33" />
        <stop offset=".75" stop-color="#1f6b58" />
      </linearGradient>
      <rect width="800" height="440" fill="url(#dusk)" />
      <path
        d="M42 40h0m88 34h0m62-46h0m-104 92h0m160-18h0m262-76h0m74 62h0m58-52h0m56 66h0m62-50h0"
        stroke="#fffaeb99"
        stroke-width="3"
        stroke-linecap="round"
      />
      <g fill="#12403a">
        <path d="M0 330q400-50 800 0v110H0z" />
        {[20, 172, 324, 476, 628, 780].map((x) => (
          <path key={x} d={`M${x - 16} 340v-76h-5l21-36v-18l16 5-15 5v8l20 36h-5v76z`} />
        ))}
      </g>
      <ellipse cx="400" cy="425" rx="470" ry="78" fill="#2c8a5c" />
      <path
        d="M400 357a420 66 0 1 0 .01 0v90M400 388a70 14 0 1 0 .01 0"
        fill="none"
        stroke="#ffffff40"
        stroke-width="2"
      />
    </>
  );
}
