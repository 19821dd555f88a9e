import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { type Client, connect } from "@games/client";
import { InputReader } from "@games/core";
import { OWNER_ONLY } from "@games/system";
import { WebSocket } from "ws";
import { dataPath, replaceDataFile } from "../files/data-folder";
import { readJsonFile } from "../files/json-files";

const FILE = "guests.json";
const FORMAT = 1;

/** Who this user is at one server. The token goes to no other. */
interface Guest {
  /** Its origin and path, up to a slash. Earlier releases kept the origin alone. */
  readonly server: string;
  readonly name: string;
  readonly token: string;
}

/** Connects as the guest who had this name there before, or else as a new one. */
export function connectAsGuest(url: string, name = ""): Client {
  const { origin, pathname } = new URL(url);
  // Two servers may share an origin, and neither may get the other's token.
  const server = origin + pathname.replace(/index\.html$/, "").replace(/\/?$/, "/");
  const find = (place: string): Guest | undefined =>
    readGuests().find((guest) => guest.server === place && guest.name === name);
  if (!find(server) && !find(origin)) {
    changeGuests((guests) => [...guests, { server, name, token: randomBytes(16).toString("hex") }]);
  }
  const { server: place, token } = (find(server) ?? find(origin)) as Guest;
  const client = connect(url, { token, name: name || undefined, WebSocket });
  // A token without a path belongs to the first server that answers. A mistyped path has none.
  if (place === origin) {
    const stop = client.subscribe((isConnected) => {
      if (!isConnected) return;
      stop();
      changeGuests((all) => all.map((one) => (one.token === token ? { ...one, server } : one)));
    });
  }
  return client;
}

function changeGuests(change: (guests: Guest[]) => Guest[]): void {
  replaceDataFile(FILE, () => ({ format: FORMAT, guests: change(readGuests()) }), OWNER_ONLY);
}

function readGuests(): Guest[] {
  if (!existsSync(dataPath(FILE))) return [];
  return readJsonFile(dataPath(FILE), (json) => {
    const file = new InputReader(json, "The file", "bad-record");
    const { format } = Object(json);
    if (format > FORMAT) file.refuse(`has format ${format}, newer than this release can read`);
    const fields = file.fields(["format", "guests"]);
    fields.format.choice([FORMAT]);
    return fields.guests.list(0, Infinity).map((guest) => {
      const { server, name, token } = guest.fields(["server", "name", "token"]);
      return {
        server: server.text(1, Infinity),
        name: name.text(0, Infinity),
        token: token.text(1, 200),
      };
    });
  });
}
