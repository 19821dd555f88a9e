import type {
  Server as HttpServer,
  IncomingMessage,
  RequestListener,
  ServerResponse,
} from "node:http";
import type { Duplex } from "node:stream";
import type { Site } from "./site";
import { type Sockets, turnAway } from "./sockets";

/** What answers under a server's path. */
export interface Routes {
  readonly sockets: Sockets;
  readonly site: Site | undefined;
  health(): { readonly status: string };
}

/** Puts the routes ahead of an HTTP server's own listeners. Returns how to take them off. */
export function mount(http: HttpServer, path: string, routes: Routes): () => void {
  const base = `/${path}`.replace(/\/+/g, "/").replace(/\/$/, "");
  const theirs = http.listeners("request") as RequestListener[];
  const pathOf = ({ url = "" }: IncomingMessage): string | undefined =>
    url.startsWith(`${base}/`) ? url.slice(base.length).split("?")[0] : undefined;

  function onRequest(request: IncomingMessage, response: ServerResponse): void {
    const own = request.method === "GET" || request.method === "HEAD" ? pathOf(request) : undefined;
    if (own === "/health") answerHealth(routes.health(), response);
    else if (own && routes.site?.serve(own, request, response)) return;
    else if (theirs.length > 0)
      for (const listener of theirs) listener.call(http, request, response);
    else if (http.listenerCount("request") === 1) response.writeHead(404).end("Not found\n");
  }
  function onUpgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    if (pathOf(request) === "/socket") routes.sockets.upgrade(request, socket, head);
    else if (http.listenerCount("upgrade") === 1) turnAway(socket, 404);
  }

  http.removeAllListeners("request").on("request", onRequest).on("upgrade", onUpgrade);
  return () => {
    http.off("request", onRequest).off("upgrade", onUpgrade);
    for (const listener of theirs) http.on("request", listener);
  };
}

function answerHealth(health: { status: string }, response: ServerResponse): void {
  const headers = { "Content-Type": "application/json", "Cache-Control": "no-store" };
  response.writeHead(health.status === "ok" ? 200 : 503, headers).end(JSON.stringify(health));
}
