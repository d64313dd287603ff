"""The modules that a script imports: where they are, and which are missing."""

from __future__ import annotations

import ast
import sys
from importlib.util import find_spec
from pathlib import Path

from .errors import Refusal
from .outline import Outline, imported_modules

# How many folders above a script's own the top of its project may be.
MOST_LEVELS = 2


def is_missing(module: str) -> bool:
    top = module.split(".")[0]
    return top not in sys.modules and find_spec(top) is None


def add_project_to_path(script: str, outline: Outline) -> None:
    """A module of a package is started from the project's top folder, and imports from there."""
    missing = [module for module in outline.modules if is_missing(module)]
    for folder in list(Path(script).parents)[1 : 1 + MOST_LEVELS]:
        if any((folder / name).is_dir() or (folder / f"{name}.py").is_file() for name in missing):
            sys.path.append(str(folder))


def names_defined(statements: list[ast.stmt]) -> set[str]:
    names = set()
    for node in (node for statement in statements for node in ast.walk(statement)):
        if isinstance(node, ast.alias):
            names.add(node.asname or node.name.split(".")[0])
        elif isinstance(node, (ast.FunctionDef, ast.ClassDef)):
            names.add(node.name)
    return names


def check_swallowed_imports(outline: Outline, code: list[ast.AST]) -> None:
    """A function that goes on without its module may play quite differently from its author's."""
    nodes = [node for part in outline.reach(code) for node in ast.walk(part)]
    used = {node.id for node in nodes if isinstance(node, ast.Name)}
    for statement in outline.imports:
        attempt = outline.parent[statement]
        if not isinstance(attempt, ast.Try) or statement not in attempt.body:
            continue
        stand_ins = names_defined([line for handler in attempt.handlers for line in handler.body])
        needed = (names_defined([statement]) - stand_ins) & used
        for module in imported_modules(statement) if needed else ():
            if is_missing(module):
                message = (
                    f"line {statement.lineno} cannot import {module}, and the function would play "
                    "on without it; install it, or put its file beside the script"
                )
                raise Refusal(message, "not-loaded", has_remedy=True)
