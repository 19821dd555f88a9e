/** A number to three significant digits, with thousands separated. */
export function figure(value: number): string {
  return value.toLocaleString("en-US", { maximumSignificantDigits: 3 });
}

/** Prints one figure, and whether it meets its target if it has one. A miss fails the run. */
export function report(
  label: string,
  value: string,
  target?: { text: string; met: boolean },
): void {
  const verdict = target ? `  (${target.text}: ${target.met ? "met" : "MISSED"})` : "";
  console.log(`${label.padEnd(58)} ${value}${verdict}`);
  if (target && !target.met) process.exitCode = 1;
}

/** Says that a peer is absent, and how to get it. */
export function reportMissing(peer: string, install: string): void {
  console.log(`${peer} is not installed, so its figures are left out. To add it: ${install}`);
}
