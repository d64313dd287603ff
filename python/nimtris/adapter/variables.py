"""The globals and attributes that the function reads, and that its game would have set."""

from __future__ import annotations

import ast
import builtins
from typing import Any

from .boards import empty_values, unpack
from .clues import Clues, known_scalars
from .games import Nim, Tris
from .layouts import is_board_name
from .marks import MarkClues, could_be_mark
from .parameters import AS_IT_IS, Slot, certain, doubtful, mark_slot, mode_values
from .script import NO_VALUE
from .state import SCALARS, is_own_object, walk_objects
from .syntax import Change, changes_in, key_of
from .vocabulary import HEAP_WORDS, LIMIT_WORDS, NUMBER_WORDS, WINDOW_WORDS, owner_of_mark, says
from .windows import StandIn


def key_of_path(path: str) -> str:
    return "." + path.rpartition(".")[2] if "." in path else path


def list_variables(clues: Clues, names: dict[str, Any], roots: dict[str, Any]) -> dict[str, Any]:
    """The value of each variable that the function reads, by path. Some have NO_VALUE."""
    assigned = {change.key for change in clues.outline.changes if change.kind != "item"}
    found = {}
    for key in sorted(clues.used):
        if key in names or (key in assigned and key[0] != "." and not hasattr(builtins, key)):
            found[key] = names.get(key, NO_VALUE)
    seen = set()
    for root, value in [*roots.items(), *found.items()]:
        for path, owner, name, item in walk_objects(root, value):
            if "." + name in clues.used and (id(owner), name) not in seen:
                seen.add((id(owner), name))
                found[path] = item
    owner = roots.get("self")
    for name in sorted(clues.attributes_used_on("self")) if is_own_object(owner) else ():
        is_unset = name not in dir(owner) and "." + name in assigned
        if is_unset and not any(key_of_path(path) == "." + name for path in found):
            found[f"self.{name}"] = NO_VALUE
    return {
        path: value
        for path, value in found.items()
        if not (callable(value) or is_own_object(value) or isinstance(value, type(ast)))
    }


def free_cell_lists(game: Tris) -> dict[str, list[Any]]:
    """Ways to list the free cells, each with its value on a new board."""
    cells = range(game.size)
    return {
        "nimtris.free": list(cells),
        "[cell + 1 for cell in nimtris.free]": [cell + 1 for cell in cells],
        "[str(cell + 1) for cell in nimtris.free]": [str(cell + 1) for cell in cells],
        "nimtris.free_pairs": [divmod(cell, game.columns) for cell in cells],
    }


