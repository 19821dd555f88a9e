// A real pseudo-terminal, and an emulator that shows what a person would see on it.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import pty from "@lydell/node-pty";
import xterm from "@xterm/headless";

const PATIENCE_MS = 60_000;

/** The bytes that xterm sends for each key. */
export const KEYS = {
  enter: "\r",
  escape: "\x1b",
  up: "\x1b[A",
  down: "\x1b[B",
  right: "\x1b[C",
  left: "\x1b[D",
  home: "\x1b[H",
  end: "\x1b[F",
  pageDown: "\x1b[6~",
};

/** One run of a command at a terminal. */
export class Terminal {
  /** Every byte that was written to the terminal. */
  output = "";
  #cwd;
  #shell;
  #screen;
  #onChange = () => {};
  #closed;
  #hasClosed = false;

  /** A shell stands around the command, to see how it leaves the terminal. It runs `script`. */
  constructor(words, { cwd, env, columns = 80, rows = 24, script = "games" }) {
    const size = { cols: columns, rows };
    const program = `games() { sh -c 'echo $$ > pid; exec "$@"' sh "$@"; }
      before=$(stty -g); echo "before the game"
      ${script.replace("games", 'games "$@"')}; status=$?
      [ "$before" = "$(stty -g)" ] && tty=same || tty=changed
      echo "[$status $tty]"; read done`;
    this.#cwd = cwd;
    this.#screen = new xterm.Terminal({ ...size, scrollback: 5000, allowProposedApi: true });
    this.#shell = pty.spawn("sh", ["-c", program, "sh", ...words], {
      ...size,
      cwd,
      env,
      name: env.TERM,
    });
    this.#shell.onData((text) => {
      this.output += text;
      this.#screen.write(text, () => this.#onChange());
    });
    this.#closed = new Promise((resolve) => this.#shell.onExit(resolve)).then(() => {
      this.#hasClosed = true;
    });
  }

  /** The lines in sight. */
  get lines() {
    const { active } = this.#screen.buffer;
    return linesOf(active).slice(active.baseY);
  }

  get text() {
    return this.lines.join("\n");
  }

  /** The ordinary screen with all that has scrolled off it. */
  get scrollback() {
    return linesOf(this.#screen.buffer.normal).join("\n");
  }

  /** Waits until the screen shows all of `wanted`: texts, patterns or conditions. */
  sees(...wanted) {
    const holds = (item) => {
      if (typeof item === "function") return item(this.text);
      return typeof item === "string" ? this.text.includes(item) : item.test(this.text);
    };
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        const missing = wanted.filter((item) => !holds(item)).join(" and ");
        reject(new Error(`Never saw ${missing} on:\n${this.text}`));
      }, PATIENCE_MS);
      this.#onChange = () => {
        if (!wanted.every(holds)) return;
        clearTimeout(timer);
        resolve(this.text);
      };
      this.#onChange();
    });
  }

  press(...keys) {
    this.#shell.write(keys.join(""));
  }

  enter(...lines) {
    this.press(...lines.map((line) => `${line}\r`));
  }

  /** Where `text` first stands, counted from 0. */
  find(text) {
    const row = this.lines.findIndex((line) => line.includes(text));
    if (row < 0) throw new Error(`No "${text}" on:\n${this.text}`);
    return { column: this.lines[row].indexOf(text), row };
  }

  /** Presses and releases the left button, as a terminal reports it once asked to. */
  click({ column, row }) {
    if (this.#screen.modes.mouseTrackingMode === "none") throw new Error("The mouse is off.");
    this.press(...["M", "m"].map((end) => `\x1b[<0;${column + 1};${row + 1}${end}`));
  }

  /** The palette number of a character's background, or -1 for the terminal's own. */
  groundAt({ column, row }) {
    const { active } = this.#screen.buffer;
    return active
      .getLine(active.baseY + row)
      .getCell(column)
      .getBgColor();
  }

  resize(columns, rows) {
    this.#screen.resize(columns, rows);
    this.#shell.resize(columns, rows);
  }

  signal(name) {
    process.kill(Number(readFileSync(join(this.#cwd, "pid"), "utf8")), name);
  }

  /** The modes that the command changes, and must change back. */
  get modes() {
    const { mouseTrackingMode, wraparoundMode } = this.#screen.modes;
    return {
      screen: this.#screen.buffer.active.type,
      mouse: mouseTrackingMode,
      wraps: wraparoundMode,
      hasCursor: this.output.lastIndexOf("\x1b[?25l") <= this.output.lastIndexOf("\x1b[?25h"),
    };
  }

  /** Waits for the command's end, and gives its status. It throws unless the terminal is as it was. */
  async ended() {
    const report = /\[(\d+) (same|changed)\]/;
    const [, status, tty] = report.exec(await this.sees(report));
    const state = JSON.stringify({ ...this.modes, tty });
    const clean = { screen: "normal", mouse: "none", wraps: true, hasCursor: true, tty: "same" };
    if (state !== JSON.stringify(clean)) throw new Error(`The terminal is left as ${state}.`);
    if (!this.scrollback.startsWith("before the game")) throw new Error("The scrollback is lost.");
    return Number(status);
  }

  /** Kills the shell and the command outright, so that nothing more is saved. */
  close() {
    try {
      if (!this.#hasClosed) process.kill(-this.#shell.pid, "SIGKILL");
    } catch (error) {
      if (error.code !== "ESRCH") throw error;
    }
    return this.#closed;
  }
}

function linesOf(buffer) {
  return Array.from({ length: buffer.length }, (_, row) =>
    buffer.getLine(row).translateToString(true).trimEnd(),
  );
}
