/** Whether the player uses a finger, and so has nothing to click with and no keys to press. */
export function isTouch(): boolean {
  return matchMedia("(pointer: coarse)").matches;
}

/** What the player does to a square or a button. */
export function pressVerb(): "tap" | "click" {
  return isTouch() ? "tap" : "click";
}

/** A press this many milliseconds after the last one, and this many pixels from it, follows on. */
const SOON = 500;
const NEAR = 80;

/** A board counts as one control, so that quick presses on its squares all count. */
const CONTROLS = '[role="grid"], .button, a, label, input, summary, dialog';

/** Where a control is, and what it says. */
function describe(control: Element): string {
  const { x, y } = control.getBoundingClientRect();
  const label = control.matches(".button") ? control.textContent : "";
  return `${Math.round(x)} ${Math.round(y)} ${label}`;
}

/** The controls that can be pressed now. */
function survey(): Map<Element, string> {
  const dialog = document.querySelector("dialog[open]");
  const boards = dialog ? [] : [...document.querySelectorAll("games-board")];
  const roots = [dialog ?? document, ...boards.flatMap(({ shadowRoot }) => shadowRoot ?? [])];
  const controls = roots.flatMap((root) => [...root.querySelectorAll(CONTROLS)]);
  return new Map(
    [...controls, ...(dialog ? [dialog] : [])].map((control) => [control, describe(control)]),
  );
}

/**
 * Drops the second half of a double tap if the first has put something else under the finger:
 * a dialog, another screen or another button. Nobody can have meant to press that.
 */
export function guardAgainstSecondTaps(): void {
  let last = { time: Number.NEGATIVE_INFINITY, x: 0, y: 0 };
  /** The controls at the last press that counted, and the one that it was on. */
  let seen = new Map<Element, string>();
  let pressed: Element | null = null;
  let isDropping = false;

  function isUnmeant(
    { timeStamp, clientX, clientY }: PointerEvent,
    control: Element | null,
  ): boolean {
    if (timeStamp - last.time > SOON) return false;
    if (Math.hypot(clientX - last.x, clientY - last.y) > NEAR) return false;
    // What the first press has taken away, such as a banner, may have covered this control.
    if (pressed && !pressed.isConnected) return true;
    return control ? seen.get(control) !== describe(control) : pressed !== null;
  }

  function drop(event: Event): void {
    if (!isDropping) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  function onDown(press: PointerEvent): void {
    const control = (press.composedPath()[0] as Element).closest(CONTROLS);
    isDropping = isUnmeant(press, control);
    if (!isDropping) [seen, pressed] = [survey(), control];
    drop(press);
  }

  function onUp(release: PointerEvent): void {
    // A dropped tap starts no new wait, or a run of quick taps would all be lost.
    if (!isDropping) last = { time: release.timeStamp, x: release.clientX, y: release.clientY };
    drop(release);
  }

  addEventListener("pointerdown", onDown, true);
  addEventListener("pointerup", onUp, true);
  addEventListener("mousedown", drop, true);
  // The keyboard's clicks have a count of 0.
  addEventListener("click", (click) => click.detail > 0 && drop(click), true);
}
