"""A function under one reading, in either seat."""

from __future__ import annotations

import random
from typing import Any

from .draws import CannotFollow, Way
from .games import Nim, Tris
from .options import Reading
from .player import Player
from .script import PURE_MODULES, Script
from .surroundings import seed_random
from .target import Target
from .translation import NimTranslator, Outcome, TrisTranslator
from .windows import DECORATION_MODULES, WINDOW_MODULES

# Modules whose sources of chance the outline knows by name.
KNOWN_MODULES = (
    PURE_MODULES | WINDOW_MODULES | DECORATION_MODULES | {"os", "sys", "time", "platform"}
)


class Bot:
    def __init__(
        self,
        script: Script,
        game: Nim | Tris,
        target: Target,
        reading: Reading,
        new_boards: list[Any],
        is_trial: bool = False,
    ) -> None:
        self.script, self.game, self.target, self.reading = script, game, target, reading
        self.is_trial = is_trial
        self.translator: NimTranslator | TrisTranslator = (
            NimTranslator(game)
            if isinstance(game, Nim)
            else TrisTranslator(game, reading, new_boards)
        )
        self.keeps_state = False  # Whether its flags and counters last from call to call.
        self.players: dict[str, Player] = {}
        self.certain_moves: dict[tuple[str, str], str | None] = {}

    def player(self, mover: str) -> Player:
        if mover not in self.players:
            player = Player(self.script, self.game, self.target, self.reading, self.is_trial)
            player.keeps_state = self.keeps_state
            self.players[mover] = player
        return self.players[mover]

    @property
    def is_repeatable(self) -> bool:
        """Whether the seed of a request settles all that the function may draw."""
        is_known = not self.script.outline.modules - KNOWN_MODULES
        return is_known and all(player.is_repeatable for player in self.players.values())

    def call(self, position: str, mover: str, seed: int) -> Outcome:
        return self.player(mover).call(self.translator, position, mover, seed)

    def move(self, position: str, mover: str, seed: int) -> str:
        """The move. One that owes nothing to chance is remembered, so more samples cost nothing."""
        known = self.certain_moves.get((position, mover))
        if known:
            return known
        outcome = self.call(position, mover, seed)
        move = self.translator.decode(outcome, self.reading, position, mover)
        if (position, mover) not in self.certain_moves:
            self.certain_moves[position, mover] = move if self.was_certain(seed) else None
        return move

    def move_by(self, way: Way, position: str, mover: str) -> str | None:
        """The move if its draws fall in this way, or None if that does not settle the move."""
        player = self.player(mover)
        if not self.is_repeatable or player.draws_when_made:
            return None
        player.get_ready(self.translator, position, mover)
        try:
            with way.followed():
                outcome = self.call(position, mover, 0)
            move = self.translator.decode(outcome, self.reading, position, mover)
        except (CannotFollow, Exception):
            # The error may come from our stand-in for a number. If not, a sample meets it too.
            if way.is_lost or way.has_real_number:
                return None
            raise
        return None if way.is_lost else move

    def was_certain(self, seed: int) -> bool:
        """Whether the last call drew nothing, and has nothing else that could change its answer."""
        if not self.is_repeatable:
            return False
        next_draw = random.getrandbits(64)
        seed_random(seed)
        return next_draw == random.getrandbits(64)
