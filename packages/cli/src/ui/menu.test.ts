import { expect, test } from "vitest";
import { Quit } from "../errors";
import { showMenu } from "./menu";
import { tryAnswer } from "./ui";

const ui = { show() {}, notice() {} };
const items = ["Backgammon", "Quidditch", "Exit"].map((label) => ({ value: label, label }));
const menu = showMenu(ui, { title: "Games", items });

test("Esc goes back, though an item's name starts with that word", async () => {
  expect(await tryAnswer(ui, menu, menu.onKey("escape"))).toEqual({ answer: null });
});

test("a word names an item before it names a command", async () => {
  const answers = await Promise.all(
    ["back", "qui", "exit"].map((word) => tryAnswer(ui, menu, word)),
  );
  expect(answers.map(({ answer }) => answer)).toEqual(["Backgammon", "Quidditch", "Exit"]);
  for (const word of ["q", "quit", "/exit"]) {
    await expect(tryAnswer(ui, menu, word)).rejects.toBeInstanceOf(Quit);
  }
});
