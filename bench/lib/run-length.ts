/** Whether `--long` was asked for. The runner says so in the environment, to leave the flags free. */
export const isLongRun = process.env.BENCH_LONG === "1";
