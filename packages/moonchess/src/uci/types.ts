import type { Tables } from "../tables/types";

/** How {@link runUci} reaches its interface. */
export interface UciConnection {
  /**
   * The next line, or `null` at the end of the input. During a search `wait` is `false`, and
   * `undefined` then says that no line has come.
   */
  read(wait: boolean): string | null | undefined;
  /** Sends a line, which has no line break. */
  write(line: string): void;
  /** What to give after the engine's name. */
  readonly version?: string;
  /** Opens the tables in a folder, or throws. With it, the engine has the option `Tables`. */
  openTables?(folder: string): Tables;
}
