"""Seeds the random generators that a user's function may use, and puts them back afterwards."""

from __future__ import annotations

import random
import sys
from typing import Any


class Generators:
    """The global generators of ``random``, and of NumPy if the user has imported it."""

    def __init__(self) -> None:
        self._python_state: Any = None
        self._numpy_state: Any = None

    def seed(self, seed: int) -> None:
        if self._python_state is None:
            self._python_state = random.getstate()
        random.seed(seed)
        numpy = sys.modules.get("numpy")
        if numpy is not None:
            if self._numpy_state is None:
                self._numpy_state = numpy.random.get_state(legacy=False)
            numpy.random.seed(seed)

    def restore(self) -> None:
        if self._python_state is not None:
            random.setstate(self._python_state)
        if self._numpy_state is not None:
            sys.modules["numpy"].random.set_state(self._numpy_state)
