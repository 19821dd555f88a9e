import { type CatchOptions, catchKeys } from "@games/catch";
import { isTouch } from "@games/site/internal";
import type { VNode } from "preact";

/** The rules and the controls. */
export function HowToPlay({ options }: { options?: CatchOptions }): VNode {
  return (
    <>
      <p>Touch any part of the other worm with your head, and you win.</p>
      {options?.glide !== false && (
        <p>
          If both touch at once, the worm with the <strong>right of way</strong> wins. It is
          outlined in gold, and the right changes hands every eight ticks, which take a second:
          attack when it is yours, and run when it is not.
        </p>
      )}
      {isTouch() ? (
        <p>Steer with the four arrow buttons in your worm's colour.</p>
      ) : (
        <>
          {catchKeys.map((keys, seat) => (
            <p key={seat}>
              <strong>{seat === 0 ? "Red" : "Black"}:</strong>
              {Object.entries(keys).map(([direction, key]) => (
                <span key={key}>
                  {" "}
                  <kbd>{key.toUpperCase()}</kbd> {direction}{" "}
                </span>
              ))}
            </p>
          ))}
          <p>
            Against a bot, the arrow keys work too. <kbd>Space</kbd> or <kbd>P</kbd> pauses.
          </p>
        </>
      )}
      <p>
        With glide, worms keep moving. Without it, your worm takes one step for each press, but a
        bot moves on a clock and does not wait for you.
      </p>
      <p>A hidden + grows the worm that finds it, and a hidden − takes off its head segment.</p>
    </>
  );
}
