import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { bindImports } from "./tests/runner/bind-imports.ts";
import { LongFirst } from "./tests/runner/long-first.ts";
import { NODE_FLAGS } from "./tests/runner/node-flags.ts";

const packages = fileURLToPath(new URL("packages", import.meta.url));

export default defineConfig({
  plugins: [bindImports()],
  resolve: {
    // Tests import the packages' source, so an edit needs no build.
    alias: [
      {
        find: /^@games\/([a-z]+)\/(testing|encoding|widgets|internal.*)$/,
        replacement: `${packages}/$1/src/$2.ts`,
      },
      {
        find: /^@games\/(?!common$)([a-z]+)$/,
        replacement: `${packages}/$1/src/index.ts`,
      },
    ],
  },
  test: {
    include: ["{packages,apps,tests,bench,examples}/**/*.test.ts"],
    // Against the built declarations, as users get them.
    typecheck: {
      enabled: true,
      include: ["packages/**/*.test-d.ts"],
      tsconfig: "tests/tsconfig.types.json",
    },
    tags: [{ name: "slow", description: "Takes long, or needs a build or Postgres." }],
    sequence: { sequencer: LongFirst },
    // No test leaves this machine, and reading certificates triples the time that Node takes to start.
    env: { NODE_EXTRA_CA_CERTS: "" },
    execArgv: NODE_FLAGS,
    // One more than there are cores, as the apps' tests spend time waiting.
    maxWorkers: availableParallelism() + 1,
    // The packages have no module state to reset, and their code stays warm from file to file.
    isolate: false,
    // A guard against hangs, not a measure of speed: that is the benchmarks' job.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
