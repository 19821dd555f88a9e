import numpy as np
import pytest
from conftest import GAMES, HEARTS, TIC_TAC_TOE

import games_gym

zoo = pytest.importorskip("pettingzoo.test")


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("max_steps", [None, 4])
@pytest.mark.parametrize("name", GAMES)
def test_pettingzoos_own_tests(name, max_steps):
    game, options = GAMES[name]
    settings = {"options": options, "max_steps": max_steps}
    zoo.api_test(games_gym.aec(game, **settings), 200)
    zoo.parallel_api_test(games_gym.parallel(game, **settings), 200)
    if max_steps is None:
        zoo.seed_test(lambda: games_gym.aec(game, **settings), 100)
        zoo.parallel_seed_test(lambda: games_gym.parallel(game, **settings), 100)


def test_each_agent_hears_its_reward():
    env = games_gym.aec(TIC_TAC_TOE, render_mode="ansi")
    env.reset()
    moves, rewards = [0, 3, 1, 4, 2], {}
    for agent in env.agent_iter():
        _, rewards[agent], is_over, _, _ = env.last()
        env.step(None if is_over else moves.pop(0))
    assert rewards == {"player_0": 1, "player_1": -1}
    assert env.render() == "X X X\nO O 6\n7 8 9"


def test_a_secret_choice_shows_to_nobody_else():
    env = games_gym.aec(HEARTS)
    env.reset(seed=1)
    before = env.observe("player_1")
    for _ in range(3):
        assert env.agent_selection == "player_0"
        env.step(env.action_space("player_0").sample())
    assert env.agent_selection == "player_1"
    assert all(np.array_equal(before[key], env.observe("player_1")[key]) for key in before)


def test_all_who_act_must_have_an_action():
    env = games_gym.parallel("catch")
    env.reset(seed=1)
    with pytest.raises(ValueError, match="player_1 must act"):
        env.step({"player_0": 1})
    env.step({"player_0": 1, "player_1": 2})
    assert env.record()["steps"] == [["down", "up"]]
