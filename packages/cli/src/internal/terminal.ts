// For the screens of our own games. It is no part of the API, and may change at any time.
export * from "../terminal/exit";
export * from "../terminal/key-decoder";
export * from "../terminal/output";
export * from "../terminal/progress";
export * from "../terminal/stdin";
export * from "../terminal/style";
