import { EndOfInput, Quit } from "../errors";
import { isTerminal } from "../terminal/style";
import { Screen } from "./screen";
import { Transcript } from "./transcript";
import type { Ui } from "./ui";

/** Runs `body`, and gives the terminal back. Quitting, or input that ends at a menu, is no error. */
export async function withUi(
  { json = false }: { json?: boolean },
  body: (ui: Ui) => Promise<unknown>,
): Promise<void> {
  const ui = isTerminal && process.stdin.isTTY && !json ? new Screen() : new Transcript(json);
  try {
    await body(ui);
  } catch (error) {
    if (!(error instanceof Quit || error instanceof EndOfInput)) throw error;
  } finally {
    ui.close();
  }
}
