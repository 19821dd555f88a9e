/** A number with its noun: "1 shot", "2 shots". */
export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? "" : "s"}`;
}

/** "a, b and c". */
export function list(items: readonly string[], word: "and" | "or" = "and"): string {
  const type = word === "and" ? "conjunction" : "disjunction";
  return new Intl.ListFormat("en-GB", { type }).format(items);
}

/** The text with a capital first letter. */
export function capitalize(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Who has left a game that goes on, or `""`. Their moves would otherwise pass for their own. */
export function describeLeavers(left: readonly number[], names: readonly string[]): string {
  if (left.length === 0) return "";
  const [has, comes] = left.length === 1 ? ["has", "comes"] : ["have", "come"];
  const who = list(left.map((seat) => names[seat] ?? ""));
  return `${who} ${has} left, and ${comes} last. The table plays in their place.`;
}
