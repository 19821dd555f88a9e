import { testOf } from "./command.fixture";
import { runInProcess } from "./in-process.fixture";

const catalog = {
  url: new URL("../../dist/no-games.js", import.meta.url).href,
  entries: new Map(),
};

export const test = testOf(new URL("../../dist/bare.js", import.meta.url), (...call) =>
  runInProcess(catalog, ...call),
);
