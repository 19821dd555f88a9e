import type { GameTypes } from "../contract";
import { roundTrip } from "../json";
import { assertJson } from "./check-views";
import { assertSame, assertThat, nameOf, type Trial } from "./trial";

/** `eventFor` gives every seat and a spectator an event or `null`, and leaves the event as it was. */
export function checkEventFor<T extends GameTypes>(
  { rules, viewers }: Trial<T>,
  events: readonly T["event"][],
): void {
  if (!rules.eventFor) return;
  for (const event of events) {
    const before = roundTrip(event);
    for (const viewer of viewers) {
      const heard = rules.eventFor(event, viewer);
      const call = `eventFor of "${before.type}" for ${nameOf(viewer)}`;
      assertThat(
        heard === null || typeof heard?.type === "string",
        `${call} must be an event or null.`,
      );
      assertJson({ [`eventFor(${viewer})`]: heard });
      assertSame(
        before,
        event,
        `${call} changes the event, which others have yet to hear`,
        "event",
      );
      assertSame(
        heard,
        rules.eventFor(event, viewer),
        `${call} differs from call to call`,
        "event",
      );
    }
  }
}
