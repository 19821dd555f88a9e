import { createRng } from "@games/core";
import { BoardFactory } from "../../board/board-factory";
import { Player } from "../../game/player";
import type { Cell } from "../../notation/cells";
import type { BattleshipOptions, Shot } from "../../types";
import { FINISHING_LAST, STAGES } from "./shortlist";
import { ShotPicker } from "./shot-picker";
import { WEIGHTS } from "./weights";

/** Where `featuresOf` lists the chance of any ship on the square, and of a wounded one. */
const [CHANCE, WOUND_ODDS] = [0, 23];

/** For each of so many random fleets, how many shots the tuned weights save over the likeliest square. */
export function shotsSaved(options: BattleshipOptions, fleets: number): number[] {
  const likeliest = WEIGHTS.map((row, situation) => {
    const only = situation % STAGES >= FINISHING_LAST ? WOUND_ODDS : CHANCE;
    return row.map((_, feature) => Number(feature === only));
  });
  const [baseline, tuned] = [new ShotPicker(options, likeliest), new ShotPicker(options)];
  const factory = new BoardFactory(options);
  const shotsToSink = (picker: ShotPicker, seed: number): number => {
    const rng = createRng(seed);
    const target = new Player(factory.randomPlacement(rng));
    const shots: Shot[] = [];
    while (target.isAlive) shots.push(target.receiveShot(picker.aim(shots, [], { rng }) as Cell));
    return shots.length;
  };
  return Array.from(
    { length: fleets },
    (_, seed) => shotsToSink(baseline, seed) - shotsToSink(tuned, seed),
  );
}
