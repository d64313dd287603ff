"""Which mark the function plays.

That is never judged by its moves: an O that blocks before it wins looks like a sound X.
"""

from __future__ import annotations

import ast
import contextlib
from typing import Any

from .boards import Layout
from .clues import distinct, known_scalars
from .marks import MarkClues
from .options import AGAINST_THE_TEXT
from .syntax import assignments_in, called_name, changes_in, key_of, keys_used, nodes_of
from .target import parameters_of
from .vocabulary import COMPUTER_WORDS, PLAYER_WORDS, TO_MOVE_WORDS, owner_of_mark, says


def is_count(node: ast.AST, scope: ast.AST) -> bool:
    """Whether the expression may be a number of marks."""
    if not isinstance(node, ast.Name):
        return bool(keys_used(node) & {".count", "sum", ".count_nonzero"})
    values = [value for name, value in assignments_in(scope) if value and key_of(name) == node.id]
    steps = [part.target for part in nodes_of(scope) if isinstance(part, ast.AugAssign)]
    is_tally = node.id in map(key_of, steps) and says(node.id, {"x", "o", "xs", "os"})
    return is_tally or any(called_name(value) in ("count", "sum") for value in values)


class Sides:
    def __init__(self, marks: MarkClues) -> None:
        self.marks, self.clues = marks, marks.clues
        self.counts_turns = any(self.compares_counts(*place) for place in self.clues.nodes)
        self.typed_marks = self.find_typed_marks()
        self.turn_marks = self.find_turn_marks()

    def choices(
        self, pair: Any, layout: Layout, blank: list[Any], takes_mark: bool
    ) -> list[tuple[int, Any, str]]:
        """Each cost, with the values of --marks and --plays."""
        for order in (pair, pair[::-1]):
            if self.names_the_mover(order, layout, blank):
                return [(0, order, "both")]
        own = self.own_side(pair)
        if self.counts_turns:
            likely = ["both", own]
        elif own:
            likely = [own]
        elif takes_mark:
            likely = ["both", "O", "X"]  # To be given a mark is not yet to play either one.
        else:
            likely = ["both"] if self.ignores(pair) else ["O", "X"]
        return [
            (0 if side in likely else AGAINST_THE_TEXT, pair, side) for side in ("both", "O", "X")
        ]

    def own_side(self, pair: Any) -> str:
        """`X` or `O` if the script says which the computer has, or else nothing."""
        marks = self.marks
        opposite = dict(zip(pair, pair[::-1]))
        placed = [mark for mark in known_scalars(marks.placed) if mark in pair]
        if not isinstance(pair[0], str) and len(placed) != len(distinct(marks.placed)):
            placed = []  # Other numbers went with the answer, so these may be anything.
        humans = marks.owned_by("human")
        if not humans and says(self.clues.target.name.replace(".", "_"), COMPUTER_WORDS):
            players = [
                (name, mark) for name, mark in marks.named if owner_of_mark(name) == "player"
            ]
            humans = [mark for name, mark in players if name in self.clues.names]
        for witnesses in (
            placed,
            marks.owned_by("computer"),
            [opposite.get(mark) for mark in humans],
            [mark if is_own else opposite.get(mark) for mark, is_own in self.turn_marks],
            [opposite.get(mark) for mark in self.typed_marks],
        ):
            sides = [side for side, mark in zip("XO", pair) if mark in witnesses]
            if len(sides) == 1:
                return sides[0]
        return ""

    def find_turn_marks(self) -> list[tuple[Any, bool]]:
        """From `if turn == 'O':` round the script's call: the mark, and if it is the call's own."""
        tests = [test for place in self.clues.calls for test in self.clues.tests_round(*place)]
        return [(mark, is_equal) for key, mark, is_equal in tests if owner_of_mark(key)]

    def find_typed_marks(self) -> list[Any]:
        """What the functions that ask a person for a move, and do nothing else, put in a cell."""
        clues = self.clues
        values = []
        for scope in clues.outline.scopes:
            is_persons_turn = "input" in keys_used(scope) and isinstance(scope, ast.FunctionDef)
            if is_persons_turn and not set(clues.target.code) & set(clues.outline.reach([scope])):
                placed = [change for change in changes_in(scope) if change.kind == "item"]
                values += [clues.evaluate(put.value, scope) for put in placed if put.value]
        return known_scalars(values)

    def names_the_mover(self, order: Any, layout: Layout, blank: list[Any]) -> bool:
        """Whether the function calls a `player(board)` by which the marks go in this order."""
        turns = [*order, *order]
        for name in sorted(self.clues.used & self.clues.names.keys()):
            helper = self.clues.names[name]
            if says(name, PLAYER_WORDS | TO_MOVE_WORDS) and len(parameters_of(helper, False)) == 1:
                with contextlib.suppress(Exception):
                    boards = [layout.pack(turns[:count] + blank[count:]) for count in range(4)]
                    if list(map(helper, boards)) == turns:
                        return True
        return False

    @staticmethod
    def compares_counts(node: ast.AST, scope: ast.AST) -> bool:
        """Whether the code may count marks to see who moves, which a swap of them would upset."""
        if isinstance(node, ast.Compare):
            return is_count(node.left, scope) and is_count(node.comparators[0], scope)
        if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Mod):
            return ast.unparse(node.right) == "2" and is_count(node.left, scope)
        return False

    def ignores(self, pair: Any) -> bool:
        """Whether the function spells neither mark, and has no data in which one could hide."""
        values = [*self.marks.constants, *self.marks.cell_values]
        texts = [value for value in values if isinstance(value, str)]
        has_data = any(isinstance(value, dict) for value in values) or "open" in self.clues.used
        if has_data or not self.clues.reached or not isinstance(pair[0], str):
            return False
        return not any(mark in text for mark in pair for text in texts)
