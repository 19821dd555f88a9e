import type { VNode } from "preact";
import type { OnlineRoute } from "../shell/route";
import { AwayBanner } from "./banner";
import { Lobby } from "./lobby";
import { InvitePage } from "./lounge";
import { MatchPage } from "./match/match-page";
import { MatchFormPage } from "./match-form";
import "./online.css";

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
