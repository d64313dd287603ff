"""Calls the function under one reading, in one seat."""

from __future__ import annotations

import ast
import re
import sys
from typing import Any, NamedTuple

from .chance import construction_draws, is_training, statements_to_redraw
from .errors import Refusal, WaitsForPerson
from .games import Nim, Tris
from .options import Reading, literal, settings
from .script import Script, varies_by_request
from .state import StartingState, reseed
from .surroundings import seed_random
from .syntax import key_of_path
from .target import Target, parameters_of
from .translation import Facts, NimTranslator, Outcome, TrisTranslator


class Prepared(NamedTuple):
    inputs: tuple[Any, ...]  # The values of `heap` or `board`, `mark`, `other` and `nimtris`.
    arguments: tuple[Any, ...]
    keywords: dict[str, Any]
    roots: dict[str, Any]  # Besides globals, the objects at which a variable's path may start.


def collect(*arguments: Any, **keywords: Any) -> tuple[tuple[Any, ...], dict[str, Any]]:
    return arguments, keywords


class Player:
    """It has its own copy of the script: a memo made in the other seat would mislead it."""

    def __init__(
        self, script: Script, game: Nim | Tris, target: Target, reading: Reading, is_trial: bool
    ) -> None:
        values, outline = settings(reading), script.outline
        function, arguments = reading["function"], f"__collect__({reading.get('args', '')})"
        self.module = script.load(values, count_loops=is_trial)
        vars(self.module)["__collect__"] = collect
        self.position_name = game.position_name
        # The function may itself be called `mark` or `board`.
        expression = f"globals()[{function!r}]" if function in vars(self.module) else function
        self.make_function = self.compile(expression, "FUNCTION is not a Python expression")
        self.make_arguments = self.compile(arguments, "--args is not a list of Python arguments")
        self.variable = reading.get("global", "")
        self.values = [
            (path, self.compile(text, f"--set {path} is not given a Python expression"))
            for path, text in values.items()
            if varies_by_request(path, text) or literal(text) != text
        ]
        self.parameters = [one.name for one in parameters_of(target.function, bool(target.owner))]

        # Whatever is drawn at random while loading or constructing is drawn again for each move.
        used = outline.keys_reached([*target.code, ast.parse(function), ast.parse(arguments)])
        fixed = set(map(key_of_path, [self.variable, *values]))
        loaded = [statement for statement in script.kept if not is_training(script, statement)]
        drawn = statements_to_redraw(script, loaded, used, fixed)
        self.redraws = [script.code_of(statement) for statement in drawn]
        takes_position = re.search(r"\b(board|heap|nimtris)\b.*\)", function)
        consulted = outline.keys_reached(target.code) if target.code else used
        self.draws_when_made = bool(drawn) or construction_draws(script, function, consulted, fixed)
        self.is_rebuilt = bool(self.draws_when_made or takes_position) and not target.is_trained
        self.function = target.function if target.is_trained else None

        # Otherwise a position may get another answer, though nothing was drawn from `random`.
        other_sources = {"open", "next", *outline.other_chance}
        other_sources.update([".random"] if "numpy" in outline.modules else [])
        used |= outline.keys_reached([*drawn, *map(ast.parse, values.values())])
        self.is_repeatable = bool(target.code) and not used & other_sources

        changes = outline.changes_reached(target.code)
        self.changed = {change.key for change in changes}
        self.results = sorted({change.key for change in changes if change.kind == "set"})
        self.state: StartingState | None = None
        self.keeps_state = False

    def compile(self, expression: str, complaint: str) -> Any:
        source = f"lambda {self.position_name}, mark, other, nimtris: ({expression})"
        try:
            return eval(compile(source, "<option>", "eval"), vars(self.module))
        except SyntaxError:
            raise Refusal(complaint, has_remedy=True) from None

    def prepare(
        self, translator: NimTranslator | TrisTranslator, position: str, mover: str
    ) -> Prepared:
        inputs = (*translator.encode(position, mover), Facts(translator, position))
        sys.modules["__script__"] = self.module
        if self.state:
            self.state.restore(self.keeps_state)
        for code in self.redraws:
            exec(code, vars(self.module))
        is_made = self.function is None or self.is_rebuilt
        if is_made:
            self.function = self.make_function(*inputs)
        owner = getattr(self.function, "__self__", None)
        if is_made:
            reseed(getattr(owner, "__dict__", {}).values())
        if self.state is None:
            self.state = StartingState(self.module, owner, self.changed)
        arguments, keywords = self.make_arguments(*inputs)
        roots = {"self": owner, **dict(zip(self.parameters, arguments)), **keywords}
        return Prepared(inputs, arguments, keywords, roots)

    def get_ready(
        self, translator: NimTranslator | TrisTranslator, position: str, mover: str
    ) -> None:
        """So that the first request draws just what a later one would."""
        if self.state is None:
            self.prepare(translator, position, mover)

    def locate(self, path: str, roots: dict[str, Any]) -> tuple[Any, str]:
        """The object that has the variable, and its name there."""
        *owners, name = path.split(".")
        owner: Any = self.module
        for index, step in enumerate(owners):
            owner = roots[step] if index == 0 and step in roots else getattr(owner, step)
        return owner, name

    def call(
        self, translator: NimTranslator | TrisTranslator, position: str, mover: str, seed: int
    ) -> Outcome:
        self.get_ready(translator, position, mover)
        seed_random(seed)
        if "numpy" in sys.modules:
            sys.modules["numpy"].random.seed(seed)
        inputs, arguments, keywords, roots = self.prepare(translator, position, mover)
        if self.variable:
            setattr(*self.locate(self.variable, roots), inputs[0])
        for path, make_value in self.values:
            setattr(*self.locate(path, roots), make_value(*inputs))
        assert self.function
        try:
            answer = self.function(*arguments, **keywords)
        except (WaitsForPerson, SystemExit):
            # To end the game, or to ask the person, is fine once the move has been made.
            if translator.is_unchanged(self.position_after(inputs, roots), position, mover):
                raise
            answer = None
        return Outcome(answer, self.position_after(inputs, roots), self.variables_set(roots))

    def position_after(self, inputs: tuple[Any, ...], roots: dict[str, Any]) -> Any:
        return getattr(*self.locate(self.variable, roots)) if self.variable else inputs[0]

    def variables_set(self, roots: dict[str, Any]) -> dict[str, Any]:
        found = {}
        for key in self.results:
            owner, path = (roots["self"], "self" + key) if key[0] == "." else (self.module, key)
            if key.lstrip(".") in getattr(owner, "__dict__", ()):
                found[path] = getattr(owner, key.lstrip("."))
        return found
