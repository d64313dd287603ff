"""Hands a study to the extension module, and gives it what it needs from Python meanwhile."""

from __future__ import annotations

import os
from typing import Callable, Union

from ._games import Game
from ._generators import Generators
from ._keywords import Option, Vary, as_flags, as_varied
from ._native import run_study
from ._progress import ProgressLine, is_interactive
from ._rows import Rows
from ._strategies import Deterministic, Function, Strategy, default_label, not_a_strategy

Progress = Union[bool, Callable[[str, int, int], object], None]


class Host:
    """The extension module reads ``callables``, and calls ``seed`` and ``report``."""

    def __init__(self, progress: Progress) -> None:
        self.callables: list[Function] = []
        self._generators = Generators()
        self.seed = self._generators.seed
        self._line = ProgressLine()
        self._progress = is_interactive() if progress is None else progress

    def report(self, title: str, done: int, total: int) -> None:
        if callable(self._progress):
            self._progress(title, done, total)
        elif self._progress:
            self._line(title, done, total)

    def enter(self, label: str | None, strategy: Strategy) -> str | tuple[int, str, bool]:
        """A strategy in the form that the extension module takes."""
        if isinstance(strategy, os.PathLike):
            strategy = os.fspath(strategy)
        if isinstance(strategy, str):
            return strategy if label is None else f"{label}={strategy}"
        if not callable(strategy):
            raise not_a_strategy(strategy)
        function = strategy.function if isinstance(strategy, Deterministic) else strategy
        label = label or default_label(function)
        return self._index_of(function), label, isinstance(strategy, Deterministic)

    def _index_of(self, function: Function) -> int:
        for index, known in enumerate(self.callables):
            if known is function:
                return index
        self.callables.append(function)
        return len(self.callables) - 1

    def close(self) -> None:
        self._generators.restore()
        self._line.clear()


def run(
    study: str,
    game: Game,
    strategies: list[tuple[str | None, Strategy] | None],
    options: dict[str, Option],
    progress: Progress,
    vary: Vary = None,
) -> Rows:
    """A strategy or an option that is None gets the command's default."""
    if not isinstance(game, Game):
        raise TypeError(f"a game is nimtris.Nim() or nimtris.Tris(), and not {game!r}")
    flags = game._flags | as_flags(study, options)
    host = Host(progress)
    players = [None if given is None else host.enter(*given) for given in strategies]
    try:
        return Rows.of_study(run_study(study, game._name, flags, as_varied(vary), players, host))
    finally:
        host.close()
