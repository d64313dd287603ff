"""What the script's own game would have put in the variables that the function reads."""

from __future__ import annotations

import ast
from typing import Any

from .clues import Clues, known_scalars
from .games import Nim, Tris
from .holders import Variable, board_cost, heap_cost
from .marks import MarkClues
from .script import NO_VALUE
from .slots import AS_IT_IS, Slot, certain, doubtful, mode_values, spell_value
from .state import SCALARS
from .syntax import changes_in
from .vocabulary import LIMIT_WORDS, WINDOW_WORDS, owner_of_mark, says
from .windows import StandIn


def free_cell_lists(game: Tris) -> dict[str, list[Any]]:
    """Ways to list the free cells, each with its value on a new board."""
    cells = range(game.size)
    return {
        "nimtris.free": list(cells),
        "[cell + 1 for cell in nimtris.free]": [cell + 1 for cell in cells],
        "[str(cell + 1) for cell in nimtris.free]": [str(cell + 1) for cell in cells],
        "nimtris.free_pairs": [divmod(cell, game.columns) for cell in cells],
        "[list(pair) for pair in nimtris.free_pairs]": [
            list(divmod(cell, game.columns)) for cell in cells
        ],
    }


def is_part_of_window(container: Any) -> bool:
    items = container.values() if isinstance(container, dict) else container
    flat = [part for item in items for part in (item if isinstance(item, list) else [item])]
    return bool(flat) and all(isinstance(part, StandIn) for part in flat)


