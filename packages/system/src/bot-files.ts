/** Whether the text is the path of a bot and not the name of one: it has a slash or an extension. */
export function isBotFile(text: string): boolean {
  return /[\\/]|\.\w+$/.test(text);
}

export function isPolicyFile(path: string): boolean {
  return /\.json$/i.test(path);
}
