"""From a script and the user's options to one whole reading, or to a refusal."""

from __future__ import annotations

from typing import NamedTuple

from .choice import find_function
from .errors import Refusal, TooSlow, Unsettled
from .games import Tris
from .imports import check_swallowed_imports
from .options import Reading
from .questions import open_questions
from .refusals import why_nothing_fits, with_way_out
from .remedies import line_offer, training_offer
from .search import PLAIN_COST, Inquiry, Search


class Description(NamedTuple):
    reading: Reading
    marks: str  # The seats that it can play, by their marks.


def describe(inquiry: Inquiry) -> Description:
    try:
        if "function" not in inquiry.given:
            return settle(find_function(inquiry))
        search = Search(inquiry, inquiry.target(inquiry.given["function"]))
        search.run()
        if search.best:
            return settle(search)
        if is_spelt_out(search):
            return Description(search.misfits[0][0].bot.reading, "XO")
        raise why_nothing_fits(search)
    except Refusal as refusal:
        raise with_way_out(refusal, inquiry) from None


def is_spelt_out(search: Search) -> bool:
    """Whether the user left nothing to guess, so that even many illegal moves are its own."""
    given = search.inquiry.given
    says_what_it_answers = "returns" in given or "cells" in given
    if not search.misfits or not says_what_it_answers or search.readings[0][2].doubts:
        return False
    return all(key in given or not value for key, value in search.readings[0][1].items())


def settle(search: Search) -> Description:
    check_swallowed_imports(search.clues.outline, search.clues.target.code)
    questions = open_questions(search)
    if questions:
        lines = [f"{search.name} gives legal moves, but the script leaves something open."]
        if len(questions) == 1 and questions[0].answers:
            raise Unsettled(questions[0]._replace(text=f"{lines[0]}\n  {questions[0].text}"))
        has_remedy = all(question.has_remedy for question in questions)
        remedy = "" if has_remedy else training_offer(search) or line_offer(search)
        lines += [remedy] if remedy else map(str, questions)
        raise Refusal("\n  ".join(lines), has_remedy=has_remedy or bool(remedy))
    fit = search.best[0]
    marks = fit.marks
    if isinstance(search.game, Tris) and fit.reading["plays"] == "O" and fit.score.is_full:
        opening = "." * search.game.size
        is_slow = isinstance(fit.trial.result(opening), TooSlow)
        if not is_slow and not fit.trial.score(fit.reading, [opening]).is_full:
            marks = "O"
    return Description(fit.reading, marks)


def reading_as_it_stands(inquiry: Inquiry) -> Reading | None:
    """The plainest reading of a named function, whether or not its moves are legal."""
    search = Search(inquiry, inquiry.target(inquiry.given["function"]), is_strict=False)
    search.run()
    if search.best:
        fit = search.best[0]
        is_given_its_mark = fit.reading.get("plays") == "both" and "mark" in fit.reading["args"]
        return fit.reading if is_given_its_mark or not open_questions(search) else None
    costs = [cost for cost, *_ in search.readings]
    if not costs or costs[0] > PLAIN_COST:
        return None
    trial, fits = search.misfits[0]
    if costs.count(costs[0]) > 1 and trial.bot.reading.get("plays") != "both":
        return None
    plain = [fit for fit in fits if any(fit.score.moves.values()) and search.is_plain(fit)]
    return min(plain, key=lambda fit: fit.cost).reading if plain else trial.bot.reading
