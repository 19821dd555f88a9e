import os
import shlex
from pathlib import Path

ROOT = Path(__file__).parents[2]
COMMAND = ["node", str(ROOT / "apps/console/dist/games.js")]
HEARTS = ROOT / "examples/hearts/game.ts"
TIC_TAC_TOE = ROOT / "examples/tic-tac-toe.ts"
GAMES = {
    "battleship": ("battleship", {"width": 5, "height": 4, "fleet": [3, 1], "mode": "salvo"}),
    "catch": ("catch", {"size": 6, "maxTicks": 40}),
    "moonchess": ("moonchess", {}),
    "hearts": (HEARTS, {"target": 1}),
    "tic-tac-toe": (TIC_TAC_TOE, {}),
}

os.environ["GAMES_COMMAND"] = shlex.join(COMMAND)


def play_out(env, seed):
    """The result of each step of a random game."""
    env.reset(seed=seed)
    env.action_space.seed(seed)
    steps = [env.step(env.action_space.sample())]
    while not any(steps[-1][2:4]):
        steps.append(env.step(env.action_space.sample()))
    return steps
