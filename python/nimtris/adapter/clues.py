"""What the script's text says about one of its functions."""

from __future__ import annotations

import ast
from typing import Any

from .script import DEFINITIONS, NO_VALUE, Script
from .state import SCALARS
from .syntax import (
    CLASS_OF_METHOD,
    assignments_in,
    called_name,
    defaults_of,
    key_of,
    keys_consulted,
    keys_used,
    local_names,
    nodes_of,
)
from .target import Target


def distinct(values: list[Any]) -> list[Any]:
    return list({repr(value): value for value in values}.values())


def known_scalars(values: list[Any]) -> list[Any]:
    return distinct([value for value in values if isinstance(value, SCALARS)])


class Clues:
    def __init__(self, script: Script, names: dict[str, Any], target: Target) -> None:
        self.script, self.names, self.target = script, names, target
        outline = self.outline = script.outline
        self.reached = outline.reach(target.code)
        self.nodes = [(node, scope) for scope in self.reached for node in nodes_of(scope)]
        self.used = {key for scope in self.reached for key in keys_used(scope)}
        self.consulted = {key for scope in self.reached for key in keys_consulted(scope)}
        self.calls = outline.calls_of(target.last_name, outside=self.reached)

        # What has run before the first move: assignments, constructors, and training.
        constructors = outline.definitions.get(".__init__", [])
        statements: list[ast.AST] = [node for tree in outline.trees[1:] for node in tree.body]
        statements += script.kept
        statements += [scope for scope in outline.scopes if scope in CLASS_OF_METHOD]
        loaded = [node for node in statements if not isinstance(node, DEFINITIONS)]
        self.setup = {*loaded, *constructors}
        self.training = outline.reach([ast.parse(target.name)]) if target.is_trained else []
        self.preparation = set(outline.reach(loaded)) - {
            *outline.reach(constructors),
            *self.reached,
        }

        # What runs between the function's moves: the game's loop, and the person's turn.
        accounted_for = {*self.reached, *outline.reach(self.setup), *self.training}
        rest = [scope for scope in outline.scopes if scope not in accounted_for]
        rest += [scope for _, scope in self.calls if scope not in self.preparation]
        avoided = [*target.code, *self.training, *self.setup]
        rest = [scope for scope in rest if scope not in avoided]
        self.game_scopes = set(outline.reach(rest, avoiding=avoided))
        changes = [change for change in outline.changes if change.scope in self.game_scopes]
        self.changed_by_game = {change.key for change in changes}

    def evaluate(self, node: ast.expr, scope: ast.AST) -> Any:
        """The value of an expression that uses only what was loaded, or NO_VALUE."""
        if isinstance(node, ast.Constant):
            return node.value
        if keys_used(node) & local_names(scope) or not self.script.is_pure(node):
            return NO_VALUE
        try:
            if not self.outline.draws([node]):
                return eval(compile(ast.Expression(node), "clue", "eval"), self.names)
        except Exception:
            pass
        return NO_VALUE

    def values_of(self, node: ast.expr | None, scope: ast.AST, depth: int = 4) -> list[Any]:
        """The values that an expression may have. NO_VALUE stands for any that is not known."""
        if node is None or depth == 0:
            return [NO_VALUE]
        if isinstance(node, ast.IfExp):
            return [
                *self.values_of(node.body, scope, depth),
                *self.values_of(node.orelse, scope, depth),
            ]
        if isinstance(node, ast.Call) and called_name(node) == "choice" and node.args:
            choices = self.evaluate(node.args[0], scope)
            return list(choices) if isinstance(choices, (list, tuple, str)) else [NO_VALUE]
        sources: list[tuple[ast.expr | None, ast.AST]] = []
        if isinstance(node, ast.Name) and node.id in local_names(scope):
            pairs = assignments_in(scope)
            sources = [(value, scope) for name, value in pairs if ast.unparse(name) == node.id]
            sources += self.arguments_for(scope, node.id, outside=[])
        elif isinstance(node, (ast.Name, ast.Attribute)):
            changes = [change for change in self.outline.changes if change.kind == "set"]
            key = key_of(node)
            sources = [(change.value, change.scope) for change in changes if change.key == key]
        values = [value for source in sources for value in self.values_of(*source, depth - 1)]
        own = self.evaluate(node, scope)
        return distinct([own, *values] if own is not NO_VALUE or not values else values)

    def arguments_for(
        self, function: ast.AST, name: str, outside: list[ast.AST]
    ) -> list[tuple[ast.expr, ast.AST]]:
        """What the script passes for a parameter, each with the scope of the call."""
        if not isinstance(function, ast.FunctionDef):
            return []
        owner = self.outline.parent.get(function)
        names = [parameter.arg for parameter in function.args.args]
        defaults = defaults_of(function)
        if names[:1] in (["self"], ["cls"]):
            names = names[1:]
        is_constructor = function.name == "__init__" and isinstance(owner, ast.ClassDef)
        called = getattr(owner, "name", "") if is_constructor else function.name
        found = []
        for call, scope in self.outline.calls_of(called, outside):
            given = dict(zip(names, call.args))
            given.update((keyword.arg or "**", keyword.value) for keyword in call.keywords)
            if name in given or name in defaults:
                found.append((given.get(name) or defaults[name], scope))
        return found

    def tests_round(self, call: ast.Call, scope: ast.AST) -> list[tuple[str, Any, bool]]:
        """Each `if turn == 2:` round a call: the variable, the value, and if it is then equal."""
        found = []
        node: ast.AST = call
        while node is not scope:
            node, inner = self.outline.parent[node], node
            if not isinstance(node, (ast.If, ast.IfExp)) or inner is node.test:
                continue
            holds = inner in node.body if isinstance(node, ast.If) else inner is node.body
            is_and = isinstance(node.test, ast.BoolOp) and isinstance(node.test.op, ast.And)
            for test in getattr(node.test, "values", []) if is_and and holds else [node.test]:
                if isinstance(test, ast.Compare) and isinstance(test.ops[0], (ast.Eq, ast.NotEq)):
                    is_equal = holds == isinstance(test.ops[0], ast.Eq)
                    values = known_scalars([self.evaluate(test.comparators[0], scope)])
                    found += [(key_of(test.left), value, is_equal) for value in values]
        return found

    def value_when_called(self, key: str) -> Any:
        """The value that a variable has wherever the script calls the function, or NO_VALUE."""
        values = []
        for call, scope in self.outline.calls_of(self.target.last_name, self.target.code):
            tests = self.tests_round(call, scope)
            equal = [value for tested, value, is_equal in tests if tested == key and is_equal]
            values += equal or [NO_VALUE]
        return values[0] if len(distinct(values)) == 1 else NO_VALUE

    def compared_with(self, key: str) -> list[Any]:
        """The constants with which the function compares a variable, or by which it looks it up."""
        values: list[Any] = []
        for node, scope in self.nodes:
            if isinstance(node, ast.Compare):
                sides = [node.left, *node.comparators]
                if any(self.is_variable(side, key) for side in sides):
                    for side in sides:
                        value = (
                            NO_VALUE if self.is_variable(side, key) else self.evaluate(side, scope)
                        )
                        values += value if isinstance(value, (list, tuple)) else [value]
            elif isinstance(node, ast.Subscript) and self.is_variable(node.slice, key):
                table = self.evaluate(node.value, scope)
                values += list(table) if isinstance(table, dict) else []
        return known_scalars(values)

    def listed_beside(self, values: list[Any]) -> list[Any]:
        """The items of the script's lists that have one of these, as in `["easy", "hard"]`."""
        found = []
        for node in self.outline.parent:
            parts = getattr(node, "elts", [])
            items = [part.value for part in parts if isinstance(part, ast.Constant)]
            found += items if any(item in values for item in items) else []
        return found

    @staticmethod
    def is_variable(node: ast.AST, key: str) -> bool:
        if isinstance(node, ast.Call) and called_name(node) in ("lower", "upper", "strip"):
            node = getattr(node.func, "value", node)
        return isinstance(node, (ast.Name, ast.Attribute)) and key_of(node) == key

    def is_tested_for_truth(self, key: str) -> bool:
        tests: list[ast.AST] = []
        for node, _ in self.nodes:
            if isinstance(node, (ast.If, ast.IfExp, ast.While)):
                tests.append(node.test)
            elif isinstance(node, ast.BoolOp):
                tests += node.values
            elif isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
                tests.append(node.operand)
        return any(self.is_variable(test, key) for test in tests)

    def operators_on(self, key: str) -> set[type]:
        """The arithmetic that is done with a variable on its left."""
        operations = [node for node, _ in self.nodes if isinstance(node, ast.BinOp)]
        return {type(node.op) for node in operations if self.is_variable(node.left, key)}

    def attributes_used_on(self, key: str) -> set[str]:
        """Also under the names that it has in the functions to which it is passed."""
        keys = [key]
        for known in keys:
            for node, _ in self.nodes:
                for code in self.outline.definitions.get(key_of(getattr(node, "func", node)), []):
                    if isinstance(node, ast.Call) and isinstance(code, ast.FunctionDef):
                        names = [one.arg for one in code.args.args if one.arg != "self"]
                        pairs = zip(names, node.args)
                        passed = {name for name, value in pairs if self.is_variable(value, known)}
                        keys += sorted(passed - set(keys))
        uses = [node for node, _ in self.nodes if isinstance(node, ast.Attribute)]
        return {use.attr for use in uses if any(self.is_variable(use.value, one) for one in keys)}
