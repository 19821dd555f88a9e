import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const packages = fileURLToPath(new URL("packages", import.meta.url));

export default defineConfig({
  resolve: {
    // Tests import the packages' source, so an edit needs no build.
    alias: [
      { find: "@games/core/testing", replacement: `${packages}/core/src/testing.ts` },
      {
        find: /^@games\/(core|battleship|catch|moonchess|quidditch)$/,
        replacement: `${packages}/$1/src/index.ts`,
      },
    ],
  },
  test: {
    include: ["{packages,apps,tests,bench}/**/*.test.ts"],
    typecheck: {
      enabled: true,
      include: ["packages/**/*.test-d.ts"],
      tsconfig: "tests/tsconfig.types.json",
    },
    // Vitest would leave a core idle, which on two cores is half of them.
    maxWorkers: "100%",
    // A guard against hangs, not a measure of speed: that is the benchmarks' job.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
