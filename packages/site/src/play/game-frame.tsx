import type { GameTypes } from "@games/core";
import type { ComponentChildren, VNode } from "preact";
import { DialogButton } from "../ui/dialog";
import { useFallbackFocus } from "../ui/hooks";
import type { Wording } from "./web-game";

/** What a frame holds. */
export interface FrameProps {
  game: Wording;
  /** Those of the game on show. */
  options?: GameTypes["options"];
  /** The buttons under the panel. */
  menu?: ComponentChildren;
  /** What screen readers are told, each time that it changes. */
  news?: string;
  /** A `.stage` and a `.panel`. */
  children: ComponentChildren;
}

/** What every page of a game has: its title, its rules and its layout. */
export function GameFrame(props: FrameProps): VNode {
  const { game, options, menu, news = "", children } = props;
  const { title, instructions, HowToPlay } = game;
  return (
    <div class="game">
      <header class="abreast">
        <hgroup>
          <h1 class="clipped">{title}</h1>
          <p class="hint clipped">{options !== undefined && game.nameVariant?.(options)}</p>
        </hgroup>
        {(HowToPlay || instructions) && (
          <DialogButton label="How to play" icon="help" title={`How to play ${title}`}>
            {HowToPlay ? (
              <HowToPlay options={options} />
            ) : (
              <p class="instructions">{instructions}</p>
            )}
          </DialogButton>
        )}
      </header>
      {children}
      <div class="menu">{menu}</div>
      <p class="unseen" role="status" aria-label="Moves">
        {news.trim()}
      </p>
    </div>
  );
}

/** The outcome, over the ways to play again. */
export function Result({ text, children }: { text: string; children: ComponentChildren }): VNode {
  // The heading and not a button takes the focus, so that a late key press starts nothing.
  const heading = useFallbackFocus<HTMLHeadingElement>();
  return (
    <div class="result stack">
      <h2 ref={heading} tabIndex={-1}>
        {text}
      </h2>
      {children}
    </div>
  );
}
