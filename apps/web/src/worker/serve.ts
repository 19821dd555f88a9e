/** The functions that a worker offers, by name. Inputs and results are JSON. */
export type Jobs = Record<string, (input: never) => unknown>;

/** What the page sends to a worker. */
export interface Request {
  readonly name: string;
  readonly input: unknown;
}

/** What a worker sends back. */
export type Reply = { readonly result: unknown } | { readonly error: string };

/** Answers the page's requests. A worker's module calls this once. */
export function serve(jobs: Jobs): void {
  addEventListener("message", async ({ data: { name, input } }: MessageEvent<Request>) => {
    let reply: Reply;
    try {
      reply = { result: await jobs[name]?.(input as never) };
    } catch (error) {
      reply = { error: (error as Error).message };
    }
    postMessage(reply);
  });
}
