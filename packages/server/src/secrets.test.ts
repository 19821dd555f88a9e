import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { battleshipRules } from "@games/battleship";
import { catchRules } from "@games/catch";
import { expect, test } from "vitest";
import kuhnPoker from "../../../examples/kuhn-poker";
import { pair, play, player, serve, steadyClock, until } from "./testing/play.fixture";
import { sqliteFile } from "./testing/stores.fixture";

/** Every byte that a client got, but for the match's own random names, the times, and the framing. */
function heard(client, { id, invite }) {
  const text = client.wire.received.map((frame) => frame.slice(1, -1)).join();
  return text
    .replace(/\["ok",\d+,\{"now":\d+\}\],?/g, "")
    .replaceAll(id, "ID")
    .replaceAll(invite, "INVITE")
    .replace(/\d{13}/g, "TIME");
}

test.each([battleshipRules, "battleship"])(
  "twin games of Battleship, with Ann's fleet moved, sound the same to Bob and a spectator (%#)",
  async (rules) => {
    const { url } = await serve();
    async function twin(fleet) {
      const options = { width: 6, height: 6, fleet: [3, 2] };
      const { ann, bob, a, b } = await pair([url], rules, { options });
      const eve = player(url);
      const all = [a, b, await eve.open(rules, a.id)];
      await play(all, ...fleet, "A1 across", "A3 across", "F6", "F6", "A1");
      // Each of these is refused: Bob's own fault, a square that may hold a ship, and the rest.
      const tries = [b.act("F6"), b.act("A1 down"), b.act("Z9"), b.offer("takeback"), b.record()];
      const results = await Promise.allSettled([
        ...tries,
        all[2].act("A1"),
        all[2].record(),
        b.drawings(0),
      ]);
      expect(results.map(({ status }) => status)).not.toContain("fulfilled");
      await play(all, "F5");
      await bob.open(rules, a.id);
      await Promise.all([eve.lookUp(a.id), bob.myMatches()]);
      return [ann, bob, eve].map((client) => heard(client, a));
    }
    const [one, two] = [await twin(["A1 across", "A3 across"]), await twin(["B2 down", "D1 down"])];
    expect(two[0]).not.toBe(one[0]);
    expect(two.slice(1)).toEqual(one.slice(1));
  },
);

test("Catch's listed hidden squares reach nobody before the end", async () => {
  const skip = steadyClock();
  const { url } = await serve();
  async function twin(hidden) {
    const options = { size: 10, glide: false, rightOfWay: 0, hidden };
    const { bob, a, b } = await pair([url], catchRules, { options });
    await bob.lookUp(a.invite);
    await skip(3050);
    await a.act("down");
    await until(b, ({ step }) => step === 1);
    await b.act("up");
    const before = heard(bob, a);
    await a.resign();
    expect((await b.record()).options.hidden).toEqual(hidden);
    return before;
  }
  const one = await twin([{ x: 5, y: 5, kind: "plus" }]);
  expect(await twin([{ x: 2, y: 6, kind: "minus" }])).toBe(one);
});

test("the server picks the seed, and neither the store nor the log has a token", async () => {
  const store = await sqliteFile();
  const { server, url, log } = await serve({ store });
  const { ann, bob, a } = await pair([url], battleshipRules);
  const seeded = ann.create(battleshipRules, { seats: ["me", "invite"], seed: 1 });
  await expect(seeded).rejects.toMatchObject({ code: "bad-options", path: "seed" });
  await a.resign();
  const { seed, format } = await a.record();
  expect(format).toBe(3);
  expect(seed).toMatch(/^[0-9a-f]{32}$/);
  await server.close();

  const files = readdirSync(dirname(store)).map((name) => readFileSync(join(dirname(store), name)));
  const [stored, logged] = [Buffer.concat(files).toString("latin1"), JSON.stringify(log)];
  expect([stored.includes(seed), logged.includes("match-over")]).toEqual([true, true]);
  for (const token of [ann.token, bob.token]) expect(stored + logged).not.toContain(token);
  for (const secret of [seed, a.invite, a.id]) expect(logged).not.toContain(secret);
});

test.each([
  [undefined, [true, true, false]],
  ["everyone", [true, true, true]],
  ["nobody", [false, false, false]],
])(
  "after a fold, with openAtEnd %s, only those it names get the cards and the seed",
  async (openAtEnd, mayKnow) => {
    const { url } = await serve({ games: [{ ...kuhnPoker, openAtEnd }] });
    const { id } = kuhnPoker.rules;
    const { ann, bob, a, b } = await pair([url], id, { isPublic: true });
    const eve = player(url);
    const all = [a, b, await eve.open(id, a.id)];
    await until(a, ({ legalActions }) => legalActions.length > 0);
    await play(all, "bet", "fold");
    const cards = [a, b].map(({ observation }, seat) => observation.view.cards[seat]);
    for (const [index, match] of all.entries()) {
      const record = await match.record().catch(({ fault }) => fault);
      await match.drawings(0);
      const text = heard([ann, bob, eve][index], a);
      const known = cards.map((card) => text.includes(`"${card}"`) || text.includes(`[${card}]`));
      expect(known).toEqual(cards.map((_, seat) => mayKnow[index] || seat === index));
      expect(record).toEqual(mayKnow[index] ? expect.objectContaining({ game: id }) : "no-record");
    }
  },
);

test("a used invite opens a private match only to its players", async () => {
  const { url } = await serve();
  const eve = player(url);
  const { bob, a } = await pair([url], battleshipRules);
  await expect(eve.lookUp(a.invite)).rejects.toMatchObject({ fault: "full" });
  await expect(eve.join(battleshipRules, a.invite)).rejects.toMatchObject({ fault: "full" });
  expect(eve.wire.received.join()).not.toContain(a.id);
  expect((await bob.join(battleshipRules, a.invite)).observation.seat).toBe(1);
  const open = await pair([url], battleshipRules, { isPublic: true });
  expect((await eve.lookUp(open.a.invite)).id).toBe(open.a.id);
});
