/** A square picked with the arrow keys. It hides until one is pressed, so a stray Enter is harmless. */
export class Cursor {
  isShown = false;
  readonly #size: { readonly width: number; readonly height: number };
  #place: { readonly x: number; readonly y: number };

  constructor(size: { width: number; height: number }, start = { x: 0, y: 0 }) {
    this.#size = size;
    this.#place = start;
  }

  /** The column and row as drawn, or `null` while it hides. */
  get place(): { readonly x: number; readonly y: number } | null {
    return this.isShown ? this.#place : null;
  }

  /** Moves for an arrow key, and hides for Esc. */
  onKey(name: string): void {
    if (name === "escape") this.isShown = false;
    const [across, down] = stepOf(name);
    if (across + down === 0) return;
    const x = Math.min(this.#size.width - 1, Math.max(0, this.#place.x + across));
    const y = Math.min(this.#size.height - 1, Math.max(0, this.#place.y + down));
    this.#place = { x, y };
    this.isShown = true;
  }
}

/** Where a key leads: -1, 0 or 1 each way, and both 0 unless it is an arrow. */
export function stepOf(key: string): [across: number, down: number] {
  const along = (back: string, on: string): number => Number(key === on) - Number(key === back);
  return [along("left", "right"), along("up", "down")];
}
