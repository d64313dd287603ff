"""The possible boards of a Tris script: shape, empty cell, marks, and the side that it plays."""

from __future__ import annotations

import ast
import contextlib
from typing import Any

from .boards import blank_cells, empty_values, layout_of, unpack
from .clues import Clues, distinct, known_scalars
from .errors import SCRIPT_ERRORS
from .games import Tris
from .marks import MarkClues
from .options import AGAINST_THE_TEXT, NUMBERED, Reading, cheapest_first
from .sides import Sides
from .state import walk_objects
from .syntax import assignments_in, key_of, nodes_of
from .target import parameters_of
from .vocabulary import is_board_name, says
from .windows import StandIn

BLANK_TEXTS = [" ", "", ".", "-", "_"]
USUAL_EMPTY_CELLS = [*BLANK_TEXTS, None, 0, *NUMBERED]
CONTAINERS = (ast.List, ast.ListComp, ast.Dict, ast.DictComp, ast.Tuple, ast.BinOp, ast.Call)


def named_values(clues: Clues) -> list[tuple[str, Any]]:
    """The values that the script gives to its variables, as far as they can be computed."""
    values = list(clues.names.items())
    for scope in clues.outline.scopes:
        pairs = [(key_of(target), value) for target, value in assignments_in(scope)]
        if isinstance(scope, ast.FunctionDef):
            returns = [node for node in nodes_of(scope) if isinstance(node, ast.Return)]
            pairs += [(scope.name, node.value) for node in returns]
        for name, value in pairs:
            if isinstance(value, CONTAINERS) or (value and says(name, {"board"})):
                values.append((name, clues.evaluate(value, scope)))
    for name, maker in list(clues.names.items()):
        if name in clues.outline.definitions and builds_a_board(clues, name, maker):
            with contextlib.suppress(*SCRIPT_ERRORS):
                required = [one for one in parameters_of(maker, False) if one.default is one.empty]
                made = maker(*[StandIn() for _ in required])
                values.append((name, made))
                values += [(path, item) for path, *_, item in walk_objects("", made)]
    return values


def builds_a_board(clues: Clues, name: str, maker: Any) -> bool:
    code = clues.outline.definitions[name]
    if not clues.script.is_harmless(code):
        return False
    if isinstance(maker, type):
        return any(is_board_name(change.key) for change in clues.outline.changes_reached(code))
    is_named_for_it = says(name, {"board", "state", "grid"})
    return is_named_for_it and callable(maker) and not parameters_of(maker, False)


def find_new_boards(clues: Clues, size: int) -> list[Any]:
    """The empty boards that the script builds. Those with a board's name hide the others."""
    parameters = {parameter.name for parameter in parameters_of(clues.target.function, False)}
    passed = {key_of(argument) for call, _ in clues.calls for argument in call.args}
    named, others = [], []
    for name, value in named_values(clues):
        empty = empty_values(value, size)
        if empty and (is_board_name(name) or says(name, {"board"}) or name in parameters | passed):
            named.append(value)
        elif empty and empty[0] not in NUMBERED and not isinstance(value, str):
            others.append(value)
    return named or others


def ranked(first_choices: list[Any], others: list[Any], cost: int) -> list[tuple[int, Any]]:
    """The first choices at no cost, and then the others."""
    first_choices = distinct(first_choices)
    rest = distinct([*first_choices, *others])[len(first_choices) :]
    return [(0, value) for value in first_choices] + [(cost, value) for value in rest]


def shapes_and_empty_cells(
    marks: MarkClues, new_boards: list[Any], size: int
) -> list[tuple[int, str, Any]]:
    nodes = [node for node, _ in marks.clues.nodes if isinstance(node, ast.Subscript)]
    shapes = ["list", "padded", "grid", "string", "dict", "tuple"]
    if any(isinstance(node.value, ast.Subscript) for node in nodes):
        shapes = distinct(["grid", *shapes])
    if "numpy" in marks.clues.outline.modules:
        shapes += ["array", "flat-array"]
    tested = [value for value in marks.cell_values if repr(value) in map(repr, USUAL_EMPTY_CELLS)]
    spelt = [value for value in known_scalars(marks.constants) if value in BLANK_TEXTS]
    found = [(0, unpack(board, size)[0], empty_values(board, size)[0]) for board in new_boards]
    base = AGAINST_THE_TEXT if new_boards else 0
    likely = [empty for *_, empty in found] + (tested or spelt or [" "])
    for rank, shape in enumerate(shapes):
        for cost, empty in ranked(likely, USUAL_EMPTY_CELLS, 3):
            found.append((base + min(rank, 3) + cost, shape, empty))
    return found


def list_layouts(
    sides: Sides, game: Tris, new_boards: list[Any], given: Reading, takes_mark: bool
) -> list[tuple[int, Reading]]:
    layouts = []
    for board_cost, shape, empty in shapes_and_empty_cells(sides.marks, new_boards, game.size):
        shape, empty = given.get("board", shape), given.get("empty", empty)
        if "board" in given or "empty" in given:
            board_cost %= AGAINST_THE_TEXT  # The user has overruled the text.
        blank = blank_cells(empty, game.size)
        layout = layout_of(shape, game.columns, blank, new_boards)
        pairs = [(0, given["marks"])] if "marks" in given else sides.marks.pairs(blank)
        for pair_cost, pair in pairs:
            if pair[0] == pair[1] or any(mark in blank for mark in pair):
                continue
            choices = sides.choices(pair, layout, blank, takes_mark)
            if "plays" in given:
                choices = [(0, choices[0][1] if given["plays"] == "both" else pair, given["plays"])]
            for side_cost, order, side in choices:
                marks = given.get("marks", list(order))
                reading = {"board": shape, "empty": empty, "marks": marks, "plays": side}
                layouts.append((board_cost + pair_cost + side_cost, reading))
    return cheapest_first(layouts)
