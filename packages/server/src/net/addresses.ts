import type { IncomingMessage } from "node:http";
import ipaddr from "ipaddr.js";
import proxyAddress from "proxy-addr";
import type { Limits } from "../limits";
import type { Log } from "../log";
import { TokenBucket } from "./token-bucket";

const MINUTE = 60_000;
const PROXY_HEADERS = ["x-forwarded-for", "x-real-ip", "forwarded"];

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
  readonly #log: Log;
  readonly #quotas = new Map<string, Quota>();

  constructor(limits: Limits, proxies: number, log: Log) {
    this.#limits = limits;
    this.#proxies = proxies;
    this.#log = log;
  }

  quotaOf(request: IncomingMessage): Quota {
    const network = this.#networkOf(request);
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

  /** `null` for a program on this machine. A visitor who cannot be told apart counts as the proxy. */
  #networkOf(request: IncomingMessage): string | null {
    // Each proxy adds its caller to the end of the header. What stands before those, anyone can write.
    const hops = proxyAddress.all(request).slice(0, this.#proxies + 1);
    const [caller, visitor] = [readAddress(hops[0]), readAddress(hops[this.#proxies])];
    if (this.#proxies > 0) {
      if (visitor) return networkOf(visitor);
      this.#complain(
        `X-Forwarded-For has ${hops.length - 1} entries, and proxies is ${this.#proxies}. Each proxy must add its caller's address.`,
      );
    } else if (PROXY_HEADERS.some((name) => name in request.headers)) {
      this.#complain("A request came through a proxy, but proxies is 0.");
    } else if (caller?.range() === "loopback") return null;
    return caller ? networkOf(caller) : "";
  }

  #complain(cause: string): void {
    const reason = `${cause} All its visitors now share one address's limits.`;
    this.#log("warn", "proxy-misconfigured", { reason });
  }
}

function readAddress(text = ""): ipaddr.IPv4 | ipaddr.IPv6 | undefined {
  // Some proxies add the port.
  const bare = text.replace(/(?<=\.\d+):\d+$|^\[|\](:\d+)?$/g, "");
  return ipaddr.isValid(bare) ? ipaddr.process(bare) : undefined;
}

/** An IPv4 address, or the first 64 bits of an IPv6 one, as a household has the rest. */
function networkOf(address: ipaddr.IPv4 | ipaddr.IPv6): string {
  return address.toByteArray().slice(0, 8).join();
}
