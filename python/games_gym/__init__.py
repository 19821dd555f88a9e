"""Gymnasium and PettingZoo environments for any game that the `games` command can load.

A `game` is a name, such as "moonchess", or the path of a module whose definition has an `encoding`.
`GAMES_COMMAND` names the command, if `games` is not on the PATH. Every environment takes:

- `options`: the game's own.
- `max_steps`: truncates a game after so many of the environment's steps.
- `reward`: "outcome" pays the score at the end, or else 1, 0 or -1. "progress" instead pays each
  change in the encoding's `progress`.
- `on_masked`: "raise" refuses a masked action, and "replace" plays the next one that is open.
- `render_mode`: "ansi" or "human".
"""

from typing import TYPE_CHECKING, Any

import gymnasium

from ._batch import Game
from ._bot import run_bot
from ._env import GameEnv, GameVectorEnv
from ._process import GamesError, MaskedActionError

if TYPE_CHECKING:
    from ._zoo import GameAECEnv, GameParallelEnv

__all__ = [
    "GameEnv",
    "GameVectorEnv",
    "GamesError",
    "MaskedActionError",
    "aec",
    "make",
    "make_vec",
    "parallel",
    "run_bot",
]

gymnasium.register(
    "games_gym/Game-v0",
    entry_point="games_gym:GameEnv",
    vector_entry_point="games_gym:GameVectorEnv",
)

make = GameEnv
make_vec = GameVectorEnv


def aec(game: Game, **settings: Any) -> "GameAECEnv":
    """Every seat as an agent of PettingZoo's, one at a time."""
    from ._zoo import GameAECEnv

    return GameAECEnv(game, **settings)


def parallel(game: Game, **settings: Any) -> "GameParallelEnv":
    """Every seat as an agent of PettingZoo's, all at once."""
    from ._zoo import GameParallelEnv

    return GameParallelEnv(game, **settings)
