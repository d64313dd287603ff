"""What the script's own game does with the function's answer."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from typing import Any

from .clues import Clues
from .syntax import assignments_in, called_name, key_of, keys_used, nodes_of

TAKE_A_BOUND = ("randint", "randrange", "range", "min", "max")


def names_in(node: ast.AST) -> set[str]:
    return {part.id for part in ast.walk(node) if isinstance(part, ast.Name)}


class Usage:
    def __init__(self, clues: Clues) -> None:
        self.clues = clues
        self.parent = clues.outline.parent

    def statement_of(self, node: ast.AST) -> ast.AST:
        while not isinstance(node, ast.stmt):
            node = self.parent[node]
        return node

    def uses(self) -> Iterator[tuple[ast.AST, ast.AST]]:
        """Each expression that stands for the answer, with its scope: a call, or a variable."""
        for call, scope in self.clues.calls:
            yield call, scope
            statement = self.statement_of(call)
            if not isinstance(statement, ast.Assign) or statement.value is not call:
                continue
            for node in self.later_uses(statement, scope):
                yield node, scope

    def later_uses(self, assignment: ast.Assign, scope: ast.AST) -> Iterator[ast.Name]:
        """Where the variables just assigned are read, until they are given something else."""
        names = names_in(assignment.targets[0])
        code = self.clues.script.tree if scope is assignment else scope
        skipped = self.other_branch(assignment)
        nodes = [node for node in nodes_of(code) if isinstance(node, ast.Name)]
        for node in sorted(nodes, key=lambda node: (node.lineno, node.col_offset)):
            if node.id not in names or node.lineno <= assignment.lineno or node in skipped:
                continue
            if isinstance(node.ctx, ast.Load):
                yield node
            elif not isinstance(getattr(self.statement_of(node), "value", None), ast.Constant):
                return

    def other_branch(self, statement: ast.AST) -> set[ast.AST]:
        """The code that runs in place of this statement."""
        choice = self.parent[statement]
        if not isinstance(choice, ast.If):
            return set()
        branch = choice.orelse if statement in choice.body else choice.body
        return {node for other in branch for node in ast.walk(other)}

    def indexes_the_board(self) -> bool:
        """As in `board[move] = 'O'`."""
        places = [(self.parent[node], node) for node, _ in self.uses()]
        return any(
            isinstance(place, ast.Subscript)
            and isinstance(place.ctx, ast.Store)
            and place.slice is node
            for place, node in places
        )

    def marks_placed(self) -> list[Any]:
        """The values that go with the answer, as in `board[move] = 'O'` or `put(move, 'O')`."""
        values = []
        answers = {node for node, _ in self.uses()}
        for node, scope in self.uses():
            statement = self.statement_of(node)
            value = getattr(statement, "value", None)
            if isinstance(statement, ast.Assign) and node in ast.walk(statement.targets[0]):
                values += self.clues.values_of(value, scope)
            elif (
                isinstance(value, ast.Call) and value is not node and called_name(value) != "print"
            ):
                for argument in value.args:
                    if answers.isdisjoint(ast.walk(argument)):
                        values += self.clues.values_of(argument, scope)
        return values

    def marbles_answered(self) -> str:
        """`taken` after `heap -= f(heap)`, `left` after `heap = f(heap)`, or else nothing."""
        for call, _ in self.clues.calls:
            statement = self.statement_of(call)
            passed = {ast.unparse(argument) for argument in call.args}
            is_stored = isinstance(statement, ast.Assign) and statement.value is call
            if is_stored and any(
                ast.unparse(name) in passed for name, _ in assignments_in(statement)
            ):
                return "left"
        for node, _ in self.uses():
            place = self.parent[node]
            if isinstance(place, ast.AugAssign) and isinstance(place.op, ast.Sub):
                return "taken"
        return ""

    def is_only_a_helper(self) -> bool:
        """Whether the game computes with the answer, or has moves of its own besides."""
        calls = self.clues.calls
        if any(self.has_rival(call, scope) for call, scope in calls):
            return True
        return bool(calls) and not any(self.is_played(node) for node, _ in self.uses())

    def is_played(self, node: ast.AST) -> bool:
        place = self.parent[node]
        if isinstance(place, ast.BinOp):
            is_subtracted = isinstance(place.op, ast.Sub) and place.right is node
            is_shifted = isinstance(place.right, ast.Constant) and self.is_played(place)
            statement = self.parent[place]
            lowers_heap = isinstance(statement, ast.Assign) and key_of(place.left) == key_of(
                statement.targets[0]
            )
            return (is_subtracted and lowers_heap) or is_shifted
        if isinstance(place, ast.Call):
            is_own = key_of(place.func) in self.clues.outline.definitions
            return is_own or called_name(place) not in TAKE_A_BOUND
        if isinstance(place, ast.Assign):
            passed = {ast.unparse(argument) for argument in getattr(node, "args", [])}
            target = place.targets[0]
            is_plain_name = isinstance(target, ast.Name) and target.id not in passed
            return not (is_plain_name and isinstance(node, ast.Call) and self.is_read_later(place))
        return not isinstance(place, (ast.Compare, ast.If, ast.While, ast.BoolOp, ast.UnaryOp))

    def is_read_later(self, statement: ast.Assign) -> bool:
        names = names_in(statement.targets[0])
        return any(isinstance(node, ast.Name) and node.id in names for node, _ in self.uses())

    def has_rival(self, call: ast.Call, scope: ast.AST) -> bool:
        """Whether another branch gives the same variable a move that no person typed."""
        statement = self.statement_of(call)
        if isinstance(self.parent[call], (ast.BoolOp, ast.IfExp)):
            return not self.is_typed(statement)
        rivals = self.other_branch(statement)
        if isinstance(statement, ast.Return):
            rivals.update(nodes_of(scope))
        if isinstance(statement, ast.Assign):
            for node, _ in self.uses():
                check = self.statement_of(node)
                if isinstance(check, ast.If) and node in ast.walk(check.test):
                    rivals.update(ast.walk(check))
        statements = [node for node in rivals if isinstance(node, ast.stmt)]
        if any(self.is_typed(node) for node in statements):
            return False
        return any(self.has_same_effect(node, statement) for node in statements)

    def is_typed(self, code: ast.AST) -> bool:
        return bool(self.clues.outline.keys_reached([code]) & {"input", "raw_input", ".event"})

    def has_same_effect(self, other: ast.AST, statement: ast.AST) -> bool:
        name = self.clues.target.last_name
        if type(other) is not type(statement) or keys_used(other) & {name, "." + name}:
            return False
        if isinstance(other, ast.AugAssign) and isinstance(statement, ast.AugAssign):
            return key_of(other.target) == key_of(statement.target)
        if isinstance(other, ast.Return):
            return not isinstance(other.value, (ast.Constant, type(None)))
        targets = {key_of(target) for target, _ in assignments_in(statement)}
        pairs = [pair for pair in assignments_in(other) if not isinstance(pair[1], ast.Constant)]
        return any(key_of(target) in targets for target, _ in pairs)
