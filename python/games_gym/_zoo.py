"""PettingZoo's two interfaces: every seat is an agent, from `player_0`."""

import struct
from collections.abc import Mapping
from typing import Any

import numpy as np
from gymnasium.spaces import Box, Dict

from ._batch import (
    NOTHING,
    RENDER_MODES,
    TERMINATED,
    TRUNCATED,
    Batch,
    Frame,
    Game,
    OnBatch,
    RenderMode,
)
from ._spaces import MaskedDiscrete

try:
    from pettingzoo import AECEnv, ParallelEnv
except ModuleNotFoundError as error:
    raise ModuleNotFoundError("This needs PettingZoo: pip install pettingzoo") from error

Observation = dict[str, Any]
Infos = dict[str, dict[str, Any]]


class _Agents(OnBatch):
    """An observation has `observation` and `action_mask`, which is empty unless the agent acts."""

    def __init__(self, game: Game, *, render_mode: RenderMode = None, **settings: Any) -> None:
        for key in settings.keys() & {"opponent", "seat", "num_envs"}:
            raise TypeError(f"{key} is for make and make_vec. Here every seat is an agent.")
        self._batch = batch = Batch(game, render_mode, settings)
        self.render_mode = render_mode
        self.metadata = {"name": batch.id, "render_modes": RENDER_MODES, "is_parallelizable": False}
        self.possible_agents = [f"player_{seat}" for seat in range(batch.seats)]
        self.agents: list[str] = []
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        count = len(batch.actions)
        self.action_spaces = {agent: MaskedDiscrete(count) for agent in self._seats}
        self.observation_spaces = {
            agent: Dict(observation=batch.tensor_space(), action_mask=Box(0, 1, (count,), np.int8))
            for agent in self._seats
        }

    def observation_space(self, agent: str) -> Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> MaskedDiscrete:
        return self.action_spaces[agent]

    def observe(self, agent: str) -> Observation:
        frame, seat = self._batch.frame, self._seats[agent]
        return {"observation": frame.tensors[seat], "action_mask": frame.masks[seat]}

    def render(self) -> str | None:
        """What a spectator may see, as text."""
        return self._batch.render(None)

    def close(self) -> None:
        self._batch.close()

    def _begin(self, seed: int | None) -> None:
        self.agents = self.possible_agents[:]
        self._arrive(self._batch.reset([seed]))

    def _play(self, actions: Mapping[str, Any]) -> None:
        self._batch.assert_in_play()
        numbers = [NOTHING] * len(self._seats)
        for agent, action in actions.items():
            numbers[self._seats[agent]] = self._batch.number(action)
        self._arrive(self._batch.step(struct.pack(f"{len(numbers)}i", *numbers)))

    def _arrive(self, frame: Frame) -> None:
        end = frame.ends.item(0)
        info = {"outcome": self._batch.tell("outcome")} if end == TERMINATED else {}
        self.rewards: dict[str, float] = dict(zip(self._seats, frame.rewards.tolist(), strict=True))
        self.terminations = dict.fromkeys(self._seats, end == TERMINATED)
        self.truncations = dict.fromkeys(self._seats, end == TRUNCATED)
        self.infos: Infos = {agent: {**info} for agent in self._seats}
        self._acting = [agent for agent, seat in self._seats.items() if frame.masks[seat].any()]
        for agent, seat in self._seats.items():
            self.action_spaces[agent].mask = frame.masks[seat]
        if self.render_mode == "human":
            self.render()


class GameAECEnv(_Agents, AECEnv):
    """Seats that act together are asked in turn, and see nothing of one another's choice."""

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        self._begin(seed)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self._skip_agent_selection = None
        self.agent_selection = self._acting[0]

    def step(self, action: Any) -> None:
        if self._batch.frame.ends[0] and self.agents:
            self._was_dead_step(action)
            return
        self._play({self.agent_selection: action})
        self._cumulative_rewards[self.agent_selection] = 0.0
        self._accumulate_rewards()
        self.agent_selection = (self._acting or self.agents)[0]


class GameParallelEnv(_Agents, ParallelEnv):
    """The action of an agent whose mask is empty is ignored, and may be left out."""

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[str, Observation], Infos]:
        self._begin(seed)
        return {agent: self.observe(agent) for agent in self.agents}, self.infos

    def step(
        self, actions: Mapping[str, Any]
    ) -> tuple[dict[str, Observation], dict[str, float], dict[str, bool], dict[str, bool], Infos]:
        self._batch.assert_in_play()
        for agent in self._acting:
            if agent not in actions:
                raise ValueError(f"{agent} must act, and has no action.")
        self._play({agent: actions[agent] for agent in self._acting})
        observations = {agent: self.observe(agent) for agent in self.agents}
        if self._batch.frame.ends[0]:
            self.agents = []
        return observations, self.rewards, self.terminations, self.truncations, self.infos
