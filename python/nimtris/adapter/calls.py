"""The possible ways to call a function: a value for each of its slots."""

from __future__ import annotations

import re
from typing import Any, NamedTuple

from .bot import Bot
from .clues import Clues
from .errors import SCRIPT_ERRORS, Refusal, TooSlow
from .games import Nim, Tris
from .holders import Variable, list_variables
from .marks import MarkClues
from .options import Reading
from .parameters import Parameters, constructor_of, spell_arguments
from .slots import AS_IT_IS, Doubt, Slot, combinations, spell_value
from .syntax import key_of_path
from .target import parameters_of
from .variables import Variables

MOST_CALLS = 24


class Call(NamedTuple):
    cost: int
    reading: Reading
    doubts: list[Doubt]
    board: Any = None  # What the variable of --global held after loading.

    def mentions(self, *names: str) -> bool:
        code = " ".join(str(text) for key, text in self.reading.items() if key != "global")
        return bool(re.search(rf"(?<![\w.'\"])({'|'.join(names)})\b(?!=)", code))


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
        self.position = game.position_name
        self.variables = Variables(clues, game, marks, is_strict)
        self.error: BaseException | None = None  # Why the first call could not be prepared.
        target, parameters = clues.target, Parameters(clues, game, marks)
        self.constructor_slots: list[Slot] = []
        self.argument_slots: list[Slot] = []
        if target.owner:
            self.constructor_slots = parameters.slots(constructor_of(target.owner), True)
        if "args" not in given:
            self.argument_slots = parameters.slots(target.function, bool(target.owner))

    def list_all(self, layout: Reading, new_boards: list[Any]) -> list[Call]:
        """`layout` serves only to make the function's objects, whose attributes are then seen."""
        calls = []
        for call in self.with_parameters():
            try:
                variables = self.variables_seen({**layout, **call.reading}, new_boards)
                calls += self.with_variables(call, variables)
            except (Refusal, TooSlow):
                raise
            except SCRIPT_ERRORS as error:
                self.error = self.error or error
        return [
            call for call in calls if call.mentions(self.position) or call.reading.get("global")
        ]

    def with_parameters(self) -> list[Call]:
        slots = self.constructor_slots + self.argument_slots
        calls = []
        for cost, values in combinations(slots):
            if values[len(self.constructor_slots) :].count(self.position) > 1:
                continue
            doubts = []
            for index, slot in enumerate(slots):
                if slot.doubt and values[index] != self.position:
                    alternatives = {
                        value: self.spell_parameters([*values[:index], value, *values[index + 1 :]])
                        for _, value in slot.choices
                        if value != self.position
                    }
                    doubts.append(Doubt(slot, values[index], alternatives))
            calls.append(Call(cost, {**self.given, **self.spell_parameters(values)}, doubts))
        piles = len(self.game.start) if isinstance(self.game, Nim) else 0
        if piles > 1 and piles == len(self.argument_slots) and calls:
            calls.insert(0, Call(1, {**calls[0].reading, "args": "*heap"}, []))
        return calls[:MOST_CALLS]

    def spell_parameters(self, values: list[str]) -> Reading:
        target, count = self.clues.target, len(self.constructor_slots)
        function = target.name
        if target.owner:
            parameters = parameters_of(constructor_of(target.owner), True)
            class_name = target.name.rpartition(".")[0]
            function = (
                f"{class_name}({spell_arguments(parameters, values[:count])}).{target.last_name}"
            )
        parameters = parameters_of(target.function, bool(target.owner))
        arguments = self.given.get("args", spell_arguments(parameters, values[count:]))
        return {"function": function, "args": arguments}

    def variables_seen(self, reading: Reading, new_boards: list[Any]) -> list[Variable]:
        clues = self.clues
        bot = Bot(clues.script, self.game, clues.target, reading, new_boards, is_trial=True)
        player = bot.player("O")
        roots = player.prepare(bot.translator, self.game.trial_positions[-1], "O").roots
        return list_variables(clues, vars(player.module), roots)

    def with_variables(self, call: Call, variables: list[Variable]) -> list[Call]:
        values_loaded = {variable.path: variable.value for variable in variables}
        fixed = {self.given.get("global"), *(key.removeprefix("set ") for key in self.given)}
        found = [self.variables.slot(one) for one in variables if one.path not in fixed]
        slots = [slot for slot in found if slot]
        self.check_holder(call, list(values_loaded), slots)
        calls = []
        for cost, values in combinations(slots)[:MOST_CALLS]:
            reading, doubts = dict(call.reading), list(call.doubts)
            for slot, value in zip(slots, values):
                key = f"set {slot.name}"
                if value == self.position and not reading.get("global"):
                    reading["global"] = slot.name
                elif value != AS_IT_IS:
                    reading[key] = value
                if slot.doubt and value != self.position:
                    alternatives = {
                        other: {key: other or spell_value(values_loaded[slot.name])}
                        for _, other in slot.choices
                        if other != self.position
                    }
                    doubts.append(Doubt(slot, value, alternatives))
            board = values_loaded.get(reading.get("global", ""))
            calls.append(Call(call.cost + cost, reading, doubts, board))
        return calls

    def check_holder(self, call: Call, paths: list[str], slots: list[Slot]) -> None:
        """A --global that the function never reads would leave it blind, and so look beatable."""
        holder = self.given.get("global")
        if not holder or holder in paths or holder in re.findall(r"[\w.]+", call.reading["args"]):
            return
        usual = [slot.name for slot in slots if (0, self.position) in slot.choices]
        has_no_self = holder.startswith("self.") and "." not in call.reading["function"]
        is_unread = usual or has_no_self or key_of_path(holder) not in self.clues.used
        if self.clues.reached and is_unread:
            remedy = f"use --args or --global {' or '.join(usual) or 'NAME'}"
            raise Refusal(f"the function never reads {holder}: {remedy}", has_remedy=True)
