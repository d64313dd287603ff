"""The variables that the function reads, and which of them may hold the position."""

from __future__ import annotations

import ast
import builtins
import types
from typing import Any, NamedTuple

from .boards import empty_values, unpack
from .clues import Clues
from .games import Nim, Tris
from .script import NO_VALUE
from .state import is_own_object, walk_objects
from .syntax import Change, key_of_path
from .vocabulary import HEAP_WORDS, LIMIT_WORDS, NUMBER_WORDS, is_board_name, says


class Variable(NamedTuple):
    path: str  # `board`, `self.board` or `game.state.board`
    value: Any  # After loading, or NO_VALUE.
    changes: list[Change]  # Those made later, by the function or by the rest of the script.

    @property
    def key(self) -> str:
        return key_of_path(self.path)

    @property
    def is_unset(self) -> bool:
        return self.value is NO_VALUE or self.value is None

    @property
    def is_stepped(self) -> bool:
        """Whether a new value is made from the old, as in `n -= 1` or `n = n - 1`."""
        return any(change.kind == "step" or change.uses_old_value() for change in self.changes)


def list_variables(clues: Clues, names: dict[str, Any], roots: dict[str, Any]) -> list[Variable]:
    """`names` are the script's globals, and `roots` the function's object and its arguments."""
    found = []

    def add(path: str, value: Any, owner: Any = None) -> None:
        changes = [change for change in clues.outline.changes if change.key == key_of_path(path)]
        changes = [change for change in changes if owner is None or change.is_about(type(owner))]
        if value is not NO_VALUE or any(change.kind != "item" for change in changes):
            later = [change for change in changes if change.scope not in clues.setup]
            found.append(Variable(path, value, later))

    for key in sorted(clues.used):
        if key in names or not (key.startswith(".") or hasattr(builtins, key)):
            add(key, names.get(key, NO_VALUE))
    seen = set()
    for root, value in [*roots.items(), *((variable.path, variable.value) for variable in found)]:
        for path, owner, name, item in walk_objects(root, value):
            if "." + name in clues.used and (id(owner), name) not in seen:
                seen.add((id(owner), name))
                add(path, item, owner)
    # Some attributes are set only once the game has begun.
    for root, owner in roots.items():
        if is_own_object(owner):
            for name in sorted(clues.attributes_used_on(root) - set(dir(owner))):
                if "." + name in clues.used:
                    add(f"{root}.{name}", NO_VALUE, owner)
    return [variable for variable in found if is_data(variable.value)]


def is_data(value: Any) -> bool:
    return not (callable(value) or is_own_object(value) or isinstance(value, types.ModuleType))


def board_cost(variable: Variable, clues: Clues, game: Tris) -> int | None:
    """How unlikely it is that the variable is the board, if it can be."""
    path, value, changes = variable
    shape, cells = unpack(value, game.size)
    is_named = is_board_name(path)
    is_written = any(change.kind == "item" for change in changes)
    if variable.is_unset or (isinstance(value, (list, dict)) and not value):
        if is_named and changes:
            return 0
        return 3 if is_written and variable.is_unset else None
    if not cells or (shape == "string" and not is_named):
        return None
    if "button" in shape:
        constants = [node.value for node, _ in clues.nodes if isinstance(node, ast.Constant)]
        return 1 if "text" in constants else None
    is_new = bool(empty_values(value, game.size))
    if is_named and (is_new or is_written or len(set(map(repr, cells))) <= 3):
        return 0
    return 1 if is_new else None


def heap_cost(variable: Variable, game: Nim) -> int | None:
    """How unlikely it is that the variable is the heap, or the piles, if it can be."""
    path, value, changes = variable
    fits = isinstance(value, list) if game.has_piles else type(value) is int
    if not (fits or variable.is_unset) or says(path, LIMIT_WORDS):
        return None
    is_lowered = variable.is_stepped or any(change.kind == "item" for change in changes)
    if says(path, HEAP_WORDS):
        is_start = says(path, {"initial", "start"})
        return 0 if is_lowered or (changes and not is_start) else 1
    if is_lowered or (variable.is_unset and changes):
        return 1 if says(path, NUMBER_WORDS) else 3
    return None
