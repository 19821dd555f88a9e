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
  const controls = (dialog ?? document).querySelectorAll(CONTROLS);
  return new Map(
    [...controls, ...(dialog ? [dialog] : [])].map((control) => [control, describe(control)]),
  );
}

/**
 * Drops the second half of a double tap if the first has put something else under the finger:
 * a dialog, another screen or another button. Nobody can have meant to press that.
 */
export function guardAgainstSecondTaps(): void {
  let last: Pick<PointerEvent, "timeStamp" | "clientX" | "clientY" | "target"> | undefined;
  let seen = new Map<Element, string>();
  let isDropping = false;

  function isUnmeant(press: PointerEvent): boolean {
    if (!last || press.timeStamp - last.timeStamp > SOON) return false;
    if (Math.hypot(press.clientX - last.clientX, press.clientY - last.clientY) > NEAR) return false;
    const control = (press.target as Element).closest(CONTROLS);
    return control ? seen.get(control) !== describe(control) : last.target !== press.target;
  }

  function drop(event: Event): void {
    if (!isDropping) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  function onDown(press: PointerEvent): void {
    isDropping = isUnmeant(press);
    if (!isDropping) seen = survey();
    drop(press);
  }

  function onUp(release: PointerEvent): void {
    const { timeStamp, clientX, clientY, target } = release;
    last = { timeStamp, clientX, clientY, target };
    drop(release);
  }

  addEventListener("pointerdown", onDown, true);
  addEventListener("pointerup", onUp, true);
  addEventListener("mousedown", drop, true);
  // The keyboard's clicks have a count of 0.
  addEventListener("click", (click) => click.detail > 0 && drop(click), true);
}
