"""Finds the reading of one function: try the possible ones, cheapest first, and check each."""

from __future__ import annotations

from typing import Any

from .answers import list_meanings
from .boards import empty_values
from .bot import Bot
from .calls import Call, Calls
from .clues import Clues
from .errors import Refusal, TooSlow
from .fits import Fit, fits_but_for_slips, is_promising, judge
from .games import Nim, Tris
from .layouts import find_new_boards, list_layouts
from .marks import MarkClues
from .options import AGAINST_THE_TEXT, Reading
from .trials import FIRST_TRIALS, Limits, Trial
from .usage import Usage

PLAIN_COST = 6  # A reading that costs more rests on too many guesses to be allowed any slips.


class Search:
    def __init__(
        self, clues: Clues, game: Nim | Tris, given: Reading, limits: Limits, is_strict: bool = True
    ) -> None:
        """Unless `is_strict`, a variable keeps the value that loading gave it."""
        self.clues, self.game, self.given, self.limits = clues, game, given, limits
        self.usage = Usage(clues)
        self.positions = game.trial_positions()
        self.fits: list[tuple[Fit, Call]] = []  # Those that fit fully, or but for slips.
        self.misfits: list[tuple[Trial, Call, list[Fit]]] = []
        self.new_boards: list[Any] = []
        try:
            with limits.watchdog.limit(limits.move_timeout + 20):
                self.readings = self.list_readings(is_strict)
        except TooSlow:
            raise Refusal("it took too long to make its objects", "timed-out") from None

    def list_readings(self, is_strict: bool) -> list[tuple[int, Reading, Call]]:
        game, clues = self.game, self.clues
        marks = MarkClues(clues) if isinstance(game, Tris) else None
        self.calls = Calls(clues, game, marks, self.given, is_strict)
        if not isinstance(game, Tris) or not marks:
            return [(call.cost, call.reading, call) for call in self.calls.list_all({}, [])]
        self.new_boards = find_new_boards(clues, game.size)
        is_for_three_by_three = (game.rows, game.columns) != (3, 3) and "board" not in self.given
        if (
            is_for_three_by_three
            and (game.size == 9 or not self.new_boards)
            and find_new_boards(clues, 9)
        ):
            raise Refusal(f"the script is written for a 3x3 board, not {game.rows}x{game.columns}")
        layouts: dict[str, list[tuple[int, Reading]]] = {}
        usual = list_layouts(marks, game, self.new_boards, self.given, takes_mark=False)
        if not usual:
            raise Refusal("--marks and --empty must be three different values")
        readings = []
        for call in self.calls.list_all(usual[0][1], self.new_boards):
            boards = [call.board] if empty_values(call.board, game.size) else self.new_boards
            takes_mark = call.mentions("mark", "other")
            key = f"{call.reading.get('global')} {takes_mark}"
            if key not in layouts:
                layouts[key] = list_layouts(marks, game, boards, self.given, takes_mark)
            for cost, layout in layouts[key]:
                readings.append((call.cost + cost, {**call.reading, **layout}, call))
        return sorted(readings, key=lambda costed: costed[0])

    def try_reading(self, reading: Reading) -> Trial:
        clues = self.clues
        bot = Bot(clues.script, self.game, clues.target, reading, self.new_boards, is_trial=True)
        trial = Trial(bot, self.limits)
        trial.run(self.positions[:FIRST_TRIALS])
        if isinstance(self.game, Tris) and not trial.outcomes() and not trial.count(TooSlow):
            # It may know only the boards that its own play leads to.
            trial.run(["." * self.game.size, "X".ljust(self.game.size, ".")])
        scores = (trial.score(meaning, trial.positions) for _, meaning in self.meanings(trial, 0))
        if any(map(is_promising, scores)):
            trial.run(self.positions[FIRST_TRIALS:])
        return trial

    def meanings(self, trial: Trial, cost: int) -> list[tuple[float, Reading]]:
        """The trial's reading, completed with each possible meaning of its answers."""
        reading = trial.bot.reading
        if not trial.outcomes():
            return []
        layout = getattr(trial.bot.translator, "layout", None)
        first_key = None
        if layout and layout.shape in ("padded", "dict"):
            first_key = 0 if {0, "0", (0, 0)} & set(layout.keys) and layout.shape == "dict" else 1
        meanings = list_meanings(trial.outcomes(), self.game, reading, self.usage, first_key)
        # The costs of meanings only order those of one reading, so they count for little.
        return [(cost + more / 100, {**reading, **meaning}) for more, meaning in meanings]

    def is_plain(self, fit: Fit) -> bool:
        is_left = fit.reading.get("returns") == "left" and "returns" not in self.given
        return fit.cost <= PLAIN_COST and not (is_left and self.usage.marbles_answered() != "left")

    def run(self, most_readings: int) -> list[tuple[Fit, Call]]:
        """The cheapest readings that fit. A full fit beats one with slips, unless it is far-fetched."""
        highest_cost = float("inf")
        for cost, reading, call in self.readings[:most_readings]:
            if cost > highest_cost:
                break
            trial = self.try_reading(reading)
            fits = judge(trial, self.meanings(trial, cost)) if trial.outcomes() else []
            if fits and fits[0].score.is_full:
                self.fits += [(fit, call) for fit in fits]
                highest_cost = cost
            elif fits and fits_but_for_slips(fits, self.is_plain(fits[0])):
                self.fits.append((fits[0], call))
                highest_cost = min(highest_cost, cost + AGAINST_THE_TEXT / 2)
            else:
                self.misfits.append((trial, call, fits))
                if trial.count(TooSlow) and not trial.outcomes():
                    highest_cost = cost  # A costlier reading must not win just by being quicker.
        full = [(fit, call) for fit, call in self.fits if fit.score.is_full]
        best = full or self.fits
        lowest = min((fit.cost for fit, _ in best), default=0)
        return [(fit, call) for fit, call in best if fit.cost == lowest]
