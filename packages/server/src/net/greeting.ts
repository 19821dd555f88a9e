import type { IncomingHttpHeaders } from "node:http";
import { InputReader } from "@games/core";
import { hash } from "../codes";
import type { Context } from "../context";
import { messageOf, refused } from "../errors";
import type { Quota } from "./addresses";

const PROTOCOL = 1;
const [SHORTEST_TOKEN, LONGEST_TOKEN] = [16, 8192];
const LONGEST_NAME = 300;

/** Who is at the other end of a socket. */
export interface Caller {
  /** A hash, which gives away neither the token nor the operator's id. */
  readonly player: string;
  /** The name that the operator's `identify` insists on, if any. */
  readonly name?: string;
  /** What the client calls itself, from one socket to the next. */
  readonly session: string;
  readonly quota: Quota;
}

export async function readHello(
  hello: unknown,
  headers: IncomingHttpHeaders,
  quota: Quota,
  { settings: { identify }, heartbeat, log }: Context,
): Promise<Caller> {
  const protocol = new InputReader(Object(hello).protocol, "The protocol").integer(1, 1e9);
  if (protocol !== PROTOCOL) {
    const versions = `This server speaks version ${PROTOCOL} of the protocol, and the client version ${protocol}.`;
    throw refused("protocol", versions);
  }
  if (heartbeat.failure && !heartbeat.failure.isRefusal) throw heartbeat.failure;
  const fields = new InputReader(hello, "The greeting").fields(["protocol", "token", "session"]);
  const [session, token] = [fields.session.text(8, 32), fields.token.value];
  // It is the only text of a client's that is stored as it is, and not as JSON.
  if (/[\p{Cc}\p{Cs}]/u.test(session)) fields.session.expected("printable text");
  const shortest = identify ? 0 : SHORTEST_TOKEN;
  if (typeof token !== "string" || token.length < shortest || token.length > LONGEST_TOKEN) {
    throw refused("unauthorized", `A token must have ${shortest} to ${LONGEST_TOKEN} characters.`);
  }
  if (!identify) return { player: hash("guest", token), session, quota };
  try {
    const { id, name } = Object(await identify({ token, headers }));
    if (typeof id === "number" || (typeof id === "string" && id !== "")) {
      return { player: hash("user", `${id}`), name: name?.slice(0, LONGEST_NAME), session, quota };
    }
  } catch (error) {
    // Its message may quote the token.
    const cause = token ? messageOf(error).replaceAll(token, "[token]") : messageOf(error);
    log("error", "identify-failed", { error: cause });
  }
  throw refused("unauthorized");
}
