/** The part of a `WebSocket` that the client uses. */
export interface Socket {
  onopen: (() => void) | null;
  onmessage: ((event: { data: unknown }) => void) | null;
  onclose: (() => void) | null;
  onerror: (() => void) | null;
  send(text: string): void;
  close(): void;
  /** Only `ws` has it. Its `close` would wait half a minute for a server that is gone. */
  terminate?(): void;
}

export type SocketClass = new (url: string) => Socket;

/** What pages and Node have in common. The package compiles with the types of neither. */
export const platform = globalThis as unknown as {
  readonly WebSocket?: SocketClass;
  readonly TextEncoder: new () => { encode(text: string): Uint8Array };
  readonly crypto: { getRandomValues(bytes: Uint8Array): Uint8Array };
  readonly performance: { now(): number };
  setTimeout(callback: () => void, milliseconds: number): unknown;
  clearTimeout(handle: unknown): void;
};

/** So many unguessable bytes, in hexadecimal. */
export function randomHex(bytes: number): string {
  const random = platform.crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(random, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
