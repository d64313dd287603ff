"""What is still open once a reading fits.

A part of a reading is settled only if every other value that fits gives the same moves. Otherwise
it is a question, and only what has been tried, and fits, is offered as an answer.
"""

from __future__ import annotations

import time
from functools import cache

from .clues import known_scalars
from .errors import Question, TooSlow
from .fits import MOST_TRIALS, Fit
from .games import Tris
from .options import Reading, spell_reading
from .script import names_set_by
from .search import Search
from .slots import Doubt
from .trials import FIRST_TRIALS

MOST_OFFERS = 6
COPIES_TO_COMPARE = 8
SECONDS_TO_COMPARE = 6
MOST_CONSTANTS = 16
QUESTIONS = {
    "plays": "Which mark does it play?",
    "marks": "What stands for X and for O?",
    "returns": "Does it answer the marbles taken, or those left?",
    "args": "What are its arguments?",
}


@cache
def open_questions(search: Search) -> list[Question]:
    fit = search.best[0]
    asked = [doubt_question(search, fit, doubt) for doubt in fit.doubts]
    # A depth may matter only in the hard mode, and is to be asked about along with that.
    modes = [mode for _, offered in asked for mode in offered[1:]]
    found = []
    for doubt, (question, _) in zip(fit.doubts, asked):
        in_modes = (doubt_question(search, mode, doubt)[0] for mode in modes)
        found.append(question or next(filter(None, in_modes), None))
    ties = search.best
    if any(found):  # Readings that differ in a doubt have just been asked about.
        ties = [other for other in ties if other.doubts is fit.doubts]
    found += [tie_question(search, ties), neighbour_question(search)]
    if not any(found):
        found = [memory_question(search, fit) or marks_question(search, fit)]
    return [question for question in found if question]


def memory_question(search: Search, fit: Fit) -> Question | None:
    """Positions come in any order, so a counter or a mode that lasts would be fixed unseen."""
    clues, trial = search.clues, fit.trial
    if not trial.bot.is_repeatable:
        return None
    changes = clues.outline.changes_reached(clues.target.code)
    has_cache = any(getattr(code, "decorator_list", None) for code in clues.reached)
    may_keep_a_draw = (changes or has_cache) and clues.outline.draws(clues.reached)
    seeds = range(COPIES_TO_COMPARE if may_keep_a_draw else 1)
    is_alike = all(trial.is_repeated_by(search.new_trial(fit.reading), seed) for seed in seeds)
    if is_alike and any(change.kind != "item" for change in changes):
        lasting = search.new_trial(fit.reading)
        lasting.bot.keeps_state = True
        theirs = lasting.score(fit.reading, trial.positions).moves
        own = trial.score(fit.reading, trial.positions).moves
        is_alike = all(move in (None, own[position]) for position, move in theirs.items())
    if is_alike:
        return None
    return Question("Its moves depend on what it saw, counted or drew in earlier calls.")


def marks_question(search: Search, fit: Fit) -> Question | None:
    """With the wrong marks its moves are legal too, but blind. It may then heed other values."""
    marks = fit.reading.get("marks")
    if not search.sides or not marks or "marks" in search.inquiry.given:
        return None
    positions = fit.trial.positions[: 3 * FIRST_TRIALS]

    def moves_with(x: object, o: object) -> dict[str, str | None]:
        reading = {**fit.reading, "marks": [x, o]}
        return search.new_trial(reading).score(reading, positions).moves

    x, o = ("?", "!") if isinstance(marks[0], str) else (7001, 7019)
    blind = fit.trial.score(fit.reading, positions).moves
    if moves_with(x, o) != blind:
        return None
    constants = known_scalars(search.sides.marks.constants)
    values = [one for one in constants if type(one) is type(x) and one != fit.reading["empty"]]
    heeded = []
    for value in [one for one in values if len(str(one)) <= 12][:MOST_CONSTANTS]:
        both = [moves_with(value, o), moves_with(x, value)]
        moves = {position: move for one in both for position, move in one.items() if move}
        is_legal = all(search.game.is_legal(*made) for made in moves.items())
        if is_legal and any(one != blind and all(one.values()) for one in both):
            heeded.append(repr(value))
    if not heeded:
        return None
    return Question(f"{QUESTIONS['marks']} It heeds {', '.join(heeded)}: give --marks X O.")


