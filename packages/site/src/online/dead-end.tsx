import type { VNode } from "preact";
import { makeRoute } from "../shell/route";
import { LinkButton } from "../ui/button";
import { Message } from "../ui/message";

/** The way on from an online page that leads nowhere. */
export function ToLobby(): VNode {
  return <LinkButton label="Play online" look="primary" to={makeRoute("online")} />;
}

/** A page from which the only way on is to the lobby. */
export function DeadEnd({ title, text }: { title: string; text: string }): VNode {
  return <Message title={title} text={text} way={<ToLobby />} />;
}
