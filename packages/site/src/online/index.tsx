import type { VNode } from "preact";
import type { OnlineRoute } from "../shell/route";
import { AwayBanner } from "./away-banner";
import { InvitePage } from "./lobby/invite-page";
import { Lobby } from "./lobby/lobby";
import { MatchFormPage } from "./lobby/match-form";
import { MatchPage } from "./match/match-page";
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
