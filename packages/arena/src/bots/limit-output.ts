const MOST_OUTPUT = 1_000_000;

export type OutputListener = (name: string, text: string) => void;

/** Passes on each bot's output up to the limit, and then says once that the rest is left out. */
export function limitOutput(listener: OutputListener): OutputListener {
  const heard = new Map<string, number>();
  return (name, text) => {
    const room = MOST_OUTPUT - (heard.get(name) ?? 0);
    if (room < 0) return;
    heard.set(name, MOST_OUTPUT - room + text.length);
    const notice = "\n(That is a million characters. The rest is left out.)\n";
    listener(name, text.length <= room ? text : text.slice(0, room) + notice);
  };
}
