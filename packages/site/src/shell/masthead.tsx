import { assertFileSize, FileProblem, parseJsonFile } from "@games/common/json-file";
import { gameOfRecord } from "@games/common/records";
import { InputReader, replay } from "@games/core";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { makeLink } from "../records/link";
import { Slot } from "../storage/slot";
import { Button } from "../ui/button";
import { Store, useChanges, useWindowEvent } from "../ui/hooks";
import { Icon } from "../ui/icon";
import { dismiss, messageOf, notify } from "../ui/notices";
import { makeRoute } from "./route";
import { findCard, type GameCard, hasServer, loadGame, site } from "./site";

type Theme = "light" | "dark";

const system = matchMedia("(prefers-color-scheme: dark)");
const systemTheme = (): Theme => (system.matches ? "dark" : "light");
const themeSlot = new Slot("theme", "theme", (data) =>
  new InputReader(data, "It").choice<Theme | null>(["light", "dark", null]),
);
/** The player's choice. Without one, the system's theme shows. */
const chosenTheme = new Store(themeSlot.read() ?? null);
const shownTheme = (): Theme => chosenTheme.value ?? systemTheme();

chosenTheme.subscribe(() => document.documentElement.setAttribute("data-theme", shownTheme()));
system.addEventListener("change", () => chosenTheme.changed());
chosenTheme.changed();

/** The bar on top of every page. `current` is the id of the link that leads to this one. */
export function Masthead({ current }: { current: string | undefined }): VNode {
  const games = site.only ? [] : site.games;
  const links = [...games, ...(hasServer ? [{ id: "online", title: "Online" }] : [])];
  return (
    <header class="masthead abreast">
      <a class="brand abreast" href="#/">
        {site.icon ? <img src={site.icon} alt="" width={26} height={26} /> : <Icon name="dice" />}
        {site.title}
      </a>
      <nav aria-label="Games">
        {links.map(({ id, title }) => (
          <a key={id} href={makeRoute(id)} aria-current={id === current ? "page" : undefined}>
            {title}
          </a>
        ))}
      </nav>
      <RecordOpener />
      <ThemeSwitch />
    </header>
  );
}

/** Switches to the other theme. Going back to the system's own follows the system again. */
function ThemeSwitch(): VNode {
  useChanges(chosenTheme);
  const other = shownTheme() === "dark" ? "light" : "dark";
  function choose(): void {
    chosenTheme.value = other === systemTheme() ? null : other;
    themeSlot.read();
    themeSlot.write(chosenTheme.value);
  }
  const icon = other === "light" ? "sun" : "moon";
  return <Button label={`Use the ${other} theme`} icon={icon} look="icon" onClick={choose} />;
}

/** Opens a record that is chosen, or dropped anywhere on the page. */
function RecordOpener(): VNode {
  const picker = useRef<HTMLInputElement>(null);
  useWindowEvent("hashchange", () => dismiss("file"));
  useWindowEvent("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  useWindowEvent("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (file) event.preventDefault();
    openRecord(file);
  });
  function pick({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    openRecord(input.files?.[0]);
    // Otherwise the same file, once mended, could not be chosen again.
    input.value = "";
  }
  return (
    <>
      <Button label="Open a record" icon="open" onClick={() => picker.current?.click()} />
      <input ref={picker} type="file" hidden onChange={pick} />
    </>
  );
}

/** Goes to the replay of a record's file. A bad file gets a notice that names it. */
async function openRecord(file: File | undefined): Promise<void> {
  if (!file) return;
  dismiss("file");
  try {
    assertFileSize(file.size);
    const json = parseJsonFile(new Uint8Array(await file.arrayBuffer()));
    const ids = site.games.map(({ id }) => id);
    const id = gameOfRecord(json, ids);
    const { rules } = await loadGame(findCard(id) as GameCard);
    location.hash = makeRoute(id, await makeLink(replay(rules, json).record()));
  } catch (error) {
    const lead = error instanceof FileProblem ? file.name : `${file.name} cannot be opened.`;
    notify({ topic: "file", text: `${lead} ${messageOf(error)}` });
  }
}
