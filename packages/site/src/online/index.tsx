import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { OnlineRoute } from "../shell/route";
import { Banner } from "./banner";
import { guestClient } from "./guest";
import { InvitePage } from "./lobby/invite-page";
import { Lobby } from "./lobby/lobby";
import { MatchFormPage } from "./lobby/match-form";
import { MatchPage } from "./match/match-page";
import "./online.css";

/** A line that is back within this many milliseconds is not worth a word. */
const GRACE = 700;

/** The pages of online play. They load only where there is a server. */
export function OnlinePage({ route: { page, name } }: { route: OnlineRoute }): VNode {
  return (
    <>
      {page === "match" && <MatchPage id={name} />}
      {page === "match-replay" && <MatchPage id={name} isReplay />}
      {page === "join" && <InvitePage code={name} />}
      {page === "online" && (name ? <MatchFormPage id={name} /> : <Lobby />)}
      <AwayBanner />
    </>
  );
}

function AwayBanner(): VNode | null {
  const [isAway, setAway] = useState(false);
  useLayoutEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const stop = guestClient().subscribe((isConnected) => {
      clearTimeout(timer);
      if (isConnected) setAway(false);
      else timer = setTimeout(() => setAway(true), GRACE);
    });
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, []);
  return isAway ? <Banner text="The server is away. Play goes on when it is back." /> : null;
}
