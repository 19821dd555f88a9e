import type { GameTypes } from "@games/core";
import { Listeners } from "@games/core/internal";
import type { Observation } from "@games/table";
import { applyPatch } from "./patch";
import { platform } from "./platform";
import { type Transport, unavailable } from "./transport";
import type { MatchText, OnlineMatch } from "./types";

const REOPEN_WAIT = 2000;
const NONE = /* @__PURE__ */ Object.freeze([]);

type Room = Pick<
  OnlineMatch<GameTypes>,
  "id" | "invite" | "game" | "status" | "seats" | "clock" | "rematchId" | "rulesChange"
>;

/**
 * An observation as it travels. Its `events` are the last entry of its log, and `actions` are the
 * seat's latest legal ones, which stay through the rivals' turns so that only changes are sent.
 */
type Snapshot<T extends GameTypes> = Omit<Observation<T>, "events" | "legalActions"> & {
  readonly actions: readonly T["action"][];
  readonly text?: MatchText;
};

/** What the matches of one client share. */
export interface ClientContext {
  readonly transport: Transport;
  readonly site: string;
  nextChannel(): number;
}

/** Which game a request is for, and whether its screen needs words. */
export interface GameChoice {
  readonly game: string;
  readonly version?: number;
  readonly words?: true;
}

/** Sends a request that opens a match. It gives closures, which work unbound and inside a proxy. */
export async function openMatch<T extends GameTypes>(
  context: ClientContext,
  choice: GameChoice,
  type: string,
  details: object,
): Promise<OnlineMatch<T>> {
  const { transport, site } = context;
  const channel = context.nextChannel();
  const listeners = new Listeners();
  const parts = {} as { table: Snapshot<T>; room: Room };
  let observation: Observation<T>;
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
    if (!parts.room || isClosed) return;
    isOpen = false;
    try {
      await transport.requestOnce("open", channel, { ...choice, id: parts.room.id });
    } catch {
      platform.setTimeout(() => transport.isConnected && !isOpen && reopen(), REOPEN_WAIT);
    }
  }
  async function send<Value>(request: string, ...values: unknown[]): Promise<Value> {
    if (isClosed) throw unavailable("closed", "The match is closed.");
    return transport.request(request, channel, ...values);
  }
  function close(): void {
    isClosed = true;
    transport.closeChannel(channel);
    publish();
  }

  transport.channels.set(channel, {
    patch(part, patch): void {
      const before = parts.table;
      parts[part] = applyPatch(parts[part], patch) as never;
      if (before?.revision && parts.table.revision === 0 && parts.table.view === null) {
        parts.table = withPosition(parts.table, before);
      }
      [isPatched, isOpen] = [true, true];
    },
    publish,
    reopen,
  });
  await transport.request(type, channel, { ...choice, ...details }).catch((error: unknown) => {
    transport.channels.delete(channel);
    throw error;
  });

  return {
    id: parts.room.id,
    game: parts.room.game,
    invite: parts.room.invite,
    clock: parts.room.clock,
    get link(): string {
      const { status, invite, id } = parts.room;
      return status === "waiting" && invite ? `${site}#/join/${invite}` : `${site}#/match/${id}`;
    },
    get status(): Room["status"] {
      return parts.room.status;
    },
    get rulesChange(): string | null {
      return parts.room.rulesChange ?? null;
    },
    get seats(): Room["seats"] {
      return parts.room.seats;
    },
    get rematchId(): string | null {
      return parts.room.rematchId;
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
    act: (action) => send("act", action, observation.revision),
    resign: () => send("resign"),
    offer: (kind) => send("offer", kind),
    answer: (accept) => send("answer", accept, observation.revision),
    claim: () => send("claim"),
    record: () => send("record"),
    drawings: (from) => send("drawings", from),
    rematch: () => openMatch(context, choice, "rematch", { id: parts.room.id }),
    now: () => transport.now(),
    close,
  };
}

/** A server whose rules have changed sends no position, so a screen keeps the one that it has. */
function withPosition<T extends GameTypes>(
  now: Snapshot<T>,
  { revision, step, view, log, text }: Snapshot<T>,
): Snapshot<T> {
  const outcome = now.text?.outcome ?? null;
  return { ...now, revision, step, view, log, text: text && { ...text, outcome } };
}

function toObservation<T extends GameTypes>(snapshot: Snapshot<T>): Observation<T> {
  const { actions, text: _, ...shown } = snapshot;
  const { seat, step, log, waitingFor } = shown;
  const last = log.at(-1);
  // Frozen, so that Vue does not wrap it, and it stays the same object.
  return Object.freeze({
    ...shown,
    events: last?.step === step ? last.events : NONE,
    legalActions: seat !== null && waitingFor.includes(seat) ? actions : NONE,
  });
}
