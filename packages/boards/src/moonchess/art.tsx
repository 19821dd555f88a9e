import type { PieceKind } from "@games/moonchess";
import type { VNode } from "preact";

/** Player 1's pieces are light and Player 2's dark, so that they differ without colour too. */
const LIGHT = { body: "#fffaeb", shade: "#f5cf6f", line: "#3a2f1c" };
const DARK = { body: "#2b2850", shade: "#5a54a0", line: "#100e22" };

/** The corners of a star with `points` points, going round from the top. */
function corners(points: number, outer: number, inner: number, centreY: number): string[] {
  return Array.from({ length: points * 2 }, (_, index) => {
    const [radius, angle] = [index % 2 ? inner : outer, (index * Math.PI) / points];
    const [x, y] = [50 + radius * Math.sin(angle), centreY - radius * Math.cos(angle)];
    return `${x.toFixed(1)} ${y.toFixed(1)}`;
  });
}

const RAYS = `M${corners(12, 39, 27, 50).join("L")}z`;
const STAR_CORNERS = corners(5, 41, 19, 54);
const STAR = `M${STAR_CORNERS.join("L")}z`;
const FACETS = [0, 2, 4, 6, 8].map(
  (tip) => `M50 54L${STAR_CORNERS[tip]}L${STAR_CORNERS[tip + 1]}z`,
);
const CRESCENT = "M54 15A35 35 0 1 0 84 61A28 28 0 0 1 54 15z";

interface PieceProps {
  kind: PieceKind;
  seat: number;
  /** Where it stands in its picture, in boxes of 100 units. */
  x?: number;
  y?: number;
}

/** A piece, as part of an SVG picture. */
export function PieceArt({ kind, seat, x = 0, y = 0 }: PieceProps): VNode {
  const { body, shade, line } = seat === 0 ? LIGHT : DARK;
  return (
    <g
      transform={`translate(${x * 100} ${y * 100})`}
      stroke={line}
      stroke-width="2.6"
      stroke-linejoin="round"
    >
      {kind === "sun" && (
        <>
          <path d={RAYS} fill={shade} />
          <circle cx="50" cy="50" r="21" fill={body} />
        </>
      )}
      {kind === "moon" && (
        <>
          <path d={CRESCENT} fill={body} />
          <g fill={shade} stroke="none">
            <circle cx="29" cy="48" r="5.5" />
            <circle cx="43" cy="69" r="7" />
            <circle cx="61" cy="75" r="3.5" />
          </g>
        </>
      )}
      {kind === "star" && (
        <>
          <path d={STAR} fill={body} stroke="none" />
          <path d={FACETS.join("")} fill={shade} stroke="none" />
          <path d={STAR} fill="none" />
        </>
      )}
    </g>
  );
}

/** A piece on its own. */
export function Piece({ kind, seat }: Pick<PieceProps, "kind" | "seat">): VNode {
  return (
    <svg class="piece-art" viewBox="0 0 100 100" aria-hidden="true">
      <PieceArt kind={kind} seat={seat} />
    </svg>
  );
}
