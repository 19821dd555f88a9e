// The entry of a process that plays a JavaScript or TypeScript module. Its first line is what to load.
import { AsyncLocalStorage } from "node:async_hooks";
import { Socket } from "node:net";
import { createInterface } from "node:readline";
import type { GameTypes, Player } from "@games/core";
import { mainExport } from "@games/system";
import { createBotRunner } from "@games/table";
import { describeLoadError, Fault, threw } from "../errors";
import { load, type Source } from "../load";
import { type Answer, type Message, MODULE_CHANNEL, type StartMessage } from "./protocol";

type Factory = () => Player<GameTypes> | Promise<Player<GameTypes>>;

const channel = new Socket({ fd: MODULE_CHANNEL });
const lines = createInterface({ input: channel })[Symbol.asyncIterator]();
/** Rejects the request that started the running code, even from a timer that it set. */
const failWork = new AsyncLocalStorage<(error: unknown) => void>();

function reply(message: Answer): void {
  channel.write(`${JSON.stringify(message)}\n`);
}

/** Runs the bot's code, which fails too if a callback that it waits for throws. */
function contain<Value>(work: () => Value | Promise<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    Promise.resolve(failWork.run(reject, work)).then(resolve, reject);
  });
}

/** Once its move is answered, an error in a timer or a forgotten promise has nothing left to fail. */
function onStrayError(error: unknown): void {
  console.error(error);
  failWork.getStore()?.(error);
}

async function loadFactory(source: Source): Promise<Factory> {
  const factory = await load(source, mainExport);
  if (typeof factory === "function" && !/^class\b/.test(String(factory))) return factory as Factory;
  throw new Error("it must export a factory as its default: () => ({ choose(turn) { ... } })");
}

async function serve(factory: Factory): Promise<void> {
  let seated: { start: StartMessage; ask: ReturnType<typeof createBotRunner> } | undefined;
  const answer = async (message: Message): Promise<unknown> => {
    if (message.type === "start") {
      const player = await factory();
      if (typeof player?.choose !== "function") throw new Fault("has no choose method");
      seated = { start: message, ask: createBotRunner({ module: () => player }) };
    }
    if (message.type !== "turn" || !seated) return undefined;
    const { seat, seed } = seated.start;
    return seated.ask({ bot: "module", seed, observation: { ...message, seat } });
  };
  for await (const line of lines) {
    const message: Message = JSON.parse(line);
    if (message.type === "end") continue;
    try {
      reply({ action: await contain(() => answer(message)) });
    } catch (error) {
      if (!(error instanceof Fault)) console.error(error);
      reply({ fault: (error instanceof Fault ? error : threw(error)).message });
    }
  }
}

process.on("uncaughtException", onStrayError).on("unhandledRejection", onStrayError);
channel.on("error", () => process.exit());
try {
  const source: Source = JSON.parse((await lines.next()).value);
  const factory = await contain(() => loadFactory(source));
  reply({});
  await serve(factory);
  // Whatever timers the bot has left running.
  process.exit();
} catch (error) {
  reply({ fault: describeLoadError(error) });
}
