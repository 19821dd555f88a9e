import { readFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { type FixedModule, fixModule, importModule } from "@games/system";
import type { BotSettings } from "./types";

/** A game or a bot: its files as they were at the start, or else a name for the caller's loader. */
export type Source = FixedModule | { readonly name: string; readonly loader: string };

/** The settings' `loader` must be a URL. */
export function fixSource(name: string, settings: BotSettings): Source {
  const { loader } = settings;
  const isLoaders = loader !== undefined && (settings.usesLoader?.(name) ?? true);
  return isLoaders ? { name, loader } : fixModule(name, loader);
}

/** The real paths of the user's files in it, its first file first. */
export function filesOf(source: Source | undefined): string[] {
  return source && "files" in source ? Object.keys(source.files) : [];
}

/** @param pick - Finds the value among a module's exports. */
export async function load(
  source: Source,
  pick: (exports: Record<string, unknown>) => unknown,
): Promise<unknown> {
  return "files" in source
    ? pick(await importModule(source))
    : callLoader(source.loader, source.name);
}

export async function readPolicy(path: string, loader: string | undefined): Promise<unknown> {
  if (loader !== undefined) return callLoader(loader, path);
  return JSON.parse(new TextDecoder().decode(await readFile(toUrl(path))));
}

async function callLoader(loader: string, name: string): Promise<unknown> {
  return (await import(loader)).default(name);
}

export function toUrl(source: string): URL {
  return source.startsWith("file:") ? new URL(source) : pathToFileURL(source);
}
