import { type ChildProcess, type SpawnOptions, spawn } from "node:child_process";
import { HEAP_MB } from "@games/system";

/** The heap, and half as much again for the runtime. */
const DATA_KB = 1.5 * HEAP_MB * 1024;
/** A shell script that runs its arguments with no core dump and with limited memory. */
const LIMITED = `ulimit -c 0; ulimit -d ${DATA_KB} 2>/dev/null; exec "$@"`;
/** Kills a group once its own input ends, which it does when we do, even by SIGKILL. */
const WATCHDOG = 'read -r _; kill -s KILL -- "-$1"';

/** A process, and the way to end it together with all that it has started. */
export interface ProcessGroup {
  readonly leader: ChildProcess;
  kill(): void;
}

/** Starts a command with its memory limited, in a process group that cannot outlive this thread. */
export function spawnGroup(command: readonly string[], options: SpawnOptions): ProcessGroup {
  if (process.platform === "win32") {
    const leader = spawn(command[0] as string, command.slice(1), options);
    return { leader, kill: () => leader.kill() };
  }
  const leader = spawn("/bin/sh", ["-c", LIMITED, "sh", ...command], {
    ...options,
    detached: true,
  });
  const { pid } = leader;
  if (pid === undefined) return { leader, kill: () => {} };
  const watchdog = spawn("/bin/sh", ["-c", WATCHDOG, "sh", String(pid)], {
    stdio: ["pipe", "ignore", "ignore"],
    detached: true,
  }).on("error", () => {});
  return {
    leader,
    kill(): void {
      // Only once, as the group's number may be given to another after that.
      if (watchdog.killed) return;
      try {
        process.kill(-pid, "SIGKILL");
      } catch {
        // All of the group have ended already.
      }
      watchdog.kill("SIGKILL");
    },
  };
}
