/// <reference types="node" />
export { type FixedModule, fixModule, LoadError } from "./fix-module";
export { gameIn, importModule, mainExport } from "./import-module";
export { divertOutput } from "./output";
