// What a player does and reads, through one of the drivers.
import { expect, vi } from "vitest";
import { PATIENCE, skipPainting } from "../host.fixture";

/** Runs in the page: the middle of the first element of a selector whose name starts with `name`. */
function locate(selector, name) {
  const element = window
    .findAll(selector)
    .find((each) => (each.getAttribute("aria-label") ?? each.textContent).startsWith(name));
  element?.scrollIntoView({ block: "nearest" });
  const box = element?.getBoundingClientRect();
  return box ? [box.x + box.width / 2, box.y + box.height / 2].map(Math.round) : null;
}

/** Runs in the page: notes exceptions, sees into the boards, and makes no two clicks a double one however fast they are. */
function prepare() {
  if (window.faults) return;
  window.faults = [];
  window.findAll = (selector) => {
    const dialog = document.querySelector("dialog[open]");
    const boards = [...document.querySelectorAll("games-board")].map((host) => host.shadowRoot);
    const roots = dialog ? [dialog] : [document, ...boards];
    return roots.flatMap((root) => [...root.querySelectorAll(selector)]);
  };
  addEventListener("error", ({ message }) => window.faults.push(message));
  addEventListener("unhandledrejection", ({ reason }) => window.faults.push(String(reason)));
  let now = 0;
  Object.defineProperty(PointerEvent.prototype, "timeStamp", { get: () => (now += 1000) });
}

export function visitorOf({ open, reload, run, stroke, type }) {
  const eventually = (read) => expect.poll(read, { timeout: PATIENCE, interval: 50 });

  const find = (name, selector) =>
    vi.waitUntil(() => run(locate, selector, name), { timeout: PATIENCE, interval: 50 });

  const click = async (name, selector = ".button, summary") => stroke([await find(name, selector)]);

  return {
    type,
    click,
    eventually,
    async open(address) {
      await open(address);
      await run(prepare);
      await run(skipPainting);
    },
    async reload() {
      await reload();
      await run(prepare);
      await run(skipPainting);
    },
    /** Presses a square of the board that can be played on. */
    press: (square) => click(square, '[aria-readonly="false"] td button'),
    /** Drags from one square to another. */
    async drag(from, to) {
      const [start, end] = [await find(from, "td button"), await find(to, "td button")];
      await stroke([start, [start[0] + 8, start[1] + 8], end]);
    },
    choose: (choice, group = 1) => click(choice, `fieldset:nth-of-type(${group}) label`),
    async fill(label, text) {
      await click(label, "label");
      await type(text);
    },
    /** The text or value of a selector's first element, to be given a matcher. */
    sees: (selector) =>
      eventually(() =>
        run((css) => {
          const [element] = window.findAll(css);
          return element?.value ?? element?.textContent ?? "";
        }, selector),
      ),
    read: (selector) => run((css) => document.querySelector(css).value, selector),
    faults: () => run(() => window.faults.splice(0)),
  };
}
