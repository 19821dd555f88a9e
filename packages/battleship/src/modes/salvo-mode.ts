import { TurnsMode } from "./turns-mode";

/** One shot for each own ship afloat, all answered together. */
export class SalvoMode extends TurnsMode {
  /** One shot for each ship. */
  override volleySize(shipsAfloat: number): number {
    return shipsAfloat;
  }
}
