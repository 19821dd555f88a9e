// Weights are kept as text, a character each, which compresses far better than a list of numbers.
// From "#" on, the characters stand for 0, -1, 1, -2, 2 and so on.
const ZERO = 35;

export function decodeWeights(text: string): Int16Array {
  return Int16Array.from(text, (character) => {
    const code = character.charCodeAt(0) - ZERO;
    return code % 2 === 0 ? code / 2 : -(code + 1) / 2;
  });
}

export function encodeWeights(weights: Iterable<number>): string {
  const codes = Array.from(weights, (weight) => (weight >= 0 ? 2 * weight : -2 * weight - 1));
  return String.fromCharCode(...codes.map((code) => ZERO + code));
}
