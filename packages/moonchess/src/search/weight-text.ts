// Weights are kept as text, a character each, which compresses far better than a list of numbers.
// The characters stand for 0, -1, 1, -2, 2 and so on. Small weights are the commonest, so they get
// the characters that are commonest in minified code, for which gzip has its shortest codes.
const ALPHABET =
  "etsr,n=()oia .lhucm;:f1{}d#02&/pbw[]3>5gM+yvS<|?k4-!$*KAIx`8ERT96^CqNj7OLzPUB~G_DJQVWFHZ@X%Y";
/** Past the alphabet, a character's code is this much more than its place, and so past ASCII's. */
const SHIFT = 35;

export function decodeWeights(text: string): Int16Array {
  return Int16Array.from(text, (character) => {
    const place = ALPHABET.indexOf(character);
    const code = place < 0 ? character.charCodeAt(0) - SHIFT : place;
    return code % 2 === 0 ? code / 2 : -(code + 1) / 2;
  });
}

export function encodeWeights(weights: Iterable<number>): string {
  const codes = Array.from(weights, (weight) => (weight >= 0 ? 2 * weight : -2 * weight - 1));
  return codes.map((code) => ALPHABET[code] ?? String.fromCharCode(SHIFT + code)).join("");
}
