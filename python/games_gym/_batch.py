"""What the four interfaces share: a batch of games, and its frames as arrays."""

import json
import math
import operator
import os
import secrets
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Literal, NamedTuple

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Box
from numpy.typing import NDArray

from ._process import JSON, NUMBERS, Process

PROTOCOL = 1
TERMINATED, TRUNCATED = 1, 2
#: In place of an action, for a seat that takes none.
NOTHING = -1
RENDER_MODES = ["ansi", "human"]

Game = str | os.PathLike[str]
Tensor = NDArray[np.float32]
Mask = NDArray[np.int8]
RenderMode = Literal["ansi", "human"] | None


class Frame(NamedTuple):
    """Each array has a row for each learner of each game."""

    rewards: NDArray[np.float64]
    seats: NDArray[np.int32]
    tensors: Tensor
    masks: Mask
    ends: NDArray[np.uint8]


class Batch:
    def __init__(self, game: Game, render_mode: RenderMode, settings: dict[str, Any]) -> None:
        if render_mode is not None and render_mode not in RENDER_MODES:
            raise ValueError(f'render_mode must be "ansi", "human" or None, not {render_mode!r}.')
        self._game = os.fspath(game)
        self._render_mode = render_mode
        given = {key: value for key, value in settings.items() if value is not None}
        self._settings = _to_json({"protocol": PROTOCOL, **given})
        self._games: int = given.get("num_envs", 1)
        self._frame: Frame | None = None
        about = self._start()
        self.id: str = about["id"]
        self.instructions: str = about["instructions"]
        self.actions: tuple[str, ...] = tuple(about["actions"])
        self.seats: int = about["seats"]
        self._shape: tuple[int, ...] = tuple(about["shape"])
        rows = about["rows"]
        self._arrays: list[tuple[tuple[int, ...], np.dtype[Any], int]] = []
        self._size = 0
        shapes = [(), (), self._shape, (len(self.actions),), ()]
        for shape, code in zip(shapes, ["f8", "i4", "f4", "i1", "u1"], strict=True):
            self._arrays.append(((rows, *shape), np.dtype(code), self._size))
            self._size += rows * math.prod(shape) * np.dtype(code).itemsize

    @property
    def frame(self) -> Frame:
        if self._frame is None:
            raise ResetNeeded("Call reset() first.")
        return self._frame

    def tensor_space(self) -> Box:
        # An encoding promises only finite numbers.
        limit = np.finfo(np.float32).max
        return Box(-limit, limit, self._shape, np.float32)

    def reset(self, seeds: Sequence[int | None]) -> Frame:
        if not self._process.is_running:
            self._frame = None
            self._start()
        if self._frame is None:
            seeds = [secrets.randbits(63) if seed is None else seed for seed in seeds]
        texts = [None if seed is None else str(seed) for seed in seeds]
        return self._next(JSON, _to_json({"ask": "reset", "seeds": texts}))

    def step(self, numbers: bytes) -> Frame:
        """Takes a 32-bit number for each row."""
        return self._next(NUMBERS, numbers)

    def assert_in_play(self) -> None:
        if self.frame.ends[0]:
            raise ResetNeeded("The game is over. Call reset().")

    def number(self, action: Any) -> int:
        count = len(self.actions)
        try:
            number = operator.index(action)
        except TypeError:
            number = NOTHING
        if not 0 <= number < count:
            raise ValueError(f"An action is a whole number from 0 to {count - 1}, not {action!r}.")
        return number

    def tell(self, ask: str, index: int = 0, seat: int | None = None) -> Any:
        if self.frame and not 0 <= index < self._games:
            raise IndexError(f"There is no game {index}.")
        return self._process.ask(JSON, _to_json({"ask": ask, "index": index, "seat": seat}))

    def render(self, seat: int | None, index: int = 0) -> str | None:
        if self._render_mode is None:
            return None
        text: str = self.tell("render", index, seat)
        if self._render_mode == "ansi":
            return text
        print(text, end="\n\n")
        return None

    def close(self) -> None:
        self._process.close()

    def _start(self) -> Any:
        self._process = Process(self._game, self._games != 1)
        return self._process.ask(JSON, self._settings)

    def _next(self, kind: int, body: bytes) -> Frame:
        data = self._process.ask(kind, body, self._size)
        arrays: list[Any] = [
            np.ndarray(shape, dtype, data, at) for shape, dtype, at in self._arrays
        ]
        self._frame = Frame(*arrays)
        return self._frame


class OnBatch:
    """The members that every environment has."""

    _batch: Batch

    @property
    def actions(self) -> tuple[str, ...]:
        """What each action's number stands for."""
        return self._batch.actions

    @property
    def instructions(self) -> str:
        """The rules in words."""
        return self._batch.instructions

    def record(self, index: int = 0) -> dict[str, Any]:
        """The game so far, with every secret. `index` picks one of a vector's games."""
        record: dict[str, Any] = self._batch.tell("record", index)
        return record

    def save(self, path: str | os.PathLike[str], index: int = 0) -> None:
        """Writes the record, for `games replay` or the site."""
        Path(path).write_text(json.dumps(self.record(index)) + "\n", encoding="utf-8")


def _to_json(value: Any) -> bytes:
    def from_numpy(item: Any) -> Any:
        if isinstance(item, np.generic | np.ndarray):
            return item.tolist()
        raise TypeError(f"Settings must be JSON, and {item!r} is not.")

    return json.dumps(value, default=from_numpy, allow_nan=False).encode()
