"""Finds what is drawn at random while loading or constructing, so that it is never fixed unseen."""

from __future__ import annotations

import ast

from .script import ASSIGNMENTS, DEFINITIONS, Script, names_set_by
from .syntax import called_name, run_when_defined
from .vocabulary import word_set

GENERATOR_MAKERS = word_set("Random RandomState default_rng")


def is_training(script: Script, statement: ast.stmt) -> bool:
    """Whether a statement draws too much to be run again for each move."""
    if isinstance(statement, DEFINITIONS) or not script.outline.draws([statement]):
        return False
    is_loop = not isinstance(statement, ASSIGNMENTS) and not script.is_pure(statement)
    return is_loop or script.outline.trains([statement])


def statements_to_redraw(
    script: Script, statements: list[ast.stmt], used: set[str], fixed: set[str]
) -> list[ast.stmt]:
    """Those that draw what `used` depends on, and those built on them.

    The variables in `fixed` are set by the adapter, so what was drawn for them does not count.
    """
    outline = script.outline
    drawn: set[str] = set()
    found = []
    for statement in statements:
        parts = run_when_defined(statement)
        changed = names_set_by(statement) | {one.key for one in outline.changes_reached(parts)}
        if called_name(getattr(statement, "value", statement)) in GENERATOR_MAKERS:
            drawn |= changed  # It is seeded for each request, and need not be made anew.
        elif outline.draws(parts) or outline.keys_reached(parts) & drawn:
            drawn |= changed - fixed
            found.append((statement, changed - fixed))
    needed = []
    for statement, changed in reversed(found):
        if changed & used:
            needed.append(statement)
            used = used | outline.keys_reached(run_when_defined(statement))
    return needed[::-1]


def construction_draws(script: Script, function: str, used: set[str], fixed: set[str]) -> bool:
    """Whether making the object in `Robot().move` draws anything that the method uses."""
    outline = script.outline
    for call in ast.walk(ast.parse(function)):
        if not isinstance(call, ast.Call):
            continue
        if outline.draws([*call.args, *call.keywords]):
            return True
        for code in outline.definitions.get(called_name(call), []):
            if isinstance(code, ast.FunctionDef) and code.name in ("__init__", "__post_init__"):
                if statements_to_redraw(script, code.body, used, fixed):
                    return True
            elif outline.draws([code]):
                return True
    return False
