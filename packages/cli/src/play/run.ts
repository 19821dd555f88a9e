import type { GameTypes } from "@games/core";
import type { Catalog } from "../catalog";
import type { GameEntry } from "../entry";
import type { SaveFile } from "../files/save-file";
import type { Ui } from "../ui/ui";
import type { GameFlags } from "./lineup";
import type { GameScreens } from "./screens";

/** How one run of the command plays a game. */
export interface Run {
  readonly catalog: Catalog;
  readonly entry: GameEntry;
  readonly screens: GameScreens<GameTypes>;
  readonly ui: Ui;
  readonly flags: GameFlags;
  readonly file?: SaveFile;
  /** The file that the game was read from, which may not be where it is saved. */
  readonly resumed?: string;
  /** How much faster than usual a watched game goes. */
  readonly speed?: number;
}
