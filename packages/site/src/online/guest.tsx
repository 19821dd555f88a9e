import { type Client, connect, type UnsentRequest } from "@games/client";
import { InputReader } from "@games/core";
import type { VNode } from "preact";
import { LONGEST_NAME } from "../setup/sitters";
import { findCard } from "../shell/site";
import { Slot } from "../storage/slot";
import { TextField } from "../ui/fields";
import { useRedraw } from "../ui/hooks";
import { dismiss, notify } from "../ui/notices";
import { nameRequest } from "./words";

// Two servers may share an origin, and neither may get the other's token.
const folder = new URL(".", location.href).pathname;
const slot = new Slot(`guest:${folder}`, "online identity", (data) => {
  const { token, name } = new InputReader(data, "It").fields(["token", "name"]);
  return { token: token.text(1, 1000), name: name.text(0, LONGEST_NAME) };
});
// A browser that blocks storage throws at the very mention of `localStorage`.
const storage = {
  getItem: (key: string): string | null => localStorage.getItem(key),
  setItem: (key: string, value: string): void => localStorage.setItem(key, value),
};
let client: Client | undefined;
/** What this browser's player is called online, as typed. */
let guestName = slot.read()?.name ?? "";

/** This browser's line to the server, opened on first use. Its token makes it the same guest. */
export function guestClient(): Client {
  if (!client) {
    client = connect(location.href, { token: slot.read()?.token, storage, onUndelivered });
    renameGuest(guestName);
  }
  return client;
}

function onUndelivered(request: UnsentRequest, { message }: Error): void {
  const { match, game } = request;
  notify({
    topic: `undelivered ${match}`,
    text: `${nameRequest(request)} in ${findCard(game)?.title ?? game} did not count. ${message}`,
  });
  // The page that has been left reports the same refusal, without saying of what.
  setTimeout(() => dismiss("refusal"));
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
