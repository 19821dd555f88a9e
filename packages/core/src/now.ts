/** Milliseconds since some fixed moment, as finely as the host tells them. */
export function now(): number {
  return ((globalThis as { performance?: { now(): number } }).performance ?? Date).now();
}
