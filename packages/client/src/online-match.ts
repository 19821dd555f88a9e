import type { GameError, GameTypes } from "@games/core";
import { Listeners } from "@games/core/internal";
import type { Observation } from "@games/table";
import type { Letter, Outbox } from "./outbox";
import { applyPatch } from "./patch";
import { platform } from "./platform";
import { type Transport, unavailable } from "./transport";
import type { MatchText, OnlineMatch } from "./types";

const REOPEN_WAIT = 2000;
const NONE = /* @__PURE__ */ Object.freeze([]);

/** The members of a match that are the server's word on its room, and what a server that lacks one means. */
const ROOM = {
  id: "",
  game: "",
  invite: null,
  status: "waiting",
  seats: NONE,
  clock: null,
  options: {},
  isOpen: false,
  fewestSeats: 0,
  host: null,
  isHost: false,
  wasRemoved: false,
  cancelledBy: null,
  declined: null,
  rematchId: null,
  rematchDeclinedBy: null,
  rulesChange: null,
};

type Room = Pick<OnlineMatch<GameTypes>, keyof typeof ROOM>;

/**
 * An observation as it travels. Its `events` are the last entry of its log, and `actions` are the
 * seat's latest legal ones, which stay through the rivals' turns so that only changes are sent.
 */
type Snapshot<T extends GameTypes> = Omit<Observation<T>, "events" | "legalActions"> & {
  readonly actions: readonly T["action"][];
  readonly text?: MatchText;
  readonly logStart?: number;
  readonly allowsTakebacks?: boolean;
};

/** What the matches of one client share. */
export interface ClientContext {
  readonly transport: Transport;
  readonly outbox: Outbox;
}

/** Which game a request is for, and whether its screen needs words. */
export interface GameChoice {
  readonly game: string;
  readonly version?: number;
  readonly words?: true;
}

/**
 * Sends a request that opens a match. It gives closures, which work unbound and inside a proxy.
 *
 * @param leftOver - An earlier client's request, to repeat.
 */
