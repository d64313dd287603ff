"""What may be passed for each parameter of the function, or of its class."""

from __future__ import annotations

import ast
import inspect
from typing import Any

from .clues import Clues, distinct, known_scalars
from .games import Nim, Tris
from .marks import MarkClues
from .roles import Parameter, nim_role, search_role, tris_role
from .slots import AS_IT_IS, Slot, certain, doubtful, mode_values, spell_value
from .state import is_own_object
from .syntax import changes_in, key_of, nodes_of
from .target import definition_of, parameters_of


def named_only(parameters: list[inspect.Parameter]) -> list[inspect.Parameter]:
    return [one for one in parameters if one.kind not in (one.VAR_POSITIONAL, one.VAR_KEYWORD)]


def spell_arguments(parameters: list[inspect.Parameter], values: list[str]) -> str:
    words = []
    by_name = False
    for parameter, value in zip(named_only(parameters) or parameters, values):
        by_name = by_name or value == AS_IT_IS or parameter.kind == parameter.KEYWORD_ONLY
        if value != AS_IT_IS:
            words.append(f"{parameter.name}={value}" if by_name else value)
    return ", ".join(words)


def constructor_of(kind: Any) -> Any:
    return kind.__init__


def with_own_limit(slot: Slot, parameter: Parameter) -> Slot:
    """The most that may be taken is what the script's own call says, even if the rules differ."""
    if len(parameter.passed) != 1 or type(parameter.passed[0]) is not int:
        return slot
    own = str(parameter.passed[0])
    choices = [(cost, own if value == "nimtris.limit" else value) for cost, value in slot.choices]
    return slot._replace(choices=choices)


class Parameters:
    def __init__(self, clues: Clues, game: Nim | Tris, marks: MarkClues | None) -> None:
        self.clues, self.game, self.marks = clues, game, marks
        self.position = game.position_name

    def slots(self, function: Any, has_self: bool, depth: int = 2) -> list[Slot]:
        """`depth` is how far objects may be made for the constructors of objects."""
        code = [*definition_of(function, self.clues.script), None][0]
        parameters = parameters_of(function, has_self)
        named = named_only(parameters)
        if parameters and not named and function is self.clues.target.function:
            return [certain("*", self.position, AS_IT_IS)]
        names = [parameter.name for parameter in named]
        return [self.slot(self.study(one, code, names), code, depth) for one in named]

    def study(
        self, declared: inspect.Parameter, code: ast.AST | None, names: list[str]
    ) -> Parameter:
        clues, name = self.clues, declared.name
        outside = clues.reached + clues.training if code in clues.target.code else []
        sources = clues.arguments_for(code, name, outside) if code else []
        passed = distinct([value for source in sources for value in clues.values_of(*source)])
        aliases = [key_of(node) for node, _ in sources if not isinstance(node, ast.Subscript)]
        key = name
        # A constructor only stores its parameter: it is the attribute that is used.
        for change in changes_in(code) if code and getattr(code, "name", "") == "__init__" else ():
            if change.value and clues.is_variable(change.value, name):
                key = change.key
        others = [other for other in names if other != name]
        return Parameter(name, key, aliases, passed, declared.default, others, names.index(name))

    def slot(self, parameter: Parameter, code: ast.AST | None, depth: int) -> Slot:
        name = parameter.name
        objects = self.objects_for(parameter) if depth else []
        if objects:
            made = [(cost, self.spell_object(kind, depth - 1)) for cost, kind in objects]
            return Slot(name, made).or_else(4, self.position)
        if isinstance(self.game, Nim):
            role = nim_role(parameter, self.clues, self.game)
        else:
            assert self.marks
            role = tris_role(parameter, self.marks)
        if role:
            return with_own_limit(role, parameter)
        if code and not any(self.clues.is_variable(node, name) for node in nodes_of(code)):
            unused = AS_IT_IS if parameter.is_optional else "None"
            return certain(name, unused).or_else(1, self.position)
        if parameter.is_optional and parameter.passed in ([], [parameter.default]):
            return certain(name, AS_IT_IS)
        if parameter.passed and len(known_scalars(parameter.passed)) == len(parameter.passed):
            return doubtful(name, list(map(spell_value, parameter.passed)), "mode")
        if parameter.is_optional and not self.clues.compared_with(parameter.key):
            return certain(name, AS_IT_IS)
        return search_role(parameter, self.clues, self.game) or self.slot_by_use(parameter)

    def slot_by_use(self, parameter: Parameter) -> Slot:
        """For a parameter whose name says nothing: a mode if it is only tested, else anything."""
        clues, name, key = self.clues, parameter.name, parameter.key
        modes = mode_values(clues, key, parameter.passed)
        is_computed_with = bool(clues.operators_on(key))
        is_flag = clues.is_tested_for_truth(key) and not is_computed_with
        if is_flag or any(value.startswith('"') for value in modes):
            slot = doubtful(name, modes, "mode")
            return slot if parameter.others else slot.or_else(6, self.position)
        if modes and parameter.others and not is_computed_with:
            slot = doubtful(name, modes, "mode", cost=2)
        else:
            likely = ["mark", "other"] if self.marks else ["nimtris.limit"]
            slot = doubtful(name, [*likely, "0", "1", "2", "5"], "unknown", cost=4)
        return slot.or_else(2 if parameter.place == 0 else 3, self.position)

    def objects_for(self, parameter: Parameter) -> list[tuple[int, str]]:
        """The script's classes that have the attributes used on a parameter, each with a cost."""
        clues = self.clues
        wanted = clues.attributes_used_on(parameter.name) | clues.attributes_used_on(parameter.key)
        wanted -= {*dir(list), *dir(dict), *dir(str), *dir(int)}
        found = []
        for name, kind in clues.names.items():
            if isinstance(kind, type) and is_own_object(kind):
                changes = clues.outline.changes_reached(clues.outline.definitions.get(name, []))
                fields = {change.key[1:] for change in changes if change.is_about(kind)}
                fields.update(getattr(kind, "__annotations__", ()), dir(kind))
                if wanted & fields:
                    found.append((min(len(wanted - fields), 3), name))
        return found

    def spell_object(self, class_name: str, depth: int) -> str:
        constructor = constructor_of(self.clues.names[class_name])
        values = [min(slot.choices)[1] for slot in self.slots(constructor, True, depth)]
        return f"{class_name}({spell_arguments(parameters_of(constructor, True), values)})"
