import { existsSync, lstatSync, readlinkSync, statSync } from "node:fs";
import { dirname, join, resolve, sep } from "node:path";
import { ancestors, realPath } from "./paths";

type Mount = "shown" | "hidden" | { readonly target: string };

/** What a sandbox has of the machine's files, all read-only. The deepest rule for a path decides. */
export class Mounts {
  readonly #mounts = new Map<string, Mount>();

  /** Shows a real path. A link is shown as a link, since a bot's could lead anywhere. */
  show(path: string): void {
    const stats = lstatSync(path, { throwIfNoEntry: false });
    if (stats?.isSymbolicLink()) this.#mounts.set(path, { target: readlinkSync(path) });
    else if (stats?.isFile() || stats?.isDirectory()) this.#mounts.set(path, "shown");
  }

  /** Shows what a path leads to, and the links on the way. */
  follow(path: string): void {
    if (!existsSync(path)) return;
    let at: string = sep;
    for (const name of resolve(path).split(sep)) {
      at = join(at, name);
      if (!lstatSync(at).isSymbolicLink()) continue;
      this.#followLinks(at);
      at = realPath(at);
    }
    this.show(at);
  }

  /** Hides a real path, unless that very path is shown. */
  hide(path: string): void {
    if (!this.#mounts.has(path)) this.#mounts.set(path, "hidden");
  }

  shows(path: string): boolean {
    const deepest = ancestors(path).find((at) => this.#mounts.has(at));
    return deepest !== undefined && this.#mounts.get(deepest) === "shown";
  }

  /** As bubblewrap takes them. */
  toArguments(): string[] {
    const mounts: string[] = [];
    const seals: string[] = [];
    // A folder sorts before what is in it.
    for (const path of [...this.#mounts.keys()].sort()) {
      const mount = this.#mounts.get(path) as Mount;
      const isThere = this.shows(dirname(path));
      if (mount !== "hidden") {
        if (isThere) continue;
        if (mount === "shown") mounts.push("--ro-bind-try", path, path);
        else mounts.push("--symlink", mount.target, path);
      } else if (isThere && statSync(path, { throwIfNoEntry: false })?.isFile()) {
        mounts.push("--ro-bind", "/dev/null", path);
      } else if (isThere) {
        mounts.push("--tmpfs", path);
        seals.push("--remount-ro", path);
      }
    }
    return [...mounts, ...seals];
  }

  #followLinks(link: string): void {
    this.show(link);
    for (const next of ancestors(resolve(dirname(link), readlinkSync(link))).slice(0, -1)) {
      const at = join(realPath(dirname(next)), next.slice(dirname(next).length));
      const isLink = lstatSync(at, { throwIfNoEntry: false })?.isSymbolicLink();
      if (isLink && !this.#mounts.has(at)) this.#followLinks(at);
    }
  }
}
