import json
import subprocess

import gymnasium
import numpy as np
import pytest
from conftest import COMMAND, GAMES, HEARTS, ROOT, TIC_TAC_TOE, play_out
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env

import games_gym


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", GAMES)
def test_check_env(name):
    game, options = GAMES[name]
    # It plays an action from one position in another.
    with games_gym.make(game, options=options, seat="random", on_masked="replace") as env:
        check_env(env)


SESSION = """
import { Session } from "@games/core";
import { battleshipGame as game } from "@games/battleship";
const [seed, ...actions] = process.argv.slice(1);
const session = new Session(game.rules, { seed });
const bot = game.bots.normal();
while (!session.outcome) {
  session.step(session.active[0] === 1 ? actions.shift() : bot.choose(session.turn(0)));
}
console.log(JSON.stringify([session.record(), session.outcome]));
"""


def test_a_session_gives_the_same_game_and_the_record_replays(tmp_path):
    with games_gym.make("battleship", opponent="normal", seat=1) as env:
        _, info = env.reset(seed=7)
        names, is_over = [], False
        while not is_over:
            number = np.flatnonzero(info["action_mask"])[-1]
            names.append(env.actions[number])
            _, reward, is_over, _, info = env.step(number)
        script = ["node", "--input-type=module", "-e", SESSION, "7", *names]
        record, outcome = json.loads(subprocess.check_output(script, cwd=ROOT / "apps/console"))
        assert (env.record(), info["outcome"]) == (record, outcome)
        assert reward == (1 if outcome["winner"] == 1 else -1)
        env.save(tmp_path / "game.json")
    replayed = subprocess.check_output([*COMMAND, "replay", tmp_path / "game.json", "--json"])
    assert json.loads(replayed)["outcome"] == outcome


def test_a_vector_plays_what_single_environments_do():
    settings = {"opponent": "easy", "seat": "random", "max_steps": 12}
    ours = games_gym.make_vec("moonchess", 3, **settings)
    theirs = gymnasium.vector.SyncVectorEnv([lambda: games_gym.make("moonchess", **settings)] * 3)
    assert np.array_equal(ours.reset(seed=5)[0], theirs.reset(seed=5)[0])
    ours.action_space.seed(1)
    ends, seats = np.zeros(2), set()
    for _ in range(80):
        actions = ours.action_space.sample()
        *got, info = ours.step(actions)
        *wanted, their_info = theirs.step(actions)
        assert all(map(np.array_equal, got, wanted))
        assert np.array_equal(info["action_mask"][~got[2]], their_info["action_mask"][~got[2]])
        ends += [got[2].sum(), got[3].sum()]
        seats |= set(info["seat"])
    assert ends.all() and seats == {0, 1}
    assert ours.record(2) == theirs.envs[2].record()


def test_a_masked_action_changes_no_game_of_the_batch():
    envs = games_gym.make_vec(TIC_TAC_TOE, 2, render_mode="ansi")
    with pytest.raises(ResetNeeded):
        envs.step([4, 4])
    envs.reset(seed=1)
    kept = envs.step([4, 4])[0]
    before, copy = envs.render(), kept.copy()
    assert before[0].split()[4] == "X" and kept[0, 0, 1, 1] == 1 and kept[0, 1].sum() == 1
    free = envs.action_masks()[0].argmax()
    with pytest.raises(games_gym.MaskedActionError, match=r"4 \(5\) is masked .* in game 1"):
        envs.step([free, 4])
    for wrong in ([free, 9], [free, -1], [free, 2**32], [0.5, 1], [free]):
        with pytest.raises(ValueError, match="whole number"):
            envs.step(wrong)
    assert envs.render() == before
    envs.step(envs.action_space.sample())
    assert np.array_equal(kept, copy)


def test_truncation_is_not_termination():
    with games_gym.make("catch", max_steps=3) as env:
        steps = play_out(env, 1)
        assert [step[1:4] for step in steps] == [(0, False, False)] * 2 + [(0, False, True)]
        with pytest.raises(ResetNeeded):
            env.step(0)


def test_a_pass_is_three_picks_and_progress_adds_up_to_the_score():
    with games_gym.make(HEARTS, options={"target": 30}, seat=2, reward="progress") as env:
        steps = play_out(env, 3)
        assert [step[4]["action_mask"][52:].sum() for step in steps[:3]] == [12, 11, 0]
        assert [step[0][1].sum() for step in steps[:3]] == [1, 2, 3]
        assert sum(step[1] for step in steps) == steps[-1][4]["outcome"]["scores"][2]
        assert sum(step[1] != 0 for step in steps) > 1


def test_gymnasium_makes_both_forms():
    assert gymnasium.make("games_gym/Game-v0", game="catch").reset()[0].shape == (8, 30, 30)
    envs = gymnasium.make_vec("games_gym/Game-v0", 40, game="catch")
    assert envs.reset()[0].shape == (40, 8, 30, 30)
