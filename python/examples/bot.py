"""Plays what train.py has learnt, in `games arena battleship` or as `--p2`."""

import numpy as np
from train import HERE, choose, surroundings

import games_gym

net = dict(np.load(HERE / "weights.npz"))
games_gym.run_bot(lambda seen, mask: choose(net, surroundings(seen[None]), mask[None])[0])
