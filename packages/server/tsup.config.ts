import { defineConfig, type Options } from "tsup";

// The shims give the CommonJS build the `import.meta.url` by which it finds the worker.
const shared: Options = {
  target: "es2022",
  shims: true,
  dts: { entry: "src/index.ts" },
  // It is private, and exists only as TypeScript.
  noExternal: ["@games/system"],
};

export default defineConfig([
  {
    ...shared,
    format: "esm",
    entry: { index: "src/index.ts", "server-worker": "src/rules/worker.ts" },
    clean: ["!*.cjs", "!*.d.cts"],
  },
  { ...shared, format: "cjs", entry: ["src/index.ts"] },
]);
