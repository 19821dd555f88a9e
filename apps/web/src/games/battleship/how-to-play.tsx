import { type BattleshipOptions, battleshipModes } from "@games/battleship";
import { capitalize } from "@games/common/wording";
import { MODE_NOTES } from "@games/demo/battleship";
import { isTouch, pressVerb } from "@games/site/internal";
import type { VNode } from "preact";

/** The rules: those of the game with these `options`, or else of every mode. */
export function HowToPlay({ options }: { options?: BattleshipOptions }): VNode {
  return (
    <>
      <p>
        Hide your fleet, then take turns to fire at the other's. Each shot is answered miss, hit or
        sunk. The first to sink every ship wins.
        {options && ` In this game, ships may ${options.touching ? "" : "not "}touch.`}
      </p>
      <ul>
        {(options ? [options.mode] : battleshipModes).map((mode) => (
          <li key={mode}>
            <strong>{capitalize(mode)}.</strong> {MODE_NOTES[mode]}.
          </li>
        ))}
      </ul>
      <p>
        Drag your ships onto the board and {pressVerb()} one to turn it, or lay them out at random.
        Then {pressVerb()} a square to fire.
      </p>
      {!isTouch() && (
        <p>
          By keyboard, the arrows move, <kbd>Enter</kbd> places a ship, picks one up or fires, and{" "}
          <kbd>R</kbd> turns a ship.
        </p>
      )}
    </>
  );
}
