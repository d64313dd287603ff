"""A slot is a parameter or a variable that the function needs, with the values to try in it."""

from __future__ import annotations

import math
from typing import Any, NamedTuple

from .clues import Clues, distinct, known_scalars
from .options import Reading
from .script import NO_VALUE

AS_IT_IS = ""  # The choice that leaves a default, or a variable's own value, alone.
MOST_COMBINATIONS = 100


class Slot(NamedTuple):
    """Each choice is a cost and a value in Python.

    With a `doubt`, the script does not say which value is right, so it must not matter. A `mode`
    can be settled by the user, `history` changes within a game, and `unknown` is anything else.
    """

    name: str
    choices: list[tuple[int, str]]
    doubt: str = ""

    def or_else(self, cost: int, value: str) -> Slot:
        return self._replace(choices=[*self.choices, (cost, value)])


class Doubt(NamedTuple):
    """A slot whose value is a guess, and the part of the reading that each value would give."""

    slot: Slot
    chosen: str
    alternatives: dict[str, Reading]


def certain(name: str, *values: str) -> Slot:
    """The first of the values that fits is right."""
    return Slot(name, list(enumerate(values)))


def doubtful(name: str, values: list[str], doubt: str, cost: int = 0) -> Slot:
    values = distinct(values)
    choices = [(cost + min(index, 1), value) for index, value in enumerate(values)]
    return Slot(name, choices, doubt if len(values) > 1 else "")


def combinations(slots: list[Slot]) -> list[tuple[int, list[str]]]:
    """The cheapest ways to give each slot a value."""
    found: list[tuple[int, list[str]]] = [(0, [])]
    for slot in slots:
        longer = []
        for cost, values in found:
            longer += [(cost + more, [*values, value]) for more, value in slot.choices]
        found = sorted(longer, key=lambda costed: costed[0])[:MOST_COMBINATIONS]
    return found


def spell_value(value: Any) -> str:
    """The value in Python, with double quotes, so that single ones can go round it in a shell."""
    if isinstance(value, float) and math.isinf(value):
        return f'float("{value}")'
    text = repr(value)
    return f'"{text[1:-1]}"' if isinstance(value, str) and '"' not in text else text


def mode_values(clues: Clues, key: str, known: list[Any]) -> list[str]:
    """Values that lead down each branch that tests a variable, the last `else` included."""
    values = known_scalars([*known, *clues.compared_with(key)])
    may_be_anything = not known or any(value is NO_VALUE for value in known)
    is_text = any(isinstance(value, str) for value in values)
    numbers = [value for value in values if type(value) is int]
    is_flag = clues.is_tested_for_truth(key) or any(type(value) is bool for value in values)
    if is_flag and not is_text:
        values += [flag for flag in (True, False) if flag not in map(bool, values)]
    elif numbers and may_be_anything:
        values += [max(numbers) + 1, min(numbers) - 1]
    elif values and may_be_anything:
        values = distinct([*values, *clues.listed_beside(values), "anything else"])
    return list(map(spell_value, values))
