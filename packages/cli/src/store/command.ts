import { type Command, InvalidArgumentError } from "commander";
import { addCommand, fileName } from "../arguments";
import { STORE_FLAG } from "../serve/command";

const HOURS = { h: 1, d: 24, w: 168 };

export function addStore(program: Command): void {
  const load = (): Promise<typeof import("./store")> => import("./store");
  const store = addCommand(program, "store", "Back up, restore or prune a server's matches", [
    "store backup monday.db",
    "store restore monday.db",
    "store prune --older-than 90d --store postgres://games@db.example.com/games",
  ]);
  const add = (name: string, description: string, example: string): Command =>
    addCommand(store, name, description, [`store ${name} ${example}`]).option(...STORE_FLAG);
  add("backup", "Copy the store to a new file, while play goes on", "monday.db")
    .argument("<file>", "the backup to write", fileName)
    .action(async (file, flags) => (await load()).backUp(file, flags));
  add("restore", "Replace a stopped server's store, and keep the old one", "monday.db")
    .argument("<file>", "the backup to read", fileName)
    .action(async (file, flags) => (await load()).restore(file, flags));
  add("prune", "Count old finished matches, or with --yes delete them", "--older-than 90d --yes")
    .requiredOption("--older-than <age>", "since a player last had it open: 12h, 90d or 8w", age)
    .option("--yes", "delete them")
    .action(async (flags) => (await load()).prune(flags));
}

/** In milliseconds. A bare number is refused, as a wrong guess at its unit would delete too much. */
function age(text: string): number {
  const [, count, unit] =
    /^(\d{1,5}) *(h|hours?|d|days?|w|weeks?)$/.exec(text.trim().toLowerCase()) ?? [];
  if (!unit) throw new InvalidArgumentError("It must be hours, days or weeks: 12h, 90d or 8w.");
  return Number(count) * HOURS[unit[0] as keyof typeof HOURS] * 3_600_000;
}
