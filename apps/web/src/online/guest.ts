import { type Client, connect } from "@games/client";
import { InputReader } from "@games/core";
import { openSlot } from "../storage/open-slot";
import { LONGEST_NAME } from "../table/players";
import { Store } from "../ui/store";

// Two servers may share an origin, and neither may get the other's token.
const folder = new URL(".", location.href).pathname;
const slot = openSlot(`guest:${folder}`, "online identity", (data) => {
  const { token, name } = new InputReader(data, "It").fields(["token", "name"]);
  return { token: token.text(1, 1000), name: name.text(0, LONGEST_NAME) };
});
let client: Client | undefined;

/** What this browser's player is called online, as typed. */
export const guestName = new Store(slot.read()?.name ?? "");

/** This browser's line to the server, opened on first use. Its token makes it the same guest. */
export function guestClient(): Client {
  if (!client) {
    client = connect(location.href, { token: slot.read()?.token });
    renameGuest(guestName.value);
  }
  return client;
}

/** Changes the name for the matches to come. */
export function renameGuest(name: string): void {
  const { token, rename } = guestClient();
  guestName.value = name;
  rename(name.trim());
  slot.read();
  slot.write({ token, name });
}
