/**
 * For a test in which one thing must overrun a real time limit while others keep to it. A short
 * limit is quick, but a busy machine may miss it, so `attempt` fails only if it does at each limit.
 */
export async function withinSomeLimit(attempt) {
  for (const milliseconds of [300, 2000]) {
    try {
      return await attempt(milliseconds);
    } catch {
      // The next limit tells whether the machine was at fault.
    }
  }
  return attempt(15_000);
}
