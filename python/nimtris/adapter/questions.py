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
COPIES_TO_COMPARE = 8
QUESTIONS = {
    "plays": "Which mark does it play?",
    "marks": "What stands for X and for O?",
    "returns": "Does it answer the marbles taken, or those left?",
    "args": "What are its arguments?",
}


@cache
def open_questions(search: Search) -> list[str]:
    fit = search.best[0]
    asked = [doubt_question(search, fit, doubt) for doubt in fit.doubts]
    # A depth may matter only in the hard mode, and is to be asked about along with that.
    modes = [mode for _, offered in asked for mode in offered[1:]]
    questions = []
    for doubt, (question, _) in zip(fit.doubts, asked):
        in_modes = (doubt_question(search, mode, doubt)[0] for mode in modes)
        questions.append(question or next(filter(None, in_modes), ""))
    ties = search.best
    if any(questions):  # Readings that differ in a doubt have just been asked about.
        ties = [other for other in ties if other.doubts is fit.doubts]
    questions += [tie_question(search, ties), neighbour_question(search)]
    if not any(questions) and remembers_earlier_calls(search, fit):
        questions.append("Its moves depend on what it saw or drew in earlier calls.")
    return [question for question in questions if question]


def remembers_earlier_calls(search: Search, fit: Fit) -> bool:
    """Positions come in any order, and a mode that is drawn once and kept would be fixed unseen."""
    clues = search.clues
    if not fit.trial.bot.is_repeatable:
        return False
    changes = clues.outline.changes_reached(clues.target.code)
    has_cache = any(getattr(code, "decorator_list", None) for code in clues.reached)
    may_keep_a_draw = (changes or has_cache) and clues.outline.draws(clues.reached)
    seeds = range(COPIES_TO_COMPARE if may_keep_a_draw else 1)
    return not all(fit.trial.is_repeated_by(search.new_trial(fit.reading), seed) for seed in seeds)


def differing_options(readings: list[Reading]) -> list[str]:
    keys = dict.fromkeys(key for reading in readings for key in reading)
    return [key for key in keys if len({repr(reading.get(key)) for reading in readings}) > 1]


def offers(readings: list[Reading], keys: list[str]) -> str:
    parts = [{key: reading[key] for key in keys if key in reading} for reading in readings]
    return "".join(f"\n    {spell_reading(part)}" for part in parts[:MOST_OFFERS])


def moves_illegally(fit: Fit) -> bool:
    return sum(map(bool, fit.score.moves.values())) > fit.score.legal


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
    if keys == ["plays"] and all(map(moves_illegally, different)):
        return ""  # The verdict is the same with either mark.
    asked = [QUESTIONS[key] for key in keys if key in QUESTIONS] or ["Which reading is meant?"]
    return f"{' '.join(asked)} These fit, and give different moves:{offers(readings, keys)}"


def doubt_question(search: Search, fit: Fit, doubt: Doubt) -> tuple[str, list[Fit]]:
    """The question and its offers; none if the slot's other values give the same moves, or none."""
    name = doubt.slot.name
    if "args" in doubt.alternatives[doubt.chosen] and not fit.doubts:
        return "", []  # A second parameter's values are spelt for the first one's plain value.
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
    keys = differing_options(list(doubt.alternatives.values()))
    readings = [other.reading for other in different]
    depends = f"Its moves depend on {name}"
    if not is_open:
        return "", []
    if doubt.slot.doubt == "history":
        return f"{depends}, which the script changes as it plays or learns.", []
    if doubt.slot.doubt == "unknown":
        example = offers(readings[:1], keys).strip()
        return f"{depends}. Give its true value, in the form of {example}", []
    return f"{depends}. Which is meant?{offers(readings, keys)}", different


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