export async function openMatch<T extends GameTypes>(
  context: ClientContext,
  choice: GameChoice,
  type: string,
  details: object,
  leftOver?: Letter,
): Promise<OnlineMatch<T>> {
  const { transport, outbox } = context;
  const channel = ++transport.lastChannel;
  const listeners = new Listeners();
  const parts = {} as { table: Snapshot<T>; room: Room };
  let observation: Observation<T>;
  let isHidden = false;
  let letters: readonly Letter[] = NONE;
  let [isPatched, isOpen, isClosed, wasConnected] = [false, false, false, false];

  const isConnected = (): boolean => transport.isConnected && isOpen && !isClosed;
  function publish(): void {
    if (!parts.table || !parts.room || (!isPatched && wasConnected === isConnected())) return;
    [isPatched, wasConnected] = [false, isConnected()];
    observation = toObservation(parts.table);
    listeners.call();
  }
  async function reopen(): Promise<void> {
    // Until the first answer, the request that opens the match is itself sent again.
    if (!parts.room || !transport.channels.has(channel)) return;
    isOpen = false;
    const again = { ...choice, id: parts.room.id, isHidden: isHidden || undefined };
    await transport.requestOnce("open", channel, again).catch(() => {
      platform.setTimeout(() => transport.isConnected && !isOpen && reopen(), REOPEN_WAIT);
    });
  }
  async function send<Value>(request: string, ...values: unknown[]): Promise<Value> {
    if (isClosed) throw unavailable("closed", "The match is closed.");
    return transport.request(request, channel, ...values);
  }
  /** Sends a request that must not be lost: it outlasts the match's closing, and this page. */
  async function post(type: string, ...values: unknown[]): Promise<void> {
    if (isClosed) throw unavailable("closed", "The match is closed.");
    const [{ id: match, game }, { words }] = [parts.room, choice];
    const action = type === "act" ? (values[0] as string) : undefined;
    const letter = { match, game, type, action, values, key: transport.nextKey, words };
    outbox.add(letter);
    return deliver(letter, send(type, ...values));
  }
  async function deliver(letter: Letter, answer: Promise<void>): Promise<void> {
    setLetters([...letters, letter]);
    try {
      await answer;
      outbox.remove(letter);
    } catch (error) {
      outbox.giveUp(letter, error as GameError, isClosed);
      throw error;
    } finally {
      setLetters(letters.filter((other) => other !== letter));
    }
  }
  function setLetters(unanswered: readonly Letter[]): void {
    letters = unanswered;
    isPatched ||= !isConnected() && !isClosed;
    if (isClosed && letters.length === 0) transport.closeChannel(channel);
    publish();
  }
  function close(): void {
    isClosed = true;
    setLetters(letters);
  }

  transport.channels.set(channel, {
    patch(part, patch): void {
      const before = parts.table;
      isOpen = true;
      if (isClosed) return;
      parts[part] = applyPatch(parts[part], patch) as never;
      if (before?.revision && parts.table.revision === 0 && parts.table.view === null) {
        parts.table = withPosition(parts.table, before);
      }
      isPatched = true;
    },
    publish,
    reopen,
    isPlaying: () => parts.room?.status === "playing",
  });
  await transport.request(type, channel, { ...choice, ...details }).catch((error: unknown) => {
    transport.channels.delete(channel);
    throw error;
  });

  if (leftOver) {
    const { key, type, values } = leftOver;
    deliver(leftOver, send("again", { key, type, values })).catch(() => {});
    close();
  }

  const match: Omit<OnlineMatch<T>, keyof Room> = {
    get link(): string {
      const { status, invite, id } = parts.room;
      return (
        transport.site + (status === "waiting" && invite ? `#/join/${invite}` : `#/match/${id}`)
      );
    },
    get allowsTakebacks(): boolean {
      return parts.table.allowsTakebacks ?? true;
    },
    get logStart(): number {
      return parts.table.logStart ?? 0;
    },
    get unsent(): readonly Letter[] {
      return isConnected() ? NONE : letters;
    },
    get text(): MatchText | null {
      return parts.table.text ?? null;
    },
    get observation(): Observation<T> {
      return observation;
    },
    get isConnected(): boolean {
      return isConnected();
    },
    subscribe(listener): () => void {
      listener(observation);
      return listeners.add(() => listener(observation));
    },
    act: (action) => post("act", action, observation.revision),
    resign: () => post("resign"),
    offer: (kind) => post("offer", kind),
    answer: (accept) => post("answer", accept, observation.revision),
    claim: () => post("claim"),
    leave: () => post("leave"),
    sit: (seatOrTeam) => send("sit", seatOrTeam),
    remove: (seat) => send("remove", seat),
    addBot: (bot, seat) => send("add-bot", { bot, seat }),
    start: (settings = {}) => send("start", settings),
    setHidden(value): void {
      if (value !== isHidden) send("hide", value).catch(() => {});
      isHidden = value;
    },
    declineRematch: () => send("decline-rematch"),
    readLog: (from) => send("log", from),
    record: () => send("record"),
    drawings: (from) => send("drawings", from),
    rematch: () => openMatch(context, choice, "rematch", { id: parts.room.id }),
    now: () => transport.now(),
    close,
  };
  for (const key of Object.keys(ROOM) as (keyof Room)[]) {
    const get = (): unknown => parts.room[key] ?? ROOM[key];
    Object.defineProperty(match, key, { get, enumerable: true });
  }
  return match as OnlineMatch<T>;
}

/** Sends what an earlier client left in the outbox, in order. */
export async function sendLeftOvers(context: ClientContext): Promise<void> {
  for (const letter of context.outbox.read()) {
    const { game, words, match: id } = letter;
    await openMatch(context, { game, words }, "open", { id }, letter).catch((error) =>
      context.outbox.giveUp(letter, error, true),
    );
  }
}

/** A server whose rules have changed sends no position, so a screen keeps the one that it has. */
function withPosition<T extends GameTypes>(
  now: Snapshot<T>,
  { revision, step, view, log, logStart, text }: Snapshot<T>,
): Snapshot<T> {
  const outcome = now.text?.outcome ?? null;
  return { ...now, revision, step, view, log, logStart, text: text && { ...text, outcome } };
}

function toObservation<T extends GameTypes>(snapshot: Snapshot<T>): Observation<T> {
  const { actions, text: _, logStart: _start, allowsTakebacks: _allows, ...shown } = snapshot;
  const { seat, step, log, waitingFor, prompts } = shown;
  // A seat that has chosen to wait is not waited for, but has prompts.
  const mayAct = seat !== null && (waitingFor.includes(seat) || prompts?.length > 0);
  const last = log.at(-1);
  // Frozen, so that Vue does not wrap it, and it stays the same object.
  return Object.freeze({
    ...shown,
    events: last?.step === step ? last.events : NONE,
    legalActions: mayAct ? actions : NONE,
  });
}
