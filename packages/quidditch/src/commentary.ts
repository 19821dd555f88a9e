import type { Audience } from "@games/core";
import type { QuidditchEvent } from "./types";

/** A line of commentary. */
export interface Remark {
  /** The team that it is about: 0 is home. */
  readonly seat: 0 | 1;
  /** A goal and the snitch deserve emphasis. */
  readonly kind: "play" | "goal" | "snitch";
  /** Whole sentences. They hold the rosters' names, so they are untrusted text. */
  readonly text: string;
}

/**
 * One round's commentary: a line for each team, and one more for each snitch.
 *
 * @param events - The round's events.
 * @param audience - The teams' `names`, and as `step` the number of the round.
 */
export function commentate(
  events: readonly QuidditchEvent[],
  audience: Pick<Audience, "names" | "step">,
): Remark[] {
  const { names, step } = audience;
  const remarks = ([0, 1] as const).map((seat) => {
    const own = events.filter((event) => event.seat === seat);
    return { seat, ...describePlay(own, names[seat] ?? "", step + seat) };
  });
  const snitches = events.flatMap((event): Remark[] => {
    if (event.type !== "snitch") return [];
    const text = `${event.player.name} catches the snitch for ${names[event.seat]}!`;
    return [{ seat: event.seat, kind: "snitch", text }];
  });
  return [...remarks, ...snitches];
}

/** `variety` picks among the wordings, so that a replay tells the same story. */
function describePlay(
  events: readonly QuidditchEvent[],
  team: string,
  variety: number,
): Omit<Remark, "seat"> {
  const oneOf = (...wordings: string[]): string => wordings[variety % wordings.length] ?? "";
  const who = (type: "save" | "block" | "attack"): string[] =>
    events.flatMap((event) => (event.type === type ? [event.player.name] : []));
  const does = (names: string[], one: string, many: string): string[] =>
    names.length === 0 ? [] : [`${list(names)} ${names.length === 1 ? one : many}`];

  const defence = [
    ...does(who("save"), oneOf("saves", "holds the hoops", "makes a fine save"), ""),
    ...does(who("block"), oneOf("blocks", "clears the way"), oneOf("block", "clear the way")),
  ];
  if (events.some((event) => event.type === "goal")) {
    const finish = `${list(who("attack"))} ${oneOf("finish it", "score", "put it through")}`;
    return { kind: "goal", text: `Goal for ${team}! ${[...defence, finish].join("; ")}.` };
  }
  const attack = does(
    who("attack"),
    oneOf("attacks alone", "finds no support", "tries a solo run"),
    oneOf("attack in vain", "come close", "are stopped"),
  );
  const deeds = [...defence, ...attack].join("; ");
  const nothing = oneOf("nothing comes off", "a quiet spell", "nobody gets near the ball");
  return { kind: "play", text: `${team}: ${deeds || nothing}.` };
}

/** "a, b and c". */
function list(names: readonly string[]): string {
  return new Intl.ListFormat("en-GB").format(names);
}
