"""Remedies for a function that needs a table which has not been filled. Each is tried first."""

from __future__ import annotations

import ast
import shlex

from .errors import Refusal
from .options import spell_reading
from .questions import open_questions
from .script import Script
from .search import Inquiry, Search
from .target import function_names, parameters_of
from .vocabulary import TRAINING_WORDS, says

USUAL_TRAINING_GAMES = 10_000


def is_settled(inquiry: Inquiry, function: str) -> bool:
    try:
        search = Search(inquiry, inquiry.target(function))
        search.run()
        return bool(search.best) and not open_questions(search)
    except Refusal:
        return False


def training_offer(search: Search) -> str:
    """For a method of an object that has yet to learn: the call that gives a trained one."""
    inquiry, target, outline = search.inquiry, search.clues.target, search.clues.outline
    for name in function_names(inquiry.script, inquiry.names) if target.owner else ():
        if "." in name or not says(name, TRAINING_WORDS):
            continue
        parameters = parameters_of(inquiry.names[name], False)
        needs_number = any(parameter.default is parameter.empty for parameter in parameters)
        calls = [ast.unparse(call) for call, _ in outline.calls_of(name, outside=[])]
        calls.append(f"{name}({USUAL_TRAINING_GAMES if needs_number else ''})")
        function = f"{calls[0]}.{target.last_name}"
        if inquiry.script.is_harmless(outline.definitions[name]) and is_settled(inquiry, function):
            word = shlex.quote(f"{inquiry.script.short_name}:{function}")
            return f"It has to be trained first. To train it and audit it, name it as:\n    {word}"
    return ""


def line_offer(search: Search) -> str:
    """The left-out statements that fill what the function consults, if they ask nobody."""
    inquiry, clues = search.inquiry, search.clues
    script = inquiry.script
    wanted = {doubt.slot.name.rpartition(".")[2] for doubt in search.best[0].doubts}
    lines = []
    for statement in script.left_out:
        changed = {change.key.lstrip(".") for change in clues.outline.changes_reached([statement])}
        if changed & wanted and script.is_harmless([statement]):
            lines += [] if search.usage.is_typed(statement) else [statement.lineno]
    if not lines:
        return ""
    given = {**inquiry.given, "run-line": script.forced_lines + lines}
    fuller = Inquiry(Script(script.file, given), inquiry.game, given, inquiry.limits)
    # For a method, it is the script's own object that those lines prepare.
    owner = clues.target.owner
    own_objects = [
        f"{name}.{clues.target.last_name}"
        for name, value in fuller.names.items()
        if owner and type(value).__name__ == owner.__name__
    ]
    for function in own_objects or [search.name]:
        if is_settled(fuller, function):
            words = spell_reading({"function": function, "run-line": lines})
            return f"It needs lines that were left out. To run them too:\n    {words}"
    return ""
