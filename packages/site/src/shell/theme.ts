import { InputReader } from "@games/core";
import { Slot } from "../storage/slot";
import { Store } from "../ui/store";

type Theme = "light" | "dark";

const system = matchMedia("(prefers-color-scheme: dark)");
const slot = new Slot("theme", "theme", (data) =>
  new InputReader(data, "It").choice<Theme | null>(["light", "dark", null]),
);
let chosen = slot.read() ?? null;

/** The theme on show: the player's choice, or else the system's. */
export const theme = new Store(systemTheme());

/** Switches to the other theme. Going back to the system's own follows the system again. */
export function switchTheme(): void {
  const other = theme.value === "dark" ? "light" : "dark";
  chosen = other === systemTheme() ? null : other;
  slot.read();
  slot.write(chosen);
  apply();
}

function systemTheme(): Theme {
  return system.matches ? "dark" : "light";
}

function apply(): void {
  theme.value = chosen ?? systemTheme();
  document.documentElement.dataset.theme = theme.value;
}

system.addEventListener("change", apply);
apply();
