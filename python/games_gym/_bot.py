"""The way back: a policy as a bot for `games arena` and `--p2`."""

import base64
import contextlib
import json
import operator
import random
import sys
import zlib
from collections.abc import Callable
from typing import SupportsIndex

import numpy as np

from ._batch import Mask, Tensor


def run_bot(policy: Callable[[Tensor, Mask], SupportsIndex]) -> None:
    """Plays games over standard input and output, until the input ends.

    `policy` takes an observation and a mask as an environment gives them, and returns an action's
    number. What it prints goes to standard error. Each game seeds `random` and `numpy.random`.
    """
    answers = sys.stdout
    with contextlib.redirect_stdout(sys.stderr):
        for line in sys.stdin:
            message = json.loads(line)
            if message["type"] == "start":
                random.seed(message["seed"])
                np.random.seed(zlib.crc32(message["seed"].encode()))
            elif message["type"] == "turn":
                print("?encoded", file=answers, flush=True)
            elif message["type"] == "encoded":
                data = bytearray(base64.b64decode(message["observation"]))
                tensor = np.frombuffer(data, np.float32).reshape(message["shape"])
                number = policy(tensor, np.array(message["mask"], np.int8))
                print(operator.index(number), file=answers, flush=True)
