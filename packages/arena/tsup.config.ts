import { defineConfig, type Options } from "tsup";

const libraries = { index: "src/index.ts", internal: "src/internal.ts" };
// The shims give the CommonJS build the `import.meta.url` by which it finds the other entries.
const shared: Options = {
  target: "es2022",
  shims: true,
  dts: { entry: libraries },
  noExternal: ["@games/system"],
};

export default defineConfig([
  {
    ...shared,
    format: "esm",
    entry: {
      ...libraries,
      "arena-worker": "src/workers/worker.ts",
      "arena-module-host": "src/bots/module-host.ts",
    },
    clean: ["!*.cjs", "!*.d.cts"],
  },
  // Split, so that both entries throw the one `ContestError`.
  { ...shared, format: "cjs", entry: libraries, splitting: true },
]);
