// The manual's recipes for React, Vue and Svelte, run in those frameworks against the tarballs.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, inject, test } from "vitest";
import { DOM_PRELOAD, samplesIn } from "./samples";
import { root, run, tool, write } from "./workspace";

const folder = join(inject("folders").project, "frameworks");
const START = `import { moonchessGame } from "@games/moonchess";
import { Host } from "@games/table";
const connection = new Host(moonchessGame).connect(0);
const show = ({ view }) => view.lastMove ?? "start";
`;

function output(name, program, { inPage }) {
  write(join(folder, `${name}.ts`), START + program);
  const preload = inPage ? ["--import", "./dom.mjs"] : [];
  return run(folder, tool("tsx"), ...preload, `${name}.ts`).trim();
}

beforeAll(() => {
  const page = readFileSync(join(root, "docs/embedding.md"), "utf8");
  for (const { file, code } of samplesIn(page)) write(join(folder, file), code);
  write(join(folder, "dom.mjs"), DOM_PRELOAD);
});

const REACT = `import { act, createElement } from "react";
import { useObservation } from "@games/site/react";
const page = createElement(() => createElement("p", null, show(useObservation(connection))));
`;

test("React renders on a server", () => {
  const program = `import { renderToString } from "react-dom/server";
    console.log(renderToString(page));`;
  expect(output("react-server", REACT + program, { inPage: false })).toBe("<p>start</p>");
});

test("React follows the game in a page", () => {
  const program = `import { createRoot } from "react-dom/client";
    globalThis.IS_REACT_ACT_ENVIRONMENT = true;
    await act(() => createRoot(document.body.appendChild(document.createElement("div"))).render(page));
    await act(() => connection.act("a2b3"));
    console.log(document.body.textContent);
    process.exit();`;
  expect(output("react-page", REACT + program, { inPage: true })).toBe("a2b3");
});

const LAST_MOVE = `document.querySelector("games-board").shadowRoot.querySelector("p.unseen").textContent`;

test("React mounts a board, and stops it", () => {
  const program = `import { act, createElement } from "react";
    import { createRoot } from "react-dom/client";
    import { Moonchess } from "./react.js";
    globalThis.IS_REACT_ACT_ENVIRONMENT = true;
    const root = createRoot(document.body.appendChild(document.createElement("div")));
    await act(() => root.render(createElement(Moonchess, { connection })));
    await act(() => connection.act("a2b3"));
    const [heard, div] = [${LAST_MOVE}, document.querySelector("games-board").parentNode];
    await act(() => root.unmount());
    console.log(heard, div.children.length);
    process.exit();`;
  expect(output("react-board", program, { inPage: true })).toBe("Player 1: moon a2b3. 0");
});

test("Vue mounts a board on a connection that is kept in a ref, and stops it", () => {
  const program = `import { createApp, h, nextTick, ref, withDirectives } from "vue";
    import { vMoonchess } from "./vue.js";
    const kept = ref(connection);
    const app = createApp({ render: () => withDirectives(h("div"), [[vMoonchess, kept.value]]) });
    app.mount(document.body);
    await kept.value.act("a2b3");
    await nextTick();
    const [heard, div] = [${LAST_MOVE}, document.querySelector("games-board").parentNode];
    app.unmount();
    console.log(heard, div.children.length);`;
  expect(output("vue-board", program, { inPage: true })).toBe("Player 1: moon a2b3. 0");
});

test("Svelte takes a connection for a store", () => {
  const program = `import { derived, get } from "svelte/store";
    const seen = [show(get(connection))];
    derived(connection, show).subscribe((move) => seen.push(move));
    await connection.act("a2b3");
    console.log(seen.join());`;
  expect(output("svelte-store", program, { inPage: false })).toBe("start,start,a2b3");
});
