import type { Command } from "commander";
import { addCommand, fileName } from "../arguments";
import type { Catalog } from "../catalog";
import { BOARD_FLAG, port } from "../serve/command";

const GAME = ["<module>", "the path of a module that exports a game", fileName] as const;

export function addProjectCommands(program: Command, catalog: Catalog): void {
  addCommand(program, "new", "Start a project: a small game, its test and its board", [
    "new my-game",
  ])
    .argument("<folder>", "a new or empty folder, which also names the game", fileName)
    .action(async (folder) => (await import("./new")).createProject(folder));

  addCommand(program, "dev", "Open a workbench that plays every seat and follows your edits", [
    "dev game.ts",
    "dev game.ts --board board.tsx",
  ])
    .argument(...GAME)
    .option(...BOARD_FLAG)
    .option("--port <n>", "the port, or 0 for any free one (default: 5173, if it is free)", port)
    .action(async (game, flags) => (await import("./dev")).develop({ game, ...flags }, flags.port));

  addCommand(program, "build", "Write a site for your game, for a static host or for serve", [
    "build game.ts --board board.tsx",
  ])
    .argument(...GAME)
    .option(...BOARD_FLAG)
    .option("--out <folder>", "where to write it", fileName, "dist")
    .action(async (game, { board, out }) =>
      (await import("./build")).build({ game, board }, out, catalog),
    );
}
