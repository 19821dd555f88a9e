const STEPS: Readonly<Record<string, readonly [number, number]>> = {
  left: [-1, 0],
  right: [1, 0],
  up: [0, -1],
  down: [0, 1],
};

/** A square picked with the arrow keys. It hides until one is pressed, so a stray Enter is harmless. */
export class Cursor {
  readonly #width: number;
  readonly #height: number;
  #x: number;
  #y: number;
  #isShown = false;

  constructor(width: number, height: number, x = 0, y = 0) {
    this.#width = width;
    this.#height = height;
    this.#x = x;
    this.#y = y;
  }

  /** The column and row as drawn, or `null` while it hides. */
  get place(): { x: number; y: number } | null {
    return this.#isShown ? { x: this.#x, y: this.#y } : null;
  }

  /** Moves for an arrow key, and hides for Esc. */
  onKey(name: string): void {
    if (name === "escape") this.hide();
    const step = STEPS[name];
    if (!step) return;
    this.#x = Math.min(this.#width - 1, Math.max(0, this.#x + step[0]));
    this.#y = Math.min(this.#height - 1, Math.max(0, this.#y + step[1]));
    this.#isShown = true;
  }

  show(): void {
    this.#isShown = true;
  }

  hide(): void {
    this.#isShown = false;
  }
}
