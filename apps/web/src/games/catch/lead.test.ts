import { catchRules } from "@games/catch";
import { Session } from "@games/core";
import { expect, test } from "vitest";
import { Lead } from "./lead";
import { TICK_MS } from "./words";

const never = new Promise(() => {});
const headOf = ({ to }) => to[0];

// Red sets off down from the corner. Its player turns right at some point of the third tick.
test.each([0, 40, 100, 200, 300].flatMap((lag) => [5, 60, 120].map((phase) => [lag, phase])))(
  "with %i ms of lag, a press %i ms into a tick turns where the worm is drawn to turn",
  (lag, phase) => {
    const session = new Session(catchRules);
    const views = [1, 2, 3].map(() => {
      session.step("down", "none");
      return session.view(0);
    });
    const [, before, view] = views;
    const lead = new Lead(0, () => lag);
    const corner = headOf(lead.stride(before, view, phase / TICK_MS));
    lead.steer(view, "right", never);
    expect(lead.stride(before, view, phase / TICK_MS).turning).toBe("right");

    // The server plays each tick that falls due before the press arrives.
    for (let time = TICK_MS; time <= phase + lag; time += TICK_MS) session.step("none", "none");
    session.step("right", "none");
    const turned = session.view(0).worms[0].segments;
    expect(turned[1]).toEqual(corner);
    expect(lead.stride(before, view, 1 + phase / TICK_MS).to).toEqual(turned);
  },
);

test("without glide, each press is drawn at once, and a refused one is taken back", async () => {
  const view = new Session(catchRules, { options: { glide: false } }).view(0);
  const lead = new Lead(0, () => 100);
  const refused = Promise.reject(new Error("refused"));
  lead.steer(view, "down", never);
  lead.steer(view, "down", refused);
  expect(headOf(lead.stride(view, view, 1))).toEqual({ x: 0, y: 2 });
  await refused.catch(() => {});
  expect(headOf(lead.stride(view, view, 1))).toEqual({ x: 0, y: 1 });
});

test("turns that come a tick late lengthen the lead, until they are on time", async () => {
  const session = new Session(catchRules);
  session.step("down", "none");
  const view = session.view(0);
  // The ping says 60 ms, but a press 30 ms into tick 1 misses tick 2, and so takes over 95.
  const lead = new Lead(0, () => 60);
  const rows = [];
  for (let press = 0; press < 6; press++) {
    rows.push(headOf(lead.stride(view, view, 30 / TICK_MS)).y);
    lead.steer(view, "right", Promise.resolve(3));
    await Promise.resolve();
  }
  expect(rows).toEqual([1, 1, 1, 2, 2, 2]);
});
