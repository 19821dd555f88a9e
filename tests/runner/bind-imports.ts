import type { Plugin } from "vitest/config";

const HOT_FILE = /\/(packages\/\w+\/src|examples)\/.*(?<!\.test)\.ts$/;
const NAMED_IMPORT = /^import (\{[^}]+\}) from (".*");/gm;

/**
 * Vitest turns every use of an import into the call of a getter, which makes a search three times
 * slower. This reads each import once, into a constant. It needs files that import in no circle.
 */
export function bindImports(): Plugin {
  return {
    name: "bind-imports",
    transform(code, id) {
      if (!HOT_FILE.test(id)) return null;
      const bind = (_: string, names: string, source: string, at: number): string =>
        `import * as module${at} from ${source}; const ${names.replaceAll(" as ", ": ")} = module${at};`;
      // Every line stays where it is, so the source map holds.
      return { code: code.replace(NAMED_IMPORT, bind), map: null };
    },
  };
}
