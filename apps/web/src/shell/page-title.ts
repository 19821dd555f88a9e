import { useLayoutEffect } from "preact/hooks";

/** Names the browser's tab, and gives the page a game's colour, while the component is up. */
export function usePageTitle(title: string, game = ""): void {
  useLayoutEffect(() => {
    document.title = `${title} · Games`;
    document.body.dataset.game = game;
    return () => {
      document.title = "Games";
      document.body.dataset.game = "";
    };
  }, [title, game]);
}
