"""Finds the function that chooses moves, where the user named none."""

from __future__ import annotations

import ast
from functools import partial
from itertools import islice

from .errors import Question, Refusal, Unsettled
from .modes import are_modes, weak_modes
from .options import Reading
from .questions import open_questions
from .refusals import why_nothing_fits
from .script import CHANGES_THE_SYSTEM
from .search import Inquiry, Search
from .target import Target, function_names
from .vocabulary import (
    COMPUTER_WORDS,
    MOVE_WORDS,
    STRATEGY_WORDS,
    is_computers_move,
    says,
    sounds_like_strategy,
)

MOST_READINGS_EACH = 40


def sounds_like_computer(name: str) -> bool:
    return sounds_like_strategy(name) or is_computers_move(name)


def may_be_tried(target: Target, inquiry: Inquiry) -> bool:
    """Whether to call a function that nobody named. It must not ask, or write files."""
    if sounds_like_computer(target.name):
        return True
    if says(target.name.replace(".", "_"), {"human", "user"}) or target.last_name == "main":
        return False
    reached = inquiry.script.outline.keys_reached(target.code)
    is_quiet = not reached & (CHANGES_THE_SYSTEM | {"input", "raw_input", ".event"})
    return is_quiet and not {"os", ".remove"} <= reached


def is_telling(name: str) -> bool:
    """Whether the name has to do with making a move."""
    return says(name, MOVE_WORDS | STRATEGY_WORDS | COMPUTER_WORDS | {"random", "best"})


def has_no_remedy(search: Search) -> bool:
    return not all(question.has_remedy for question in open_questions(search))


def try_functions(inquiry: Inquiry, targets: list[Target], searches: list[Search]) -> None:
    """Outer functions go first, since whatever a fitting one calls is only a part of it."""
    outline = inquiry.script.outline
    for target in sorted(targets, key=lambda target: -len(outline.reach(target.code))):
        outers = [
            one for one in searches if one.best and set(target.code) <= set(one.clues.reached)
        ]
        if all(map(has_no_remedy, outers)):
            search = Search(inquiry, target)
            if not sounds_like_computer(target.name) and len(targets) > 1:
                del search.readings[MOST_READINGS_EACH:]
            search.run()
            searches.append(search)


def try_likely_functions(inquiry: Inquiry) -> list[Search]:
    """Those with a telling name; others only if none of those fits, or if they use its answer."""
    outline = inquiry.script.outline
    targets = [inquiry.target(name) for name in function_names(inquiry.script, inquiry.names)]
    may_try = partial(may_be_tried, inquiry=inquiry)
    telling = [target for target in targets if is_telling(target.name) and may_try(target)]
    searches: list[Search] = []
    try_functions(inquiry, telling, searches)
    fitting = [search for search in searches if search.best]
    others = [target for target in targets if not is_telling(target.name)]
    if fitting:
        calls = [place for search in fitting for place in search.clues.calls]
        users = {scope for call, scope in calls if not isinstance(outline.parent[call], ast.Expr)}
        others = [target for target in others if users & set(target.code)]
    try_functions(inquiry, list(filter(may_try, others)), searches)
    has_several = len(list(islice(filter(may_try, targets), 2))) > 1
    for search in searches:
        # A helper that counts cells, say, may be legal in most trials by accident.
        if has_several and not is_telling(search.name) and not search.clues.calls:
            search.best = [fit for fit in search.best if fit.score.is_full]
    return searches


def is_part_of(inner: Search, outer: Search) -> bool:
    own, reached = set(inner.clues.target.code), set(outer.clues.reached)
    return own <= reached and not set(outer.clues.target.code) <= set(inner.clues.reached)


def find_function(inquiry: Inquiry) -> Search:
    searches = try_likely_functions(inquiry)
    fitting = [search for search in searches if search.best]
    if not fitting:
        raise why_no_function(inquiry, searches)
    outermost = [one for one in fitting if not any(is_part_of(one, other) for other in fitting)]
    outermost.sort(key=lambda search: not search.clues.calls)  # Of equals, the one that is used.
    players = [search for search in outermost if not search.usage.is_only_a_helper()]
    usable = [search for search in fitting if not has_no_remedy(search)]
    first = (players or outermost)[0]
    differ = not all(search.best[0].plays_like(first.best[0]) for search in outermost)
    modes = modes_of(inquiry, first, outermost if differ else [first])
    if len(modes) > 1:
        raise Unsettled(
            Question("it has several modes. Name the one that is meant:", modes, "functions")
        )
    if differ:
        heading = "several functions give legal moves. Name the one that is meant:"
    elif not players:
        heading = "its game does not just play what a function answers. To audit one, name it:"
    elif usable and first not in usable:
        heading = f"{first.name} cannot be called alone. To audit a part of it, name that:"
    elif rivals := rivals_of(first, searches):
        heading = f"{', '.join(rivals)} was not understood. To audit another function, name it:"
    else:
        return first
    offered = [one for one in usable if one in outermost] or usable or fitting
    if differ and not any(map(open_questions, offered)):
        raise Unsettled(Question(heading, [{"function": search.name} for search in offered]))
    lines = [heading]
    for search in offered:
        lines.append(f"    {inquiry.script.short_name}:{search.name}")
        lines += [f"      {text}".replace("\n", "\n    ") for text in open_questions(search)]
    raise Refusal("\n".join(lines), has_remedy=bool(usable) and len(fitting) > 1)


def modes_of(inquiry: Inquiry, first: Search, fitting: list[Search]) -> list[Reading]:
    """The functions that fit, if they are modes, and any others that stand in their place."""
    targets = [search.clues.target for search in fitting]
    if len(targets) > 1 and not are_modes(inquiry.script.outline, targets):
        return []
    names = function_names(inquiry.script, inquiry.names)
    others = [inquiry.target(name) for name in names if all(name != one.name for one in targets)]
    weak, unclear = weak_modes(first, [one for one in others if may_be_tried(one, inquiry)])
    inquiry.doubts += [f"{name} may be a mode, but few of its moves are legal." for name in unclear]
    return [{"function": target.name} for target in targets] + weak


def rivals_of(chosen: Search, searches: list[Search]) -> list[str]:
    """Functions that were not understood, but may be the strategy that the user means."""
    if any(sounds_like_strategy(getattr(code, "name", "")) for code in chosen.clues.reached):
        return []
    rivals = []
    for search in searches:
        is_wrapper = set(chosen.clues.target.code) <= set(search.clues.reached)
        is_likely = sounds_like_strategy(search.name) or not is_wrapper
        if not search.best and sounds_like_computer(search.name) and is_likely:
            rivals.append(search.name)
    return rivals


def why_no_function(inquiry: Inquiry, searches: list[Search]) -> Refusal:
    script = inquiry.script
    tried = [search for search in searches if search.misfits or search.calls.error]
    likely = [search for search in tried if sounds_like_computer(search.name)]
    if not likely and len(tried) == 1 and not tried[0].usage.is_only_a_helper():
        likely = tried
    if likely:
        return why_nothing_fits(likely[0])
    for statement in script.kept:
        if (
            isinstance(statement, (ast.FunctionDef, ast.ClassDef))
            and statement.name in script.problems
        ):
            return Refusal(script.problems[statement.name], "not-loaded")
    if not searches:
        return Refusal("it has no function that chooses a move")
    names = ", ".join(search.name for search in searches)
    return Refusal(f"none of its functions chooses a move; tried {names}")
