import type { VNode } from "preact";
import { makeRoute, parseRoute } from "../shell/route";
import { hasServer, site } from "../shell/site";
import { Button } from "./button";

/** A page that has only something to say, and a `way` on: by default, home or to the lobby. */
export function Message({ title, text, way }: { title: string; text: string; way?: VNode }): VNode {
  const isOnline = hasServer && "name" in parseRoute(location.hash);
  const label = isOnline ? "Play online" : site.only ? "To the game" : "Choose a game";
  return (
    <div class="message card stack" role="alert">
      <h1>{title}</h1>
      <p>{text}</p>
      {way ?? <Button label={label} look="primary" to={makeRoute(isOnline ? "online" : "")} />}
    </div>
  );
}
