"""The `games gym` process. `packages/cli/src/gym/wire.ts` is the other end."""

import io
import json
import os
import shlex
import shutil
import signal
import struct
import subprocess
import sys
import weakref
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray

JSON, NUMBERS, MASKED, ERROR = range(4)
HEADER = struct.Struct("<II")


class GamesError(RuntimeError):
    """The `games` command is missing, has ended, or refused the game or its settings."""


class MaskedActionError(ValueError):
    """The mask does not allow the action. Nothing has changed."""


class Process:
    """It ends with `close`, with this object, or with this program, as its input then does."""

    def __init__(self, game: str, is_large: bool) -> None:
        command = [*_find_command(), "gym", "--", game]
        try:
            # In a session of its own, so that Ctrl-C is for Python alone.
            self._child = subprocess.Popen(
                command,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                bufsize=0,
                start_new_session=True,
                pipesize=1 << 20 if is_large else -1,
            )
        except OSError as error:
            raise GamesError(f"Cannot start {command[0]}: {error.strerror}.") from None
        self._input = cast(io.FileIO, self._child.stdin)
        self._output = cast(io.FileIO, self._child.stdout)
        self._stop = weakref.finalize(self, _stop, self._child, os.getpid())
        self.is_running = True

    def ask(self, kind: int, body: bytes, frame_size: int = 0) -> Any:
        """Gives the reply's JSON, or else its frame as an array of bytes."""
        if not self.is_running:
            raise GamesError("The games command is not running. Call reset() to start it again.")
        try:
            request = HEADER.pack(kind, len(body)) + body
            while request:
                request = request[self._input.write(request) :]
            kind, reply = self._read(frame_size)
        except (BrokenPipeError, EOFError):
            self.close()
            raise GamesError(
                f"The games command ended with status {self._child.returncode}. "
                "If it said why, that is on standard error."
            ) from None
        except BaseException:
            # After Ctrl-C, say, the reply would be taken for that of the next request.
            self.close()
            raise
        if kind == NUMBERS:
            return reply
        value = json.loads(reply.tobytes())
        if kind == JSON:
            return value
        if kind == MASKED:
            raise MaskedActionError(value)
        self.close()
        raise GamesError(value)

    def close(self) -> None:
        self.is_running = False
        self._stop()

    def _read(self, frame_size: int) -> tuple[int, NDArray[np.uint8]]:
        # Mostly one read brings it all. The array is new, so what a caller keeps stays as it is.
        data = np.empty(HEADER.size + frame_size, np.uint8)
        filled = self._fill(data, 0, HEADER.size)
        kind, length = HEADER.unpack_from(data.data)
        if kind > ERROR:
            raise GamesError("Something other than the games command wrote to its standard output.")
        end = HEADER.size + length
        if end > len(data):
            data = np.resize(data, end)
        self._fill(data, filled, end)
        return kind, data[HEADER.size : end]

    def _fill(self, data: NDArray[np.uint8], filled: int, end: int) -> int:
        while filled < end:
            count = self._output.readinto(data.data[filled:])
            if not count:
                raise EOFError
            filled += count
        return filled


def _find_command() -> list[str]:
    given = os.environ.get("GAMES_COMMAND") or "games"
    words = [given] if os.path.isfile(given) else shlex.split(given, posix=os.name == "posix")
    program = shutil.which(words[0]) if words else None
    if program is None:
        raise GamesError(
            f"Cannot find the command {given!r}. Put `games` on the PATH, or name it in "
            'GAMES_COMMAND, as in GAMES_COMMAND="npx games".'
        )
    return [program, *words[1:]]


def _stop(child: "subprocess.Popen[bytes]", owner: int) -> None:
    for pipe in (child.stdin, child.stdout):
        cast(io.FileIO, pipe).close()
    if os.getpid() != owner:
        return
    try:
        child.wait(0.5)
    except subprocess.TimeoutExpired:
        # It is busy, or a fork of this program holds its input open.
        if sys.platform == "win32":
            child.kill()
        else:
            os.killpg(child.pid, signal.SIGKILL)
        child.wait()
