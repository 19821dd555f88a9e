import type { VNode } from "preact";
import { makeRoute } from "../../shell/route";
import { Button } from "../../ui/button";
import { Message } from "../../ui/message";
import { attempt } from "../../ui/notices";
import type { OpenMatch } from "../open-match";

/** A match that the server's rules no longer replay. Its players may wait, or call it off. */
export function HeldMatch({ match }: OpenMatch): VNode {
  const text = `${match.rulesChange} It goes on if the old rules return, and no clock runs until then.`;
  return (
    <Message title="On hold" text={text}>
      <div class="row">
        <a class="button is-primary" href={makeRoute("online")}>
          Lobby
        </a>
        {match.observation.seat !== null && (
          <Button label="Call it off" icon="flag" onClick={() => attempt(match.resign())} />
        )}
      </div>
    </Message>
  );
}
