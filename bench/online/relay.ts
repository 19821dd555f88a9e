// A server with no rules and no store, to show what the sockets alone cost. It tells both players
// of each move, in a frame about as long as ours in Moonchess.
import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { type WebSocket, WebSocketServer } from "ws";

const FILLER = "x".repeat(300);
const START = { seat: 0, step: 0, revision: 0, log: [], waitingFor: [] };

interface Match {
  readonly players: Map<WebSocket, number>;
  step: number;
}

export async function serveRelay(): Promise<string> {
  const matches = new Map<string, Match>();
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  server.on("connection", (socket) => {
    let match: Match;
    socket.on("message", (data) => {
      const [id, type, channel, details] = JSON.parse(data.toString());
      if (type === "act") {
        const patch = `{"step":${++match.step},"view":"${FILLER}"}`;
        for (const [player, number] of match.players) {
          player.send(`[["table",${number},${patch}]${player === socket ? `,["ok",${id}]` : ""}]`);
        }
        return;
      }
      const messages: unknown[] = [];
      if (type === "create" || type === "join") {
        const invite = details.invite ?? `invite ${matches.size}`;
        match = matches.get(invite) ?? { players: new Map(), step: 0 };
        matches.set(invite, match);
        match.players.set(socket, channel);
        messages.push(
          ["table", channel, [START]],
          ["room", channel, [{ invite, status: "playing" }]],
        );
      }
      socket.send(JSON.stringify([...messages, ["ok", id, { now: 0 }]]));
    });
  });
  await once(server, "listening");
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}
