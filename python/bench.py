"""Steps a CPU second, over Python and Node together, beside PettingZoo's own games.

A step is one call's action, drawn at random from the mask, with the next tensor and mask. Ours
includes the bot's reply, and the steps that only reset a game are not counted. It needs Linux.
"""

import os
import statistics
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np

import games_gym

ROUNDS, SECONDS = 5, 1.0
#: Plays for a moment, and says how many steps that was.
Player = Callable[[], int]


def cpu_seconds() -> float:
    """Of this process and its living descendants, with all their threads."""

    def ticks(pid: str) -> int:
        fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
        children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
        return int(fields[11]) + int(fields[12]) + sum(map(ticks, children))

    return ticks(str(os.getpid())) / os.sysconf("SC_CLK_TCK")


def batched() -> Player:
    envs = games_gym.make_vec("moonchess", 256)
    envs.reset(seed=1)

    def play() -> int:
        *_, terminated, _, _ = envs.step(envs.action_space.sample())
        return envs.num_envs - int(terminated.sum())

    return play


def single() -> Player:
    env = games_gym.make("moonchess")
    env.reset(seed=1)

    def play() -> int:
        env.reset()
        steps = 1
        while not env.step(env.action_space.sample())[2]:
            steps += 1
        return steps

    return play


def peer(env: Any) -> Player:
    rng = np.random.default_rng(1)

    def play() -> int:
        env.reset()
        steps = 0
        for _ in env.agent_iter():
            observation, _, terminated, truncated, _ = env.last()
            if terminated or truncated:
                break
            (legal,) = observation["action_mask"].nonzero()
            env.step(legal[int(rng.random() * len(legal))])
            steps += 1
        return steps

    return play


def rate(play: Player) -> float:
    start, end, steps = cpu_seconds(), time.process_time() + SECONDS, 0
    while time.process_time() < end:
        steps += play()
    return steps / (cpu_seconds() - start)


def main() -> None:
    from pettingzoo.classic.connect_four import connect_four
    from pettingzoo.classic.tictactoe import tictactoe

    players = {
        "Moonchess, 256 in a batch": batched(),
        "Moonchess, one environment": single(),
        "PettingZoo's tic-tac-toe": peer(tictactoe.env()),
        "PettingZoo's Connect Four": peer(connect_four.env()),
    }
    # In turns, so that a busy machine slows all alike. The first round is a warm-up.
    rounds = [[rate(play) for play in players.values()] for _ in range(ROUNDS + 1)][1:]
    rates = [statistics.median(column) for column in zip(*rounds, strict=True)]
    for name, steps in zip(players, rates, strict=True):
        print(f"{name:28} {steps:9,.0f} steps a CPU second")
    if rates[0] < max(150_000, 4 * rates[2]) or rates[1] < rates[3]:
        sys.exit("Missed: a batch must make 150,000 and 4 tic-tac-toes, and one beat Connect Four.")


if __name__ == "__main__":
    main()
