// For the screens of our own games. It is no part of the API, and may change at any time.
export * from "../ui/cursor";
export * from "../ui/menu";
export * from "../ui/screen";
export * from "../ui/transcript";
export * from "../ui/ui";
