import { LARGEST_FILE, parseJsonFile } from "@games/common/json-file";

/** Leads each link, so that another encoding can follow without breaking these. */
const FORMAT = 1;

/** In characters. A long real-time game needs less than half of this. */
export const LONGEST_LINK = 500_000;

/** A record as the last part of an address: `1.` and its JSON, deflated, in base64url. */
export async function makeLink(record: unknown): Promise<string> {
  const json = new Blob([JSON.stringify(record)]).stream();
  const packed = await new Response(json.pipeThrough(new CompressionStream("deflate"))).blob();
  const bytes = new Uint8Array(await packed.arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `${FORMAT}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** The JSON in a link from `makeLink`. Anything else throws an error that says what is wrong. */
export async function parseLink(link: string): Promise<unknown> {
  if (link.length > LONGEST_LINK) throw new Error("It is too long to be a game.");
  // Chat programs take the full stop or bracket after a link for part of it.
  const [, format, base64 = ""] = /^(\d{1,9})\.([\w-]*)/.exec(link) ?? [];
  if (Number(format) > FORMAT) throw new Error("It comes from a newer version of this site.");
  try {
    if (Number(format) !== FORMAT) throw new Error("no format");
    const binary = atob(base64.replaceAll("-", "+").replaceAll("_", "/"));
    const json = await inflate(Uint8Array.from(binary, (character) => character.charCodeAt(0)));
    if (json) return parseJsonFile(json);
  } catch {
    throw new Error("It is damaged or cut short. Check that all of it was copied.");
  }
  throw new Error("It holds more than 16 MB, the most that a game may have.");
}

/** The bytes, or `undefined` as soon as it passes the limit: a short link can unpack to a lot. */
async function inflate(bytes: Uint8Array<ArrayBuffer>): Promise<Uint8Array | undefined> {
  let size = 0;
  const limit = new TransformStream<Uint8Array>({
    transform(chunk, stream): void {
      size += chunk.length;
      if (size > LARGEST_FILE) stream.terminate();
      else stream.enqueue(chunk);
    },
  });
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  const json = await new Response(unpacked.pipeThrough(limit)).arrayBuffer();
  return size > LARGEST_FILE ? undefined : new Uint8Array(json);
}
