"""What a parameter is for, as far as its name tells."""

from __future__ import annotations

import ast
import inspect
from typing import Any, NamedTuple

from .clues import Clues, known_scalars
from .games import Nim, Tris
from .marks import MarkClues
from .slots import Slot, certain, doubtful
from .vocabulary import (
    DEPTH_WORDS,
    FREE_WORDS,
    HEAP_WORDS,
    LIMIT_WORDS,
    MAXIMISING_WORDS,
    MEMO_WORDS,
    MINIMISING_WORDS,
    NUMBER_WORDS,
    WINDOW_WORDS,
    is_board_name,
    owner_of_mark,
    says,
    words_of,
)


class Parameter(NamedTuple):
    name: str
    key: str  # The name under which the function uses it.
    aliases: list[str]  # The variables that the script passes for it.
    passed: list[Any]  # And their values.
    default: Any
    others: list[str]  # The function's other parameters.
    place: int

    @property
    def is_optional(self) -> bool:
        return self.default is not inspect.Parameter.empty

    def is_flag(self, clues: Clues) -> bool:
        is_boolean = any(type(value) is bool for value in [*self.passed, self.default])
        return is_boolean or clues.is_tested_for_truth(self.key)


def nim_role(parameter: Parameter, clues: Clues, game: Nim) -> Slot | None:
    name = parameter.name
    is_limit = says(name, LIMIT_WORDS) and not says(name, DEPTH_WORDS)
    names = [name, *parameter.aliases]
    if any(says(alias, HEAP_WORDS) and not says(alias, LIMIT_WORDS) for alias in names):
        return certain(name, "heap") if game.has_piles else certain(name, "heap", "[heap]")
    if says(name, {"misere"}):
        return certain(name, str(game.last_loses))
    if is_limit and parameter.others and not parameter.is_flag(clues):
        return certain(name, "nimtris.limit").or_else(6, "heap")
    if parameter.is_optional:
        return None
    if says(name, FREE_WORDS):
        return certain(name, "nimtris.amounts").or_else(2, "heap")
    if says(name, NUMBER_WORDS):
        return Slot(name, [(1, "heap"), (4, "nimtris.limit")])
    return None


def tris_role(parameter: Parameter, marks: MarkClues) -> Slot | None:
    name = parameter.name
    if is_board_name(name):
        return certain(name, "board")
    if says(name, FREE_WORDS) and not parameter.is_optional:
        from_one = "[cell + 1 for cell in nimtris.free]"
        return certain(name, "nimtris.free", "nimtris.free_pairs", from_one)
    if any(map(is_board_name, parameter.aliases)):
        return certain(name, "board")
    mark = mark_for(parameter, marks)
    owners = set(map(owner_of_mark, [name, *parameter.others]))
    is_passed_as_human = "human" in map(owner_of_mark, parameter.aliases)
    if mark == "other" and is_passed_as_human and not owners & {"computer", "human"}:
        # Only a variable's name says so, and the computer is the person's `opponent` too.
        return doubtful(name, ["mark", "other"], "mode")
    return certain(name, mark) if mark else None


def mark_for(parameter: Parameter, marks: MarkClues) -> str:
    """`mark` for the function's own mark, `other` for the opponent's, or nothing if it is none."""
    clues, name = marks.clues, parameter.name
    owners = set(map(owner_of_mark, [name, *parameter.aliases])) - {""}
    values = known_scalars([*parameter.passed, parameter.default])
    is_letter = bool(values) and all(value in ("X", "O", "x", "o") for value in values)
    is_count = says(name, {"turn"}) and clues.operators_on(name) & {ast.Add, ast.Mod}
    if not is_letter and (not owners or parameter.is_flag(clues) or is_count):
        return ""
    # A name of its own counts before what is passed, which may be either player's in turn.
    for owner in (owner_of_mark(name), *sorted(owners)):
        if owner in ("computer", "human"):
            return "mark" if owner == "computer" else "other"
    # Beside a computer, `player` is the human.
    if "player" in owners and "computer" in map(owner_of_mark, parameter.others):
        return "other"
    if not values and name in clues.names and name not in clues.changed_by_game:
        values = [clues.names[name]]
    own = marks.owned_by("computer")
    if len(own) == 1 and len(values) == 1 and type(own[0]) is type(values[0]):
        return "mark" if own == values else "other"
    return "mark"


def search_role(parameter: Parameter, clues: Clues, game: Nim | Tris) -> Slot | None:
    """The usual parameters of minimax, and others that the script's own call does not settle."""
    name = parameter.name
    if words_of(name) in ({"alpha"}, {"beta"}):
        return certain(name, 'float("-inf")' if says(name, {"alpha"}) else 'float("inf")')
    if says(name, DEPTH_WORDS):
        to_the_end = "len(nimtris.free)" if isinstance(game, Tris) else "100"
        operators = clues.operators_on(name)
        if ast.Add in operators and ast.Sub not in operators:
            return certain(name, "0", to_the_end)
        return certain(name, to_the_end, "0")
    if says(name, MAXIMISING_WORDS | MINIMISING_WORDS) and parameter.is_flag(clues):
        return certain(name, str(says(name, MAXIMISING_WORDS)))
    if says(name, MEMO_WORDS):
        return certain(name, "{}")
    if says(name, WINDOW_WORDS):
        return certain(name, "nimtris.window")
    if isinstance(game, Tris) and says(name, {"size", "n", "rows", "dimension"}):
        return certain(name, str(game.rows))
    return None
