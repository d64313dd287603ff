"""Finds the reading of one function: lists the possible ones, and tries them cheapest first."""

from __future__ import annotations

import contextlib
import time
from collections.abc import Iterator
from typing import Any

from .answers import list_meanings
from .boards import empty_values
from .bot import Bot
from .calls import Call, Calls
from .clues import Clues
from .errors import Refusal, TooSlow
from .fits import Fit, fits_but_for_slips, judge
from .games import Nim, Tris
from .layouts import find_new_boards, list_layouts
from .marks import MarkClues
from .options import AGAINST_THE_TEXT, Reading, settings
from .script import Script
from .sides import Sides
from .target import Target, find_target
from .trials import FIRST_TRIALS, Limits, Trial
from .usage import Usage

PLAIN_COST = 6  # A reading that costs more rests on too many guesses to be allowed any slips.
MOST_READINGS = 200
SECONDS_TO_LOAD = 25
SECONDS_IN_VAIN = 8  # Of work on one function, with nothing fitting yet.


class Inquiry:
    """A loaded script, the game, and the parts of a reading that the user gave."""

    def __init__(self, script: Script, game: Nim | Tris, given: Reading, limits: Limits) -> None:
        self.script, self.game, self.given, self.limits = script, game, given, limits
        self.doubts: list[str] = []  # What a person should check, though it stops nothing.
        with self.time_to_load():
            self.names: dict[str, Any] = vars(script.load(settings(given)))

    @contextlib.contextmanager
    def time_to_load(self) -> Iterator[None]:
        try:
            with self.limits.watchdog.limit(self.limits.move_timeout + SECONDS_TO_LOAD):
                yield
        except TooSlow as error:
            raise Refusal(self.script.explain(error), "timed-out") from None

    def target(self, name: str) -> Target:
        with self.time_to_load():
            return find_target(name, self.script, self.names)


class Search:
    def __init__(self, inquiry: Inquiry, target: Target, is_strict: bool = True) -> None:
        """Unless `is_strict`, a variable that loading gave its whole value keeps it."""
        self.inquiry, self.game, self.name = inquiry, inquiry.game, target.name
        self.clues = Clues(inquiry.script, inquiry.names, target)
        self.usage = Usage(self.clues)
        self.fits: list[Fit] = []  # Those that fit fully, or but for slips.
        self.best: list[Fit] = []  # The cheapest of them. All but the first are ties.
        self.misfits: list[tuple[Trial, list[Fit]]] = []
        self.new_boards: list[Any] = []
        self.sides: Sides | None = None
        with inquiry.time_to_load():
            marks = MarkClues(self.clues) if isinstance(self.game, Tris) else None
            self.calls = Calls(self.clues, self.game, marks, inquiry.given, is_strict)
            if marks and isinstance(self.game, Tris):
                self.sides = Sides(marks)
                readings = self.tris_readings(self.game, self.sides)
            else:
                readings = [(call.cost, call.reading, call) for call in self.calls.list_all({}, [])]
        self.readings = sorted(readings, key=lambda costed: costed[0])[:MOST_READINGS]

    def tris_readings(self, game: Tris, sides: Sides) -> list[tuple[int, Reading, Call]]:
        given = self.inquiry.given
        self.new_boards = find_new_boards(self.clues, game.size)
        if (game.rows, game.columns) != (3, 3) and "board" not in given:
            has_only_nine_cells = not self.new_boards and find_new_boards(self.clues, 9)
            if game.size == 9 or has_only_nine_cells:
                size = f"{game.rows}x{game.columns}"
                raise Refusal(
                    f"it seems written for a 3x3 board. If it can play {size}, add --board"
                )
        usual = list_layouts(sides, game, self.new_boards, given, takes_mark=False)
        if not usual:
            raise Refusal("--marks and --empty must be three different values", has_remedy=True)
        layouts: dict[tuple[str, bool], list[tuple[int, Reading]]] = {}
        readings = []
        for call in self.calls.list_all(usual[0][1], self.new_boards):
            key = call.reading.get("global", ""), call.mentions("mark", "other")
            if key not in layouts:
                boards = [call.board] if empty_values(call.board, game.size) else self.new_boards
                layouts[key] = list_layouts(sides, game, boards, given, takes_mark=key[1])
            for cost, layout in layouts[key]:
                readings.append((call.cost + cost, {**call.reading, **layout}, call))
        return readings

    def new_trial(self, reading: Reading, target: Target | None = None) -> Trial:
        script, target = self.clues.script, target or self.clues.target
        bot = Bot(script, self.game, target, reading, self.new_boards, is_trial=True)
        return Trial(bot, self.inquiry.limits)

    def try_reading(self, reading: Reading, may_slip: bool = True) -> Trial:
        trial, positions = self.new_trial(reading), self.game.trial_positions
        trial.run(positions[:FIRST_TRIALS])
        if isinstance(self.game, Tris) and not trial.outcomes():
            # It may know only the boards that its own play leads to.
            trial.run(["." * self.game.size, "X".ljust(self.game.size, ".")])
        scores = (trial.score(meaning, trial.positions) for _, meaning in self.meanings(trial, 0))
        if not may_slip:
            scores = (score for score in scores if score.is_full)
        if isinstance(self.game, Nim) or any(score.is_promising for score in scores):
            trial.run(positions[FIRST_TRIALS:])
        return trial

    def meanings(self, trial: Trial, cost: int) -> list[tuple[float, Reading]]:
        """The trial's reading, completed with each possible meaning of its answers."""
        if not trial.outcomes():
            return []
        meanings = list_meanings(trial.outcomes(), trial.bot, self.usage)
        # The costs of meanings only order those of one reading, so they count for little.
        return [(cost + more / 100, {**trial.bot.reading, **meaning}) for more, meaning in meanings]

    def is_plain(self, fit: Fit) -> bool:
        """Whether the reading is so natural that illegal moves under it are the function's own."""
        is_left = fit.reading.get("returns") == "left" and "returns" not in self.inquiry.given
        return fit.cost <= PLAIN_COST and (not is_left or self.usage.marbles_answered() == "left")

    def run(self) -> None:
        """A full fit beats one with slips, unless it is far-fetched."""
        highest_cost, start = float("inf"), time.process_time()
        for cost, reading, call in self.readings:
            is_hopeless = not self.fits and time.process_time() - start > SECONDS_IN_VAIN
            if cost > highest_cost or is_hopeless:
                break
            may_slip = cost <= PLAIN_COST
            trial = self.try_reading(reading, may_slip)
            fits = judge(trial, self.meanings(trial, cost), may_slip)
            fits = [fit._replace(doubts=call.doubts) for fit in fits]
            plainer = [fit for fit in self.fits if int(fit.cost) < cost]
            if fits and any(fits[0].only_hides_slips_of(fit) for fit in plainer):
                continue
            if fits and fits[0].score.is_full:
                self.fits += fits
                highest_cost = cost
            elif fits and self.is_plain(fits[0]) and fits_but_for_slips(fits):
                self.fits.append(fits[0])
                highest_cost = min(highest_cost, cost + AGAINST_THE_TEXT / 2)
            else:
                self.misfits.append((trial, fits))
                if trial.count(TooSlow) and not trial.outcomes():
                    highest_cost = cost  # A costlier reading must not win just by being quicker.
        best = [fit for fit in self.fits if fit.score.is_full] or self.fits
        self.best = [fit for fit in best if fit.cost == min(other.cost for other in best)]
