import type { VNode } from "preact";
import { site } from "../shell/site";
import { LinkButton } from "./button";

/** A page that has only something to say, and a `way` on: by default, to the home page. */
export function Message({ title, text, way }: { title: string; text: string; way?: VNode }): VNode {
  return (
    <div class="message card stack" role="alert">
      <h1>{title}</h1>
      <p>{text}</p>
      {way ?? (
        <LinkButton label={site.only ? "To the game" : "Choose a game"} look="primary" to="#/" />
      )}
    </div>
  );
}
