// For the screens of our own games. It is no part of the API, and may change at any time.
export * from "../play/lineup";
export * from "../play/screens";
export * from "../play/stage";
export * from "../play/story";
