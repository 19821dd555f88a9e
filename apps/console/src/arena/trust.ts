import type { Command } from "commander";

let isTrusting = false;

/** Whether the running command was told not to confine the bots that it seats. */
export function trustsSeatedBots(): boolean {
  return isTrusting;
}

/** Adds `--trust` to each command that seats bots. */
export function addTrustFlags(program: Command): void {
  for (const command of program.commands) {
    if (!command.options.some(({ long }) => long === "--p1")) continue;
    command.option("--trust", "do not confine a bot from a file");
  }
  program.hook("preAction", (_, command) => {
    isTrusting = command.opts().trust === true;
  });
}
