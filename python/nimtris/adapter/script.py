"""Loads a script without starting its game."""

from __future__ import annotations

import ast
import contextlib
import copy
import os
import re
import sys
import types
from typing import Any

from .errors import SCRIPT_ERRORS, Refusal, TooSlow, explain
from .imports import add_project_to_path
from .options import Reading
from .outline import Outline, is_main_guard
from .rewrite import Rewriter, is_opening_move, rewritten_code_needs
from .source import read_script
from .surroundings import let_workers_inherit_the_script, seed_random
from .syntax import called_name, changes_in, keys_used, nodes_of
from .vocabulary import word_set
from .windows import DECORATION_MODULES, WINDOW_MODULES

# Modules that only compute.
PURE_MODULES = word_set(
    "__future__ abc array bisect collections copy dataclasses decimal enum fractions functools "
    "heapq itertools math numpy operator random re statistics string typing"
)
TALKS_TO_PERSON = word_set("input raw_input print exit quit .exit ._exit .stdin .event")
CHANGES_THE_SYSTEM = word_set(
    "eval exec breakpoint help subprocess shutil socket requests urllib webbrowser runpy .write "
    ".writelines .write_text .dump .save .savefig .to_csv .unlink .rmdir .mkdir .makedirs .rename"
)
DEFINITIONS = (ast.Import, ast.ImportFrom, ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
ASSIGNMENTS = (ast.Assign, ast.AnnAssign, ast.AugAssign)
NO_VALUE: Any = object()


def names_set_by(statement: ast.AST) -> set[str]:
    if isinstance(statement, (ast.FunctionDef, ast.ClassDef)):
        return {statement.name}
    aliases = [node for node in nodes_of(statement) if isinstance(node, ast.alias)]
    imported = {alias.asname or alias.name.split(".")[0] for alias in aliases}
    return imported | {change.key for change in changes_in(statement)}


def varies_by_request(name: str, value: str) -> bool:
    """Whether a --set is made for each move, and not once while loading."""
    return "." in name or bool(re.search(r"\b(board|heap|mark|other|nimtris|random)\b", value))


class Script:
    def __init__(self, file: str, given: Reading) -> None:
        self.file = file
        self.short_name = file.removeprefix("./")
        self.tree = read_script(file)
        self.path = os.path.realpath(file)
        self.outline = Outline(self.tree, os.path.dirname(self.path))
        sys.path.insert(0, os.path.dirname(self.path))
        add_project_to_path(self.path, self.outline)
        if self.outline.modules & {"multiprocessing", "concurrent"}:
            let_workers_inherit_the_script()
        functions = [scope for scope in self.outline.scopes if isinstance(scope, ast.FunctionDef)]
        self.needed = self.outline.keys_reached(functions)
        self.needed.update(re.findall(r"\w+", f"{given.get('function')} {given.get('args')}"))
        self.forced_lines: list[int] = given.get("run-line", [])
        self.classes = {node.name for node in self.tree.body if isinstance(node, ast.ClassDef)}
        self.kept: list[ast.stmt] = []
        self.left_out: list[ast.stmt] = []
        self.sort_statements()
        self.compiled: dict[tuple[ast.stmt, bool], types.CodeType] = {}
        self.problems: dict[str, str] = {}  # Why a name that the script sets has no value.

    def sort_statements(self) -> None:
        statements = []
        for statement in self.tree.body:
            if isinstance(statement, ast.If) and is_main_guard(statement):
                statements += [(inner, True) for inner in statement.body]
            else:
                statements.append((statement, False))
        starts = {statement.lineno for statement in self.tree.body}
        for line in set(self.forced_lines) - starts - {s.lineno for s, _ in statements}:
            raise Refusal(f"--run-line {line}: no top-level statement starts on that line")
        for statement, is_guarded in reversed(statements):
            if statement.lineno in self.forced_lines or self.is_setup(statement, is_guarded):
                self.kept.append(statement)
                self.needed |= keys_used(statement)
            elif not isinstance(getattr(statement, "value", None), ast.Constant):
                self.left_out.append(statement)
        self.kept.reverse()
        self.left_out.reverse()

    def is_setup(self, statement: ast.stmt, is_guarded: bool) -> bool:
        """Whether a top-level statement prepares for the game, and is no part of playing it."""
        if isinstance(statement, DEFINITIONS):
            return True
        if isinstance(statement, ast.Try) and isinstance(statement.body[0], DEFINITIONS):
            return all(self.is_setup(inner, False) for inner in statement.body + statement.orelse)
        reached = self.outline.keys_reached([statement])
        is_assignment = isinstance(statement, ASSIGNMENTS)
        if is_assignment and self.is_own_class(called_name(getattr(statement, "value", statement))):
            # A constructor may print or ask: it is stopped there, and still gives its object.
            reached = keys_used(statement) | (reached & CHANGES_THE_SYSTEM)
        if reached & (TALKS_TO_PERSON | CHANGES_THE_SYSTEM):
            return False
        changed = names_set_by(statement)
        if is_assignment:
            return bool(changed & self.needed) or (self.is_pure(statement) and not is_guarded)
        if {"sys", ".path"} <= reached:
            return True
        changed |= {change.key for change in self.outline.changes_reached([statement])}
        return bool(changed & self.needed) and not is_guarded and not self.may_play(statement)

    def may_play(self, statement: ast.stmt) -> bool:
        """Whether a statement may be a match or training, rather than the filling of a table."""
        if not any(isinstance(code, ast.FunctionDef) for code in self.outline.reach([statement])):
            return False
        inner = [node for node in nodes_of(statement) if isinstance(node, ast.stmt)]
        is_loop = isinstance(statement, ast.While)
        return is_loop or any(map(is_opening_move, inner)) or self.outline.draws([statement])

    def is_own_class(self, name: str) -> bool:
        return name in self.classes

    def is_harmless(self, code: list[ast.AST]) -> bool:
        return not self.outline.keys_reached(code) & CHANGES_THE_SYSTEM

    def is_pure(self, code: ast.AST) -> bool:
        """Whether the code only computes, and uses none of the script's functions."""
        impure = self.outline.modules - PURE_MODULES - WINDOW_MODULES - DECORATION_MODULES
        forbidden = self.outline.imported_from(*impure) | TALKS_TO_PERSON | CHANGES_THE_SYSTEM
        functions = [
            part for part in self.outline.reach([code]) if isinstance(part, ast.FunctionDef)
        ]
        return not functions and not keys_used(code) & (forbidden | {"open"})

    def code_of(self, statement: ast.stmt, count_loops: bool = False) -> types.CodeType:
        if (statement, count_loops) not in self.compiled:
            is_function = isinstance(statement, DEFINITIONS)
            module = ast.Module([copy.deepcopy(statement)], [])
            module = Rewriter(count_loops and is_function).visit(module)
            # This inherits our lazy annotations, so a hint can name a missing type.
            self.compiled[statement, count_loops] = compile(module, self.file, "exec")
        return self.compiled[statement, count_loops]

    def load(self, values: dict[str, str], count_loops: bool = False) -> types.ModuleType:
        """A fresh copy of the script, in which `values` take the place of its own."""
        module = sys.modules["__script__"] = types.ModuleType("__script__")
        names = vars(module)
        names.update(rewritten_code_needs(), __file__=self.path)
        values = {name: text for name, text in values.items() if not varies_by_request(name, text)}
        seed_random(0)
        kept = set(self.kept)
        for statement in sorted(self.kept + self.left_out, key=lambda node: node.lineno):
            if statement in kept:
                self.run_statement(statement, names, count_loops)
            for name in values.keys() & names_set_by(statement):
                with contextlib.suppress(NameError):
                    names[name] = eval(values[name], names)
        for name in values:
            if name not in names:
                names[name] = eval(values[name], names)
        return module

    def run_statement(self, statement: ast.stmt, names: dict[str, Any], count_loops: bool) -> None:
        try:
            exec(self.code_of(statement, count_loops), names)
        except TooSlow:
            message = f"{self.file} line {statement.lineno} was still running when the time was up"
            raise Refusal(message, "timed-out") from None
        except SCRIPT_ERRORS as error:
            problem = self.explain(error)
            for name in names_set_by(statement):
                self.problems.setdefault(name, problem)
                # A half-built table would play wrong moves in silence; a missing one is loud.
                if not isinstance(statement, DEFINITIONS):
                    names.pop(name, None)

    def explain(self, error: BaseException) -> str:
        return self.why_missing(error) or explain(error, self.file)

    def why_missing(self, error: BaseException) -> str:
        """Why the name in a NameError has no value, if the script's top level sets it."""
        name = "".join(re.findall(r"name '(\w+)' is not defined", str(error)))
        if name in self.problems or (name and "*" in self.problems):
            return self.problems.get(name) or self.problems["*"]
        for statement in self.left_out:
            if name in names_set_by(statement):
                return (
                    f"{name} is missing because line {statement.lineno} was not run: "
                    f"--run-line {statement.lineno} runs it, and --set {name}=VALUE replaces it."
                )
        return ""
