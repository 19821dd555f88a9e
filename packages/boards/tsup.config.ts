import { defineConfig } from "tsup";

export default defineConfig({
  entry: {
    battleship: "src/battleship/index.tsx",
    catch: "src/catch/index.tsx",
    moonchess: "src/moonchess/index.tsx",
    quidditch: "src/quidditch/index.tsx",
    art: "src/art.ts",
    internal: "src/internal.ts",
  },
  format: "esm",
  target: "es2022",
  platform: "browser",
  dts: true,
  clean: true,
});
