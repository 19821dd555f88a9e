import { connect } from "@games/client";
import { createServer } from "@games/server";
import { expect, onTestFinished } from "vitest";
import WebSocket from "ws";
import game from "../../../../examples/tic-tac-toe";
import { test } from "../testing/no-games.fixture";

test("the data folder's store is backed up, pruned only with --yes, and restored", async ({
  games,
}) => {
  const server = await createServer({ games: [game], store: games.at("matches.db") });
  onTestFinished(server.close);
  const client = connect(await server.listen(), { WebSocket });
  await (await client.create("tic-tac-toe", { seats: ["me", "invite"] })).resign();
  client.close();
  const said = async (args) => {
    const { status, stdout, stderr } = await games.run(`store ${args}`);
    return `${status} ${stdout}${stderr}`;
  };
  expect(await said("backup a.db")).toBe("0 Backed up to a.db.\n");
  expect(await said("restore a.db")).toMatch(/^1 Cannot restore .* server is using it/);
  await server.close();

  expect(await said("prune --older-than 1h --yes")).toMatch(/: 0 matches.\n$/);
  expect(await said("prune --older-than 0d")).toMatch(/: 1 match.\nNothing was deleted/);
  expect(await said("prune --older-than 0d --yes")).toMatch(/: 1 match.\nDeleted 1 match.\n$/);
  expect(await said("prune --older-than 30 --yes")).toMatch(/^2 .*hours, days or weeks/);
  expect(await said("restore a.db")).toMatch(/^0 Restored .* is in .*matches.db.replaced-/);
  expect(await said("prune --older-than 0d")).toContain(": 1 match.");
});

test.for([
  "store prune --older-than 1d --stor=postgres://ann:hunter2@localhost/a",
  "store backup postgres://ann:hunter2@localhost/a",
  "store restore postgres://ann:hunter2@localhost/a",
  "store restore password=hunter2",
  "serve postgres://ann:hunter2@localhost/a",
])("%s prints no password", async (args, { games }) => {
  const { status, stdout, stderr } = await games.run(args);
  expect(status).not.toBe(0);
  expect(stdout + stderr).not.toContain("hunter2");
});
