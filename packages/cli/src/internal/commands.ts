// For the screens of our own games. It is no part of the API, and may change at any time.
export * from "../arguments";
export { loaderOf } from "../catalog";
export type { GameEntry } from "../entry";
export * from "../errors";
export * from "../files/data-folder";
export * from "../files/json-files";
export { inThread } from "../threads";
