// How long matches stand still when their node is killed, with a second node running.
import { catchRules } from "@games/catch";
import { type Client, connect } from "@games/client";
import { moonchessRules } from "@games/moonchess";
import WebSocket from "ws";
import { figure, report } from "../lib/report";
import { until } from "./players";
import { startServer } from "./server-process";

const KILLS = 3;
const LONGEST_GAP = 2000;

export async function measureFailover(store: string): Promise<void> {
  let node = await startServer("ours", store);
  /** As a load balancer would, it takes each new socket to a node that is up. */
  class Balanced extends WebSocket {
    constructor() {
      super(`${node.url.replace("http", "ws")}/socket`);
    }
  }
  const gaps = { move: 0, tick: 0 };
  for (let kill = 0; kill < KILLS; kill++) {
    const spare = await startServer("ours", store);
    const players = [0, 1].map(() => connect(node.url, { WebSocket: Balanced }));
    const [ann, bob] = players as [Client, Client];
    const seats = ["me", "invite"];
    const [chess, worms] = [
      await ann.create(moonchessRules, { seats }),
      await ann.create(catchRules, { seats }),
    ];
    const rival = await bob.join(moonchessRules, chess.invite as string);
    await bob.join(catchRules, worms.invite as string);
    await until(worms, ({ step }) => step >= 4);

    const [killedAt, { step }] = [performance.now(), worms.observation];
    node.kill();
    node = spare;
    const note = (kind: keyof typeof gaps) => (): void => {
      gaps[kind] = Math.max(gaps[kind], performance.now() - killedAt);
    };
    await Promise.all([
      chess.act("a2b3"),
      until(rival, (seen) => seen.step > 0).then(note("move")),
      // One tick may have been on its way.
      until(worms, (seen) => seen.step > step + 1).then(note("tick")),
    ]);
    await worms.resign();
    for (const player of players) player.close();
  }
  node.kill();
  for (const [kind, gap] of Object.entries(gaps)) {
    report(`a node killed: the next ${kind} is seen after, at worst`, `${figure(gap)} ms`, {
      text: `at most ${figure(LONGEST_GAP)} ms`,
      met: gap <= LONGEST_GAP,
    });
  }
}
