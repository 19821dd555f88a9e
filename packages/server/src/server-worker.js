// Tests import this package's source, but a thread cannot load TypeScript. It gets the built worker.
// biome-ignore lint/style/noRestrictedImports: it is this package's own build
import "../dist/server-worker.js";
