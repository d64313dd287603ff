"""Which values stand for X and O, and which of them the function plays.

The side is never judged by the moves: an O that blocks before it wins looks like a sound X.
"""

from __future__ import annotations

import ast
import itertools
from typing import Any

from .clues import Clues, distinct, known_scalars
from .options import AGAINST_THE_TEXT
from .syntax import assignments_in, called_name, key_of, keys_used, local_names
from .usage import Usage
from .vocabulary import COMPUTER_WORDS, owner_of_mark, says, words_of

USUAL_PAIRS = [("X", "O"), ("x", "o"), (1, -1), (1, 2), ("X", "0"), ("x", "0"), ("X", "o"), (1, 0)]
USUAL_PAIRS += [("x", "O")]


def could_be_mark(value: Any) -> bool:
    if isinstance(value, str):
        return 0 < len(value.strip()) <= 12
    return type(value) is int and abs(value) <= 10


def is_cell(node: ast.AST) -> bool:
    return isinstance(node, ast.Subscript) or key_of(node) in ("cell", "spot", "square")


class MarkClues:
    def __init__(self, clues: Clues) -> None:
        self.clues = clues
        self.constants = [n.value for n, _ in clues.nodes if isinstance(n, ast.Constant)]
        self.constants += [clues.names[key] for key in sorted(clues.used & clues.names.keys())]
        self.cell_values = self.find_cell_values()
        self.named = self.find_named_marks()
        self.placed = Usage(clues).marks_placed()
        everywhere = [node for node in clues.outline.parent if isinstance(node, ast.Constant)]
        self.all_texts = {node.value for node in everywhere if isinstance(node.value, str)}
        self.counts_turns = self.finds_whose_turn()

    def find_cell_values(self) -> list[Any]:
        """What the function writes in cells, or compares them with."""
        values = []
        for node, scope in self.clues.nodes:
            others: list[ast.expr] = []
            if isinstance(node, ast.Compare):
                sides = [node.left, *node.comparators]
                others = [side for side in sides if not is_cell(side) and any(map(is_cell, sides))]
            elif isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Subscript):
                others = [node.value]
            elif isinstance(node, ast.Call) and called_name(node) in ("count", "index"):
                others = node.args
            values += [value for other in others for value in self.clues.values_of(other, scope)]
        return known_scalars(values)

    def find_named_marks(self) -> list[tuple[str, Any]]:
        """Each variable or parameter with the name of a mark, with each value that it may have."""
        clues = self.clues
        found: list[tuple[str, Any]] = []
        for scope in clues.outline.scopes:
            sources = [
                (key_of(target), value, scope)
                for target, value in assignments_in(scope)
                if not isinstance(target, ast.Subscript)
            ]
            if isinstance(scope, ast.FunctionDef):
                names = [parameter.arg for parameter in scope.args.args]
                sources += [(n, d, scope) for n, d in zip(names[::-1], scope.args.defaults[::-1])]
                for name in filter(owner_of_mark, names):
                    sources += [(name, *given) for given in clues.arguments_for(scope, name, [])]
            for name, value, place in sources:
                is_letter = name.lstrip(".") in ("X", "O") or says(
                    name, {"cross", "nought", "circle"}
                )
                if (
                    owner_of_mark(name)
                    or is_letter
                    or (name.isupper() and words_of(name) & {"x", "o"})
                ):
                    found += [(name, mark) for mark in clues.values_of(value, place)]
        return [(name, value) for name, value in found if could_be_mark(value)]

    def owned_by(self, owner: str) -> list[Any]:
        return distinct([value for name, value in self.named if owner_of_mark(name) == owner])

    def pairs(self, blank: list[Any]) -> list[tuple[int, tuple[Any, Any]]]:
        """The possible marks for X and O. Those that the function itself handles come first."""
        named = distinct([value for _, value in self.named if value not in blank])
        in_cells = [value for value in self.cell_values if could_be_mark(value)]
        in_cells = [value for value in in_cells if value not in blank]
        pairs: list[tuple[Any, Any]] = [pair for pair in USUAL_PAIRS if not set(pair) & set(blank)]
        for values in (named[:6], in_cells[:4]):
            for pair in itertools.combinations(values, 2):
                if type(pair[0]) is type(pair[1]) and pair not in pairs and pair[::-1] not in pairs:
                    pairs.append(pair)
        is_numeric = type(blank[0]) in (int, float) and blank[0] == blank[-1]
        is_text = isinstance(blank[0], str)
        seen = {*known_scalars(self.constants), *in_cells}

        def evidence(pair: tuple[Any, Any]) -> tuple[int, ...]:
            is_letters = isinstance(pair[0], str)
            return (
                sum(
                    mark in in_cells and (mark in named or is_letters or is_numeric)
                    for mark in pair
                )
                + sum(mark in seen and (mark in named or is_letters) for mark in pair),
                is_letters == is_text or not (is_text or is_numeric),
                sum(mark in named for mark in pair),
                sum(mark in self.placed for mark in pair),
                sum(mark in self.all_texts for mark in pair),
                is_text and pair == ("X", "O"),
            )

        pairs.sort(key=evidence, reverse=True)
        best = evidence(pairs[0])
        costs = [0 if evidence(pair) == best else AGAINST_THE_TEXT for pair in pairs]
        return [(cost, self.x_first(pair)) for cost, pair in zip(costs, pairs)][
            : costs.count(0) + 2
        ]

    def x_first(self, pair: tuple[Any, Any]) -> tuple[Any, Any]:
        names = [name for name, value in self.named if value == pair[1]]
        is_x = any(says(name, {"x", "cross"}) for name in names) or str(pair[1]).strip() in "xX"
        return (pair[1], pair[0]) if is_x else pair

    def own_side(self, pair: Any) -> str:
        """`X` or `O` if the script says which the computer has, or else nothing."""
        opposite = dict(zip(pair, pair[::-1]))
        humans = self.owned_by("human")
        if says(self.clues.target.name.replace(".", "_"), COMPUTER_WORDS):
            humans = humans or [
                v
                for n, v in self.named
                if words_of(n) <= {"player", "symbol", "mark"} and n in self.clues.names
            ]
        placed = [mark for mark in known_scalars(self.placed) if mark in pair]
        if not isinstance(pair[0], str) and len(placed) != len(self.placed):
            placed = []  # Other numbers went with the answer, so these may be anything.
        for marks in (placed, self.owned_by("computer"), [opposite.get(mark) for mark in humans]):
            sides = [side for side, mark in zip("XO", pair) if mark in marks]
            if sides:
                return sides[0] if len(sides) == 1 else ""
        return ""

    def finds_whose_turn(self) -> bool:
        """Whether the function may count marks to see who moves, which a swap would upset."""

        def is_count(node: ast.AST, scope: ast.AST) -> bool:
            if isinstance(node, ast.Name) and node.id in local_names(scope):
                values = [value for name, value in assignments_in(scope) if key_of(name) == node.id]
                is_counter = says(node.id, {"x", "o", "xs", "os"}) and any(
                    isinstance(value, ast.Constant) and value.value == 0 for value in values
                )
                return is_counter or any(called_name(v) in ("count", "sum") for v in values if v)
            return bool(keys_used(node) & {".count", "sum", ".count_nonzero"})

        for node, scope in self.clues.nodes:
            if isinstance(node, ast.Compare) and len(node.ops) == 1:
                if is_count(node.left, scope) and is_count(node.comparators[0], scope):
                    return True
            elif isinstance(node, ast.BinOp) and isinstance(node.op, ast.Mod):
                if ast.unparse(node.right) == "2" and is_count(node.left, scope):
                    return True
        return "player" in self.clues.used and callable(self.clues.names.get("player"))

    def sides(self, pair: Any, takes_mark: bool) -> list[tuple[int, str]]:
        own = self.own_side(pair)
        handled = [*known_scalars(self.constants), *self.cell_values]
        ignores_marks = isinstance(pair[0], str) and not any(
            isinstance(value, str) and len(value) <= 3 and mark in value
            for mark in pair
            for value in handled
        )
        if self.counts_turns:
            likely = ["both", own] if own else ["both"]
        elif own:
            likely = [own]
        elif takes_mark or (ignores_marks and self.clues.reached and not self.uses_tables()):
            likely = ["both"]
        else:
            likely = ["O", "X"]
        return [(0 if side in likely else AGAINST_THE_TEXT, side) for side in ("both", "O", "X")]

    def uses_tables(self) -> bool:
        """Whether marks may hide in data, or in code that the outline does not cover."""
        is_data = any(
            isinstance(value, (dict, str)) for value in self.constants if len(repr(value)) > 12
        )
        return is_data or "open" in self.clues.used
