/**
 * Sends whatever this thread writes to standard output, by `console.log` too, to standard error.
 * In the main thread, that covers its workers, whose output passes through it.
 *
 * @returns The only way left to write to standard output.
 */
export function divertOutput(): (text: string) => void {
  const write = process.stdout.write.bind(process.stdout);
  process.stdout.write = (...args: unknown[]): boolean => {
    Reflect.apply(process.stderr.write, process.stderr, args);
    // Or a pipe would wait for standard output to drain, which it never will.
    return true;
  };
  return write;
}
