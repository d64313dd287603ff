"""The package's exceptions."""

from __future__ import annotations

from ._native import Position


class Error(Exception):
    """The base of the package's exceptions."""

    __module__ = "nimtris"


class InputError(Error, ValueError):
    """A rule, an option, a strategy's name or a table is wrong, or the game is too large."""

    __module__ = "nimtris"


class GameNotFoundError(Error, LookupError):
    """`replay` found no game that ends as was asked."""

    __module__ = "nimtris"


class StrategyError(Error):
    """A function or a bot failed, or broke the rules.

    ``strategy`` is its label. For a function, ``position`` is what it was asked about, and
    ``__cause__`` is the exception that it raised, if any.
    """

    __module__ = "nimtris"

    def __init__(self, message: str, strategy: str, position: Position | None = None) -> None:
        super().__init__(message)
        self.strategy = strategy
        self.position = position

    def __reduce__(self) -> tuple[type[StrategyError], tuple[str, str]]:
        # A position cannot go to another process, but the message names it.
        return type(self), (str(self), self.strategy)