class Variables:
    def __init__(
        self, clues: Clues, game: Nim | Tris, marks: MarkClues | None, is_strict: bool
    ) -> None:
        self.clues, self.game, self.marks, self.is_strict = clues, game, marks, is_strict

    def slot(self, variable: Variable) -> Slot | None:
        """The slot for a variable, or none if it is a constant or a memo."""
        game = self.game
        if isinstance(game, Tris):
            position_cost = board_cost(variable, self.clues, game)
        else:
            position_cost = heap_cost(variable, game)
        if position_cost == 0:
            return certain(variable.path, game.position_name)
        left_out = self.clues.script.left_out
        is_half_loaded = any(change.scope in left_out for change in variable.changes)
        if variable.value is not NO_VALUE and not self.is_strict and not is_half_loaded:
            slot = None
        elif variable.value is NO_VALUE or isinstance(variable.value, (*SCALARS, tuple)):
            slot = self.scalar_slot(variable)
        else:
            slot = self.container_slot(variable)
        if position_cost is None:
            return slot
        return (slot or certain(variable.path, AS_IT_IS)).or_else(position_cost, game.position_name)

    def values_given_to(self, variable: Variable) -> list[Any]:
        values = [] if variable.value is NO_VALUE else [variable.value]
        for change in variable.changes:
            if change.kind == "set":
                values += self.clues.values_of(change.value, change.scope)
        return values

    def scalar_slot(self, variable: Variable) -> Slot | None:
        clues, path, value = self.clues, variable.path, variable.value
        if value is NO_VALUE and variable.key in clues.script.problems:
            return None
        values = self.values_given_to(variable)
        is_constant = len(set(map(repr, values))) == 1 and not variable.is_stepped
        if value is not NO_VALUE and is_constant:
            return None
        is_typed_in = any(found is NO_VALUE for found in values)
        role = self.role_of(variable, values, is_typed_in)
        if role:
            return certain(path, role)
        when_called = clues.value_when_called(variable.key)
        if when_called is not NO_VALUE:
            return certain(path, spell_value(when_called))
        choices = [] if value is NO_VALUE else [AS_IT_IS]
        modes = mode_values(clues, variable.key, values)
        choices += [mode for mode in modes if mode != spell_value(value)]
        guesses = ["1", "2", "3", "4", "0"] if variable.is_stepped or is_typed_in else []
        is_changed_by_move = any(change.scope in clues.reached for change in variable.changes)
        if variable.is_stepped or is_changed_by_move:
            return doubtful(path, choices + guesses, "history")
        if is_typed_in and len(modes) <= 1:
            return doubtful(path, choices + guesses, "unknown")
        return doubtful(path, choices, "mode") if choices else None

    def role_of(self, variable: Variable, values: list[Any], is_typed_in: bool) -> str:
        """The variable's value in Python, if it follows from the position or the rules."""
        path, value, game = variable.path, variable.value, self.game
        if value is NO_VALUE and says(path, WINDOW_WORDS | {"label", "button", "buttons"}):
            return "nimtris.window"
        if isinstance(game, Nim):
            return "nimtris.limit" if says(path, LIMIT_WORDS) and is_typed_in else ""
        if type(value) is int and self.counts_marks(variable):
            sign = "-" if value >= game.size else "+"
            return f"{value} {sign} nimtris.played" if value else "nimtris.played"
        owner = owner_of_mark(path)
        if not owner or not self.holds_marks(variable, values):
            return ""
        return "other" if owner == "human" or self.is_human(variable) else "mark"

    def holds_marks(self, variable: Variable, values: list[Any]) -> bool:
        assert self.marks
        is_count = any(change.kind == "step" for change in variable.changes)
        if self.clues.is_tested_for_truth(variable.key) or (
            is_count and says(variable.path, {"turn"})
        ):
            return False
        likely = {*self.marks.pairs([" "])[0][1], *self.marks.pairs([0])[0][1]}
        scalars = [value for value in known_scalars(values) if value not in (None, "", " ")]
        return all(type(value) is not bool and value in likely for value in scalars)

    def is_human(self, variable: Variable) -> bool:
        """Whether `player` has a `computer` beside it, and does not pass from side to side."""
        owners = {owner_of_mark(change.key) for change in self.clues.outline.changes}
        is_passed_on = any(change.scope in self.clues.reached for change in variable.changes)
        if is_passed_on or variable.is_stepped:
            return False
        return owner_of_mark(variable.path) == "player" and "computer" in owners

    def counts_marks(self, variable: Variable) -> bool:
        """Whether a counter goes up by one just where the script places either mark."""
        steps = [change for change in variable.changes if change.kind == "step"]
        marks = []
        for step in steps:
            placed = [change for change in changes_in(step.scope) if change.kind == "item"]
            if not placed or not step.value or ast.unparse(step.value) != "1":
                return False
            marks += [mark for put in placed for mark in self.clues.values_of(put.value, put.scope)]
        is_either_mark = any(mark is NO_VALUE for mark in marks) or len(known_scalars(marks)) > 1
        is_score = says(variable.path, {"wins", "score", "games", "ties", "draws"})
        in_game = any(step.scope in self.clues.game_scopes for step in steps)
        return in_game and is_either_mark and not is_score

    def container_slot(self, variable: Variable) -> Slot | None:
        clues, path, value = self.clues, variable.path, variable.value
        if variable.key not in clues.consulted or not isinstance(value, (list, set, dict)):
            return None
        if isinstance(self.game, Tris) and variable.changes and not isinstance(value, dict):
            for text, cells in free_cell_lists(self.game).items():
                if sorted(map(repr, value)) == sorted(map(repr, cells)):
                    return certain(path, f"set({text})" if isinstance(value, set) else text)
        if is_part_of_window(value):
            return None
        # An object that we have just made has had none of the training that loading gave others.
        is_untrained = clues.target.owner and path.startswith("self.")
        scopes = {*clues.game_scopes, *(clues.preparation if is_untrained else ())}
        for change in variable.changes:
            new_values = clues.values_of(change.value, change.scope)
            is_reset = change.kind == "set" and not any(new is NO_VALUE for new in new_values)
            if change.scope in scopes and not is_reset:
                return Slot(path, [(0, AS_IT_IS)], "history")
        return None
