import { createRequire } from "node:module";
import { rates, type Work } from "./measure";
import { figure, report, reportMissing } from "./report";

const LEAST_RATIO = 240;

/** One of boardgame.io's entry points in production mode, or `null` if it is not installed. */
export function loadBoardgameIo<Module>(entry: string): Module | null {
  process.env.NODE_ENV = "production";
  const require = createRequire(new URL("../peers/package.json", import.meta.url));
  try {
    require.resolve("boardgame.io/package.json");
  } catch {
    reportMissing("boardgame.io", "npm install --prefix bench/peers");
    return null;
  }
  return require(`boardgame.io/${entry}`);
}

/** Reports our steps a second, and beside them boardgame.io's if it is installed. */
export async function compareSteps(game: string, ours: Work, theirs?: Work): Promise<void> {
  const speed = await rates(
    { ours, ...(theirs && { theirs }) } as Record<"ours" | "theirs", Work>,
    { inProcess: true },
  );
  report(`${game}: steps a second through Session`, figure(speed.ours));
  if (!theirs) return;
  report(`${game}: steps a second in boardgame.io`, figure(speed.theirs));
  const ratio = speed.ours / speed.theirs;
  const target = { text: `at least ${LEAST_RATIO}`, met: ratio >= LEAST_RATIO };
  report(`${game}: times as fast`, figure(ratio), target);
}
