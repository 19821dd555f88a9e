import { type Client, connect } from "@games/client";
import { InputReader } from "@games/core";
import type { VNode } from "preact";
import { LONGEST_NAME } from "../play/sitters";
import { Slot } from "../storage/slot";
import { TextField } from "../ui/fields";
import { useRedraw } from "../ui/store";

// Two servers may share an origin, and neither may get the other's token.
const folder = new URL(".", location.href).pathname;
const slot = new Slot(`guest:${folder}`, "online identity", (data) => {
  const { token, name } = new InputReader(data, "It").fields(["token", "name"]);
  return { token: token.text(1, 1000), name: name.text(0, LONGEST_NAME) };
});
let client: Client | undefined;
/** What this browser's player is called online, as typed. */
let guestName = slot.read()?.name ?? "";

/** This browser's line to the server, opened on first use. Its token makes it the same guest. */
export function guestClient(): Client {
  if (!client) {
    client = connect(location.href, { token: slot.read()?.token });
    renameGuest(guestName);
  }
  return client;
}

/** Changes the name for the matches to come. */
function renameGuest(name: string): void {
  const { token, rename } = guestClient();
  guestName = name;
  rename(name.trim());
  slot.read();
  slot.write({ token, name });
}

/** The name that other players see. */
export function NameField(): VNode {
  const redraw = useRedraw();
  return (
    <TextField
      label="Your name"
      placeholder="Optional"
      maxLength={LONGEST_NAME}
      value={guestName}
      onChange={(name) => {
        renameGuest(name);
        redraw();
      }}
    />
  );
}
