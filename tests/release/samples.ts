import { createRequire } from "node:module";

const dom = createRequire(import.meta.url).resolve("@happy-dom/global-registrator");

/** A module that gives Node a `document`. */
export const DOM_PRELOAD = `(await import(${JSON.stringify(dom)})).GlobalRegistrator.register();`;

/** The code in a page's fences of that language. */
export function blocks(text, language) {
  const fence = new RegExp(`^\`\`\`(?:${language})\\n(.*?)^\`\`\``, "gms");
  return [...text.matchAll(fence)].map(([, code]) => code);
}

/** A page's samples. One that starts with `// name.ts` or `// name.js` is that file. */
export function samplesIn(text) {
  return blocks(text, "ts|typescript|js").map((code, index) => ({
    file: /^\/\/ (\S+\.[jt]s)\n/.exec(code)?.[1] ?? `sample-${index + 1}.ts`,
    code,
  }));
}
