"""Small changes to the script's code in memory, so that the adapter can always stop it."""

from __future__ import annotations

import ast
from typing import Any

from .errors import EndlessLoop, WaitsForPerson
from .syntax import called_name
from .vocabulary import is_computers_move

MOST_ROUNDS = 20_000


class LoopCounter:
    """Finds an endless `while` in a trial at once, and alike on a busy machine and an idle one."""

    def __init__(self) -> None:
        self.rounds: dict[int, int] = {}

    def enter(self, line: int) -> None:
        self.rounds[line] = 0

    def go_round(self, line: int) -> None:
        self.rounds[line] += 1
        if self.rounds[line] > MOST_ROUNDS:
            raise EndlessLoop


def rewritten_code_needs() -> dict[str, Any]:
    return {"__loops__": LoopCounter(), "__WaitsForPerson__": WaitsForPerson}


def statement_at(place: ast.AST, code: str) -> Any:
    statement = ast.parse(code).body[0]
    for node in ast.walk(statement):
        ast.copy_location(node, place)
    return statement


def is_opening_move(statement: ast.stmt) -> bool:
    """Whether it is a bare call such as `self.ai_move()`."""
    return isinstance(statement, ast.Expr) and is_computers_move(called_name(statement.value))


class Rewriter(ast.NodeTransformer):
    def __init__(self, count_loops: bool) -> None:
        self.count_loops = count_loops

    def visit_ExceptHandler(self, node: ast.ExceptHandler) -> ast.AST:
        """A bare `except:` round input() would otherwise ask for ever."""
        if node.type is None or ast.unparse(node.type) == "BaseException":
            node.type = statement_at(node, "(Exception, SystemExit)").value
        return self.generic_visit(node)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        """A constructor that goes on to start the game gives its object, with no move made."""
        self.generic_visit(node)
        if node.name == "__init__":
            attempt = statement_at(node, "try: pass\nexcept __WaitsForPerson__: pass")
            attempt.body = node.body
            for part in ast.walk(attempt):
                if isinstance(part, ast.Expr) and is_opening_move(part):
                    part.value = statement_at(part, "None").value
            node.body = [attempt]
        return node

    def visit_While(self, node: ast.While) -> Any:
        self.generic_visit(node)
        names = {getattr(part, "attr", getattr(part, "id", "")) for part in ast.walk(node)}
        watches_the_clock = names & {"time", "perf_counter", "monotonic", "now"}
        if not self.count_loops or (watches_the_clock and "sleep" not in names):
            return node
        node.body.insert(0, statement_at(node, f"__loops__.go_round({node.lineno})"))
        return [statement_at(node, f"__loops__.enter({node.lineno})"), node]
