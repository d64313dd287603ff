"""The function that is to choose moves."""

from __future__ import annotations

import ast
import inspect
import re
from typing import Any, NamedTuple

from .errors import SCRIPT_ERRORS, Refusal, TooSlow
from .script import Script
from .surroundings import seed_random


class Target(NamedTuple):
    name: str  # `move`, `Robot.move`, or any expression.
    function: Any
    owner: type | None  # The class of which an object has yet to be made.
    code: list[ast.AST]  # Its definition, if that is in the script's folder.
    is_trained: bool = False  # Its object was made by training, which is done only once.

    @property
    def last_name(self) -> str:
        return self.name.rpartition(".")[2]


def parameters_of(function: Any, has_self: bool) -> list[inspect.Parameter]:
    try:
        parameters = list(inspect.signature(function).parameters.values())
    except (TypeError, ValueError):
        return []
    return parameters[1:] if has_self else parameters


def definition_of(function: Any, script: Script) -> list[ast.AST]:
    function = inspect.unwrap(getattr(function, "func", function))
    if not hasattr(function, "__code__") and callable(function):
        function = type(function).__call__
    code = getattr(function, "__code__", None)
    return list(script.outline.starting_at[code.co_name, code.co_firstlineno]) if code else []


def function_names(script: Script, names: dict[str, Any]) -> list[str]:
    """What FUNCTION can be: the functions and methods written in the script or beside it."""
    found = []
    for tree in script.outline.trees:
        for node in tree.body:
            if isinstance(node, ast.FunctionDef) and node.name in names:
                found.append(node.name)
            elif isinstance(node, ast.ClassDef) and node.name in names:
                methods = [
                    member.name for member in node.body if isinstance(member, ast.FunctionDef)
                ]
                found += [f"{node.name}.{name}" for name in methods if not name.startswith("_")]
            elif isinstance(node, ast.Assign) and isinstance(node.value, ast.Lambda):
                found += [name for name in map(ast.unparse, node.targets) if name in names]
    return list(dict.fromkeys(found))


def find_target(name: str, script: Script, names: dict[str, Any]) -> Target:
    first_name = re.split(r"\W", name)[0]
    if first_name in script.problems and first_name not in names:
        raise Refusal(script.problems[first_name], "not-loaded")
    known = [] if name in names else function_names(script, names)
    methods = [known_name for known_name in known if known_name.endswith(f".{name}")]
    if name not in names and len(methods) == 1:
        name = methods[0]
    try:
        seed_random(0)
        function = names[name] if name in names else eval(name, names, {"mark": "O", "other": "X"})
    except TooSlow:
        raise
    except SCRIPT_ERRORS as error:
        if not re.fullmatch(r"[\w.]+", name) and not isinstance(
            error, (AttributeError, SyntaxError)
        ):
            return target_needing_a_position(name, script, names, error)
        offer = f"FUNCTION can be: {', '.join(known)}" if known else "it defines no function"
        raise Refusal(f"there is no {name}; {offer}", has_remedy=bool(known)) from None
    if not callable(function):
        raise Refusal(f"{name} is not a function")
    owner = names.get(name.rpartition(".")[0])
    method = name.rpartition(".")[2]
    if not isinstance(owner, type) or isinstance(
        inspect.getattr_static(owner, method, None), (staticmethod, classmethod)
    ):
        owner = None
    code = definition_of(function, script)
    # A decorator may hide the function within another.
    code += [node for node in script.outline.definitions.get(name, []) if node not in code]
    is_trained = "(" in name and script.outline.trains([ast.parse(name)])
    return Target(name, function, owner, code[::-1], is_trained)


def target_needing_a_position(
    name: str, script: Script, names: dict[str, Any], error: BaseException
) -> Target:
    """`Robot(board).move`, whose object cannot be made yet."""
    owner = names.get(name.split("(")[0])
    method = getattr(owner, name.rpartition(".")[2], None)
    if not isinstance(owner, type) or not callable(method):
        raise Refusal(script.explain(error), "not-loaded")
    return Target(name, method.__get__(owner), None, definition_of(method, script))
