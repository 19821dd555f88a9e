import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { routeOfFile } from "../records/open-file";
import { Button } from "../ui/button";
import { useWindowEvent } from "../ui/focus";
import { Icon } from "../ui/icon";
import { dismiss, messageOf, notify } from "../ui/notices";
import { useChanges } from "../ui/store";
import { makeRoute } from "./route";
import { hasServer, site } from "./site";
import { switchTheme, theme } from "./theme";

async function open(file: File | undefined): Promise<void> {
  if (!file) return;
  dismiss("file");
  try {
    location.hash = await routeOfFile(file);
  } catch (error) {
    notify({ topic: "file", text: messageOf(error) });
  }
}

/** The bar on top of every page. It also takes a record that is dropped anywhere on the page. */
export function Masthead({ current }: { current: string | undefined }): VNode {
  const picker = useRef<HTMLInputElement>(null);
  useChanges(theme);
  const isDark = theme.value === "dark";
  const games = site.only ? [] : site.games;
  const links = [...games, ...(hasServer ? [{ id: "online", title: "Online" }] : [])];

  useWindowEvent("hashchange", () => dismiss("file"));
  useWindowEvent("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  useWindowEvent("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (file) event.preventDefault();
    open(file);
  });

  return (
    <header class="masthead">
      <a class="brand" href="#/">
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
      <Button label="Open a record" icon="open" onClick={() => picker.current?.click()} />
      <input
        ref={picker}
        type="file"
        hidden
        onChange={async ({ currentTarget: input }) => {
          const file = input.files?.[0];
          // Otherwise the same file, once mended, could not be chosen again.
          input.value = "";
          await open(file);
        }}
      />
      <Button
        label={isDark ? "Use the light theme" : "Use the dark theme"}
        icon={isDark ? "sun" : "moon"}
        look="icon"
        onClick={switchTheme}
      />
    </header>
  );
}
