import { catchGame, catchRules } from "@games/catch";
import { createRng, Session } from "@games/core";
import { Table } from "@games/table";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Lead } from "./lead";
import { TICK_MS, WORM_NAMES } from "./words";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test("the board's own pace and names are the definition's", () => {
  expect([TICK_MS, WORM_NAMES]).toEqual([catchGame.ticks.interval, catchGame.seatNames()]);
});

const headOf = ({ to }) => to[0];

/** Red's screen, with a table at the far end of a line. Each way varies by `jitter` up or down. */
function playOverLine(lag, jitter) {
  const rng = createRng(`${lag} ${jitter}`);
  const table = new Table(catchGame, { seed: 1, options: { size: 60, hidden: [] } });
  const wire = () => {
    let last = 0;
    return (deliver) => {
      last = Math.max(last, Date.now() + lag / 2 + rng.int(2 * jitter + 1) - jitter);
      setTimeout(deliver, last - Date.now());
    };
  };
  const [up, down] = [wire(), wire()];
  const lead = new Lead(0, () => lag);
  const screen = { view: table.observe(0).view, heads: [], drawn: undefined };
  const draw = () => Object.assign(screen, { drawn: lead.stride(screen.view, screen.view) });
  const answers = [];
  setInterval(() => {
    table.apply({ type: "time", at: Date.now() });
    const [{ view }, stored] = [table.observe(0), answers.splice(0)];
    screen.heads.push(view.worms[0].segments[0]);
    down(() => {
      screen.view = view;
      draw();
      for (const answer of stored) answer();
    });
  }, TICK_MS);
  setInterval(draw, 16);
  lead.subscribe(draw);
  const send = (action) => () =>
    new Promise((resolve) =>
      up(() => {
        table.apply({ type: "act", seat: 0, action, at: Date.now() });
        answers.push(resolve);
      }),
    );
  return { screen, rng, steer: (direction) => lead.steer(screen.view, direction, send(direction)) };
}

/** The squares at which a trail changes its direction. */
const cornersOf = (heads) =>
  heads.filter((_, index) => {
    const [before, after] = [heads[index - 1], heads[index + 1]];
    return before && after && before.x !== after.x && before.y !== after.y;
  });

test.each([
  [0, 0],
  [40, 10],
  [100, 10],
  [200, 10],
  [300, 10],
])("with %i ms of lag, %i more or less each way, a worm turns where drawn", async (lag, jitter) => {
  const { screen, rng, steer } = playOverLine(lag, jitter);
  steer("down");
  await vi.advanceTimersByTimeAsync(1000);
  const drawn = [];
  for (let turn = 0; turn < 30; turn++) {
    drawn.push(headOf(screen.drawn));
    steer(turn % 2 === 0 ? "right" : "down");
    await vi.advanceTimersByTimeAsync(2 * TICK_MS + rng.int(TICK_MS));
  }
  await vi.advanceTimersByTimeAsync(lag + 2 * TICK_MS);
  expect(cornersOf(screen.heads)).toEqual(drawn);
});

test("two turns within one tick are drawn as they will be played, a tick apart", async () => {
  const { screen, steer } = playOverLine(100, 0);
  steer("down");
  await vi.advanceTimersByTimeAsync(1000);
  const { x, y } = headOf(screen.drawn);
  steer("right");
  steer("down");
  const drawn = [];
  for (let frame = 0; frame < 40; frame++) {
    await vi.advanceTimersByTimeAsync(16);
    drawn.push(headOf(screen.drawn));
  }
  await vi.advanceTimersByTimeAsync(500);
  expect(cornersOf(screen.heads)).toEqual([
    { x, y },
    { x: x + 1, y },
  ]);
  expect(screen.heads).toEqual(expect.arrayContaining(drawn));
});

test("without glide, each press is drawn at once, and a refused one is taken back", async () => {
  const view = new Session(catchRules, { options: { glide: false } }).view(0);
  const lead = new Lead(0, () => 100);
  lead.steer(view, "down", () => new Promise(() => {}));
  const refused = lead.steer(view, "down", () => Promise.reject(new Error("refused")));
  expect(headOf(lead.stride(view, view))).toEqual({ x: 0, y: 2 });
  await expect(refused).rejects.toThrow("refused");
  expect(headOf(lead.stride(view, view))).toEqual({ x: 0, y: 1 });
});
