import { createRequire } from "node:module";
import { reportMissing } from "./report";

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
