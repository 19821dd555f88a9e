const USE_RNG =
  "Rules must take all chance from the rng that they are given, and cannot read the clock, or a game will not replay";

function forbid(call: string): () => never {
  return () => {
    throw new Error(`A rule called ${call}. ${USE_RNG}.`);
  };
}

const forbiddenRandom = /* @__PURE__ */ forbid("Math.random()");
const forbiddenNow = /* @__PURE__ */ forbid("Date.now()");
const forbiddenDate = /* @__PURE__ */ forbid("new Date()");
/** A date of a given time is the same in every replay, so it stays allowed. */
const DATE_TRAPS: ProxyHandler<DateConstructor> = {
  apply: forbiddenDate,
  construct: (target, args) =>
    args.length > 0 ? Reflect.construct(target, args) : forbiddenDate(),
  get: (target, key) => (key === "now" ? forbiddenNow : Reflect.get(target, key)),
};

/**
 * Runs a game's rules so that `Math.random()`, `Date.now()` and `new Date()` throw an error that
 * names the call. They work again once `work` returns, so it must not be asynchronous.
 */
export function withoutAmbientChance<Result>(work: () => Result): Result {
  // biome-ignore lint/nursery/noJsRestrictedProperties: it is put back, and never called.
  const { random } = Math;
  const date = Date;
  Math.random = forbiddenRandom;
  globalThis.Date = new Proxy(date, DATE_TRAPS);
  try {
    return work();
  } finally {
    Math.random = random;
    globalThis.Date = date;
  }
}
