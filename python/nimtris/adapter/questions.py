"""What is still open once a reading fits. Only what has been tried, and fits, is offered."""

from __future__ import annotations

from functools import cache

from .errors import TooSlow
from .fits import MOST_TRIALS, Fit
from .options import Reading, spell_reading
from .script import names_set_by
from .search import Search
from .slots import Doubt

MOST_OFFERS = 6
QUESTIONS = {
    "plays": "Which mark does it play?",
    "marks": "What stands for X and for O?",
    "returns": "Does it answer the marbles taken, or those left?",
    "args": "What are its arguments?",
}


@cache
def open_questions(search: Search) -> list[str]:
    fit = search.best[0]
    questions = [doubt_question(search, fit, doubt) for doubt in fit.doubts]
    ties = search.best
    if any(questions):  # Readings that differ in a doubt have just been asked about.
        ties = [other for other in ties if other.doubts is fit.doubts]
    questions += [tie_question(search, ties), neighbour_question(search)]
    draws = search.clues.outline.draws(search.clues.reached) or not fit.trial.bot.is_repeatable
    if not draws and not any(questions) and not fit.trial.repeats_itself(fit.reading):
        questions.append("Its moves depend on the positions that it was shown before.")
    return [question for question in questions if question]


def differing_options(readings: list[Reading]) -> list[str]:
    keys = dict.fromkeys(key for reading in readings for key in reading)
    return [key for key in keys if len({repr(reading.get(key)) for reading in readings}) > 1]


def offers(readings: list[Reading], keys: list[str]) -> str:
    parts = [{key: reading[key] for key in keys if key in reading} for reading in readings]
    return "".join(f"\n    {spell_reading(part)}" for part in parts[:MOST_OFFERS])


def tie_question(search: Search, ties: list[Fit]) -> str:
    chosen = ties[0]
    # A slip under the other mark, and none under this one, does not show which it plays.
    for fit in search.fits:
        is_other_side = {**fit.reading, "plays": ""} == {**chosen.reading, "plays": ""}
        if is_other_side and int(fit.cost) == int(chosen.cost):
            ties = [*ties, fit]
    different: list[Fit] = []
    for fit in ties:
        if not any(fit.plays_like(other) for other in different):
            different.append(fit)
    if len(different) == 1:
        return ""
    readings = [fit.reading for fit in different]
    if {"X", "O"} <= {reading.get("plays") for reading in readings}:
        # It treats the marks differently, so `both` is right only if it counts them.
        counts = search.sides and search.sides.counts_turns
        readings = [reading for reading in readings if counts or reading["plays"] != "both"]
    keys = differing_options(readings)
    asked = [QUESTIONS[key] for key in keys if key in QUESTIONS] or ["Which reading is meant?"]
    return f"{' '.join(asked)} These fit, and give different moves:{offers(readings, keys)}"


def doubt_question(search: Search, fit: Fit, doubt: Doubt) -> str:
    """Nothing, if the other values of a guessed slot give the same moves, or no move at all."""
    name = doubt.slot.name
    different = [fit._replace(reading={**fit.reading, **doubt.alternatives[doubt.chosen]})]
    is_open = len(doubt.alternatives) == 1  # A list or dict, for which we know no other value.
    for value, change in doubt.alternatives.items():
        if value == doubt.chosen:
            continue
        reading = {**fit.reading, **change}
        trial = search.try_reading(reading)
        other = Fit(0, reading, trial, trial.score(reading, trial.positions))
        if not any(other.score.moves.values()):
            is_open = is_open or (doubt.slot.doubt == "mode" and trial.count(TooSlow) > 0)
        elif not any(other.plays_like(known) for known in different):
            is_open = True
            different += [other] if other.score.share >= MOST_TRIALS else []
    if not is_open:
        return ""
    if doubt.slot.doubt == "history":
        return f"Its moves depend on {name}, which the script changes as it plays or learns."
    keys = differing_options(list(doubt.alternatives.values()))
    readings = [other.reading for other in different]
    if doubt.slot.doubt == "unknown":
        example = offers(readings[:1], keys).strip()
        return f"Its moves depend on {name}. Give its true value, in the form of {example}"
    return f"Its moves depend on {name}. Which is meant?{offers(readings, keys)}"


def neighbour_question(search: Search) -> str:
    """An imported module runs only once, so what it draws cannot be drawn again for each move."""
    clues = search.clues
    used = {key.lstrip(".") for key in clues.used}
    for tree in clues.outline.trees[1:]:
        for statement in tree.body:
            names = used & names_set_by(statement)
            if names and statement in clues.setup and clues.outline.draws([statement]):
                return f"It uses {min(names)}, which a module beside it draws at random."
    return ""
