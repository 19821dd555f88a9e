import type { ComponentChildren, VNode } from "preact";

/** A page that has only something to say, and a way on: by default, to the home page. */
export function Message(props: {
  title: string;
  text: string;
  children?: ComponentChildren;
}): VNode {
  return (
    <div class="message card stack" role="alert">
      <h1>{props.title}</h1>
      <p>{props.text}</p>
      {props.children ?? (
        <a class="button is-primary" href="#/">
          Choose a game
        </a>
      )}
    </div>
  );
}
