import { MOVE_LIMIT } from "../../moves/constants";
import { countPieces, type Layout } from "../layout";
import { addSums, countBlocks } from "../sums";
import { startsOf, type TableWriter, writeHeader, writeSlice } from "../table-file";
import { countPositions } from "./position-list";
import type { RowSource } from "./successors";
import { TableSolver } from "./table-solver";
import { SharedLists, type Team } from "./team";

/**
 * Decides positions in order of their plies to the next capture, which smaller tables then judge.
 * The first thread gets the sums of the file, which last until the team next meets.
 */
export function solveTable(
  layout: Layout,
  team: Team,
  smaller: Record<"won" | "lost", RowSource>,
  write?: TableWriter,
  onProgress?: (plies: number) => void,
): Int32Array {
  const { counts, sums, ...shared } = team.divide(layout);
  const wins = new SharedLists(layout, shared.wins);
  const losses = new SharedLists(layout, shared.losses);
  const solver = new TableSolver(layout, shared.won);
  const share = team.shareOf(layout);
  /** Each slice's losses, by their plies. */
  const lost = layout.slices.map((): Int32Array[] => []);
  let steps = 0;
  const eachSlice = (step: (slice: number, lists: Int32Array[]) => void): void => {
    share.forEach((slice, index) => {
      step(slice, lost[slice] as Int32Array[]);
      // Each ply takes two steps.
      onProgress?.((steps + index / share.length) / 2);
    });
    steps++;
    team.meet();
  };

  eachSlice((slice) => solver.begin(slice));
  // Bare Stars are a draw unless one of them has no move.
  const lastPly = countPieces(layout.material) === 2 ? 0 : MOVE_LIMIT;
  eachSlice((slice, lists) => {
    // A defender with only captures to play, all of which lose, is lost in one ply.
    const found = solver.findAllLosses(slice, smaller.won, true);
    const [ended, forced] = solver.splitEnded(slice, found);
    lists.push(ended);
    if (lastPly > 0) lists.push(forced);
    losses.set(slice, ended);
  });
  for (let ply = 1; ply <= lastPly; ply++) {
    eachSlice((slice) => {
      wins.set(slice, solver.findWins(slice, losses.get, ply === 1 ? smaller.lost : null));
    });
    const hasWins = !wins.isEmpty;
    eachSlice((slice, lists) => {
      losses.set(slice, lists[ply] as Int32Array);
      if (ply < lastPly) lists.push(solver.findLosses(slice, wins.get).slice());
    });
    if (!hasWins && losses.isEmpty) break;
  }

  const writeAndSum: TableWriter = (offset, bytes) => {
    addSums(sums, offset, bytes);
    write?.(offset, bytes);
  };
  sums.fill(0);
  eachSlice((slice, lists) => {
    counts[slice] = lists.reduce((sum, list) => sum + countPositions(list), 0);
  });
  const earlier = [0];
  for (const count of counts) earlier.push((earlier.at(-1) as number) + count);
  eachSlice((slice, lists) => {
    const won = solver.wonRows(slice);
    writeSlice(writeAndSum, solver.slice(slice), won, lists, earlier[slice] as number);
  });
  const size = startsOf(layout).distances + (earlier.at(-1) as number);
  if (team.index === 0) writeHeader(writeAndSum, layout, size);
  return sums.subarray(0, countBlocks(size));
}
