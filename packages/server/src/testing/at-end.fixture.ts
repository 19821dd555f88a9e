// Vitest's own `onTestFinished` cannot tell apart tests that run at once.
import { AsyncLocalStorage } from "node:async_hooks";
import { afterAll, aroundEach, onTestFinished } from "vitest";

const running = new AsyncLocalStorage();
let suites = 0;

/** Cleans up after the test that calls it. */
export function atEnd(cleanUp) {
  (running.getStore()?.onTestFinished ?? onTestFinished)(cleanUp);
}

/** For a suite whose tests run at once. */
export function tellTestsApart() {
  suites++;
  aroundEach((run, context) => running.run(context, run));
  // While it is on, every promise is slower.
  afterAll(() => void (--suites === 0 && running.disable()));
}
