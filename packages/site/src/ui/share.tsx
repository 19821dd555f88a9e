import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "./button";
import { Dialog } from "./dialog";

/** A link, and a button that copies it. */
export function CopyField({ link }: { link: string }): VNode {
  const [news, setNews] = useState("");

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      setNews("Copied.");
    } catch {
      setNews("This browser does not let the page copy. Select the link and copy it yourself.");
    }
  }

  return (
    <>
      <label class="field">
        <span>Link</span>
        <input readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
      </label>
      <Button label="Copy the link" look="primary" onClick={copy} />
      <p class="hint" role="status">
        {news}
      </p>
    </>
  );
}

/** Offers a game's link, under `children` that say what it gives away. */
export function ShareButton(props: {
  link(): string | Promise<string>;
  children: ComponentChildren;
}): VNode {
  const [link, setLink] = useState<string>();
  const share = async (): Promise<void> => setLink(await props.link());
  return (
    <>
      <Button label="Share" icon="link" look="tool" onClick={share} />
      {link && (
        <Dialog title="Share this game" onClose={() => setLink(undefined)}>
          <div class="stack">
            {props.children}
            <CopyField link={link} />
          </div>
        </Dialog>
      )}
    </>
  );
}
