import { fileFailure } from "../errors";

/** Listens on the port that was asked for; without one, on the usual port, or on any if that is taken. */
export async function listenNear<Result>(
  host: string,
  port: number | undefined,
  usual: number,
  listen: (port: number) => Promise<Result>,
): Promise<Result> {
  try {
    return await listen(port ?? usual);
  } catch (error) {
    const isTaken = (error as NodeJS.ErrnoException).code === "EADDRINUSE";
    if (isTaken && port === undefined) return listen(0);
    throw fileFailure(`Cannot listen on ${host}, port ${port ?? usual}`, error);
  }
}
