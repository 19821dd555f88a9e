import { expect, test } from "vitest";
import { makeRoute, parseRoute } from "./route";

test.each([
  ["#/join/RM5XJWJHRR).", { page: "join", name: "RM5XJWJHRR" }],
  [makeRoute("join", "rm5xj wjhrr"), { page: "join", name: "rm5xj wjhrr" }],
  ["#/match/a-b_c/", { page: "match", name: "a-b_c" }],
  ["#/online", { page: "online", name: "" }],
  [makeRoute("online", "a/b & 100%"), { page: "online", name: "a/b & 100%" }],
  [makeRoute("dés / a+b 100%", "new"), { page: "form", game: "dés / a+b 100%" }],
  ["#/100%", { page: "game", game: "100%" }],
  [makeRoute("catch", "1.a-b_c"), { page: "replay", game: "catch", link: "1.a-b_c" }],
])("%s is read as its page", (fragment, route) => {
  expect(parseRoute(fragment)).toEqual(route);
});
