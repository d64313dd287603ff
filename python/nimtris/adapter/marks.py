"""Which values stand for X and for O."""

from __future__ import annotations

import ast
import itertools
from typing import Any

from .clues import Clues, distinct, known_scalars
from .options import AGAINST_THE_TEXT
from .syntax import CLASS_OF_METHOD, assignments_in, called_name, defaults_of, key_of
from .usage import Usage
from .vocabulary import COMPUTER_WORDS, owner_of_mark, says, words_of

USUAL_PAIRS: list[tuple[Any, Any]] = [("X", "O"), ("x", "o"), (1, -1), (1, 2), (1, 0)]
USUAL_PAIRS += [("X", "0"), ("x", "0"), ("X", "o"), ("x", "O")]


def could_be_mark(value: Any) -> bool:
    if isinstance(value, str):
        return 0 < len(value.strip()) <= 12
    return type(value) is int and abs(value) <= 10


def is_mark_name(name: str) -> bool:
    is_letter = name.lstrip(".").isupper() and words_of(name) in ({"x"}, {"o"})
    return bool(is_letter or owner_of_mark(name) or says(name, {"cross", "nought", "circle"}))


def is_cell(node: ast.AST) -> bool:
    return isinstance(node, ast.Subscript) or key_of(node) in ("cell", "spot", "square")


class MarkClues:
    def __init__(self, clues: Clues) -> None:
        self.clues = clues
        self.constants = [node.value for node, _ in clues.nodes if isinstance(node, ast.Constant)]
        self.constants += [clues.names[key] for key in sorted(clues.used & clues.names.keys())]
        self.cell_values = self.find_cell_values()
        self.named = self.find_named_marks()
        self.placed = Usage(clues).marks_placed()
        everywhere = [node for node in clues.outline.parent if isinstance(node, ast.Constant)]
        self.all_texts = {node.value for node in everywhere if isinstance(node.value, str)}

    def find_cell_values(self) -> list[Any]:
        """What the function writes in cells, or compares them with."""
        values = []
        for node, scope in self.clues.nodes:
            others: list[ast.expr] = []
            if isinstance(node, ast.Compare) and any(map(is_cell, [node.left, *node.comparators])):
                others = [side for side in [node.left, *node.comparators] if not is_cell(side)]
            elif isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Subscript):
                others = [node.value]
            elif isinstance(node, ast.Call) and called_name(node) in ("count", "index"):
                others = node.args
            values += [value for other in others for value in self.clues.values_of(other, scope)]
        return known_scalars(values)

    def find_named_marks(self) -> list[tuple[str, Any]]:
        """Each variable or parameter with the name of a mark, with each value that it may have."""
        clues = self.clues
        sources: list[tuple[str, ast.expr | None, ast.AST]] = []
        for scope in clues.outline.scopes:
            for target, value in assignments_in(scope):
                if not isinstance(target, ast.Subscript):
                    sources.append((key_of(target), value, scope))
            if isinstance(scope, ast.FunctionDef):
                # In `AI(player=2)`, the player is the computer.
                is_computer = scope.name == "__init__" and says(
                    CLASS_OF_METHOD.get(scope, ""), COMPUTER_WORDS
                )
                for name, default in defaults_of(scope).items():
                    is_own = is_computer and owner_of_mark(name) in ("player", "mover")
                    sources.append(("computer" if is_own else name, default, scope))
                for name in filter(is_mark_name, [parameter.arg for parameter in scope.args.args]):
                    sources += [(name, *given) for given in clues.arguments_for(scope, name, [])]
        return [
            (name, mark)
            for name, value, scope in sources
            if is_mark_name(name)
            for mark in clues.values_of(value, scope)
            if could_be_mark(mark) or type(mark) is int
        ]

    def owned_by(self, owner: str) -> list[Any]:
        return distinct([value for name, value in self.named if owner_of_mark(name) == owner])

    def pairs(self, blank: list[Any]) -> list[tuple[int, tuple[Any, Any]]]:
        """The possible marks for X and O, on a board with these empty cells, and their costs."""
        named = distinct([value for _, value in self.named if value not in blank])
        in_cells = [
            value for value in filter(could_be_mark, self.cell_values) if value not in blank
        ]
        pairs = [pair for pair in USUAL_PAIRS if not set(pair) & set(blank)]
        for values in (named[:6], in_cells[:4]):
            for pair in itertools.combinations(values, 2):
                if type(pair[0]) is type(pair[1]) and pair not in pairs and pair[::-1] not in pairs:
                    pairs.append(pair)
        evidence = {pair: self.evidence_for(pair, blank) for pair in pairs}
        pairs.sort(key=evidence.__getitem__, reverse=True)
        best = [pair for pair in pairs if evidence[pair] == evidence[pairs[0]]]
        costs = [0] * len(best) + [AGAINST_THE_TEXT] * 2
        return list(zip(costs, map(self.x_first, pairs)))

    def evidence_for(self, pair: tuple[Any, Any], blank: list[Any]) -> list[int]:
        """What speaks for a pair, weightiest first. The function's own code counts most."""
        is_letters = isinstance(pair[0], str)
        has_text_cells = isinstance(blank[0], str)
        has_number_cells = type(blank[0]) in (int, float) and blank[0] == blank[-1]
        named = [value for _, value in self.named]
        spelt = [*known_scalars(self.constants), *self.cell_values]
        handled = 0
        for mark in pair:
            # A bare 1 or 2 is as likely to be a score or an index.
            is_distinctive = is_letters or mark in named
            handled += mark in self.cell_values and (is_distinctive or has_number_cells)
            handled += mark in spelt and is_distinctive
        suits_the_cells = is_letters == has_text_cells or not (has_text_cells or has_number_cells)
        return [
            handled,
            suits_the_cells,
            sum(mark in named for mark in pair),
            sum(mark in self.placed for mark in pair),
            sum(mark in self.all_texts for mark in pair),
            has_text_cells and pair == ("X", "O"),
        ]

    def x_first(self, pair: tuple[Any, Any]) -> tuple[Any, Any]:
        names = [name for name, value in self.named if value == pair[1]]
        is_x = any(says(name, {"x", "cross"}) for name in names) or str(pair[1]).strip() in "xX"
        return (pair[1], pair[0]) if is_x else pair
