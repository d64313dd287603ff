"""The possible meanings of a function's answers, given what it answered on trial."""

from __future__ import annotations

from typing import Any

from .boards import is_array
from .bot import Bot
from .games import Nim
from .options import AGAINST_THE_TEXT, Reading, cheapest_first
from .state import attributes_of
from .translation import Outcome, TrisTranslator
from .usage import Usage
from .vocabulary import HEAP_WORDS, is_board_name, says

MOST_PARTS = 12
ANSWER_OPTIONS = ("answer", "item", "returns", "cells", "swap")


def item_keys(answers: list[Any]) -> list[Any]:
    """The parts of a compound answer. A list whose length varies is no such thing."""
    answers = [answer.tolist() if is_array(answer) else answer for answer in answers]
    answers = [answer for answer in answers if answer is not None]
    if not answers:
        return []
    if all(isinstance(answer, dict) for answer in answers):
        keys = list(answers[0])[:MOST_PARTS] if len(set(map(tuple, answers))) <= 2 else []
        return keys + [",".join(keys[i : i + 2]) for i in range(len(keys) - 1) if all_text(keys)]
    if all(isinstance(answer, (tuple, list)) for answer in answers):
        length = len(answers[0])
        if any(len(answer) != length for answer in answers) or not 2 <= length <= 5:
            return []
        return [*range(length), *(f"{i}:{i + 2}" for i in range(length - 1) if length > 2)]
    keys = list(attributes_of(answers[0]))[:MOST_PARTS]
    return keys + [",".join(keys[i : i + 2]) for i in range(len(keys) - 1)]


def all_text(keys: list[Any]) -> bool:
    return all(isinstance(key, str) for key in keys)


def places_of_answer(outcomes: list[Outcome], reading: Reading) -> list[tuple[int, Reading]]:
    """Where the move may be: in the whole answer, in a part of it, or in a variable."""
    places: list[tuple[int, Reading]] = [(0, {})]
    places += [(1, {"item": key}) for key in item_keys([outcome.answer for outcome in outcomes])]
    for name in outcomes[0].variables:
        if name != reading.get("global") and not is_board_name(name) and not says(name, HEAP_WORDS):
            places.append((3, {"answer": name}))
            values = [outcome.variables.get(name) for outcome in outcomes]
            places += [(3, {"answer": name, "item": key}) for key in item_keys(values)]
    return places


def tris_forms(translator: TrisTranslator, usage: Usage) -> list[tuple[int, Reading]]:
    layout = translator.layout
    if layout.shape in ("padded", "dict"):
        first = 0 if layout.shape == "dict" and {0, "0", (0, 0)} & set(layout.keys) else 1
        return [(0, {"cells": first}), (AGAINST_THE_TEXT, {"cells": 1 - first})]
    if layout.shape in ("list", "string", "tuple") and usage.indexes_the_board():
        return [(0, {"cells": 0})]
    forms: list[Reading] = [{"cells": 0}, {"cells": 1}]
    return [(0, form) for form in forms] + [(1, {**form, "swap": True}) for form in forms]


def nim_forms(game: Nim, usage: Usage) -> list[tuple[int, Reading]]:
    if not game.has_piles:
        said = usage.marbles_answered()
        return [(0, {"returns": what}) for what in ("taken", "left") if said in ("", what)]
    forms: list[tuple[int, Reading]] = [(0, {})]  # The piles as it leaves them.
    for cost, what in enumerate(("taken", "left")):
        for first in (0, 1):
            form = {"returns": what, "cells": first}
            forms += [(cost, form), (cost + 1, {**form, "swap": True})]
    return forms


def list_meanings(outcomes: list[Outcome], bot: Bot, usage: Usage) -> list[tuple[int, Reading]]:
    """No meaning contradicts what the user gave, which is in the bot's reading."""
    translator = bot.translator
    if isinstance(translator, TrisTranslator):
        forms = tris_forms(translator, usage)
    else:
        forms = nim_forms(translator.game, usage)
    meanings = [
        (1 + place_cost + form_cost, {**place, **form})
        for place_cost, place in places_of_answer(outcomes, bot.reading)
        for form_cost, form in forms
    ]
    given = {key: bot.reading[key] for key in ANSWER_OPTIONS if key in bot.reading}
    if not given.keys() & {"answer", "item"}:
        # A heap that was lowered is the truth, whatever is returned. A mark may be left over.
        is_truth = isinstance(bot.game, Nim) or all(one.answer is None for one in outcomes)
        meanings.append((0 if is_truth else 3, {"returns": "nothing"}))
    return cheapest_first([(cost, {**meaning, **given}) for cost, meaning in meanings])
