import { isGameError } from "@games/core";
import { EndOfInput, Failure, Quit } from "../errors";
import { shellCommand } from "../play/lineup";
import type { Run } from "../play/run";
import { onExit } from "../terminal/exit";
import { printJson } from "../terminal/output";
import { safe } from "../terminal/text";
import { plainLayouts, type Question, refuse } from "../ui/ui";
import { OnlineStage } from "./online-stage";
import { waitInRoom } from "./room";
import type { Match } from "./status";

const REMATCH = "Type rematch, or press Enter to leave:";
const WANTS_REMATCH: Question<boolean> = {
  prompt: REMATCH,
  isOptional: true,
  commands: { "": () => false, rematch: () => true, help: refuse(REMATCH) },
  read: refuse("The game is over."),
};

/** Plays a match on the game's usual screens. Returns whether the player wants a rematch. */
export async function playMatch(
  { screens, ui, flags, file }: Pick<Run, "screens" | "ui" | "flags" | "file">,
  match: Match,
): Promise<boolean> {
  let stage = new OnlineStage(screens, ui, match);
  // A server gives the record only after the end.
  let result: object = { outcome: null, record: null };
  const wasWaiting = match.status === "waiting";
  file?.beginGame((message) => ui.warn(message));
  const kept = [flags.name ? ["--name", flags.name] : [], file ? ["--save", file.path] : []].flat();
  const wayBack = (): string =>
    safe(`The match goes on. Return with: ${shellCommand(["join", match.link, ...kept])}`);
  const forget = onExit(() => stage.isOver || ui.keep([wayBack()]));
  try {
    if (!(await waitInRoom(stage, match, flags.room))) {
      ui.keep([match.wasRemoved ? "The host has removed you." : "You have left the match."]);
      return false;
    }
    // The seats may have changed, up to the start.
    if (wasWaiting) {
      stage.close();
      stage = new OnlineStage(screens, ui, match);
    }
    await waitForRules(stage, match);
    if (hasPosition(match)) await playOut(screens, stage);
    if (match.status === "cancelled") {
      ui.keep(["The match is called off."]);
      return false;
    }
    if (ui.isLive && hasPosition(match)) stage.show(stage.page());
    const { outcome, views } = match.observation;
    const record = views && (await match.record());
    result = { outcome, record };
    if (hasPosition(match)) stage.keepResult(ui, record?.seed);
    else ui.keep([stage.result]);
    if (match.rulesChange) ui.keep([safe(match.rulesChange)]);
    if (record) file?.write(record, (message) => ui.warn(message));
    else if (file) ui.warn("Nothing is saved, as the server does not give this game's record.");
    if (!process.stdin.isTTY || flags.json || stage.people.length === 0) return false;
    return await ui.ask(WANTS_REMATCH);
  } catch (error) {
    if (stage.isOver || !(error instanceof Quit || error instanceof EndOfInput)) throw error;
    // A stranger should not be matched with someone who has gone.
    if (flags.match && match.status === "waiting" && match.isConnected) await match.resign();
    else if (error instanceof Quit) ui.keep([wayBack()]);
    else throw new Failure(`The input ended in the middle of the game. ${wayBack()}`);
    return false;
  } finally {
    if (flags.json) printJson(result);
    forget();
    stage.close();
  }
}

/** A match that is held may come with no position to draw. The notices say why. */
async function waitForRules(stage: OnlineStage, match: Match): Promise<void> {
  if (hasPosition(match) || stage.isOver) return;
  const page = { ...stage.page("quit leaves."), layouts: () => plainLayouts([]) };
  if (stage.ui.isLive) stage.show(page);
  while (!hasPosition(match) && !stage.isOver) await stage.wait();
}

function hasPosition({ observation }: Match): boolean {
  return observation.view !== null;
}

async function playOut(screens: Run["screens"], stage: OnlineStage): Promise<void> {
  try {
    if (screens.play && stage.people.length > 0 && !stage.isOver) await screens.play(stage);
    else stage.show(stage.page("quit leaves."));
    while (!stage.isOver) await stage.wait();
  } catch (error) {
    // An action may cross with the end of the game.
    if (!(isGameError(error) && stage.isOver)) throw error;
  }
}
