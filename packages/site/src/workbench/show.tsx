/**
 * The page of `games dev`. It shows every secret, and is no part of the API or of any build.
 *
 * @internal
 */
import "../index";
import "../play/play.css";
import "./workbench.css";
import { toGame } from "@games/core/internal";
import { render } from "preact";
import { Fault, report } from "./fault";
import { type Parts, Workbench } from "./workbench";

type Module = { readonly default?: unknown } | undefined;

/** The last that loaded, which stay on show while a later edit is broken. */
let parts: Parts | undefined;
let edits = 0;
const root = document.body.appendChild(document.createElement("div"));

addEventListener("error", (event) => report(event.error ?? event.message));
addEventListener("unhandledrejection", (event) => report(event.reason));

/** Shows the game's and the board's modules. Each edit calls it again. */
export async function showWorkbench(modules: Promise<[Module, Module]>): Promise<void> {
  const edit = ++edits;
  try {
    const [rules, drawing] = await modules;
    if (edit !== edits) return;
    const game = toGame(rules?.default);
    // A function of one argument is a component, and no board.
    if (drawing && (typeof drawing.default !== "function" || drawing.default.length === 1)) {
      throw new Error("The board's default export must be a Board, such as reactBoard(Component).");
    }
    parts = { game, board: drawing?.default as Parts["board"], edit };
    document.title = `${game.title ?? game.rules.id} · Workbench`;
    document.body.dataset.game = game.rules.id;
    report(undefined);
  } catch (error) {
    report(error);
  }
  render(
    <>
      <Fault />
      {parts && <Workbench key={parts.edit} {...parts} />}
    </>,
    root,
  );
}
