import { defineConfig, type Plugin } from "vite";

/** Has the browser refuse every other origin. The development server needs inline styles. */
const ownOriginOnly: Plugin = {
  name: "own-origin-only",
  apply: "build",
  transformIndexHtml: () => [
    {
      tag: "meta",
      attrs: { "http-equiv": "Content-Security-Policy", content: "default-src 'self'" },
      injectTo: "head-prepend",
    },
  ],
};

export default defineConfig({
  // Relative addresses, with routes in the fragment, work under any path of any static host.
  base: "./",
  plugins: [ownOriginOnly],
  build: {
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    license: { fileName: "licenses.txt" },
  },
  worker: { format: "es" },
});
