import type { MatchSummary } from "@games/client";
import { GameError, InputReader } from "@games/core";
import { isMatchId, readInvite } from "../codes";
import type { Context } from "../context";
import { refused } from "../errors";
import { isTheirs, toSummary } from "../match/listing";
import type { Quota } from "../net/addresses";
import type { Game } from "../rules/game";
import type { SummaryRow } from "../store/store";
import { Channel, type Sender } from "./channel";
import type { Lobby, Visit } from "./lobby";
import { addBot, leave, remove, sit, start } from "./seating";

const LONGEST_NAME = 40;
const LONGEST_TEXT = 1000;
const LARGEST = Number.MAX_SAFE_INTEGER;
const ARRANGEMENTS = { sit, leave, remove, "add-bot": addBot, start };
const REPEATABLE = ["act", "resign", "offer", "answer", "claim", "leave"];
const OPENING_KEYS = [
  "game",
  "version",
  "words",
  "name",
  "setup",
  "invite",
  "id",
  "isHidden",
] as const;

/** Who is at the other end of a socket. */
export interface Caller {
  /** A hash, which gives away neither the token nor the operator's id. */
  readonly player: string;
  /** The name that the operator's `identify` insists on, if any. */
  readonly name: string | undefined;
  /** What the client calls itself, from one socket to the next. */
  readonly session: string;
  readonly quota: Quota;
}

/** Reads and does the requests of a client that has said hello. */
export class Requests {
  readonly #caller: Caller;
  readonly #sender: Sender;
  readonly #context: Context;
  readonly #lobby: Lobby;
  readonly #channels = new Map<number, Channel>();
  /** One socket's new matches are checked one by one, so that its options hold up one thread at most. */
  #making: Promise<unknown> | undefined;
  #isClosed = false;

  constructor(caller: Caller, sender: Sender, context: Context, lobby: Lobby) {
    this.#caller = caller;
    this.#sender = sender;
    this.#context = context;
    this.#lobby = lobby;
  }

  /** Returns the answer, or a promise of it. */
  handle(id: number, type: string, number: number, first: unknown, second: unknown): unknown {
    if (type !== "again")
      return this.#do(`${this.#caller.session}.${id}`, type, number, first, second);
    const fields = new InputReader(first, "The request").fields(["key", "type", "values"]);
    const [one, two] = fields.values.list(0, 2).map(({ value }) => value);
    const key = fields.key.text(1, 64);
    return this.#do(key, fields.type.choice(REPEATABLE), number, one, two);
  }

