/** For a cover: a grid of lines, `step` apart, that reaches past the picture. */
export function gridLines(step: number): string {
  const offsets = Array.from({ length: 700 / step }, (_, index) => index * step);
  return offsets.map((offset) => `M${offset} 0v600M-50 ${offset}h700`).join("");
}
