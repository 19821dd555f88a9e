import type { IncomingMessage } from "node:http";
import ipaddr from "ipaddr.js";
import proxyAddress from "proxy-addr";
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
    // Each proxy adds its caller to the end of the header. What stands before those, anyone can write.
    const network = networkOf(proxyAddress(request, (_, hop) => hop < this.#proxies) ?? "");
    if (network === null) return new Quota(this.#limits);
    const quota = this.#quotas.get(network) ?? new Quota(this.#limits);
    this.#quotas.set(network, quota);
    return quota;
  }

  forgetIdle(): void {
    for (const [network, { sockets, requests, guesses }] of this.#quotas) {
      if (sockets === 0 && requests.isFull && guesses.isFull) this.#quotas.delete(network);
    }
  }
}

/** An IPv4 address, or the first 64 bits of an IPv6 one, as a household has the rest. `null` for loopback. */
function networkOf(text: string): string | null {
  // Some proxies add the port.
  const bare = text.replace(/(?<=\.\d+):\d+$/, "");
  if (!ipaddr.isValid(bare)) return bare;
  const address = ipaddr.process(bare);
  return address.range() === "loopback" ? null : address.toByteArray().slice(0, 8).join();
}
