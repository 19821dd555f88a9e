import { defineConfig, type Options } from "tsup";

// The shims give the CommonJS build the `import.meta.url` by which it finds the other entries.
const shared: Options = {
  target: "es2022",
  shims: true,
  dts: { entry: "src/index.ts" },
  noExternal: ["@games/system"],
};

export default defineConfig([
  {
    ...shared,
    format: "esm",
    entry: {
      index: "src/index.ts",
      "arena-worker": "src/workers/worker.ts",
      "arena-module-host": "src/bots/module-host.ts",
    },
    clean: ["!*.cjs", "!*.d.cts"],
  },
  { ...shared, format: "cjs", entry: ["src/index.ts"] },
]);
