/**
 * A tsup plugin. esbuild turns each top-level `const` into a `var`, which V8 has to load at every
 * use. Turning them back makes the Moonchess search a fifth faster. Its small helpers are arrow
 * functions for the same reason: V8 checks a function declaration before each inlined call.
 *
 * It is safe only in the packages, where the linter refuses a top-level `let`.
 */
export const keepConstants = {
  name: "keep-constants",
  renderChunk: (code: string) =>
    /^\/\/ apps\//m.test(code) ? undefined : { code: code.replace(/^var (?=\w+ = )/gm, "const ") },
};
