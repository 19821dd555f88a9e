import type { GameDefinition, GameTypes } from "@games/core";
import type { Limits } from "./limits";
import type { LogEvent } from "./log";

/** What a server hosts, and how. */
export interface ServerSettings {
  /**
   * The games. Give each as a module's URL, path or package name. Only then can it be loaded in
   * workers, which bots and protection from stalls need. The module's default export, or else its
   * only definition, is the game.
   */
  readonly games: readonly (GameDefinition<GameTypes> | URL | string)[];
  /** A SQLite file for one node, or a `postgres://` URL for any number. */
  readonly store: string;
  /** A folder of static files to serve. It is read once, and its pages get `<meta name="games-server">`. */
  readonly site?: string | URL;
  /** The origins of other sites whose pages may connect, such as `"https://example.com"`. */
  readonly origins?: readonly string[];
  /** How many proxies in front add to `X-Forwarded-For`. Limits by address need it. By default 0. */
  readonly proxies?: number;
  /** Those to change. */
  readonly limits?: Partial<Limits>;
  /**
   * A module whose default export, `(game: string) => Promise<GameDefinition>`, loads the games in the
   * workers. It must give every worker the same version.
   */
  readonly loader?: URL | string;
  /** Says who a client is, or gives `null` or throws to turn it away. By default, each token is a guest. */
  identify?(caller: Credentials): Identity | null | Promise<Identity | null>;
  /** Takes each event. By default, warnings and errors go to standard error as lines of JSON. */
  log?(event: LogEvent): void;
}

/** What a client brings. */
export interface Credentials {
  /** As given to `connect`. */
  readonly token: string;
  /** Those of its socket's HTTP request, cookies included. */
  readonly headers: Readonly<Record<string, string | string[] | undefined>>;
}

/** One of your users. */
export interface Identity {
  /** The same id is the same player. It is stored hashed, and never sent to anyone. */
  readonly id: string;
  /** What others see. Without it, the client chooses. */
  readonly name?: string;
}

/** One node. */
export interface Server {
  /** Serves the site, `/health` and `/socket`, by default on a free port of loopback. Resolves to its URL. */
  listen(address?: { port?: number; host?: string }): Promise<string>;
  /**
   * Serves the same on your own `http.Server`, under a path, and leaves it all other requests. Call
   * it once that server has its request listener. Clients connect to the path's URL.
   */
  attach(http: { on(event: "upgrade", listener: () => void): unknown }, path?: string): void;
  /** Answers the requests in hand, sends the clients elsewhere, and frees all that it holds. */
  close(): Promise<void>;
}

export type Writable<Value> = { -readonly [Key in keyof Value]: Value[Key] };
