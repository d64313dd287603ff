"""The script's functions, and which of them use which. Methods are matched by name alone."""

from __future__ import annotations

import ast
import contextlib
import os
import random
from collections import defaultdict
from collections.abc import Iterable, Iterator

from .errors import Refusal
from .source import read_script
from .syntax import CLASS_OF_METHOD, Change, called_name, changes_in, key_of, keys_used, nodes_of
from .vocabulary import TRAINING_WORDS, says, word_set

# Sources of chance that the seed of a request does not reach through the module `random`.
OTHER_CHANCE = word_set(
    ".Random Random .SystemRandom SystemRandom .default_rng default_rng .RandomState secrets "
    ".urandom urandom .time .time_ns .perf_counter .monotonic .now .uuid4 .getpid id"
)


def imported_modules(tree: ast.AST) -> Iterator[str]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield node.module


def is_main_guard(statement: ast.AST) -> bool:
    return isinstance(statement, ast.If) and "__name__" in keys_used(statement.test)


class Outline:
    def __init__(self, tree: ast.Module, folder: str) -> None:
        self.trees = [tree]
        self.modules: set[str] = set()  # Those imported from anywhere but the script's folder.
        self.add_neighbours(folder)
        self.parent = {
            child: node
            for tree in self.trees
            for node in ast.walk(tree)
            for child in ast.iter_child_nodes(node)
        }
        self.imports = [
            node for node in self.parent if isinstance(node, (ast.Import, ast.ImportFrom))
        ]
        # The functions, by their name and the line of their `def` or of a decorator.
        self.starting_at: dict[tuple[str, int], list[ast.AST]] = defaultdict(list)
        for node in self.parent:
            if isinstance(node, (ast.FunctionDef, ast.Lambda)):
                for line in {part.lineno for part in [node, *getattr(node, "decorator_list", [])]}:
                    self.starting_at[getattr(node, "name", "<lambda>"), line].append(node)
        self.definitions: dict[str, list[ast.AST]] = {}
        self.scopes: list[ast.AST] = []  # Every function, method and other top-level statement.
        for module in self.trees:
            for statement in module.body:
                self.add_statement(statement)
        self.changes = [change for scope in self.scopes for change in changes_in(scope)]
        self.other_chance = OTHER_CHANCE | self.imported_from("secrets", "uuid", "numpy.random")
        self.other_chance |= self.imported_from("time") & {"perf_counter", "monotonic", "time_ns"}
        self.chance = self.other_chance | self.imported_from("random") | {".random"}

    def add_neighbours(self, folder: str) -> None:
        """Adds the modules that the script imports from its own folder, and those that they do."""
        seen = set()
        for tree in self.trees:
            for module in imported_modules(tree):
                file = os.path.join(folder, *module.split(".")) + ".py"
                if not os.path.isfile(file):
                    self.modules.add(module.split(".")[0])
                elif file not in seen:
                    seen.add(file)
                    with contextlib.suppress(Refusal):
                        self.trees.append(read_script(file))

    def add_statement(self, statement: ast.stmt) -> None:
        if isinstance(statement, ast.ClassDef):
            for member in statement.body:
                self.scopes.append(member)
                CLASS_OF_METHOD[member] = statement.name
                if isinstance(member, ast.FunctionDef):
                    self.define("." + member.name, member)
                    if member.name.startswith("__"):
                        self.define(statement.name, member)
            for base in statement.bases:
                for method in list(self.definitions.get(key_of(base), [])):
                    self.define(statement.name, method)
        elif is_main_guard(statement):
            for inner in getattr(statement, "body", []):
                self.add_statement(inner)
        else:
            self.scopes.append(statement)
            if isinstance(statement, ast.FunctionDef):
                self.definitions[statement.name] = [statement]
                if self.parent[statement] is not self.trees[0]:
                    self.define("." + statement.name, statement)
            elif isinstance(statement, ast.Assign):
                holds_functions = (ast.Lambda, ast.Name, ast.Dict, ast.List, ast.Tuple)
                value = statement.value
                if isinstance(value, holds_functions) or called_name(value) == "partial":
                    self.define(key_of(statement.targets[0]), value)

    def define(self, key: str, code: ast.AST) -> None:
        self.definitions.setdefault(key, []).append(code)

    def imported_from(self, *modules: str) -> set[str]:
        """The script's names for these modules, and for what it takes from them."""
        names: set[str] = set()
        for node in self.imports:
            if isinstance(node, ast.Import):
                names.update(a.asname or a.name for a in node.names if a.name in modules)
            elif isinstance(node, ast.ImportFrom):
                for alias in node.names:
                    if node.module in modules and alias.name == "*":
                        names.update(random.__all__ if "random" in node.module else ())
                    elif node.module in modules or f"{node.module}.{alias.name}" in modules:
                        names.add(alias.asname or alias.name)
        return names

    def reach(self, start: Iterable[ast.AST], avoiding: Iterable[ast.AST] = ()) -> list[ast.AST]:
        """This code, and every function that it may come to call."""
        reached = list(start)
        seen = {*reached, *avoiding}
        for code in reached:
            for key in sorted(keys_used(code) & self.definitions.keys()):
                new = [found for found in self.meant_by(key, code) if found not in seen]
                seen.update(new)
                reached += new
        return reached

    def meant_by(self, key: str, user: ast.AST) -> list[ast.AST]:
        """The definitions of a name. Of several methods, the one in the user's own class."""
        found = self.definitions[key]
        beside = [code for code in found if self.parent[code] is self.parent.get(user)]
        return beside or found

    def keys_reached(self, start: Iterable[ast.AST]) -> set[str]:
        return {key for code in self.reach(start) for key in keys_used(code)}

    def changes_reached(self, start: Iterable[ast.AST]) -> list[Change]:
        return [change for code in self.reach(start) for change in changes_in(code)]

    def draws(self, start: Iterable[ast.AST]) -> bool:
        return bool(self.keys_reached(start) & self.chance)

    def trains(self, start: Iterable[ast.AST]) -> bool:
        return any(
            says(key, TRAINING_WORDS) for key in self.keys_reached(start) & self.definitions.keys()
        )

    def calls_of(self, name: str, outside: Iterable[ast.AST]) -> list[tuple[ast.Call, ast.AST]]:
        """Where the script calls a function or class of this name, each with its scope."""
        skipped = set(outside)
        return [
            (node, scope)
            for scope in self.scopes
            for node in nodes_of(scope)
            if scope not in skipped and isinstance(node, ast.Call) and called_name(node) == name
        ]
