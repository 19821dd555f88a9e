import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "./button";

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
