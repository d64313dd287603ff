"""Calls a function on trial positions, and measures how well a reading fits."""

from __future__ import annotations

import contextlib
import copy
import os
import random
import time
import zlib
from collections import Counter
from typing import Any, NamedTuple

from .bot import Bot
from .errors import SCRIPT_ERRORS, EndlessLoop, Refusal, TooSlow
from .games import LATE_FREE_CELLS, Tris
from .options import Reading
from .surroundings import Watchdog
from .translation import Outcome

FIRST_TRIALS = 8  # A reading under which all of these fail is given up.
QUICK_SECONDS = 0.5  # After them, a slower call ends the trials and counts for nothing.
ENOUGH_SECONDS = 2.0
MOST_ENDLESS_LOOPS = 12
GAMES_A_SEAT = 10


def snapshot(value: Any) -> Any:
    return copy.copy(value) if isinstance(value, (list, dict)) and len(value) <= 100 else value


class Limits:
    """The time for a move, and for the whole search."""

    def __init__(self, move_timeout: float) -> None:
        self.move_timeout = move_timeout
        self.most_work = time.process_time() + 30 + 4 * move_timeout
        self.watchdog = Watchdog()
        # A function may end Python itself. So each position is logged before it is tried, and the
        # search is then run again, with that position among the fatal ones.
        self.log: int | None = None
        self.fatal: list[str] = []

    def check(self) -> None:
        if time.process_time() > self.most_work:
            message = "its trials took too long; name the function, or raise --move-timeout"
            raise Refusal(message, "timed-out")


class Score(NamedTuple):
    moves: dict[str, str | None]  # By position. None where it crashed or gave no move.
    legal: int

    @property
    def share(self) -> float:
        return self.legal / max(len(self.moves), 1)

    @property
    def varies(self) -> bool:
        return len(set(self.moves.values()) - {None}) > 1

    @property
    def is_promising(self) -> bool:
        """Whether enough of the moves that it did give are legal to go on trying it."""
        given = sum(map(bool, self.moves.values()))
        return 0 < self.legal >= given / 3 and (self.varies or self.legal == given)

    @property
    def is_full(self) -> bool:
        return 0 < self.legal == len(self.moves)


class Trial:
    """The calls under one reading. What the answers mean can be settled afterwards."""

    def __init__(self, bot: Bot, limits: Limits) -> None:
        self.bot, self.game, self.limits = bot, bot.game, limits
        self.results: dict[str, Outcome | BaseException] = {}
        self.kinds: Counter[type] = Counter()  # Of the results.
        self.positions: list[str] = []  # The usual trial positions, as far as they were tried.

    def mover(self, position: str) -> str:
        return Tris.mover(position) if isinstance(self.game, Tris) else ""

    def call(
        self, position: str, seconds: float, seed: int | None = None
    ) -> Outcome | BaseException:
        self.limits.check()
        if position in self.limits.fatal:
            return RuntimeError("it ends Python")
        if self.limits.log is not None:
            os.write(self.limits.log, f"{position}\n".encode())
        seed = zlib.crc32(position.encode()) if seed is None else seed
        try:
            with self.limits.watchdog.limit(seconds):
                outcome = self.bot.call(position, self.mover(position), seed)
        except Refusal:
            raise
        except SCRIPT_ERRORS as error:
            return error
        # The script may change these lists again in its next call.
        variables = {name: snapshot(value) for name, value in outcome.variables.items()}
        return Outcome(snapshot(outcome.answer), outcome.position, variables)

    def result(self, position: str, seconds: float = QUICK_SECONDS) -> Outcome | BaseException:
        if position not in self.results:
            self.results[position] = self.call(position, seconds)
            self.kinds[type(self.results[position])] += 1
        return self.results[position]

    def outcomes(self) -> list[Outcome]:
        return [result for result in self.results.values() if isinstance(result, Outcome)]

    def count(self, kind: type) -> int:
        return self.kinds[kind]

    def run(self, positions: list[str]) -> None:
        """Goes on through the positions, until they take too long."""
        start = time.process_time()
        for position in positions:
            is_early = len(self.positions) < FIRST_TRIALS
            if self.count(TooSlow) or self.count(EndlessLoop) >= MOST_ENDLESS_LOOPS:
                return
            if not is_early and time.process_time() - start > ENOUGH_SECONDS:
                return
            # The first call in each seat also loads the script, and may build a table.
            is_first = self.mover(position) not in self.bot.players
            seconds = self.limits.move_timeout + 5 * is_first if is_early else QUICK_SECONDS
            if not isinstance(self.result(position, seconds), TooSlow) or is_early:
                self.positions.append(position)

    def decode(
        self, result: Outcome | BaseException, reading: Reading, position: str
    ) -> str | None:
        if isinstance(result, Outcome):
            with contextlib.suppress(Exception):
                return self.bot.translator.decode(result, reading, position, self.mover(position))
        return None

    def score(self, reading: Reading, positions: list[str]) -> Score:
        moves = {
            position: self.decode(self.result(position), reading, position)
            for position in positions
        }
        legal = [
            move for position, move in moves.items() if move and self.game.is_legal(position, move)
        ]
        return Score(moves, len(legal))

    def own_games(self, game: Tris, reading: Reading, mark: str) -> Score:
        """Its moves against a random opponent: a function need not know boards that it avoids."""
        draw = random.Random(0)
        positions = []
        for _ in range(GAMES_A_SEAT):
            position = "." * game.size
            while not game.is_over(position) and self.count(EndlessLoop) < 2 * MOST_ENDLESS_LOOPS:
                move = draw.choice(game.legal_moves(position))
                is_affordable = not self.count(TooSlow) or position.count(".") <= LATE_FREE_CELLS
                is_own_turn = (
                    game.mover(position) == mark and is_affordable and self.count(TooSlow) < 2
                )
                if is_own_turn and not isinstance(self.result(position), TooSlow):
                    positions.append(position)
                    chosen = self.decode(self.result(position), reading, position)
                    move = chosen if chosen and game.is_legal(position, chosen) else move
                position = game.after(position, move)
        return self.score(reading, positions)

    def heeds_the_position(self, reading: Reading) -> bool:
        """Whether, with one seed, it answers different positions differently."""
        positions = self.positions[: 2 * FIRST_TRIALS]
        moves = {self.decode(self.call(p, QUICK_SECONDS, seed=0), reading, p) for p in positions}
        return len(moves - {None}) > 1

    def is_repeated_by(self, fresh: Trial, seed: int) -> bool:
        """Whether a new copy answers alike, after a first call with another seed."""
        reading = fresh.bot.reading
        spread = self.positions[:: max(1, len(self.positions) // FIRST_TRIALS)]
        for mover in {self.mover(position) for position in spread}:
            first = [position for position in self.positions if self.mover(position) == mover][-1]
            if isinstance(fresh.call(first, QUICK_SECONDS, seed), TooSlow):
                return True
            spread = [position for position in spread if position != first]
        moves = fresh.score(reading, spread).moves
        return bool(fresh.count(TooSlow)) or moves == self.score(reading, spread).moves
