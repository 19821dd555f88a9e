import { CATALOGUE, GAME_IDS, type GameId } from "@games/common/catalogue";
import { loadApp } from "../table/apps";
import { type GameFlags, Stage } from "../table/stage";
import { drawEmblems } from "../ui/emblems";
import { choose } from "../ui/menu";

/** The menu of the four games. */
export function mainMenu(flags: GameFlags): Promise<void> {
  const stage = new Stage(flags);
  const games = GAME_IDS.map((id) => ({
    value: id,
    label: CATALOGUE[id].title,
    note: CATALOGUE[id].summary,
  }));
  const items = [...games, { value: "exit", label: "Exit" } as const];
  const menu = { title: "Games", heading: drawEmblems(), items };
  return stage.run(async () => {
    let initial: GameId | undefined;
    for (;;) {
      const id = await choose<GameId | "exit">(stage.ui, { ...menu, initial });
      if (id === null || id === "exit") return;
      await (await loadApp(id, stage.ui)).menu(stage, {});
      initial = id;
    }
  });
}

/** One game's own command. */
export async function playGame(id: GameId, options: object, flags: GameFlags): Promise<void> {
  const stage = new Stage(flags);
  await stage.start(await loadApp(id, stage.ui), options);
}
