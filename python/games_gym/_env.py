"""Gymnasium's two interfaces: one seat learns, and a bot takes each of the others."""

import struct
from collections.abc import Mapping, Sequence
from typing import Any, Literal

import numpy as np
from gymnasium import Env
from gymnasium.envs.registration import EnvSpec
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from ._batch import (
    RENDER_MODES,
    TERMINATED,
    TRUNCATED,
    Batch,
    Frame,
    Game,
    OnBatch,
    RenderMode,
    Tensor,
)
from ._spaces import MaskedDiscrete, MaskedMultiDiscrete

Info = dict[str, Any]
Flags = NDArray[np.bool_]


class GameEnv(OnBatch, Env[Tensor, Any]):
    """One game against the bot `opponent`. With `seat="random"`, each game's seed picks the seat.

    `info` has `action_mask` and `seat`, and at the end the game's `outcome`.
    """

    metadata = {"render_modes": RENDER_MODES, "render_fps": 8}  # noqa: RUF012
    action_space: MaskedDiscrete

    def __init__(
        self,
        game: Game,
        *,
        opponent: str = "random",
        seat: int | Literal["random"] = 0,
        options: Mapping[str, Any] | None = None,
        max_steps: int | None = None,
        reward: Literal["outcome", "progress"] = "outcome",
        on_masked: Literal["raise", "replace"] = "raise",
        render_mode: RenderMode = None,
    ) -> None:
        settings = dict(opponent=opponent or "random", seat=seat, options=options)
        settings.update(max_steps=max_steps, reward=reward, on_masked=on_masked)
        self._batch = Batch(game, render_mode, settings)
        self.render_mode = render_mode
        self.observation_space = self._batch.tensor_space()
        self.action_space = MaskedDiscrete(len(self.actions))
        arguments = {"game": game, "render_mode": render_mode, **settings}
        self.spec = EnvSpec("games_gym/Game-v0", "games_gym:GameEnv", kwargs=arguments)

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Tensor, Info]:
        """Starts the game of that seed. Those that follow have the seeds `SEED-1`, `SEED-2`..."""
        super().reset(seed=seed)
        frame = self._batch.reset([seed])
        return frame.tensors[0], self._arrive(frame)

    def step(self, action: Any) -> tuple[Tensor, float, bool, bool, Info]:
        self._batch.assert_in_play()
        frame = self._batch.step(struct.pack("i", self._batch.number(action)))
        info = self._arrive(frame)
        end = frame.ends.item()
        if end == TERMINATED:
            info["outcome"] = self._batch.tell("outcome")
        return frame.tensors[0], frame.rewards.item(), end == TERMINATED, end == TRUNCATED, info

    def action_masks(self) -> Flags:
        """The mask, as sb3-contrib asks for it."""
        mask: Flags = self._batch.frame.masks[0].astype(np.bool_)
        return mask

    def render(self) -> Any:
        """What the learner's seat may see, as text."""
        return self._batch.render(self._batch.frame.seats.item())

    def close(self) -> None:
        self._batch.close()

    def _arrive(self, frame: Frame) -> Info:
        self.action_space.mask = frame.masks[0]
        if self.render_mode == "human":
            self.render()
        return {"action_mask": frame.masks[0], "seat": frame.seats.item()}


class GameVectorEnv(OnBatch, VectorEnv[Any, Any, Any]):
    """Many games as `GameEnv` has them, stepped by one process.

    A game that is over starts anew on the next step, which ignores its action.
    """

    metadata = {**GameEnv.metadata, "autoreset_mode": AutoresetMode.NEXT_STEP}  # noqa: RUF012
    action_space: MaskedMultiDiscrete

    def __init__(
        self,
        game: Game,
        num_envs: int = 1,
        *,
        opponent: str = "random",
        render_mode: RenderMode = None,
        **settings: Any,
    ) -> None:
        settings.update(num_envs=num_envs, opponent=opponent or "random")
        self._batch = Batch(game, render_mode, settings)
        self.num_envs = num_envs
        self.render_mode = render_mode
        self.single_observation_space = self._batch.tensor_space()
        self.single_action_space = MaskedDiscrete(len(self.actions))
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = MaskedMultiDiscrete(np.full(num_envs, len(self.actions)))

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Info | None = None
    ) -> tuple[Tensor, Info]:
        """With one seed, game `i` gets `seed + i`."""
        if options and "reset_mask" in options:
            raise ValueError("reset_mask is not supported: each game resets by itself.")
        if seed is None or isinstance(seed, int | np.integer):
            super().reset(seed=None if seed is None else int(seed))
            seed = [None if seed is None else int(seed) + at for at in range(self.num_envs)]
        if len(seed) != self.num_envs:
            raise ValueError(f"Give one seed or {self.num_envs}, not {len(seed)}.")
        frame = self._batch.reset(seed)
        return frame.tensors, self._arrive(frame)

    def step(self, actions: ArrayLike) -> tuple[Tensor, NDArray[np.float64], Flags, Flags, Info]:
        is_over = self._batch.frame.ends != 0
        given = np.asarray(actions)
        if given.shape != (self.num_envs,) or given.dtype.kind not in "iu":
            raise ValueError(f"Give {self.num_envs} whole numbers, not {given.dtype}{given.shape}.")
        for wrong in given[((given < 0) | (given >= len(self.actions))) & ~is_over]:
            self._batch.number(int(wrong))
        frame = self._batch.step(given.astype(np.int32).tobytes())
        terminated = frame.ends == TERMINATED
        # Any action will do there, and a softmax over none would be NaN.
        frame.masks[terminated] = 1
        truncated = frame.ends == TRUNCATED
        return frame.tensors, frame.rewards, terminated, truncated, self._arrive(frame)

    def action_masks(self) -> Flags:
        return self._batch.frame.masks.astype(np.bool_)

    def render(self) -> Any:
        seats = self._batch.frame.seats.tolist()
        texts = tuple(self._batch.render(seat, index) for index, seat in enumerate(seats))
        return texts if self.render_mode == "ansi" else None

    def close_extras(self, **kwargs: Any) -> None:
        # Gymnasium also closes one that failed to start.
        if hasattr(self, "_batch"):
            self._batch.close()

    def _arrive(self, frame: Frame) -> Info:
        self.action_space.masks = frame.masks
        if self.render_mode == "human":
            self.render()
        has = np.ones(self.num_envs, np.bool_)
        return {"action_mask": frame.masks, "_action_mask": has, "seat": frame.seats, "_seat": has}
