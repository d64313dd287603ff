"""What may be passed for each parameter of the function, or of its class."""

from __future__ import annotations

import ast
import inspect
from typing import Any, NamedTuple

from .clues import Clues, distinct, known_scalars
from .games import Nim, Tris
from .marks import MarkClues
from .script import NO_VALUE
from .state import is_own_object
from .syntax import changes_in, key_of, nodes_of
from .target import definition_of, parameters_of
from .vocabulary import (
    BOARD_WORDS,
    DEPTH_WORDS,
    FREE_WORDS,
    HEAP_WORDS,
    LIMIT_WORDS,
    MAXIMISING_WORDS,
    MEMO_WORDS,
    MINIMISING_WORDS,
    NUMBER_WORDS,
    WINDOW_WORDS,
    owner_of_mark,
    says,
    words_of,
)

AS_IT_IS = ""  # The choice that leaves a default, or a variable's own value, alone.


class Slot(NamedTuple):
    """A parameter or a variable that the function needs, and the values to try, in Python.

    With a `doubt`, the script does not say which value is right, so it must not matter:
    `mode` can be settled by the user, `history` changes within a game, `unknown` is anything else.
    """

    name: str
    choices: list[tuple[int, str]]
    doubt: str = ""


def certain(name: str, *values: str) -> Slot:
    return Slot(name, list(enumerate(values)))


def doubtful(name: str, values: list[str], doubt: str, cost: int = 0) -> Slot:
    values = distinct(values)
    choices = [(cost + min(index, 1), value) for index, value in enumerate(values)]
    return Slot(name, choices, doubt if len(values) > 1 else "")


def spell_value(value: Any) -> str:
    return f"float('{value}')" if value in (float("inf"), -float("inf")) else repr(value)


def mode_values(clues: Clues, key: str, known: list[Any]) -> list[str]:
    """Values that lead down each branch that tests a variable, the last `else` included."""
    values = known_scalars([*known, *clues.compared_with(key)])
    if clues.is_tested_for_truth(key) and not any(isinstance(value, str) for value in values):
        values = distinct([*values, True, False]) if len(set(map(bool, values))) < 2 else values
    elif values and (not known or NO_VALUE in known):
        numbers = [value for value in values if type(value) is int]
        if any(isinstance(value, bool) for value in values):
            values = [True, False]
        else:
            values += [max(numbers) + 1, min(numbers) - 1] if numbers else ["anything else"]
    return list(map(spell_value, values))


def mark_slot(name: str, owner: str, marks: MarkClues, passed: list[Any]) -> Slot:
    """A slot for a mark. `player` is the human where the script also names a computer."""
    if owner in ("computer", "human"):
        return certain(name, "mark" if owner == "computer" else "other")
    own = marks.owned_by("computer")
    passed = known_scalars(passed)
    if len(own) == 1 and len(passed) == 1 and type(own[0]) is type(passed[0]):
        return certain(name, "mark" if own == passed else "other")
    return certain(name, "mark")


