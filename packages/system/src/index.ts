/// <reference types="node" />

export { isBotFile, isPolicyFile } from "./bot-files";
export { FileError, systemCause, withFileErrors } from "./file-error";
export { type FixedModule, fixModule } from "./fix-module";
export { gameIn, importModule, mainExport, whereThrown } from "./import-module";
export { lockFolder } from "./lock";
export { divertOutput } from "./output";
export { assertWritable, Draft, OWNER_ONLY, replaceFile } from "./replace-file";
export { OURS, resolveImport } from "./resolve";
export { Stopwatch } from "./stopwatch";
export { ThreadPool } from "./thread-pool";
export { HEAP_MB, Interrupted, type Loss, PROGRESS, WatchedThread } from "./watched-thread";
