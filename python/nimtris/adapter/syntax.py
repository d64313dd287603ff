"""What a piece of code reads and changes. A global is `name`, and any attribute is `.name`."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from .vocabulary import word_set

MUTATORS = word_set("add append discard extend insert pop remove setdefault sort update")
# Methods of a window that are given a function to call later.
CALLBACK_TAKERS = word_set("after bind protocol onclick onscreenclick onkey connect tag_bind")
# The outline fills this in as it reads each class.
CLASS_OF_METHOD: dict[ast.AST, str] = {}


class Change(NamedTuple):
    key: str
    kind: str  # "set" for `x = 1`, "step" for `x += 1`, "item" for `x[0] = 1` or `x.append(1)`
    value: ast.expr | None
    scope: ast.AST  # The function or top-level statement that makes it.
    owner: str  # For `self.x`, the class whose method makes it.

    def is_about(self, kind: type) -> bool:
        """Whether it may change an attribute of an object of this class."""
        return not self.owner or self.owner in [parent.__name__ for parent in kind.__mro__]

    def uses_old_value(self) -> bool:
        return any(key_of(part) == self.key for part in ast.walk(self.value or ast.Pass()))


def key_of(node: ast.AST) -> str:
    """The variable that `board`, `self.board` or `board[0][1]` is about."""
    if isinstance(node, ast.Subscript):
        return key_of(node.value)
    if isinstance(node, ast.Attribute):
        return "." + node.attr
    return node.id if isinstance(node, ast.Name) else ""


def key_of_path(path: str) -> str:
    return "." + path.rpartition(".")[2] if "." in path else path


def called_name(node: ast.AST) -> str:
    return key_of(node.func).lstrip(".") if isinstance(node, ast.Call) else ""


def parts_that_run(node: ast.AST) -> Iterator[ast.AST]:
    """The nodes below this one, without the functions that it only hands to a window."""
    for child in ast.iter_child_nodes(node):
        is_callback = isinstance(child, ast.keyword) and child.arg == "command"
        if not is_callback and called_name(child) not in CALLBACK_TAKERS:
            yield child
            yield from parts_that_run(child)


@cache
def nodes_of(scope: ast.AST) -> list[ast.AST]:
    return [scope, *parts_that_run(scope)]


def run_when_defined(statement: ast.AST) -> list[ast.AST]:
    """The parts of a statement that run at once: of a `def`, its defaults and decorators."""
    if isinstance(statement, ast.FunctionDef):
        return [*statement.args.defaults, *statement.decorator_list]
    if isinstance(statement, ast.ClassDef):
        return [part for member in statement.body for part in run_when_defined(member)]
    return [statement]


def defaults_of(function: ast.FunctionDef) -> dict[str, ast.expr]:
    names = [parameter.arg for parameter in function.args.args]
    return dict(zip(reversed(names), reversed(function.args.defaults)))


@cache
def local_names(scope: ast.AST) -> set[str]:
    nodes = nodes_of(scope)
    names = {node.arg for node in nodes if isinstance(node, ast.arg)}
    targets = [node.target for node in nodes if isinstance(node, ast.comprehension)]
    parts = [part for target in targets for part in ast.walk(target)]
    for node in nodes if isinstance(scope, ast.FunctionDef) else parts:
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            names.add(node.id)
        elif isinstance(node, (ast.FunctionDef, ast.ClassDef)) and node is not scope:
            names.add(node.name)
    return names - {name for node in nodes if isinstance(node, ast.Global) for name in node.names}


@cache
def keys_used(scope: ast.AST) -> set[str]:
    nodes = [node for node in nodes_of(scope) if isinstance(node, (ast.Name, ast.Attribute))]
    keys = {key_of(node) for node in nodes if isinstance(node.ctx, ast.Load)}
    keys.update(change.key for change in changes_in(scope) if change.kind == "step")
    return keys - local_names(scope)


def keys_consulted(scope: ast.AST) -> set[str]:
    """The variables whose contents may bear on a move: not those only added to, or printed."""
    ignored: set[ast.AST] = set()
    for node in nodes_of(scope):
        if isinstance(node, ast.JoinedStr) or called_name(node) == "print":
            ignored.update(ast.walk(node))
        elif isinstance(node, ast.Call) and called_name(node) in MUTATORS:
            ignored.update(ast.walk(node.func))
        elif isinstance(node, ast.Subscript) and not isinstance(node.ctx, ast.Load):
            ignored.update(ast.walk(node.value))
    return {key_of(node) for node in nodes_of(scope) if node not in ignored} & keys_used(scope)


def assigned_pairs(
    target: ast.expr, value: ast.expr | None
) -> Iterator[tuple[ast.expr, ast.expr | None]]:
    """Each target with its own value, also in `a, b = 1, 2`."""
    if not isinstance(target, (ast.Tuple, ast.List)):
        yield target, value
    elif isinstance(value, (ast.Tuple, ast.List)) and len(value.elts) == len(target.elts):
        for part, part_value in zip(target.elts, value.elts):
            yield from assigned_pairs(part, part_value)
    else:
        for part in target.elts:
            yield from assigned_pairs(part, None)


@cache
def assignments_in(scope: ast.AST) -> list[tuple[ast.expr, ast.expr | None]]:
    pairs: list[tuple[ast.expr, ast.expr | None]] = []
    for node in nodes_of(scope):
        if isinstance(node, ast.Assign):
            for target in node.targets:
                pairs += assigned_pairs(target, node.value)
        elif isinstance(node, ast.AnnAssign) and node.value:
            pairs.append((node.target, node.value))
        elif isinstance(node, ast.For):
            pairs += assigned_pairs(node.target, None)
        elif isinstance(node, ast.withitem) and node.optional_vars:
            pairs += assigned_pairs(node.optional_vars, None)
    return pairs


@cache
def changes_in(scope: ast.AST) -> list[Change]:
    """What the code does to globals and attributes, and to the items of its parameters."""
    targets: list[tuple[ast.expr, str, ast.expr | None]] = []
    for target, value in assignments_in(scope):
        targets.append((target, "item" if isinstance(target, ast.Subscript) else "set", value))
    for node in nodes_of(scope):
        if isinstance(node, ast.AugAssign):
            kind = "item" if isinstance(node.target, ast.Subscript) else "step"
            targets.append((node.target, kind, node.value))
        elif isinstance(node, ast.Subscript) and isinstance(node.ctx, ast.Del):
            targets.append((node, "item", None))
        elif isinstance(node, ast.Call) and called_name(node) == "shuffle" and node.args:
            targets.append((node.args[0], "item", None))
        elif isinstance(node, ast.Call) and called_name(node) in MUTATORS:
            targets += (
                [(node.func.value, "item", None)] if isinstance(node.func, ast.Attribute) else []
            )
    changes = []
    for target, kind, value in targets:
        is_on_self = re.match(r"self\.\w+($|\[)", ast.unparse(target))
        owner = CLASS_OF_METHOD.get(scope, "") if is_on_self else ""
        changes.append(Change(key_of(target), kind, value, scope, owner))
    parameters = {node.arg for node in nodes_of(scope) if isinstance(node, ast.arg)}
    return [
        change
        for change in changes
        if change.key not in local_names(scope)
        or (change.kind == "item" and change.key in parameters)
    ]
