import type { CatchView, Direction, HiddenSquare, Point, WormView } from "@games/catch";
import type { Stride } from "./lead";
import { wayOf } from "./words";

type Context = CanvasRenderingContext2D;

/** Red has spots and black has stripes, so that they differ without colour too. */
const SKINS = {
  red: { body: "#d8433b", marks: "#ffc9bd" },
  black: { body: "#262633", marks: "#8384a0" },
};
const GOLD = "#f2b03c";
const QUARTER_TURNS: Readonly<Record<Direction, number>> = { right: 0, down: 1, left: 2, up: 3 };

/** The width in squares of the board's frame, which a head at the wall reaches over. */
export function rimOf({ size }: CatchView): number {
  return 0.2 + size / 100;
}

/**
 * Paints the game `progress` of the way, from 0 to 1, from the tick `before` to the tick `now`.
 *
 * @param own - One worm's own way, in place of that.
 */
export function paint(
  context: Context,
  before: CatchView,
  now: CatchView,
  progress: number,
  own?: Stride,
): void {
  const { size, worms, found, revealed, rightOfWay } = now;
  const rim = rimOf(now);
  const scale = context.canvas.width / (size + 2 * rim);
  context.resetTransform();
  context.clearRect(0, 0, context.canvas.width, context.canvas.height);
  // From here on, a unit is a square, and whole numbers are the squares' centres.
  context.setTransform(scale, 0, 0, scale, (rim + 0.5) * scale, (rim + 0.5) * scale);
  context.lineJoin = "round";
  context.lineCap = "round";
  for (const square of found) paintSquare(context, square, 0.45);
  for (const square of revealed) paintSquare(context, square, 1);
  // The winner goes on top; until there is one, the worm that would win.
  const top = now.outcome?.winner ?? rightOfWay;
  for (const seat of top === 0 ? ([1, 0] as const) : ([0, 1] as const)) {
    const usual = { seat, from: before.worms[seat].segments, to: worms[seat].segments, progress };
    const stride = own?.seat === seat ? own : usual;
    const worm = progress < 1 ? { ...worms[seat], alive: true } : worms[seat];
    paintWorm(context, worm, stride, seat === wayOf(now));
  }
}

function paintWorm(context: Context, worm: WormView, stride: Stride, isCrowned: boolean): void {
  const { from, to, progress, turning } = stride;
  const mix = (start: number, end: number): number => start + (end - start) * progress;
  const centres = to.map((end, index) => {
    const start = from[index] ?? end;
    return { x: mix(start.x, end.x), y: mix(start.y, end.y) };
  });
  // Between two centres lies the square that one is leaving and the next is entering.
  const spine = centres.flatMap((centre, index) => [to[index] as Point, centre]).slice(1);
  const { body, marks } = SKINS[worm.color];
  const [head = { x: 0, y: 0 }] = centres;
  context.globalAlpha = worm.alive ? 1 : 0.4;
  if (isCrowned) {
    disc(context, head, 1.05, `${GOLD}66`);
    line(context, spine, 1.2, GOLD);
    disc(context, head, 0.72, GOLD);
  }
  line(context, spine, 0.84, body);
  for (const [index, centre] of centres.slice(1).entries()) {
    const stripe = sides(centre, bearing(centre, centres[index] ?? centre), 0.24);
    if (worm.color === "red") disc(context, centre, 0.16, marks);
    else line(context, stripe, 0.16, marks);
  }
  disc(context, head, 0.54, body);

  const neck = spine.find(({ x, y }) => x !== head.x || y !== head.y) ?? head;
  const angle = turning ? (QUARTER_TURNS[turning] * Math.PI) / 2 : bearing(neck, head);
  if (turning) {
    const wings = sides(ahead(head, angle, 0.85), angle, 0.3);
    line(context, wings.toSpliced(1, 0, ahead(head, angle, 1.15)), 0.18, body);
  }
  for (const eye of sides(ahead(head, angle, 0.1), angle, 0.24)) {
    disc(context, eye, 0.2, "#fff");
    if (worm.alive) disc(context, ahead(eye, angle, 0.06), 0.1, "#14151d");
  }
}

function paintSquare(context: Context, { x, y, kind }: HiddenSquare, opacity: number): void {
  context.globalAlpha = opacity;
  disc(context, { x, y }, 0.48, kind === "plus" ? "#1c6f49" : "#5a4bc4");
  line(context, sides({ x, y }, Math.PI / 2, 0.24), 0.15, "#fff");
  if (kind === "plus") line(context, sides({ x, y }, 0, 0.24), 0.15, "#fff");
}

function bearing(from: Point, to: Point): number {
  return Math.atan2(to.y - from.y, to.x - from.x);
}

function ahead({ x, y }: Point, angle: number, distance: number): Point {
  return { x: x + Math.cos(angle) * distance, y: y + Math.sin(angle) * distance };
}

/** The points to the left and right of something that faces along `angle`. */
function sides(centre: Point, angle: number, distance: number): Point[] {
  return [-distance, distance].map((way) => ahead(centre, angle + Math.PI / 2, way));
}

function disc(context: Context, { x, y }: Point, radius: number, color: string): void {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fillStyle = color;
  context.fill();
}

function line(context: Context, points: readonly Point[], width: number, color: string): void {
  context.beginPath();
  for (const { x, y } of points) context.lineTo(x, y);
  context.lineWidth = width;
  context.strokeStyle = color;
  context.stroke();
}
