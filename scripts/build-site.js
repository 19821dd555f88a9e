// Builds the site into the package in the working folder, for `games serve`. A git URL is installed
// by npm, with no workspace, so the packages come from their source, and their libraries from the root.
import { resolve } from "node:path";
import { build } from "vite";
import { root } from "./setup.js";

await build({
  root: `${root}apps/web`,
  logLevel: "warn",
  resolve: {
    alias: [
      { find: /^@games\/demo\/(.*)$/, replacement: `${root}apps/common/src/$1.ts` },
      { find: /^@games\/([a-z]+)\/(.*)$/, replacement: `${root}packages/$1/src/$2` },
      { find: /^@games\/([a-z]+)$/, replacement: `${root}packages/$1/src/index.ts` },
    ],
  },
  build: { outDir: resolve("dist/site"), emptyOutDir: true },
});
