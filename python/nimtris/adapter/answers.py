"""The possible meanings of a function's answers, given what it answered on trial."""

from __future__ import annotations

from typing import Any

from .boards import is_array
from .games import Nim, Tris
from .options import AGAINST_THE_TEXT, Reading, cheapest_first
from .state import attributes_of
from .translation import Outcome
from .usage import Usage
from .vocabulary import BOARD_WORDS, HEAP_WORDS, says

MOST_PARTS = 12


def item_keys(answers: list[Any]) -> list[Any]:
    """The parts of a compound answer. A list whose length varies is no such thing."""
    answers = [answer.tolist() if is_array(answer) else answer for answer in answers]
    answers = [answer for answer in answers if answer is not None]
    if not answers:
        return []
    if all(isinstance(answer, dict) for answer in answers):
        keys = set(map(tuple, answers))
        return list(answers[0])[:MOST_PARTS] if len(keys) <= 2 else []
    if all(isinstance(answer, (tuple, list)) for answer in answers):
        lengths = set(map(len, answers))
        if len(lengths) > 1 or not 2 <= min(lengths) <= 5:
            return []
        length = min(lengths)
        pairs = [f"{start}:{start + 2}" for start in range(length - 1) if length > 2]
        return [*range(length), *pairs]
    return list(attributes_of(answers[0]))[:MOST_PARTS]


def places_of_answer(outcomes: list[Outcome], reading: Reading) -> list[tuple[int, Reading]]:
    """Where the move may be: the whole answer, a part, a variable, or the position itself."""
    places: list[tuple[int, Reading]] = [(0, {})]
    places += [(1, {"item": key}) for key in item_keys([outcome.answer for outcome in outcomes])]
    for name in outcomes[0].variables:
        if name != reading.get("global") and not says(name, BOARD_WORDS | HEAP_WORDS - {"rows"}):
            places.append((3, {"answer": name}))
            values = [outcome.variables.get(name) for outcome in outcomes]
            places += [(3, {"answer": name, "item": key}) for key in item_keys(values)]
    return places


def list_meanings(
    outcomes: list[Outcome], game: Nim | Tris, reading: Reading, usage: Usage, first_key: int | None
) -> list[tuple[int, Reading]]:
    """`reading` holds what the user gave, which no meaning may contradict."""
    forms: list[tuple[int, Reading]]
    if isinstance(game, Tris):
        first = first_key
        if (
            first is None
            and reading["board"] in ("list", "string", "tuple")
            and usage.indexes_the_board()
        ):
            first = 0
        forms = [(0, {"cells": cells}) for cells in ((0, 1) if first is None else (first,))]
        if reading["board"] in ("grid", "array", "button-grid") or first is None:
            forms += [(1, {**form, "swap": True}) for _, form in forms]
        if first_key is not None:
            forms += [(AGAINST_THE_TEXT, {"cells": 1 - first_key})]
        made = {"returns": "nothing"}
    else:
        said = usage.marbles_answered()
        forms = [
            (0, {"returns": returns}) for returns in ("taken", "left") if said in ("", returns)
        ]
        if game.has_piles:
            forms = [(0, {})] + [
                (
                    swap + (returns == "left"),
                    {"returns": returns, "cells": cells, **({"swap": True} if swap else {})},
                )
                for returns in ("taken", "left")
                for cells in (0, 1)
                for swap in (0, 1)
            ]
        made = {"returns": "nothing"}
    meanings = [
        (1 + place_cost + form_cost, {**place, **form})
        for place_cost, place in places_of_answer(outcomes, reading)
        for form_cost, form in forms
    ]
    # A heap that was lowered is the truth, whatever is returned. On a board a mark may be left over.
    meanings.append((4 if isinstance(game, Tris) else 0, made))
    if all(outcome.answer is None for outcome in outcomes):
        meanings.append((0, made))
    given = {
        key: reading[key]
        for key in ("answer", "item", "returns", "cells", "swap")
        if key in reading
    }
    if given.keys() & {"answer", "item"}:
        meanings = [(cost, meaning) for cost, meaning in meanings if meaning is not made]
    return cheapest_first([(cost, {**meaning, **given}) for cost, meaning in meanings])
