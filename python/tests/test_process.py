import json
import os
import select
import signal
import struct
import subprocess
import sys

import pytest
from conftest import COMMAND, HEARTS, ROOT, play_out

import games_gym
from games_gym import GamesError
from games_gym._batch import Batch

WITH_PACKAGE = {**os.environ, "PYTHONPATH": str(ROOT / "python")}
#: Seat 0 may end it before seat 1 has a turn.
OWN = """import { defineRuleset } from "@games/core";
console.log("loading");
const rules = defineRuleset({
  id: "own", seats: 2, setup: () => ({ said: [] }), active: (s) => s.said.length,
  legalActions: () => ["go", "stop", "crash"],
  step(s, [word]) { if (word === "crash") s.typo.call(); s.said.push(word); },
  outcome: (s) => (s.said[0] === "stop" || s.said[1] ? { winner: 1, reason: "said" } : null),
  view: (s) => s,
});
const slow = () => ({ choose: async (turn) => ["go", "stop"][turn.rng.int(2)] });
const encoding = () => ({ actions: ["go", "stop", "crash"], shape: [1], write() {} });
export default { rules, encoding, bots: { slow } };
"""


@pytest.mark.parametrize(
    ("game", "settings", "message"),
    [
        ("moonches", {}, "Did you mean moonchess"),
        (ROOT / "examples/kuhn-poker.ts", {}, r"has no encoding(.|\n)*write\(view, seat, out\)"),
        ("catch", {"opponent": "hrad"}, "Did you mean hard"),
        ("catch", {"options": {"size": 3}}, "size must be"),
        ("catch", {"seat": 2}, "seat must be"),
        ("catch", {"reward": "progress"}, "has no progress"),
        ("catch", {"max_step": 3}, "max_step"),
    ],
)
def test_a_refusal_names_its_cause(game, settings, message):
    with pytest.raises(GamesError, match=message):
        games_gym.make_vec(game, **settings)


@pytest.mark.parametrize(
    ("command", "message"),
    [("no-such-games", "GAMES_COMMAND"), ("false", "status 1"), ("yes", "Something other")],
)
def test_a_wrong_command(monkeypatch, command, message):
    monkeypatch.setenv("GAMES_COMMAND", command)
    with pytest.raises(GamesError, match=message):
        games_gym.make("catch")


def test_after_the_command_dies_a_reset_starts_another():
    with games_gym.make("moonchess") as env:
        play_out(env, 1)
        record = env.record()
        env.reset()
        env._batch._process._child.kill()
        with pytest.raises(GamesError, match="ended with status -9"):
            env.step(env.action_space.sample())
        play_out(env, 1)
        assert env.record() == record


def test_a_game_that_prints_throws_and_has_a_bot_that_waits(tmp_path):
    (tmp_path / "own.js").write_text(OWN)
    with games_gym.make(tmp_path / "own.js", opponent="slow", seat=1) as env:
        for seed in range(8):
            env.reset(seed=seed)
            assert env.step(0)[1:3] == (1, True)
        env.reset()
        with pytest.raises(GamesError, match=r"TypeError(.|\n)*own\.js"):
            env.step(2)


@pytest.mark.parametrize("ending", ["env.close()", "del env", "os.kill(os.getpid(), 9)"])
def test_no_process_is_left(ending):
    script = f"""import games_gym, os, sys
env = games_gym.make("catch")
os.close(2)
{ending}
sys.stdin.read()"""
    pipes = {"stdin": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", script], env=WITH_PACKAGE, **pipes) as python:
        # Only the command still holds this pipe, so its end is the command's.
        assert select.select([python.stderr], [], [], 120)[0]
        assert python.stderr.read() == b""
    assert python.returncode == (-signal.SIGKILL if "kill" in ending else 0)


BOT = """import games_gym, numpy as np
def policy(observation, mask):
    print("thinking")
    legal = np.flatnonzero(mask)
    return legal[int(observation[:11].sum()) % len(legal)]
if __name__ == "__main__": games_gym.run_bot(policy)
"""


def contest(folder, bot, *args):
    (folder / "bot.py").write_text(f"#!{sys.executable}\n{bot}")
    (folder / "bot.py").chmod(0o755)
    flags = ["--trust", "--move-time", "99999", "--start-time", "99999", "--workers", "1", "--json"]
    call = [*COMMAND, "arena", args[0], folder / "bot.py", *args[1:], "--games", "1", *flags]
    return subprocess.run(call, env=WITH_PACKAGE, capture_output=True, text=True, cwd=folder)


def test_a_policy_plays_in_a_contest_as_in_training(tmp_path):
    (tmp_path / "twin.py").write_text(f"#!{sys.executable}\n{BOT}")
    (tmp_path / "twin.py").chmod(0o755)
    options = ["--options", '{"target":1}', "--save", "records"]
    done = contest(tmp_path, BOT, HEARTS, "./twin.py", *options)
    assert done.returncode == 0, done.stderr
    record = json.loads(min((tmp_path / "records").glob("*.json")).read_text())
    scope = {"__name__": "bot"}
    exec(BOT, scope)
    batch = Batch(HEARTS, None, {"options": record["options"]})
    frame = batch.reset([record["seed"]])
    while not frame.ends[0]:
        seats = zip(frame.tensors, frame.masks, strict=True)
        picks = [scope["policy"](seen, mask) if mask.any() else -1 for seen, mask in seats]
        frame = batch.step(struct.pack("4i", *picks))
    assert batch.tell("record") == record


@pytest.mark.parametrize(
    ("game", "reason"),
    [("moonchess", "mask allows"), (ROOT / "examples/kuhn-poker.ts", "has no encoding")],
)
def test_a_policy_is_told_why_it_forfeits(tmp_path, game, reason):
    done = contest(tmp_path, "import games_gym\ngames_gym.run_bot(lambda *_: 319)", game, "random")
    assert reason in done.stdout + done.stderr
