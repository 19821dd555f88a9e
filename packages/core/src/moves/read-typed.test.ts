import { expect, test } from "vitest";
import { Session } from "../session";
import { integer, oneOf, someOf, text } from "./arguments";
import { clue, gameOf, jump } from "./market.fixture";

const hand = ["QS", "2C", "5D", "TH"];
const pass = () => ({ cards: someOf(hand, 3) });
const play = () => ({ card: oneOf(hand) });
const offer = () => ({
  give: someOf(["wool", "wool", "Red wine", "ore"], 0, 3),
  price: integer(-5, 1_000_000),
});
const say = () => ({ words: text(40, ["hi"]) });
const bid = () => ({ count: integer(1, 9), face: integer(1, 6) });
const vote = () => ({ agrees: oneOf([true, false]) });
const goods = ["ore", "tea", "wool"];
const trade = () => ({ give: someOf(goods, 1, 3), want: someOf(goods, 1, 3) });
const swap = () => ({ give: oneOf(["wool"]), want: oneOf(goods) });
const sell = () => ({ cards: someOf([1, 2], 0, 2), price: integer(0, 5000) });
const use = () => [{ card: oneOf(["heal"]) }, { card: oneOf(["zap"]), target: oneOf([1]) }];
const long = text(1000, ["hi"]);
const tell = () => ({ start: long, middle: long, end: long });
const five = () => Object.fromEntries([..."abcde"].map((name) => [name, integer(1, 5)]));
const UNCLEAR = "It is not clear which words are for which argument.";

function type(moves, typed, withPrompts = true) {
  const { rules } = gameOf(moves);
  const session = new Session(rules);
  const prompts = withPrompts ? session.prompts(0) : undefined;
  session.step(rules.readAction(typed, { legalActions: session.legalActions(0), prompts }));
  return session.view(0).played[0][1];
}

test.each([
  [{ pass }, "pass qs 2c 5d", { cards: ["2C", "5D", "QS"] }],
  [{ pass }, "  PASS 5d, Qs,2c ", { cards: ["2C", "5D", "QS"] }],
  [{ pass }, "2c qs 5d", { cards: ["2C", "5D", "QS"] }],
  [{ pass }, "pass cards=[qs,2c,5d]", { cards: ["2C", "5D", "QS"] }],
  [{ play, stop: {} }, "th", { card: "TH" }],
  [
    { offer },
    "offer wool red wine wool 1,000",
    { give: ["Red wine", "wool", "wool"], price: 1000 },
  ],
  [{ offer }, 'offer 2 "red wine" ore', { give: ["Red wine", "ore"], price: 2 }],
  [{ offer }, "offer Price=-3 ore", { give: ["ore"], price: -3 }],
  [{ offer }, "offer 7", { give: [], price: 7 }],
  [{ clue }, "clue big cat 2", { clue: "big cat", count: 2 }],
  [{ clue }, 'clue "route 6" 2', { clue: "route 6", count: 2 }],
  [{ clue }, "clue “big  cat” 2", { clue: "big  cat", count: 2 }],
  [{ clue }, "3 Don't", { clue: "Don't", count: 3 }],
  [{ say }, 'say He said "no", [twice],', { words: 'He said "no", [twice],' }],
  [{ say }, "a=b <i> 7", { words: "a=b <i> 7" }],
  [{ say }, "say 42", { words: "42" }],
  [{ say }, String.raw`say words="a \"b\""`, { words: 'a "b"' }],
  [{ bid }, "bid 3 5", { count: 3, face: 5 }],
  [{ bid }, "bid face=3 count=5", { count: 5, face: 3 }],
  [{ jump }, "C1 c2", { piece: "c1", to: "c2" }],
  [{ jump }, "to=c2 C1", { piece: "c1", to: "c2" }],
  [{ trade }, "trade wool ore", { give: ["wool"], want: ["ore"] }],
  [{ trade }, "trade [wool] [ore, tea]", { give: ["wool"], want: ["ore", "tea"] }],
  [{ trade }, "trade wool [ore tea]", { give: ["wool"], want: ["ore", "tea"] }],
  [{ trade }, "trade [wool ore] tea", { give: ["ore", "wool"], want: ["tea"] }],
  [{ trade }, "trade wool want=ore tea", { give: ["wool"], want: ["ore", "tea"] }],
  [{ tell }, 'tell a "b c" d', { start: "a", middle: "b c", end: "d" }],
  [{ five }, "five 1 2 3 e=5 d=4", { a: 1, b: 2, c: 3, d: 4, e: 5 }],
  [{ say, stop: () => false }, "say stop it", { words: "stop it" }],
  [{ vote }, "Yes", { agrees: true }],
])("typed move %# is read: %2$s", (moves, typed, args) => {
  expect(type(moves, typed)).toEqual(args);
});

test.each([
  [{ pass }, "pass qs 2c", "cards must be 3 of QS, 2C, 5D, TH, not 2 of them."],
  [{ pass }, "pass qs 2c 9h", "but there is no 9h."],
  [{ pass }, "pass qs 2c 5d th", "not 4 of them."],
  [{ pass, play: () => false }, "play qs", '"play" cannot be played now.'],
  [{ play }, "9h", 'card must be one of QS, 2C, 5D, TH, not "9h".'],
  [{ play }, "play", "card must be one of QS, 2C, 5D, TH, but is missing."],
  [{ bid }, "bid 3 7", "face must be a whole number from 1 to 6, not 7."],
  [{ stop: {} }, "stop now", "stop takes no arguments."],
  [{ say, stop: {} }, "stpo", 'There is no move "stpo".'],
  [{ trade }, "trade wool ore tea", "as in: trade give=[...] want=[...]"],
  [{ trade }, "trade want=wool ore tea", UNCLEAR],
  [{ trade }, "trade [] [ore tea]", "want must be 1 to 3 of ore, tea, wool, but is missing."],
  [{ trade }, "trade [wool] [ore gold]", "want must be 1 to 3 of ore, tea, wool, but there is no"],
  [{ swap }, "swap ore wool", 'give must be wool, not "ore".'],
  [{ jump }, "c2 c1", 'piece must be a1 or c1, not "c2".'],
  [{ sell }, "sell 1,000", UNCLEAR],
  [{ use }, "use heal target=1", UNCLEAR],
  [{ bid }, "bid face=5 count=3 count=4", UNCLEAR],
  [{ tell }, "tell a b c d", UNCLEAR],
  [{ tell }, "x ".repeat(1600), "start must be text"],
  [{ say, stop: () => false }, "stop at=once", '"stop" cannot be played now.'],
  [{ say }, "wait", '"wait" cannot be played now.'],
  [{ say }, "x ".repeat(4000), "words must be text of 1 to 40 characters"],
])("wrong move %# is told why", (moves, typed, message) => {
  expect(() => type(moves, typed)).toThrow(message);
});

test("the legal actions alone are enough to read a move that is among them", () => {
  expect(type({ pass }, "pass qs 2c 5d", false)).toEqual({ cards: ["2C", "5D", "QS"] });
  expect(type({ bid }, "3 face=5", false)).toEqual({ count: 3, face: 5 });
  // They do not tell the author's order.
  const mark = () => ({ row: integer(1, 3), column: integer(1, 3) });
  expect(() => type({ mark }, "1 2", false)).toThrow(UNCLEAR);
});
