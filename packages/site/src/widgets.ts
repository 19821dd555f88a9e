// What `@games/boards` bundles: nothing here has styles, or touches the page as it loads. It is no
// part of the API, and changes freely.
export { RecentMedian } from "./online/recent-median";
export { Button } from "./ui/button";
export { classes } from "./ui/classes";
export * from "./ui/hooks";
export { Icon } from "./ui/icon";
export { Log } from "./ui/log";
export { isTouch } from "./ui/touch";
