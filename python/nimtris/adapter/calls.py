"""The possible ways to call a function: a value for each of its slots."""

from __future__ import annotations

import re
from typing import Any, NamedTuple

from .bot import Bot
from .clues import Clues
from .errors import SCRIPT_ERRORS, Refusal, TooSlow
from .games import Nim, Tris
from .marks import MarkClues
from .options import Reading
from .parameters import AS_IT_IS, Parameters, Slot, spell_arguments
from .target import parameters_of
from .translation import Facts
from .variables import Variables, key_of_path, list_variables

MOST_COMBINATIONS = 24


def combinations(slots: list[Slot]) -> list[tuple[int, list[str]]]:
    """The cheapest ways to give each slot a value."""
    found: list[tuple[int, list[str]]] = [(0, [])]
    for slot in slots:
        found = [
            (cost + more, [*values, value])
            for cost, values in found
            for more, value in slot.choices
        ]
        found = sorted(found, key=lambda costed: costed[0])[: 4 * MOST_COMBINATIONS]
    return found


class Doubt(NamedTuple):
    """A slot whose value is a guess, and the part of the reading that each value would give."""

    slot: Slot
    chosen: str
    alternatives: dict[str, Reading]


class Call(NamedTuple):
    cost: int
    reading: Reading
    doubts: list[Doubt]
    board: Any  # What the variable that holds the position held after loading.

    def mentions(self, *names: str) -> bool:
        texts = [text for key, text in self.reading.items() if key != "global"]
        return any(re.search(rf"(?<![\w.'])({'|'.join(names)})\b(?![='])", str(t)) for t in texts)


class Calls:
    def __init__(
        self,
        clues: Clues,
        game: Nim | Tris,
        marks: MarkClues | None,
        given: Reading,
        is_strict: bool,
    ) -> None:
        self.clues, self.game, self.given = clues, game, given
        self.variables = Variables(clues, game, marks, is_strict)
        self.error: BaseException | None = None  # Why the first call could not be prepared.
        target, parameters = clues.target, Parameters(clues, game, marks)
        constructor = getattr(target.owner, "__init__", None)
        self.constructor_slots = parameters.slots(constructor, True) if target.owner else []
        self.argument_slots = []
        if "args" not in given:
            self.argument_slots = parameters.slots(target.function, bool(target.owner))

    def spell_parameters(self, values: list[str]) -> Reading:
        target, count = self.clues.target, len(self.constructor_slots)
        reading = {"function": target.name}
        if target.owner:
            arguments = spell_arguments(parameters_of(target.owner.__init__, True), values[:count])  # type: ignore[misc]
            reading["function"] = (
                f"{target.name.rpartition('.')[0]}({arguments}).{target.last_name}"
            )
        parameters = parameters_of(target.function, bool(target.owner))
        reading["args"] = self.given.get("args", spell_arguments(parameters, values[count:]))
        return reading

    def list_all(self, layout: Reading, new_boards: list[Any]) -> list[Call]:
        """`layout` serves only to make the function's objects, whose attributes are then seen."""
        slots = self.constructor_slots + self.argument_slots
        position = self.game.position_name
        calls = []
        combined = [
            (cost, values)
            for cost, values in combinations(slots)
            if values.count(position) < 2 or self.clues.target.owner
        ]
        for cost, values in combined[:MOST_COMBINATIONS]:
            reading = {**self.given, **self.spell_parameters(values)}
            doubts = []
            for index, slot in enumerate(slots):
                if slot.doubt and values[index] != position:
                    others = [value for _, value in slot.choices if value != position]
                    changed = {v: [*values[:index], v, *values[index + 1 :]] for v in others}
                    alternatives = {v: self.spell_parameters(new) for v, new in changed.items()}
                    doubts.append(Doubt(slot, values[index], alternatives))
            try:
                variables = self.variables_seen({**layout, **reading}, new_boards)
            except (Refusal, TooSlow):
                raise
            except SCRIPT_ERRORS as error:
                self.error = self.error or error
                continue
            calls += self.with_variables(Call(cost, reading, doubts, None), variables)
        calls = [call for call in calls if call.mentions(position) or call.reading.get("global")]
        return sorted(calls, key=lambda call: call.cost)

    def variables_seen(self, reading: Reading, new_boards: list[Any]) -> dict[str, Any]:
        clues = self.clues
        bot = Bot(clues.script, self.game, clues.target, reading, new_boards, is_trial=True)
        position = self.game.trial_positions()[-1]
        player = bot.player("O")
        inputs = (*bot.translator.encode(position, "O"), Facts(bot.translator, position))
        return list_variables(clues, vars(player.module), player.prepare(inputs)[2])

    def with_variables(self, call: Call, variables: dict[str, Any]) -> list[Call]:
        position, holder = self.game.position_name, self.given.get("global")
        slots = []
        for path, value in variables.items():
            if path != holder and f"set {path}" not in self.given:
                slots += filter(None, [self.variables.slot(path, value)])
        if (
            holder
            and holder not in variables
            and holder not in re.findall(r"\w+", call.reading["args"])
        ):
            usual = [slot.name for slot in slots if (0, position) in slot.choices]
            is_read = key_of_path(holder) in self.clues.used and not usual
            if self.clues.reached and not is_read:
                remedy = f"--global {' or '.join(usual) or 'NAME'}"
                raise Refusal(f"the function never reads {holder}: use --args or {remedy}")
        calls = []
        for cost, values in combinations(slots)[:MOST_COMBINATIONS]:
            reading, doubts = dict(call.reading), list(call.doubts)
            for slot, value in zip(slots, values):
                if value == position and not reading.get("global"):
                    reading["global"] = slot.name
                    continue
                if value != AS_IT_IS:
                    reading[f"set {slot.name}"] = value
                if slot.doubt and value != position:
                    others = [other for _, other in slot.choices if other != position]
                    spelt = {other: other or repr(variables[slot.name]) for other in others}
                    alternatives = {other: {f"set {slot.name}": spelt[other]} for other in others}
                    doubts.append(Doubt(slot, value, alternatives))
            board = variables.get(reading.get("global", ""))
            calls.append(Call(call.cost + cost, reading, doubts, board))
        return calls
