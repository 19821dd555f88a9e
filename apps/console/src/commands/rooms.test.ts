import { fileURLToPath } from "node:url";
import { connect } from "@games/client";
import { createServer } from "@games/server";
import { afterAll, describe, expect } from "vitest";
import { WebSocket } from "ws";
import { test } from "../testing/command.fixture";

// By its path, as only a game that is hosted so has bots.
const blurt = fileURLToPath(new URL("../../../../examples/blurt.ts", import.meta.url));
const server = await createServer({ games: [blurt], store: ":memory:" });
const url = await server.listen({ port: 0 });
const bo = connect(url, { name: "Bo", WebSocket });
afterAll(() => {
  bo.close();
  return server.close();
});

describe("a room", () => {
  test("is arranged and started through a pipe", async ({ games }) => {
    const typed = ["start", "sit moons", "bot random 3", "remove 3", "start random"];
    const { stdout } = await games.run(`play blurt --server ${url} --room --name Ann`, typed);
    expect(stdout).toMatch(/Seats: 1 Suns: free; 2 Moons: Ann \(you, host\); 3 Suns: .*random/);
    expect(stdout).toMatch(/Suns: .*random.* and .*random.*\. Moons: Ann\./);
  });

  test("a guest changes team, plays in the new seat, and is told of a removal", async ({
    games,
  }) => {
    const room = await bo.create("blurt", { seats: "open" });
    const first = games.open(["join", room.link, "--name", "Cy"]);
    await first.sees("2 Moons: Cy (you)", "The host starts the game, with 3 or more.");
    await room.remove(1);
    expect(await first.ended()).toBe(0);
    expect(first.text).toContain("The host has removed you.");

    const terminal = games.open(["join", room.link, "--name", "Ann"]);
    await terminal.sees("2 Moons: Ann (you)");
    terminal.click(terminal.find("7 Suns: free"));
    await terminal.sees("7 Suns: Ann (you)");
    await room.start({ fill: "random" });
    await terminal.sees("Suns: Bo and Ann.");
    await room.act("clue so tall");
    await terminal.sees("Bo says: so tall");
  });

  test("a guest who leaves frees the seat", async ({ games }) => {
    const room = await bo.create("blurt", { seats: "open" });
    const terminal = games.open(["join", room.link]);
    await terminal.sees("(you)");
    terminal.enter("leave");
    expect(await terminal.ended()).toBe(0);
    await new Promise((resolve) => room.subscribe(() => room.seats[1].isTaken || resolve()));
    expect(room.status).toBe("waiting");
  });
});
