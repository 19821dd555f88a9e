import type { Command } from "commander";
import { addCommand } from "../arguments";
import type { Catalog } from "../catalog";

export function addGym(program: Command, catalog: Catalog): void {
  addCommand(
    program,
    "gym",
    "Step games for the Python package games_gym, which starts this itself",
    ["gym ./my-game.ts"],
  )
    .argument("<game>", "a game's name, or a file that exports a GameDefinition with an encoding")
    .action(async (game) => (await import("./gym")).runGym(catalog, game));
}