  /** @param request - What it is known by, so that it counts once. */
  #do(request: string, type: string, number: number, first: unknown, second: unknown): unknown {
    switch (type) {
      case "act": {
        const { messageBytes } = this.#context.limits;
        const action = new InputReader(first, "The action", "bad-action").text(0, messageBytes);
        const revision = readCount(second, "The revision", "bad-action");
        return this.#channel(number).act(request, action, revision);
      }
      case "resign":
        return this.#channel(number).resign(request);
      case "offer": {
        const kind = new InputReader(first, "The offer", "bad-action").choice(["draw", "takeback"]);
        return this.#channel(number).enter(request, (at, seat) => [
          { type, at, seat, kind, request },
        ]);
      }
      case "answer": {
        const accept = new InputReader(first, "The answer", "bad-action").boolean();
        const revision = readCount(second, "The revision", "bad-action");
        return this.#channel(number).enter(request, (at, seat) => [
          { type, at, seat, accept, revision, request },
        ]);
      }
      case "claim":
        return this.#channel(number).claim(request);
      case "close":
        this.#channels.get(number)?.close();
        return void this.#channels.delete(number);
      case "ping":
        return { now: this.#context.heartbeat.now() };
      default:
        if (!this.#caller.quota.requests.take()) throw refused("too-fast");
        return this.#handleInLobby(request, type, number, first);
    }
  }

  close(): void {
    this.#isClosed = true;
    for (const channel of this.#channels.values()) channel.close();
    this.#channels.clear();
  }

  async #handleInLobby(
    request: string,
    type: string,
    number: number,
    value: unknown,
  ): Promise<unknown> {
    const { store, games } = this.#context;
    const { player } = this.#caller;
    const summaries = (rows: SummaryRow[]): MatchSummary[] =>
      rows.filter(({ game }) => games.has(game)).map((row) => toSummary(row, player));
    switch (type) {
      case "games":
        return [...games.values()].map(({ about }) => about);
      case "mine":
        return summaries(
          [...(await store.unfinishedOf(player)), ...(await store.finishedOf(player))].filter(
            (row) => isTheirs(row, player),
          ),
        );
      case "public":
        return summaries(await store.publicMatches());
      case "look-up":
        return toSummary(await this.#find(new InputReader(value, "The invite"), true), player);
      case "record":
        return this.#channel(number).record();
      case "drawings":
        return this.#channel(number).drawings(readCount(value, "The step"));
      case "log":
        return this.#channel(number).readLog(readCount(value, "The entry"));
      case "sit":
      case "leave":
      case "remove":
      case "add-bot":
      case "start": {
        const channel = this.#channel(number);
        return channel.room.run(() => channel.arrange(request, ARRANGEMENTS[type], value));
      }
      case "hide": {
        const channel = this.#channel(number);
        channel.isHidden = new InputReader(value, "Whether it is hidden").boolean();
        return channel.room.plan();
      }
      case "decline-rematch":
        return this.#lobby.declineRematch(this.#channel(number));
      case "create":
      case "quick":
      case "join":
      case "open":
      case "rematch":
        return this.#open(request, type, number, value);
      default:
        throw refused("protocol", "There is no such request.");
    }
  }

  async #open(request: string, type: string, number: number, details: unknown): Promise<void> {
    const { player, name: fixedName } = this.#caller;
    const fields = new InputReader(details, "The request").fields(OPENING_KEYS);
    const game = this.#game(fields.game, fields.version);
    const name = (fixedName ?? fields.name.text(0, LONGEST_NAME, "")).trim();
    const hasWords = fields.words.boolean(false);
    const channel = new Channel(number, this.#sender, player, hasWords, this.#context);
    channel.isHidden = fields.isHidden.boolean(false);
    const most = this.#context.limits.matchesPerPlayer;
    if (!this.#channels.has(number) && this.#channels.size >= most) {
      throw refused("too-many", `One connection may have ${most} matches open. Close one first.`);
    }
    this.#channels.get(number)?.close();
    this.#channels.set(number, channel);
    try {
      await this.#enter(type, { channel, game, name, request }, fields);
    } catch (error) {
      channel.close();
      if (this.#channels.get(number) === channel) this.#channels.delete(number);
      throw error;
    }
  }

  async #enter(
    type: string,
    visit: Visit,
    fields: Record<"setup" | "invite" | "id", InputReader>,
  ): Promise<void> {
    const lobby = this.#lobby;
    if (type === "join") return lobby.join(visit, (await this.#find(fields.invite, false)).id);
    if (type === "open" || type === "rematch") {
      const id = fields.id.text(0, LONGEST_TEXT).trim();
      if (!isMatchId(id)) throw refused("not-found");
      return lobby[type](visit, id);
    }
    const make = async (): Promise<void> => {
      if (this.#isClosed) return;
      await lobby[type === "quick" ? "quickMatch" : "create"](visit, fields.setup.value);
    };
    this.#making = this.#making?.then(make, make) ?? make();
    await this.#making;
  }

  /** A wrong guess uses up some of the address's allowance, and without any, a right one fails too. */
  async #find(given: InputReader, mayBeId: boolean): Promise<SummaryRow> {
    const { guesses } = this.#caller.quota;
    const text = given.text(0, LONGEST_TEXT).trim();
    if (!guesses.take()) throw refused("too-fast", "Too many invites were wrong. Wait a minute.");
    const [column, code] =
      mayBeId && isMatchId(text)
        ? (["id", text] as const)
        : (["invite", readInvite(text)] as const);
    const row = code && (await this.#context.store.find(column, code));
    if (!row) throw refused("not-found");
    guesses.giveBack();
    // An invite is for taking a seat, and may have been passed around for that. It is no way to watch.
    const isSpent = column === "invite" && row.status !== "waiting" && !row.is_public;
    if (!isSpent || toSummary(row, this.#caller.player).seat !== null) return row;
    throw refused(row.status === "cancelled" ? "cancelled" : "full");
  }

  #game(id: InputReader, version: InputReader): Game {
    const { games } = this.#context;
    const game = games.get(id.choice([...games.keys()])) as Game;
    const { title, version: ours } = game.about;
    const theirs = version.integer(1, LARGEST, ours);
    if (theirs === ours) return game;
    const message = `The server has version ${ours} of ${title}'s rules, and this client version ${theirs}.`;
    throw new GameError("refused", message, { fault: "wrong-version" });
  }

  #channel(number: number): Channel {
    const channel = this.#channels.get(number);
    if (!channel) throw refused("not-open");
    return channel;
  }
}

function readCount(value: unknown, name: string, code?: GameError["code"]): number {
  return new InputReader(value, name, code).integer(0, LARGEST);
}
