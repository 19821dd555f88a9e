// A match before its start: who sits where, and what guests and the host may do about it.
import type { Seat } from "@games/core";
import { paint } from "../terminal/style";
import { clip, fillLines, safe, wrap } from "../terminal/text";
import { type Layout, Refusal } from "../ui/ui";
import type { OnlineStage } from "./online-stage";
import type { Match } from "./status";

/**
 * Waits for the start. Returns `false` if the player loses their seat first.
 *
 * @param isMaker - Whether this command opened the room, so that a pipe's lines are for starting it.
 */
export async function waitInRoom(
  stage: OnlineStage,
  match: Match,
  isMaker = false,
): Promise<boolean> {
  if (match.status !== "waiting") return true;
  const { ui, title } = stage;
  const hadSeat = match.observation.seat !== null;
  const hasLeft = (): boolean => hadSeat && match.observation.seat === null;
  const isWaiting = (): boolean => match.status === "waiting" && !hasLeft();
  let told = "";
  const tell = (): void => {
    const seats = isWaiting() ? drawSeats(match).join("; ") : told;
    if (seats !== told && match.isOpen) ui.notice(`Seats: ${seats}`);
    told = seats;
  };
  if (!ui.isLive) ui.notice(match.invite ? `Invite: ${match.link}` : "Waiting for a rival.");
  const unsubscribe = match.subscribe(() => {
    if (!ui.isLive) tell();
    else if (isWaiting())
      stage.show({ title, help: helpOf(match), layouts: () => drawRoom(match) });
  });
  const question = {
    prompt: "Waiting:",
    read: (text: string) => obey(match, text),
    onClick: (target: string | undefined) => target && `sit ${target}`,
  };
  try {
    while (isWaiting()) {
      if (!process.stdin.isTTY && !isMaker) await stage.wait();
      else await stage.ask(match.observation.seat, question, () => !isWaiting());
    }
  } finally {
    unsubscribe();
  }
  return !hasLeft();
}

async function obey(match: Match, text: string): Promise<void> {
  const [, word = "", rest = ""] = /^(\S*)\s*(.*)$/s.exec(text) ?? [];
  const seatIn = (given: string): Seat => {
    const names = match.observation.names.map((name) => name.toLowerCase());
    const seat = /^\d+$/.test(given) ? Number(given) - 1 : names.indexOf(given.toLowerCase());
    if (match.seats[seat]) return seat;
    throw new Refusal(`Name a seat, by its number from 1 to ${match.seats.length}.`);
  };
  const team = match.seats.find(({ team }) => team?.toLowerCase() === rest.toLowerCase())?.team;
  const [bot, botSeat] = rest.split(/\s+/);
  switch (word.toLowerCase()) {
    case "sit":
      return match.sit(team ?? seatIn(rest));
    case "leave":
      return match.leave();
    case "start":
      return match.start(rest ? { fill: rest } : undefined);
    case "bot":
      return match.addBot(bot || "random", botSeat === undefined ? undefined : seatIn(botSeat));
    case "remove":
      return match.remove(seatIn(rest));
    default:
      throw new Refusal(helpOf(match));
  }
}

function helpOf({ isHost, host, seats, observation }: Match): string {
  const teams = seats.some(({ team }) => team) ? ["sit TEAM"] : [];
  const isGuest = host !== null && observation.seat !== null;
  const commands = [
    ...(isHost ? ["start [BOT]", "bot NAME [SEAT]", "remove SEAT"] : []),
    ...(isGuest ? ["sit SEAT", ...teams, "leave"] : []),
    ...(isHost || host === null ? ["resign (calls it off)"] : []),
  ];
  return `Type: ${[...commands, "quit"].join(", ")}.`;
}

/** As a list, in which a click takes a free seat, and then packed for a small window. */
function* drawRoom(match: Match): Generator<Layout> {
  const head = match.invite
    ? [
        `Send this link, or the code ${safe(match.invite)}, to whoever is to play:`,
        paint.bold(safe(match.link)),
        "It opens in a browser, or with games join. From this account, add another --name.",
      ]
    : ["Waiting for a rival."];
  const seats = drawSeats(match).map(safe);
  const free = match.seats.map(({ isTaken }, seat) => (isTaken ? undefined : `${seat + 1}`));
  const foot = match.isOpen
    ? `${match.isHost ? "You start" : "The host starts"} the game, with ${match.fewestSeats} or more.`
    : `It starts when ${free.some(Boolean) ? "every seat is taken" : "everyone is here"}.`;
  for (const columns of [76, 28]) {
    const above = [...head.flatMap((line) => wrap(line, columns)), ""];
    const rows = seats.map((line) => clip(line, columns));
    const below = ["", ...wrap(foot, columns)];
    yield { lines: [...above, ...rows, ...below], targetAt: (_, row) => free[row - above.length] };
    yield { lines: [...above, ...fillLines(rows, "   ", columns), ...below] };
    const taken = rows.filter((_, seat) => !free[seat]);
    yield { lines: [...above, ...fillLines(taken, "   ", columns)] };
  }
}

function drawSeats({ seats, host, observation: { seat: mine, names, bots } }: Match): string[] {
  return seats.map(({ isTaken, isConnected, team }, seat) => {
    const roles = [seat === mine && "you", seat === host && "host", bots[seat]];
    const said = [...roles, !isConnected && "away"].filter(Boolean).join(", ");
    const who = isTaken ? `${names[seat]}${said && ` (${said})`}` : "free";
    return `${seat + 1} ${team ? `${team}: ` : ""}${who}`;
  });
}
