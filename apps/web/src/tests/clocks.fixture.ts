// Scripts that change how time passes in a page. Each runs there, before the site does.

/**
 * The site times taps by their events, which here are a second apart however fast the test is.
 * While `window.isDoubleTap` is set, they are no time apart however busy the machine is.
 */
export function paceTaps() {
  let now = 0;
  addEventListener("pointerdown", () => (now += window.isDoubleTap ? 0 : 1000), true);
  Object.defineProperty(PointerEvent.prototype, "timeStamp", { get: () => now });
}

/** A short timer fires at once, and the page's clock jumps to when it was due. */
export function hurryTime() {
  const { setTimeout } = window;
  const realNow = performance.now.bind(performance);
  let skipped = 0;
  performance.now = () => realNow() + skipped;
  window.setTimeout = (call, delay = 0) => {
    if (delay >= 5000) return setTimeout(call, delay);
    const due = performance.now() + delay;
    return setTimeout(() => {
      skipped += Math.max(0, due - performance.now());
      call();
    });
  };
}

/** Time passes only in `runFor`. */
export function stopTime() {
  const { setTimeout } = window;
  const timers = new Map();
  let [now, lastId] = [0, 0];
  function add(call, delay = 0, repeats = false) {
    timers.set(++lastId, { call, delay, repeats, due: now + delay });
    return lastId;
  }
  performance.now = () => now;
  window.setTimeout = (call, delay) => add(call, delay);
  window.setInterval = (call, delay) => add(call, delay, true);
  window.requestAnimationFrame = (call) => add(call, 16);
  window.clearTimeout =
    window.clearInterval =
    window.cancelAnimationFrame =
      (id) => timers.delete(id);
  window.runFor = async (milliseconds) => {
    const end = now + milliseconds;
    for (;;) {
      const [[id, timer] = []] = [...timers].sort(([, a], [, b]) => a.due - b.due);
      if (!(timer?.due <= end)) break;
      now = timer.due;
      if (timer.repeats) timer.due += timer.delay;
      else timers.delete(id);
      timer.call();
      // What the timer has started is drawn before the next.
      await new Promise((resolve) => setTimeout(resolve));
    }
    now = end;
  };
}

export const runFor = (page, milliseconds) => page.evaluate(`runFor(${milliseconds})`);
