/** V8 has renamed this setting, and Node refuses to start with a flag that it lacks. */
const OPTIMIZE_LATER: Record<string, string[]> = {
  v20: ["--interrupt-budget=700000"],
  v22: ["--invocation-count-for-turbofan=30000"],
  v24: ["--invocation-count-for-turbofan=30000"],
};

/** Most code in a test runs too briefly to repay optimizing, which took a sixth of the tests' CPU time. */
export const NODE_FLAGS = OPTIMIZE_LATER[process.version.slice(0, 3)] ?? [];
