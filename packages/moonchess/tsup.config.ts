import { defineConfig, type Options } from "tsup";
import shared from "../tsup.config";

export default defineConfig({
  ...(shared as Options),
  plugins: [
    {
      // esbuild turns each top-level `const` into a `var`, which V8 has to load at every use.
      // Turning them back makes the search a fifth faster. The search's small helpers are arrow
      // functions for the same reason: V8 checks a function declaration before each inlined call.
      name: "keep-constants",
      renderChunk: (code) => ({ code: code.replace(/^var (?=\w+ = )/gm, "const ") }),
    },
  ],
});
