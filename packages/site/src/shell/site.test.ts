import { afterEach, expect, test, vi } from "vitest";

afterEach(() => vi.unstubAllGlobals());

test.each([
  [["hearts", "match"], 'The site itself uses the id "match".'],
  [["theme"], 'The site itself uses the id "theme".'],
  [["hearts", "go", "hearts"], 'Two games have the id "hearts".'],
])("games with the ids %j are refused", async (ids, message) => {
  vi.stubGlobal("document", { querySelector: () => null });
  const { setUpSite } = await import("./site");
  expect(() => setUpSite({ games: ids.map((id) => ({ rules: { id } })) })).toThrow(message);
});
