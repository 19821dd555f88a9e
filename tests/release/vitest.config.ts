import { defineConfig } from "vitest/config";

// These checks pack and install the packages, so they need a registry and take minutes.
export default defineConfig({
  test: {
    include: ["tests/release/*.check.ts"],
    globalSetup: "tests/release/install-tarballs.ts",
    testTimeout: 600_000,
    hookTimeout: 600_000,
  },
});