def differing_options(readings: list[Reading]) -> list[str]:
    keys = dict.fromkeys(key for reading in readings for key in reading)
    return [key for key in keys if len({repr(reading.get(key)) for reading in readings}) > 1]


def offers(readings: list[Reading], keys: list[str]) -> list[Reading]:
    parts = [{key: reading[key] for key in keys if key in reading} for reading in readings]
    return parts[:MOST_OFFERS]


def moves_illegally(fit: Fit) -> bool:
    return sum(map(bool, fit.score.moves.values())) > fit.score.legal


def tie_question(search: Search, ties: list[Fit]) -> Question | None:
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
        return None
    readings = [fit.reading for fit in different]
    if {"X", "O"} <= {reading.get("plays") for reading in readings}:
        # It treats the marks differently, so `both` is right only if it counts them.
        counts = search.sides and search.sides.counts_turns
        readings = [reading for reading in readings if counts or reading["plays"] != "both"]
    keys = differing_options(readings)
    if keys == ["plays"] and all(map(moves_illegally, different)):
        return None  # The verdict is the same with either mark.
    asked = [QUESTIONS[key] for key in keys if key in QUESTIONS] or ["Which reading is meant?"]
    return Question(
        f"{' '.join(asked)} These fit, and give different moves:", offers(readings, keys)
    )


def agree_everywhere(search: Search, one: Fit, other: Fit) -> bool:
    """A level may matter only in the opening. If there is no time to see all, that is a no."""
    deadline = time.process_time() + SECONDS_TO_COMPARE
    for position in search.game.all_positions():
        moves = [fit.trial.score(fit.reading, [position]).moves for fit in (one, other)]
        is_slow = any(isinstance(fit.trial.result(position), TooSlow) for fit in (one, other))
        if moves[0] != moves[1] or is_slow or time.process_time() > deadline:
            return False
    return True


def doubt_question(search: Search, fit: Fit, doubt: Doubt) -> tuple[Question | None, list[Fit]]:
    """The question and its offers; none if the slot's other values give the same moves, or none."""
    name, is_mode = doubt.slot.name, doubt.slot.doubt == "mode"
    if "args" in doubt.alternatives[doubt.chosen] and not fit.doubts:
        return None, []  # A second parameter's values are spelt for the first one's plain value.
    different = [fit._replace(reading={**fit.reading, **doubt.alternatives[doubt.chosen]})]
    is_open = len(doubt.alternatives) == 1  # A list or dict, for which we know no other value.
    for value, change in doubt.alternatives.items():
        if value == doubt.chosen:
            continue
        reading = {**fit.reading, **change}
        trial = search.try_reading(reading)
        other = Fit(0, reading, trial, trial.score(reading, trial.positions))
        if not any(other.score.moves.values()):
            is_open = is_open or (is_mode and trial.count(TooSlow) > 0)
            continue
        alike = [known for known in different if other.plays_like(known)]
        if is_mode and (not isinstance(search.game, Tris) or search.game.size <= 9):
            alike = [known for known in alike if agree_everywhere(search, known, other)]
        if not alike:
            is_open = True
            different += [other] if other.score.share >= MOST_TRIALS else []
    keys = differing_options(list(doubt.alternatives.values()))
    answers = offers([other.reading for other in different], keys)
    depends = f"Its moves depend on {name}"
    if not is_open:
        return None, []
    if doubt.slot.doubt == "history":
        return Question(f"{depends}, which the script changes as it plays or learns."), []
    if doubt.slot.doubt == "unknown":
        example = spell_reading(answers[0])
        return Question(f"{depends}. Give its true value, in the form of {example}"), []
    return Question(f"{depends}. Which is meant?", answers, "levels"), different


def neighbour_question(search: Search) -> Question | None:
    """An imported module runs only once, so what it draws cannot be drawn again for each move."""
    clues = search.clues
    used = {key.lstrip(".") for key in clues.used}
    for tree in clues.outline.trees[1:]:
        for statement in tree.body:
            names = used & names_set_by(statement)
            if names and statement in clues.setup and clues.outline.draws([statement]):
                return Question(f"It uses {min(names)}, which a module beside it draws at random.")
    return None
