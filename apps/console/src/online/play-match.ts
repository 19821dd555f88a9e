import type { OnlineMatch } from "@games/client";
import { type GameTypes, isGameError } from "@games/core";
import { EndOfInput, Failure, Quit } from "../errors";
import type { GameApp } from "../table/game-app";
import type { Run } from "../table/local-launcher";
import { keepResult, spectatorPage } from "../table/pages";
import { shellCommand } from "../table/seating";
import { onExit } from "../terminal/exit";
import { printJson } from "../terminal/output";
import { paint } from "../terminal/style";
import { safe, wrap } from "../terminal/text";
import { readCommand } from "../ui/typed-commands";
import { type Layout, plainLayouts, Refusal } from "../ui/ui";
import type { OnlineFlags } from "./flags";
import { OnlineSitting } from "./online-sitting";

type Match = OnlineMatch<GameTypes>;
type OnlineRun = Run & { readonly flags: OnlineFlags };

/** A server gives the record only after the end. */
const UNFINISHED = { outcome: null, record: null };
const REMATCH = "Type rematch, or press Enter to leave:";

/** Plays a match on the game's usual screens. Returns whether the player wants a rematch. */
export async function playMatch(
  run: OnlineRun,
  app: GameApp<GameTypes>,
  match: Match,
): Promise<boolean> {
  const { ui, flags, file } = run;
  const sitting = new OnlineSitting(app, ui, match);
  const name = flags.name ? ["--name", flags.name] : [];
  const wayBack = (): string =>
    safe(`The match goes on. Return with: ${shellCommand(["join", match.link, ...name])}`);
  const forget = onExit(() => sitting.isOver || ui.keep([wayBack()]));
  try {
    await waitForPlayers(run, sitting, match);
    await waitForRules(run, sitting, match);
    if (hasPosition(match)) await playOut(app, sitting);
    if (match.status === "cancelled") {
      ui.keep(["The match is called off."]);
      if (flags.json) printJson(UNFINISHED);
      return false;
    }
    if (ui.isLive && hasPosition(match)) sitting.show(spectatorPage(app, sitting));
    const { outcome, views } = match.observation;
    const record = views && (await match.record());
    if (flags.json) printJson({ outcome, record });
    if (hasPosition(match)) keepResult(app, sitting, ui, record?.seed);
    else ui.keep([sitting.result]);
    if (match.rulesChange) ui.keep([safe(match.rulesChange)]);
    if (record) file?.write(record, (message) => ui.warn(message));
    else if (file) ui.warn("Nothing is saved, as the server does not give this game's record.");
    if (!process.stdin.isTTY || flags.json || sitting.people.length === 0) return false;
    return await ui.ask({ prompt: REMATCH, isOptional: true, read: readRematch });
  } catch (error) {
    if (sitting.isOver || !(error instanceof Quit || error instanceof EndOfInput)) throw error;
    // A stranger should not be matched with someone who has gone.
    if (flags.match && match.status === "waiting" && match.isConnected) await match.resign();
    else if (error instanceof Quit) ui.keep([wayBack()]);
    else throw new Failure(`The input ended in the middle of the game. ${wayBack()}`);
    if (flags.json) printJson(UNFINISHED);
    return false;
  } finally {
    forget();
    sitting.close();
  }
}

async function waitForPlayers({ ui }: Run, sitting: OnlineSitting, match: Match): Promise<void> {
  if (match.status !== "waiting") return;
  const lines = match.invite
    ? [
        `Send this link, or the code ${safe(match.invite)}, to whoever is to play:`,
        paint.bold(safe(match.link)),
        "It opens in a browser, or with games join. From this account, add another --name.",
      ]
    : ["Waiting for a rival."];
  if (!ui.isLive) ui.notice(match.invite ? `Invite: ${match.link}` : "Waiting for a rival.");
  const layouts = (): Layout[] =>
    plainLayouts(...[76, 28].map((columns) => lines.flatMap((line) => wrap(line, columns))));
  if (ui.isLive)
    sitting.show({
      title: sitting.title,
      help: "resign calls the match off; quit leaves.",
      layouts,
    });
  while (match.status === "waiting") await sitting.wait();
}

/** A match that is held may come with no position to draw. The notices say why. */
async function waitForRules({ ui }: Run, sitting: OnlineSitting, match: Match): Promise<void> {
  if (hasPosition(match) || sitting.isOver) return;
  const layouts = (): Layout[] => plainLayouts([]);
  if (ui.isLive) sitting.show({ title: sitting.title, help: "quit leaves.", layouts });
  while (!hasPosition(match) && !sitting.isOver) await sitting.wait();
}

function hasPosition({ rulesChange, observation }: Match): boolean {
  return !rulesChange || observation.view !== null;
}

async function playOut(app: GameApp<GameTypes>, sitting: OnlineSitting): Promise<void> {
  try {
    if (app.play && sitting.people.length > 0 && !sitting.isOver) await app.play(sitting);
    else sitting.show(spectatorPage(app, sitting, "quit leaves."));
    while (!sitting.isOver) await sitting.wait();
  } catch (error) {
    // An action may cross with the end of the game.
    if (!(isGameError(error) && sitting.isOver)) throw error;
  }
}

function readRematch(text: string): boolean {
  if (text === "") return false;
  if (readCommand(text, ["rematch"], REMATCH)) return true;
  throw new Refusal("The game is over.");
}
