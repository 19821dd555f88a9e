import type { VNode } from "preact";
import { LONGEST_NAME } from "../table/players";
import { TextField } from "../ui/fields";
import { useChanges } from "../ui/store";
import { guestName, renameGuest } from "./guest";

/** The name that other players see. */
export function NameField(): VNode {
  useChanges(guestName);
  return (
    <TextField
      label="Your name"
      placeholder="Optional"
      maxLength={LONGEST_NAME}
      value={guestName.value}
      onChange={renameGuest}
    />
  );
}
