// For the screens of our own games. It is no part of the API, and may change at any time.
export * from "../terminal/text";
