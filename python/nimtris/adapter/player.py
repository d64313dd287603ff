"""Calls the function under one reading."""

from __future__ import annotations

import ast
import re
import sys
from typing import Any

from .errors import Refusal, WaitsForPerson
from .games import Nim, Tris
from .options import Reading, literal, settings
from .script import Script, varies_by_request
from .state import StartingState, reseed
from .surroundings import seed_random
from .target import Target, parameters_of
from .translation import Facts, NimTranslator, Outcome, TrisTranslator


def collect(*arguments: Any, **keywords: Any) -> tuple[tuple[Any, ...], dict[str, Any]]:
    return arguments, keywords


class Player:
    """Plays one seat, on its own copy of the script: a memo made for the other would mislead it."""

    def __init__(
        self, script: Script, game: Nim | Tris, target: Target, reading: Reading, is_trial: bool
    ) -> None:
        values = settings(reading)
        self.module = script.load(values, count_loops=is_trial)
        self.position_name = game.position_name
        self.function_of = self.compile(reading["function"], "FUNCTION")
        self.arguments_of = self.compile(f"__collect__({reading.get('args', '')})", "--args")
        self.variable = reading.get("global", "")
        self.values = [
            (path, self.compile(text, "--set"))
            for path, text in values.items()
            if varies_by_request(path, text) or literal(text) != text
        ]
        outline = script.outline
        used = outline.keys_reached([*target.code, ast.parse(reading["function"])])
        used |= outline.keys_reached([ast.parse(f"f({reading.get('args', '')})")])
        drawn = script.drawn_statements(used, fixed={self.variable, *values})
        self.redraws = [script.code_of(statement) for statement in drawn]
        construction = ast.parse(reading["function"], mode="eval").body
        calls = [node for node in ast.walk(construction) if isinstance(node, ast.Call)]
        needs_position = re.search(r"\b(board|heap|nimtris)\b.*\)", reading["function"])
        self.is_rebuilt = bool(self.redraws or needs_position or outline.draws(calls))
        changes = outline.changes_reached(target.code)
        chance = outline.other_chance | ({".random"} if "numpy" in outline.modules else set())
        # Otherwise the same position may get another answer without a draw from `random`.
        self.is_repeatable = bool(target.code) and not (
            (used | outline.keys_reached(drawn)) & (chance | {"open", "next"})
        )
        self.changed = {change.key for change in changes}
        self.results = sorted({change.key for change in changes if change.kind == "set"})
        self.parameters = [p.name for p in parameters_of(target.function, bool(target.owner))]
        self.function: Any = None
        self.state: StartingState | None = None

    def compile(self, expression: str, option: str) -> Any:
        source = f"lambda {self.position_name}, mark, other, nimtris: ({expression})"
        vars(self.module)["__collect__"] = collect
        try:
            return eval(compile(source, option, "eval"), vars(self.module))
        except SyntaxError:
            kind = "a list of Python arguments" if option == "--args" else "a Python expression"
            raise Refusal(f"what follows {option} is not {kind}") from None

    def prepare(self, inputs: tuple[Any, ...]) -> tuple[Any, Any, dict[str, Any]]:
        """The call's arguments and keywords, and the objects at which a path may start."""
        sys.modules["__script__"] = self.module
        if self.state:
            self.state.restore()
        for code in self.redraws:
            exec(code, vars(self.module))
        if self.function is None or self.is_rebuilt:
            self.function = self.function_of(*inputs)
            reseed(getattr(getattr(self.function, "__self__", None), "__dict__", {}).values())
        owner = getattr(self.function, "__self__", None)
        if self.state is None:
            self.state = StartingState(self.module, owner, self.changed)
            self.state.restore()
        arguments, keywords = self.arguments_of(*inputs)
        return (
            arguments,
            keywords,
            {**dict(zip(self.parameters, arguments)), **keywords, "self": owner},
        )

    def locate(self, path: str, roots: dict[str, Any]) -> tuple[Any, str]:
        *owners, name = path.split(".")
        owner: Any = self.module
        for index, step in enumerate(owners):
            owner = roots[step] if index == 0 and step in roots else getattr(owner, step)
        return owner, name

    def call(
        self, translator: NimTranslator | TrisTranslator, position: str, mover: str, seed: int
    ) -> Outcome:
        if self.state is None:  # What is drawn for the first request must not differ from later.
            self.prepare((*translator.encode(position, mover), Facts(translator, position)))
        seed_random(seed)
        if "numpy" in sys.modules:
            sys.modules["numpy"].random.seed(seed)
        inputs = (*translator.encode(position, mover), Facts(translator, position))
        arguments, keywords, roots = self.prepare(inputs)
        if self.variable:
            setattr(*self.locate(self.variable, roots), inputs[0])
        for path, value_of in self.values:
            setattr(*self.locate(path, roots), value_of(*inputs))
        stop = None
        try:
            answer = self.function(*arguments, **keywords)
        except (WaitsForPerson, SystemExit) as error:
            answer, stop = None, error
        after = inputs[0]
        if self.variable:
            after = getattr(*self.locate(self.variable, roots))
        # To end the game or ask the person is fine once the move has been made.
        if stop and translator.is_unchanged(after, position, mover):
            raise stop
        return Outcome(answer, after, self.variables(roots))

    def variables(self, roots: dict[str, Any]) -> dict[str, Any]:
        """Those that the function sets, by path."""
        found = {}
        for key in self.results:
            owner = roots["self"] if key.startswith(".") else self.module
            name = key.lstrip(".")
            if name in getattr(owner, "__dict__", ()):
                found["self" + key if key.startswith(".") else key] = getattr(owner, name)
        return found
