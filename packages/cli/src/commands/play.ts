// The commands that play on this machine.
import { createRng, type GameError, type GameTypes } from "@games/core";
import type { Catalog } from "../catalog";
import { type Emblem, type GameEntry, openScreens } from "../entry";
import { blameFlag } from "../errors";
import { openSaved } from "../files/record-file";
import { SaveFile } from "../files/save-file";
import { launch, launcherOf } from "../play/launcher";
import { type GameFlags, lineupOf, withSeatsFor } from "../play/lineup";
import { printJson } from "../terminal/output";
import { hasColor, ink, isAscii, paint } from "../terminal/style";
import { safe, sideBySide } from "../terminal/text";
import { choose } from "../ui/menu";
import { withUi } from "../ui/open-ui";

const DEMO_SPEED = 3;
const LAST_LOOK_MS = 1200;

/** The menu of the catalog's games. */
export function mainMenu(catalog: Catalog, flags: GameFlags): Promise<void> {
  const file = checkFlags(catalog, flags);
  const games = [...catalog.entries].map(([id, { game }]) => ({
    value: id,
    label: safe(game.title ?? id),
    note: safe(game.summary ?? ""),
  }));
  const heading = drawEmblems([...catalog.entries.values()].flatMap(({ emblem }) => emblem ?? []));
  const menu = { title: "Games", heading, items: [...games, { value: "exit", label: "Exit" }] };
  return withUi(flags, async (ui) => {
    let initial: string | undefined;
    for (;;) {
      const entry = catalog.entries.get((await choose(ui, { ...menu, initial })) ?? "");
      if (!entry) return;
      const screens = await openScreens(entry, ui);
      const launcher = launcherOf({ catalog, entry, screens, ui, flags, file });
      await (screens.menu?.(launcher, {}) ?? launcher.playAndWait([]));
      initial = entry.game.rules.id;
    }
  });
}

/** Plays at once if the flags name a seat or forbid screens. Otherwise the game's menu opens. */
export function playGame(
  catalog: Catalog,
  entry: GameEntry,
  options: GameTypes["setup"],
  flags: GameFlags,
): Promise<void> {
  const file = checkFlags(catalog, flags, entry);
  const lineup = lineupOf(flags);
  return withUi(flags, async (ui) => {
    const screens = await openScreens(entry, ui);
    const launcher = launcherOf({ catalog, entry, screens, ui, flags, file });
    if (screens.main) return screens.main(launcher, options);
    if (screens.menu && lineup.length === 0 && !flags.json) return screens.menu(launcher, options);
    const sized = withSeatsFor(lineup, entry.game.rules.seatRange, options);
    const played = await launcher.play(lineup, sized);
    if (ui.isLive && played.story.people.length > 0) await screens.restart?.(launcher, played);
  });
}

/** Goes on with a saved game, and saves back to its file. */
export async function resume(catalog: Catalog, path: string, flags: GameFlags): Promise<void> {
  const { entry, record, outcome } = await openSaved(path, catalog, flags.game);
  // A finished game cannot change, so its own file is left alone.
  const file = checkFlags(catalog, { save: outcome ? undefined : path, ...flags }, entry);
  const lineup = lineupOf(flags);
  return withUi(flags, async (ui) => {
    const screens = await openScreens(entry, ui);
    if (!outcome && ui.isLive && screens.play && lineup.length === 0) {
      ui.notice("People hold every seat. To give one to a bot, quit and add --p1 or --p2.");
    }
    await launch({ catalog, entry, screens, ui, flags, file, resumed: path }, lineup, { record });
  });
}

/** Bots play each game. */
export function demo(catalog: Catalog, { seed, json }: GameFlags): Promise<void> {
  checkFlags(catalog, { seed });
  return withUi({ json }, async (ui) => {
    const results = [];
    for (const [id, entry] of catalog.entries) {
      const { rules, title = id } = entry.game;
      const screens = await openScreens(entry, ui);
      ui.keep([ink.accent.bold(safe(title))]);
      const lineup = entry.demo ?? Array(rules.seats(rules.parseOptions({}))).fill("random");
      const run = { catalog, entry, screens, ui, flags: {}, speed: DEMO_SPEED };
      const { story, record } = await launch(run, lineup, { seed });
      results.push({ outcome: story.observation.outcome, record });
      ui.show(story.page());
      await ui.pause(LAST_LOOK_MS);
    }
    if (json) printJson(results);
  });
}

/** Checks the seed and the file to save in, before anything is drawn. */
function checkFlags(catalog: Catalog, flags: GameFlags, entry?: GameEntry): SaveFile | undefined {
  try {
    createRng(flags.seed);
  } catch (error) {
    throw blameFlag(error as GameError);
  }
  return flags.save === undefined ? undefined : new SaveFile(flags.save, catalog, entry);
}

/** The pictures above the main menu. They need colour and half blocks, or there are none. */
function drawEmblems(emblems: readonly Emblem[]): string[] {
  if (!hasColor || isAscii()) return [];
  const draw = ({ rows, palette }: Emblem): string[] =>
    [0, 2, 4].map((y) =>
      [...(rows[y] ?? "")]
        .map((top, x) => paint.fg(palette[top] ?? 0).bg(palette[rows[y + 1]?.[x] ?? ""] ?? 0)("▀"))
        .join(""),
    );
  return sideBySide(emblems.map(draw), 3);
}
