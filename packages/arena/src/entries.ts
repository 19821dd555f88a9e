// The scripts that are built beside the library. These paths hold from `src` as from `dist`.

export function workerScript(): URL {
  return new URL("../dist/arena-worker.js", import.meta.url);
}

export function moduleHostScript(): URL {
  return new URL("../dist/arena-module-host.js", import.meta.url);
}
