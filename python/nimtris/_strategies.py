"""What counts as a strategy, and what it is called."""

from __future__ import annotations

import functools
import os
from collections.abc import Iterable, Mapping
from typing import Any, Callable, Union

from ._native import Position

Function = Callable[[Position], Any]
Strategy = Union[str, "os.PathLike[str]", Function]
Strategies = Union[Strategy, Iterable[Strategy], Mapping[str, Strategy]]


class Deterministic:
    """A function that always gives the same move in the same position."""

    def __init__(self, function: Function) -> None:
        functools.update_wrapper(self, function, updated=())
        self.function = function

    def __call__(self, position: Position) -> Any:
        return self.function(position)

    def __repr__(self) -> str:
        return f"deterministic({self.function!r})"


def deterministic(function: Function) -> Deterministic:
    """Promise that a function always gives the same move in the same position.

    It is then asked only once in each, and its results are exact. It works as a decorator too.

    >>> from nimtris import Nim, odds
    >>> odds(Nim(heaps=6), lambda position: 1).method
    'sampled'
    >>> odds(Nim(heaps=6), deterministic(lambda position: 1)).method
    'exact'
    """
    if not callable(function):
        raise TypeError(f"deterministic takes a function, and not {type(function).__name__}")
    return Deterministic(function)


def with_labels(strategies: Strategies) -> list[tuple[str | None, Strategy]]:
    """One strategy or several, each with the label that the user gave it, if any."""
    if isinstance(strategies, Mapping):
        return [(str(label), strategy) for label, strategy in strategies.items()]
    if isinstance(strategies, (str, os.PathLike)) or callable(strategies):
        return [(None, strategies)]
    if not isinstance(strategies, Iterable):
        raise not_a_strategy(strategies)
    return [(None, strategy) for strategy in strategies]


def default_label(function: Function) -> str:
    """A function's name, or the class of an object that can be called."""
    while isinstance(function, (Deterministic, functools.partial)):
        function = function.function if isinstance(function, Deterministic) else function.func
    return str(getattr(function, "__name__", type(function).__name__)).strip("<>")


def not_a_strategy(value: object) -> TypeError:
    return TypeError(
        "a strategy is a name such as 'random', or a function of a position, "
        f"and not {type(value).__name__}"
    )
