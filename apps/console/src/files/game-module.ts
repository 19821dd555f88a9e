import { statSync } from "node:fs";
import { resolve } from "node:path";
import type { GameDefinition, GameTypes } from "@games/core";
import { toGame } from "@games/table";
import { Failure, fileFailure } from "../errors";

/**
 * Loads a user's game: a TypeScript or JavaScript module whose default export is a `Ruleset` or a
 * `GameDefinition`. It works in a worker thread too.
 *
 * @param given - What messages call the file.
 * @throws A {@link Failure} that names the file and the cause.
 */
export async function loadGameModule(
  path: string,
  given = path,
): Promise<GameDefinition<GameTypes>> {
  const exported = await importDefault(path, given);
  try {
    return toGame(exported);
  } catch (error) {
    const cause = (error as Error).message;
    throw new Failure(
      `${given} must export a Ruleset or a GameDefinition as its default. ${cause}`,
    );
  }
}

/** The default export of a user's module, which may import our packages with nothing installed. */
export async function importDefault(path: string, given = path): Promise<unknown> {
  try {
    if (statSync(path).isDirectory()) throw new Failure(`${given} is a folder, not a module.`);
  } catch (error) {
    throw fileFailure(`Cannot load ${given}`, error);
  }
  const { createJiti } = await import("jiti");
  const jiti = createJiti(resolve(path), {
    fsCache: false,
    interopDefault: false,
    virtualModules: {
      "@games/core": await import("@games/core"),
      "@games/battleship": await import("@games/battleship"),
      "@games/catch": await import("@games/catch"),
      "@games/moonchess": await import("@games/moonchess"),
      "@games/quidditch": await import("@games/quidditch"),
      "@games/solver": await import("@games/solver"),
    },
  });
  try {
    // CommonJS may export the value itself, and compiled CommonJS wraps its default twice.
    const unwrap = (value: unknown): unknown => Object(value).default ?? value;
    return unwrap(unwrap(await jiti.import(resolve(path))));
  } catch (error) {
    const message = error instanceof Error ? error.message : String(error);
    const cause = message.split("\nRequire stack:")[0]?.replace(/\s+/g, " ").trim().slice(0, 300);
    throw new Failure(`Cannot load ${given}: ${cause}`);
  }
}
