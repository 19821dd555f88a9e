import { fork } from "node:child_process";
import { once } from "node:events";

/** A server's use of the processor, in all its threads, and of its open sockets, both ways. */
export interface Usage {
  readonly seconds: number;
  readonly bytes: number;
}

export type ServerKind = "ours" | "theirs" | "relay";

export interface ServerProcess {
  readonly url: string;
  usage(): Promise<Usage>;
  /** The bytes of each thread, by its id. */
  heap(): Promise<Record<string, number>>;
  kill(): void;
}

/** Starts a server. Only ours needs a store. It ends with this process. */
export async function startServer(kind: ServerKind, store = ""): Promise<ServerProcess> {
  const child = fork(new URL("./serve.ts", import.meta.url), [kind, store]);
  const answer = async <Value>(): Promise<Value> => (await once(child, "message"))[0];
  function ask<Value>(question: string): Promise<Value> {
    child.send(question);
    return answer();
  }
  return {
    url: await answer(),
    usage: () => ask("usage"),
    heap: () => ask("heap"),
    kill: () => child.kill("SIGKILL"),
  };
}
