// What a game with screens of its own is built from. It is no part of the API, and changes freely.
export { useBoard } from "./play/use-board";
export * from "./play/web-game";
export * from "./setup/entries";
export type { CoveredCard } from "./shell/site";
export { useDraft } from "./storage/drafts";
export { Slot } from "./storage/slot";
export { Button } from "./ui/button";
export { DialogButton } from "./ui/dialog";
export * from "./ui/fields";
export * from "./ui/hooks";
export { Icon } from "./ui/icon";
export { Log } from "./ui/log";
export { attempt } from "./ui/notices";
export * from "./ui/tasks";
export { isTouch, pressVerb } from "./ui/touch";
