// What `@games/boards` bundles: nothing here has styles, or touches the page as it loads. It is no
// part of the API, and changes freely.
export { RecentMedian } from "./online/recent-median";
export { useKept } from "./storage/kept";
export { Button } from "./ui/button";
export { classes } from "./ui/classes";
export { useWindowEvent } from "./ui/focus";
export { Icon } from "./ui/icon";
export { Log } from "./ui/log";
export * from "./ui/store";
export { isTouch } from "./ui/touch";
