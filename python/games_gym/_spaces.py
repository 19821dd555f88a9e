"""Action spaces whose `sample()` keeps to the current mask."""

from typing import Any

import numpy as np
from gymnasium.spaces import Discrete, MultiDiscrete

from ._batch import Mask


class MaskedDiscrete(Discrete):  # type: ignore[type-arg]
    mask: Mask | None = None

    def sample(self, mask: Any = None, probability: Any = None) -> Any:
        if mask is not None or probability is not None or self.mask is None:
            return super().sample(mask, probability)
        (legal,) = self.mask.nonzero()
        return legal[int(self.np_random.random() * len(legal))] if len(legal) else self.start


class MaskedMultiDiscrete(MultiDiscrete):
    masks: Mask | None = None

    def sample(self, mask: Any = None, probability: Any = None) -> Any:
        if mask is not None or probability is not None or self.masks is None:
            return super().sample(mask, probability)
        rows, width = self.masks.shape
        legal = np.flatnonzero(self.masks.view(np.bool_))
        starts = np.searchsorted(legal, np.arange(rows + 1) * width)
        return legal[self.np_random.integers(starts[:-1], starts[1:])] % width
