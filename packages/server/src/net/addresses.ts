import type { IncomingMessage } from "node:http";
import type { Limits } from "../limits";
import { TokenBucket } from "./token-bucket";

const MINUTE = 60_000;

/** What the sockets from one address share. */
export class Quota {
  readonly requests: TokenBucket;
  readonly guesses: TokenBucket;
  sockets = 0;

  constructor(limits: Limits) {
    this.requests = new TokenBucket(limits.lobbyRequestsPerMinute, MINUTE);
    this.guesses = new TokenBucket(limits.guessesPerMinute, MINUTE);
  }
}

/** Each address's quota, for as long as it has used any of it. */
export class Addresses {
  readonly #limits: Limits;
  readonly #proxies: number;
  readonly #quotas = new Map<string, Quota>();

  constructor(limits: Limits, proxies: number) {
    this.#limits = limits;
    this.#proxies = proxies;
  }

  /** A loopback address may be a proxy with everyone behind it, so each such socket has its own. */
  quotaOf(request: IncomingMessage): Quota {
    const address = this.#addressOf(request);
    if (/^(127\.|::1$)/.test(address)) return new Quota(this.#limits);
    const network = address.includes(":") ? networkOf(address) : address;
    const quota = this.#quotas.get(network) ?? new Quota(this.#limits);
    this.#quotas.set(network, quota);
    return quota;
  }

  forgetIdle(): void {
    for (const [network, { sockets, requests, guesses }] of this.#quotas) {
      if (sockets === 0 && requests.isFull && guesses.isFull) this.#quotas.delete(network);
    }
  }

  /** Each proxy adds its caller to the end of the header. What stands before those, anyone can write. */
  #addressOf({ headers, socket }: IncomingMessage): string {
    const forwarded = this.#proxies > 0 ? String(headers["x-forwarded-for"] ?? "").split(",") : [];
    const address = forwarded.at(-this.#proxies)?.trim() || socket.remoteAddress;
    return (address ?? "").replace(/^::ffff:(?=.*\.)|(?<=\.\d+):\d+$/gi, "");
  }
}

/** The first 64 bits of an IPv6 address, as one household has all the rest. */
function networkOf(address: string): string {
  const [head = [], tail = []] = address.split("::").map((part) => part.split(":").filter(Boolean));
  const zeros = new Array(Math.max(0, 8 - head.length - tail.length)).fill("0");
  return [...head, ...zeros, ...tail].slice(0, 4).join(":");
}
