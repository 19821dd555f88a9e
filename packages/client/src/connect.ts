import { GameError, type GameTypes, type Ruleset } from "@games/core";
import { codeOf, siteOf } from "./links";
import { type GameChoice, openMatch, sendLeftOvers } from "./online-match";
import { Outbox } from "./outbox";
import { platform, randomHex, type SocketClass } from "./platform";
import { Transport } from "./transport";
import type { Client, ClientSettings } from "./types";

/**
 * Connects to a server, and stays connected until `close`.
 *
 * @param url - The server's address, as `listen` gives it, or that of a page which it serves.
 */
export function connect(url: string, settings: ClientSettings = {}): Client {
  const Socket = (settings.WebSocket ?? platform.WebSocket) as SocketClass | undefined;
  if (!Socket) {
    const message = 'There is no WebSocket here. Pass { WebSocket } from the package "ws".';
    throw new GameError("bad-options", message, { path: "WebSocket" });
  }
  const token = settings.token ?? randomHex(16);
  const site = siteOf(String(url));
  const transport = new Transport(site, token, Socket);
  const context = { transport, outbox: new Outbox(site, settings) };
  // The first change is that it has connected.
  const stop = transport.listeners.add(() => {
    stop();
    sendLeftOvers(context);
  });
  let { name } = settings;

  return {
    token,
    get isConnected(): boolean {
      return transport.isConnected;
    },
    subscribe(listener): () => void {
      listener(transport.isConnected);
      return transport.listeners.add(() => listener(transport.isConnected));
    },
    rename(newName): void {
      name = newName;
    },
    async ping(): Promise<number> {
      const asked = platform.performance.now();
      await transport.request("ping", 0);
      return platform.performance.now() - asked;
    },
    games: () => transport.request("games", 0),
    create: (rules, setup) => openMatch(context, choose(rules), "create", { name, setup }),
    quickMatch: (rules, setup) => openMatch(context, choose(rules), "quick", { name, setup }),
    join: (rules, invite) =>
      openMatch(context, choose(rules), "join", { name, invite: codeOf(invite) }),
    open: (rules, id) => openMatch(context, choose(rules), "open", { id: codeOf(id) }),
    lookUp: (inviteOrId) => transport.request("look-up", 0, codeOf(inviteOrId)),
    myMatches: () => transport.request("mine", 0),
    publicMatches: () => transport.request("public", 0),
    close: () => transport.close(),
  };
}

function choose<T extends GameTypes>(rules: Ruleset<T> | string): GameChoice {
  if (typeof rules === "string") return { game: rules, words: true };
  return { game: rules?.id, version: rules?.version };
}
