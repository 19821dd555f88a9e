"""Learns to sink a classic Battleship fleet from its rewards alone, with nothing but numpy.

A small network looks at the squares around a target, and learns how likely a shot there is to be
rewarded. It writes weights.npz, which bot.py plays, and learning.svg beside this file.
"""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

import games_gym

Array = NDArray[Any]
Network = dict[str, Array]

HERE = Path(__file__).parent
GAMES, STEPS, REACH, HIDDEN, RATE = 64, 5000, 3, 32, 0.003
SQUARES, AUTO = 100, 300
rng = np.random.default_rng(1)


def surroundings(observations: Array) -> Array:
    """For each square, which of those near it are misses, hits, sinking shots, or on the board."""
    planes = np.concatenate([observations[:, :3], np.ones_like(observations[:, :1])], axis=1)
    padded = np.pad(planes, [(0, 0), (0, 0), (REACH, REACH), (REACH, REACH)])
    windows = sliding_window_view(padded, (2 * REACH + 1, 2 * REACH + 1), axis=(2, 3))
    return windows.transpose(0, 2, 3, 1, 4, 5).reshape(len(planes), SQUARES, -1)


def choose(net: Network, inputs: Array, masks: Array, noise: float = 0) -> Array:
    """Lays the fleet at random, and then fires at the square of the highest value."""
    values = np.maximum(inputs @ net["hidden"], 0) @ net["output"]
    values += noise * rng.gumbel(size=values.shape)
    shots = np.where(masks[:, :SQUARES], values, -np.inf).argmax(axis=1)
    return np.where(masks[:, AUTO], AUTO, shots)


def learn(net: Network, moments: Network, inputs: Array, rewards: Array, rate: float) -> None:
    """One step of RMSProp on the cross-entropy between the shots' values and their rewards."""
    hidden = np.maximum(inputs @ net["hidden"], 0)
    errors = (1 / (1 + np.exp(-hidden @ net["output"])) - rewards) / GAMES
    back = np.outer(errors, net["output"]) * (hidden > 0)
    for name, gradient in {"hidden": inputs.T @ back, "output": hidden.T @ errors}.items():
        moments[name] = 0.99 * moments[name] + 0.01 * gradient**2
        net[name] -= rate * gradient / np.sqrt(moments[name] + 1e-8)


def play(net: Network, steps: int, seed: int, is_learning: bool) -> Iterator[list[int]]:
    """After each step, yields the shots of the games that ended. A lost game counts as 100."""
    options = {"preset": "classic"}
    envs = games_gym.make_vec("battleship", GAMES, options=options, reward="progress")
    observations, info = envs.reset(seed=seed)
    moments = {name: np.zeros_like(weights) for name, weights in net.items()}
    for step in range(steps):
        left = 1 - step / steps if is_learning else 0
        inputs = surroundings(observations)
        actions = choose(net, inputs, info["action_mask"], noise=0.5 * left)
        observations, rewards, ended, _, info = envs.step(actions)
        (fired,) = np.nonzero(actions < SQUARES)
        if is_learning:
            learn(net, moments, inputs[fired, actions[fired]], rewards[fired], RATE * left)
        yield [100 if last[6:].any() else int(last[:3].sum()) for last in observations[ended]]
    envs.close()


def plot(shots: list[int]) -> str:
    means = [part.mean() for part in np.array_split(np.array(shots), 50)]
    points = " ".join(f"{50 + 11 * at},{520 - 5 * mean:.0f}" for at, mean in enumerate(means))
    grid = "".join(
        f'<text x="15" y="{525 - 5 * y}">{y}</text><path d="M50 {520 - 5 * y}h539" stroke="#ccc"/>'
        for y in range(40, 101, 10)
    )
    return f"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 610 360">
<rect width="610" height="360" fill="white"/>{grid}
<polyline points="{points}" fill="none" stroke="#06c" stroke-width="2"/>
<text x="50" y="348">Shots to sink the fleet, over {len(shots):,} games of training</text></svg>"""


def main() -> None:
    shapes = {"hidden": (4 * (2 * REACH + 1) ** 2, HIDDEN), "output": (HIDDEN,)}
    net: Network = {name: rng.normal(0, 0.05, at).astype(np.float32) for name, at in shapes.items()}
    shots: list[int] = []
    for step, ended in enumerate(play(net, STEPS, seed=0, is_learning=True), 1):
        shots += ended
        if step % 100 == 0:
            bar = "#" * (40 * step // STEPS)
            print(f"\r[{bar:40}] {np.mean(shots[-200:]):5.1f} shots", end="", file=sys.stderr)
    np.savez(HERE / "weights.npz", hidden=net["hidden"], output=net["output"])
    (HERE / "learning.svg").write_text(plot(shots))
    tested = [each for ended in play(net, 1000, seed=GAMES, is_learning=False) for each in ended]
    print(f"\n{np.mean(tested):.1f} shots in {len(tested):,} new games. See {HERE}/learning.svg")


if __name__ == "__main__":
    main()