class Variables:
    def __init__(
        self, clues: Clues, game: Nim | Tris, marks: MarkClues | None, is_strict: bool
    ) -> None:
        self.clues, self.game, self.marks, self.is_strict = clues, game, marks, is_strict

    def slot(self, path: str, value: Any) -> Slot | None:
        """The slot for a variable, or none if it is a constant, a memo or the function's own."""
        key = key_of_path(path)
        changes = [change for change in self.clues.outline.changes if change.key == key]
        changes = [change for change in changes if change.scope not in self.clues.setup]
        if isinstance(self.game, Tris):
            position_cost = self.board_cost(path, value, changes, self.game.size)
        else:
            position_cost = self.heap_cost(path, value, changes)
        if position_cost == 0:
            return certain(path, self.game.position_name)
        if value is not NO_VALUE and not self.is_strict:
            slot = None
        elif isinstance(value, SCALARS) or value is NO_VALUE:
            slot = self.scalar_slot(path, value, changes)
        else:
            slot = self.container_slot(path, value, changes)
        if position_cost is None:
            return slot
        slot = slot or certain(path, AS_IT_IS)
        return slot._replace(choices=[*slot.choices, (position_cost, self.game.position_name)])

    def board_cost(self, path: str, value: Any, changes: list[Change], size: int) -> int | None:
        """How unlikely it is that the variable is the board, if it can be."""
        shape, cells = unpack(value, size)
        is_written = any(change.kind == "item" for change in changes)
        if value is NO_VALUE or value is None or (isinstance(value, (list, dict)) and not value):
            return (
                0
                if is_board_name(path) and (changes or value is not None)
                else 3
                if is_written
                else None
            )
        if not cells or (shape == "string" and not is_board_name(path)):
            return None
        if "button" in shape:
            reads_text = "text" in self.marks.constants if self.marks else False
            return 1 if reads_text else None
        if is_board_name(path) and len(set(map(repr, cells))) <= 3:
            return 0
        if is_board_name(path) and (is_written or empty_values(value, size)):
            return 0
        return 1 if empty_values(value, size) else None

    def heap_cost(self, path: str, value: Any, changes: list[Change]) -> int | None:
        has_piles = isinstance(self.game, Nim) and self.game.has_piles
        fits = isinstance(value, list) if has_piles else type(value) is int
        if not (fits or value is NO_VALUE or value is None) or says(path, LIMIT_WORDS):
            return None
        is_lowered = any(
            change.kind != "set" or self.refers_to_itself(change) for change in changes
        )
        if says(path, HEAP_WORDS):
            return (
                0
                if is_lowered or (value is NO_VALUE and not says(path, {"initial", "start"}))
                else 1
            )
        if is_lowered or (value is NO_VALUE and changes):
            return 1 if says(path, NUMBER_WORDS) else 3
        return None

    @staticmethod
    def refers_to_itself(change: Change) -> bool:
        parts = ast.walk(change.value) if change.value else ()
        return any(key_of(part) == change.key for part in parts)

    def scalar_slot(self, path: str, value: Any, changes: list[Change]) -> Slot | None:
        clues, key = self.clues, key_of_path(path)
        if value is NO_VALUE and key in clues.script.problems:
            return None
        assigned = [change for change in changes if change.kind == "set"]
        values = [found for c in assigned for found in clues.values_of(c.value, c.scope)]
        known = values if value is NO_VALUE else [value, *values]
        is_stepped = any(
            change.kind == "step" or self.refers_to_itself(change) for change in changes
        )
        if value is not NO_VALUE and not is_stepped and all(found == value for found in values):
            return None
        own_value = [] if value is NO_VALUE else [AS_IT_IS]
        scalars = [found for found in known_scalars(known) if found not in (None, "")]
        owner = owner_of_mark(path)
        is_count = any(change.kind == "step" for change in changes) and says(path, {"turn"})
        if self.marks and owner and not is_count and self.holds_marks(scalars, key):
            is_human = owner == "player" and self.names_a_computer(key) and not is_stepped
            return mark_slot(path, "human" if is_human else owner, self.marks, [])
        if isinstance(self.game, Nim) and says(path, LIMIT_WORDS) and NO_VALUE in known:
            return certain(path, "nimtris.limit")
        if value is NO_VALUE and says(path, WINDOW_WORDS | {"label", "button", "buttons"}):
            return certain(path, "nimtris.window")
        if type(value) is int and self.counts_marks(changes):
            sign = "-" if value >= getattr(self.game, "size", 0) else "+"
            return certain(path, f"{value} {sign} nimtris.played" if value else "nimtris.played")
        modes = [mode for mode in mode_values(clues, key, known) if mode != repr(value)]
        is_own = any(change.scope in clues.reached for change in changes)
        if is_stepped or is_own or (not modes and NO_VALUE in known):
            guesses = ["1", "2", "3", "4", "0"] if is_stepped or NO_VALUE in known else []
            return doubtful(
                path, own_value + modes + guesses, "history" if is_stepped or is_own else "unknown"
            )
        return doubtful(path, own_value + modes, "mode") if own_value + modes else None

    def holds_marks(self, values: list[Any], key: str) -> bool:
        assert self.marks
        marks = {
            mark
            for _, pair in self.marks.pairs([" "])[:1] + self.marks.pairs([0])[:1]
            for mark in pair
        }
        is_flag = self.clues.is_tested_for_truth(key)
        return not is_flag and all(could_be_mark(value) and value in marks for value in values)

    def names_a_computer(self, key: str) -> bool:
        """Whether `player` has a `computer` beside it, and does not pass from side to side."""
        keys = {change.key for change in self.clues.outline.changes}
        has_computer = any(owner_of_mark(other) == "computer" for other in keys)
        own_changes = [change for scope in self.clues.reached for change in changes_in(scope)]
        return has_computer and not any(change.key == key for change in own_changes)

    def counts_marks(self, changes: list[Change]) -> bool:
        """Whether a counter goes up by one in the one function that places any mark."""
        steps = [change for change in changes if change.kind == "step"]
        if not isinstance(self.game, Tris) or not steps:
            return False
        for step in steps:
            placed = [change for change in changes_in(step.scope) if change.kind == "item"]
            if not placed or not step.value or ast.unparse(step.value) != "1":
                return False
        in_game = [step for step in steps if step.scope in self.clues.game_scopes]
        marks = [
            value
            for step in steps
            for change in changes_in(step.scope)
            if change.kind == "item"
            for value in self.clues.values_of(change.value, step.scope)
        ]
        is_either_side = NO_VALUE in marks or len(known_scalars(marks)) > 1
        return (
            bool(in_game) and is_either_side and not says(steps[0].key, {"wins", "score", "games"})
        )

    def container_slot(self, path: str, value: Any, changes: list[Change]) -> Slot | None:
        if key_of_path(path) not in self.clues.consulted or not isinstance(
            value, (list, set, dict)
        ):
            return None
        if isinstance(self.game, Tris) and changes and not isinstance(value, dict):
            for text, cells in free_cell_lists(self.game).items():
                if sorted(map(repr, value)) == sorted(map(repr, cells)):
                    return certain(path, f"set({text})" if isinstance(value, set) else text)
        items = value.values() if isinstance(value, dict) else value
        flat = [cell for item in items for cell in (item if isinstance(item, list) else [item])]
        if flat and all(isinstance(item, StandIn) for item in flat):
            return None
        in_game = [change for change in changes if change.scope in self.clues.game_scopes]
        is_filled = any(change.kind != "set" for change in in_game)
        is_replaced = any(NO_VALUE in self.clues.values_of(c.value, c.scope) for c in in_game)
        return Slot(path, [(0, AS_IT_IS)], "history") if is_filled or is_replaced else None
