import { BaseSequencer, type TestSpecification } from "vitest/node";

/** Files that wait for servers, browsers and processes, the longest first. */
const LONG = [
  /server\/src\/(crashes|play)\./,
  /web\/src\/tests\/(browsers|own-game|online|rooms)/,
  /arena\/src\/bots\/bots\.|console\/src\/commands\/arena\./,
  /apps\/web\//,
  /apps\/|packages\/(arena|server)\//,
];

/** Starts the long files early, so that their waits overlap other work and none runs alone at the end. */
export class LongFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ moduleId }: TestSpecification): number =>
      [...LONG, /./].findIndex((pattern) => pattern.test(moduleId));
    return (await super.sort(files)).sort((a, b) => rank(a) - rank(b));
  }
}
