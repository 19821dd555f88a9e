import { InputReader, type Rng } from "@games/core";
import { type Cell, type Placement, placementOf } from "../notation/cells";
import { findLayout, hitsOf, positionsOf } from "../odds/positions";
import { readOptions } from "../options";
import type { BattleshipView, Shot } from "../types";
import { Game } from "./game";

/** A game with a made-up fleet wherever the view hides one, and the same shots played on it. */
export function imagine(view: BattleshipView, rng: Rng): Game {
  const reader = new InputReader(view, "The view");
  if (!view?.fleets || !view.shots) reader.expected("a view of Battleship");
  const options = readOptions(view.options);
  const game = new Game(options);
  for (const seat of [0, 1]) {
    let placements = view.fleets[seat]?.map(
      ({ cells, direction }) => `${cells[0]} ${direction}` as Placement,
    );
    // A hidden fleet that is not ready may as well not be begun.
    if (!placements && view.phase === "placing" && seat >= (view.turn as number)) break;
    const shots = view.shots[1 - seat] as readonly Shot[];
    placements ??= findLayout(
      options.fleet.map((_, ship) => positionsOf(options, shots, ship)),
      hitsOf(shots),
      rng,
    )?.map(({ placement }) => placementOf(placement));
    for (const placement of placements ?? reader.refuse("fits no layout that could be found")) {
      game.step([placement], rng);
    }
  }
  const calls = view.shots.map((shots) => shots.map(({ cell }) => cell));
  for (const _ of calls.flat()) game.step([calls[game.active[0] as number]?.shift() as Cell], rng);
  for (const cell of view.pending) game.step([cell], rng);
  return game;
}
