import type { TimeControl } from "@games/table";
import { type Command, InvalidArgumentError, Option } from "commander";
import type { GameFlags } from "../play/lineup";

/** The flags of a game on a server. */
export interface OnlineFlags extends GameFlags {
  readonly server?: string;
  readonly name?: string;
  readonly match?: boolean;
  readonly room?: boolean;
  readonly public?: boolean;
  readonly clock?: TimeControl;
}

/** The flags that mean nothing without `--server`. */
export const NEED_A_SERVER = ["name", "match", "room", "public", "clock"] as const;

/** Adds the flags that say where to play, and as whom. */
export function addGuestFlags(command: Command, purpose: string): Command {
  return command
    .option("--server <url>", purpose, serverUrl)
    .option("--name <name>", "online: what others call you; each name is a guest of its own");
}

/** Adds the flags that make a match. */
export function addMatchFlags(command: Command): Command {
  const match = new Option("--match", "online: play whoever else asks for the same game");
  const room = new Option("--room", "online: open a room, which people join until you start it");
  return addGuestFlags(command, "play online: make a match there, and show its invite")
    .addOption(match.conflicts(["p1", "p2", "public"]))
    .addOption(room.conflicts(["p1", "p2", "match"]))
    .option("--clock <m+s>", "online: minutes each, plus seconds a move, such as 5+3", timeControl)
    .option("--public", "online: list the match for spectators");
}

function serverUrl(text: string): string {
  const url = (text.includes("://") ? text.trim() : `http://${text.trim()}`).replace(
    /^ws/i,
    "http",
  );
  if (/^https?:/i.test(url) && URL.canParse(url)) return url;
  throw new InvalidArgumentError("It must be an address such as http://localhost:8080.");
}

function timeControl(text: string): TimeControl {
  const [, minutes, seconds = 0] = /^\s*(\d*\.?\d+)\s*(?:[+|]\s*(\d+))?\s*$/.exec(text) ?? [];
  if (!Number(minutes)) throw new InvalidArgumentError("It must be such as 10, or 5+3.");
  return { initial: Math.ceil(Number(minutes) * 60_000), increment: Number(seconds) * 1000 };
}
