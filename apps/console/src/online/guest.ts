import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { type Client, connect } from "@games/client";
import { InputReader } from "@games/core";
import { WebSocket } from "ws";
import { dataPath, replaceDataFile } from "../files/data-folder";
import { readJsonFile } from "../files/json-files";

const FILE = "guests.json";
const FORMAT = 1;
const OWNER_ONLY = 0o600;

/** Who this user is at one server. The token goes to no other. */
interface Guest {
  readonly server: string;
  readonly name: string;
  readonly token: string;
}

/** Connects as the guest who had this name there before, or else as a new one. */
export function connectAsGuest(url: string, name = ""): Client {
  const server = new URL(url).origin;
  const find = (): Guest | undefined =>
    readGuests().find((guest) => guest.server === server && guest.name === name);
  if (!find()) {
    const guest = { server, name, token: randomBytes(16).toString("hex") };
    replaceDataFile(FILE, () => ({ format: FORMAT, guests: [...readGuests(), guest] }), OWNER_ONLY);
  }
  return connect(url, { token: find()?.token, name: name || undefined, WebSocket });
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
