import type { CatchView } from "@games/catch";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Lead } from "./lead";
import { paint, rimOf } from "./paint";
import { describeBoard, TICK_MS, WORM_NAMES, wayOf } from "./words";

interface FieldProps {
  view: CatchView;
  /** Who steers each worm. */
  names: readonly string[];
  /** Online, it draws the player's own worm ahead. */
  lead?: Lead;
  /** Written on the ground, so that it hides no worm. */
  banner?: ComponentChildren;
  /** A button between the rivals. */
  button?: ComponentChildren;
  /** Lies over the board. */
  children?: ComponentChildren;
}

/** The board, under a bar that shows who has the right of way and for how long. */
export function Field({ view, names, lead, banner, button, children }: FieldProps): VNode {
  return (
    <div class="catch">
      <div class="rivals">
        {view.worms.map(({ color }, seat) => {
          const hasWay = seat === wayOf(view);
          return (
            <div key={color} class={`rival is-${color}`} aria-current={hasWay}>
              <span class="worm-chip" />
              <strong class="clipped">{names[seat]}</strong>
              {names[seat] !== WORM_NAMES[seat] && <span class="unseen">({WORM_NAMES[seat]})</span>}
              {hasWay && (
                <span class="way">
                  Right of way
                  <span class="pips" role="img" aria-label={`for ${view.rightOfWayTicks} more`}>
                    {Array.from({ length: view.rightOfWayTicks }, (_, pip) => (
                      <i key={pip} />
                    ))}
                  </span>
                </span>
              )}
            </div>
          );
        })}
        {button}
      </div>
      <div class="field-board" style={{ "--size": view.size, "--rim": rimOf(view) }}>
        <div class="ground" role="status">
          {banner}
        </div>
        <Canvas view={view} lead={lead} />
        {children}
      </div>
    </div>
  );
}

/** Slides the worms from each tick to the next, at the screen's own frame rate. */
function Canvas({ view, lead }: Pick<FieldProps, "view" | "lead">): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const shown = useRef(view);

  useLayoutEffect(() => {
    const element = canvas.current as HTMLCanvasElement;
    const before = shown.current;
    shown.current = view;
    const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
    const slides = view.tick === before.tick + 1 && !reducedMotion.matches;
    const start = performance.now();
    let frame = 0;

    function draw(): void {
      const progress = slides ? Math.min(1, (performance.now() - start) / TICK_MS) : 1;
      const pixels = Math.round(element.clientWidth * devicePixelRatio);
      if (element.width !== pixels) element.width = element.height = pixels;
      const context = element.getContext("2d");
      const from = slides ? before : view;
      const stride = lead?.stride(from, view);
      const own = stride && reducedMotion.matches ? { ...stride, progress: 1 } : stride;
      if (context) paint(context, from, view, progress, own);
      cancelAnimationFrame(frame);
      // A worm that is drawn ahead keeps its own time, and moves on when a tick is late.
      if (progress < 1 || (lead && view.glide)) frame = requestAnimationFrame(draw);
    }

    // An observer also reports once at the start, which draws the first frame.
    const observer = new ResizeObserver(draw);
    observer.observe(element);
    const stopFollowing = lead?.subscribe(draw);
    return () => {
      stopFollowing?.();
      observer.disconnect();
      cancelAnimationFrame(frame);
    };
  }, [view.tick, view.size, view.outcome === null, lead]);

  // It takes the focus, so that the keyboard can choose between two boards.
  return <canvas ref={canvas} tabIndex={0} role="img" aria-label={describeBoard(view)} />;
}
