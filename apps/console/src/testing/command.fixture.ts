// The command with our four games.
import { testOf } from "../../../../packages/cli/src/testing/command.fixture";
import { runInProcess as runWith } from "../../../../packages/cli/src/testing/in-process.fixture";
import load from "../catalog";

export { recordOf } from "../../../../packages/cli/src/testing/command.fixture";
export { KEYS } from "../../../../packages/cli/src/testing/terminal.fixture";

export const catalog = {
  url: new URL("../../dist/catalog.js", import.meta.url).href,
  entries: load.entries,
};
export const OUR_GAMES = Object.fromEntries([...load.entries].map(([id, { game }]) => [id, game]));
export const runInProcess = (...call) => runWith(catalog, ...call);
export const test = testOf(new URL("../../dist/games.js", import.meta.url), runInProcess);