class Parameters:
    def __init__(self, clues: Clues, game: Nim | Tris, marks: MarkClues | None) -> None:
        self.clues, self.game, self.marks = clues, game, marks

    def slots(self, function: Any, has_self: bool, depth: int = 2) -> list[Slot]:
        definitions = definition_of(function, self.clues.script)
        code = definitions[0] if definitions else ast.Pass()
        parameters = parameters_of(function, has_self)
        named = [p for p in parameters if p.kind not in (p.VAR_POSITIONAL, p.VAR_KEYWORD)]
        if parameters and not named and function is self.clues.target.function:
            return [certain("*", self.game.position_name, AS_IT_IS)]
        names = [parameter.name for parameter in named]
        return [self.slot(parameter, code, names, depth) for parameter in named]

    def slot(
        self, parameter: inspect.Parameter, code: ast.AST, names: list[str], depth: int
    ) -> Slot:
        clues, name = self.clues, parameter.name
        outside = clues.reached if code in clues.target.code else []
        sources = clues.arguments_for(code, name, outside)
        passed = distinct([value for source in sources for value in clues.values_of(*source)])
        aliases = [
            name,
            *(key_of(node) for node, _ in sources if not isinstance(node, ast.Subscript)),
        ]
        is_optional = parameter.default is not parameter.empty
        uses = [node for node in nodes_of(code) if isinstance(node, ast.Name) and node.id == name]
        if not uses and not isinstance(code, ast.Pass) and not self.names_position(aliases[:1]):
            return Slot(
                name, [(0, AS_IT_IS if is_optional else "None"), (1, self.game.position_name)]
            )
        objects = self.objects_for(name, code, sources, depth) if depth else []
        if objects:
            return Slot(name, [*objects, (4, self.game.position_name)])
        slot = self.by_name(name, aliases, passed, names, parameter.default)
        if slot:
            return slot
        if is_optional and passed in ([], [parameter.default]):
            return certain(name, AS_IT_IS)
        return self.by_use(name, code, passed, names, is_optional)

    def names_position(self, aliases: list[str]) -> bool:
        words = BOARD_WORDS if isinstance(self.game, Tris) else HEAP_WORDS
        not_position = LIMIT_WORDS | {"size"} if isinstance(self.game, Tris) else LIMIT_WORDS
        return any(says(alias, words) and not says(alias, not_position) for alias in aliases)

    def by_name(
        self, name: str, aliases: list[str], passed: list[Any], names: list[str], default: Any
    ) -> Slot | None:
        position = self.game.position_name
        is_optional = default is not inspect.Parameter.empty
        if isinstance(self.game, Nim):
            if self.names_position(aliases):
                return certain(name, position, *[f"[{position}]"][: not self.game.has_piles])
            if says(name, {"misere", "mis"}):
                return certain(name, str(self.game.last_loses))
            if says(name, FREE_WORDS) and not says(name, LIMIT_WORDS) and not is_optional:
                return certain(name, "nimtris.amounts")
            is_flag = self.clues.is_tested_for_truth(name) or isinstance(default, bool)
            if (
                says(name, LIMIT_WORDS)
                and len(names) > 1
                and not is_flag
                and not says(name, DEPTH_WORDS)
            ):
                return Slot(name, [(0, "nimtris.limit"), (6, position)])
            if says(name, NUMBER_WORDS) and not is_optional:
                return Slot(name, [(1, position), (4, "nimtris.limit")])
            return None
        assert self.marks
        if says(name, FREE_WORDS) and not is_optional and not says(name, {"board"}):
            return certain(
                name, "nimtris.free", "nimtris.free_pairs", "[cell + 1 for cell in nimtris.free]"
            )
        if self.names_position(aliases):
            return certain(name, position)
        owners = [owner for owner in map(owner_of_mark, aliases) if owner]
        values = known_scalars([*passed, *[default][:is_optional]])
        is_letter = bool(values) and all(str(value) in ("X", "O", "x", "o") for value in values)
        is_flag = self.clues.is_tested_for_truth(name) or any(type(v) is bool for v in values)
        if (not owners and not is_letter) or (is_flag and not is_letter):
            return None
        if (
            says(name, {"turn"})
            and not is_letter
            and self.clues.operators_on(name) & {ast.Add, ast.Mod}
        ):
            return None
        owner = next((owner for owner in owners if owner in ("computer", "human")), None)
        rivals = [owner_of_mark(other) for other in names if other != name]
        if not owner and "computer" in rivals:
            return (
                Slot(name, [(0, "other")])
                if "player" in owners and len(rivals) < 3
                else certain(name, "mark")
            )
        names_a_computer = any(owner_of_mark(other) == "computer" for other, _ in self.marks.named)
        if not owner and name in self.clues.names and names_a_computer:
            values = values or [self.clues.names[name]]
        return mark_slot(name, owner or "mover", self.marks, values)

    def by_use(
        self, name: str, code: ast.AST, passed: list[Any], names: list[str], is_optional: bool
    ) -> Slot:
        clues, position = self.clues, self.game.position_name
        is_constructor = getattr(code, "name", "") == "__init__"
        key = name
        for change in changes_in(code) if is_constructor else ():
            if change.value and clues.is_variable(change.value, name):
                key = change.key
        if passed and len(known_scalars(passed)) == len(passed):
            return doubtful(name, list(map(spell_value, passed)), "mode")
        if is_optional and not clues.compared_with(key):
            return certain(name, AS_IT_IS)
        if words_of(name) in ({"alpha"}, {"beta"}):
            return certain(name, "float('-inf')" if says(name, {"alpha"}) else "float('inf')")
        if says(name, DEPTH_WORDS):
            rest = "len(nimtris.free)" if isinstance(self.game, Tris) else "100"
            counts_up = ast.Add in clues.operators_on(name) and ast.Sub not in clues.operators_on(
                name
            )
            return certain(name, "0", rest) if counts_up else certain(name, rest, "0")
        if says(name, MAXIMISING_WORDS | MINIMISING_WORDS) and clues.is_tested_for_truth(key):
            return certain(name, str(says(name, MAXIMISING_WORDS)))
        if says(name, MEMO_WORDS):
            return certain(name, "{}")
        if says(name, WINDOW_WORDS):
            return certain(name, "nimtris.window")
        if isinstance(self.game, Tris) and says(name, {"size", "n", "rows", "dimension"}):
            return certain(name, str(self.game.rows))
        modes = mode_values(clues, key, passed)
        is_number = clues.operators_on(name) or not clues.is_tested_for_truth(key)
        is_text = any(value.startswith("'") for value in modes)
        could_be_position = [(2 + min(names.index(name), 1), position)]
        if modes and (is_text or not is_number):
            slot = doubtful(name, modes, "mode")
            return slot._replace(choices=slot.choices + [(6, position)] * (len(names) == 1))
        if modes and len(names) > 1 and not clues.operators_on(name):
            slot = doubtful(name, modes, "mode", cost=2)
        else:
            others = ["mark", "other"] if self.marks else ["nimtris.limit"]
            slot = doubtful(name, [*others, "0", "1", "2", "5"], "unknown", cost=4)
        return slot._replace(choices=could_be_position + slot.choices)

    def objects_for(
        self, name: str, code: ast.AST, sources: list[tuple[ast.expr, ast.AST]], depth: int
    ) -> list[tuple[int, str]]:
        """New objects of the script's classes that have the attributes used on a parameter."""
        clues = self.clues
        wanted = clues.attributes_used_on(name) | clues.attributes_used_on("." + name)
        wanted -= {*dir(list), *dir(dict), *dir(str), *dir(int)}
        found = []
        for class_name, kind in clues.names.items():
            if not isinstance(kind, type) or not is_own_object(kind) or not wanted:
                continue
            definitions = clues.outline.definitions.get(class_name, [])
            fields = {change.key[1:] for change in clues.outline.changes_reached(definitions)}
            lacking = wanted - fields - set(dir(kind))
            if len(lacking) < len(wanted):
                slots = self.slots(kind.__init__, True, depth - 1)  # type: ignore[misc]
                values = [min(slot.choices)[1] for slot in slots]
                arguments = spell_arguments(parameters_of(kind, False), values)
                found.append((min(len(lacking), 3), f"{class_name}({arguments})"))
        return found


def spell_arguments(parameters: list[inspect.Parameter], values: list[str]) -> str:
    named = [p for p in parameters if p.kind not in (p.VAR_POSITIONAL, p.VAR_KEYWORD)]
    words = []
    by_name = False
    for parameter, value in zip(named or parameters, values):
        by_name = by_name or value == AS_IT_IS or parameter.kind == parameter.KEYWORD_ONLY
        if value != AS_IT_IS:
            words.append(f"{parameter.name}={value}" if by_name else value)
    return ", ".join(words)
