"""The rules, as far as trials need them. Positions and moves are spelt as in the bot protocol."""

from __future__ import annotations

import contextlib
import itertools
import random
import re
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from .errors import NoMove

LATE_FREE_CELLS = 6


def whole(answer: Any) -> int:
    """The answer as an integer. Nothing is rounded: that would mend a mistake."""
    if type(answer) is int:
        return answer
    with contextlib.suppress(ValueError):
        if float(str(answer)).is_integer():
            return int(float(str(answer)))
    raise NoMove(f"the answer {answer!r:.80} is not a move")


def rule(rules: str, name: str, default: str) -> str:
    found = re.search(rf"\b{name}=(\S+)", rules)
    return found[1] if found else default


class Nim:
    """One heap, `37`, or several piles, `1+3+5`."""

    position_name = "heap"

    def __init__(self, rules: str, start: str) -> None:
        self.start = [int(pile) for pile in start.split("+")]
        self.has_piles = len(self.start) > 1
        self.take = rule(rules, "take", "any" if self.has_piles else "half")
        self.last_loses = rule(rules, "last", "loses") == "loses"

    def amounts(self, pile: int) -> range | list[int]:
        """The amounts that the rules name, even those that are more than this pile."""
        if self.take in ("half", "any"):
            return range(1, max(1, pile // 2 if self.take == "half" else pile) + 1)
        if ".." in self.take:
            least, most = self.take.split("..")
            return range(int(least), int(most) + 1)
        return sorted(map(int, self.take.split("|")))

    def is_legal(self, position: str, move: str) -> bool:
        piles = position.split("+")
        index = ord(move[0]) - ord("a") if self.has_piles else 0
        amount = int(move[1:] if self.has_piles else move)
        if not 0 <= index < len(piles):
            return False
        return amount <= int(piles[index]) and amount in self.amounts(int(piles[index]))

    def is_open(self, piles: list[int]) -> bool:
        can_move = any(self.amounts(pile)[0] <= pile for pile in piles)
        return can_move and not (self.last_loses and sum(piles) == 1)

    @cached_property
    def trial_positions(self) -> list[str]:
        """Small ones first, since a search may be slow on the others."""
        draw = random.Random(0)
        if self.has_piles:
            found = [[draw.randint(0, pile) for pile in self.start] for _ in range(80)]
        else:
            largest = max(self.start[0], 5)  # Fewer could not tell marbles taken from those left.
            found = [[heap] for heap in range(1, min(largest, 70) + 1)]
            found += [[draw.randint(1, largest)] for _ in range(10)]
        spelt = [
            "+".join(map(str, piles)) for piles in sorted(found, key=sum) if self.is_open(piles)
        ]
        return list(dict.fromkeys(spelt))

    def all_positions(self) -> Iterator[str]:
        for piles in itertools.product(*(range(pile + 1) for pile in self.start)):
            if self.is_open(list(piles)):
                yield "+".join(map(str, piles))


class Tris:
    """A board such as `X...O....`, on which X moved first."""

    position_name = "board"

    def __init__(self, rules: str) -> None:
        self.rows, self.columns = map(int, rule(rules, "board", "3x3").split("x"))
        self.size = self.rows * self.columns
        length = int(rule(rules, "line", str(min(self.rows, self.columns))))
        self.over: dict[str, bool] = {}
        self.lines = []
        for cell in range(self.size):
            row, column = divmod(cell, self.columns)
            for down, right in ((0, 1), (1, 0), (1, 1), (1, -1)):
                last_row, last_column = row + down * (length - 1), column + right * (length - 1)
                if last_row < self.rows and 0 <= last_column < self.columns:
                    step = down * self.columns + right
                    self.lines.append([cell + step * index for index in range(length)])

    @staticmethod
    def mover(position: str) -> str:
        return "X" if position.count("X") == position.count("O") else "O"

    @staticmethod
    def legal_moves(position: str) -> list[str]:
        return [str(cell + 1) for cell, mark in enumerate(position) if mark == "."]

    def is_legal(self, position: str, move: str) -> bool:
        return move in self.legal_moves(position)

    def after(self, position: str, move: str) -> str:
        return position[: int(move) - 1] + self.mover(position) + position[int(move) :]

    def is_over(self, position: str) -> bool:
        if position not in self.over:
            lines = [{position[cell] for cell in line} for line in self.lines]
            self.over[position] = "." not in position or {"X"} in lines or {"O"} in lines
        return self.over[position]

    def all_positions(self) -> Iterator[str]:
        """The earliest first."""
        layer = ["." * self.size]
        while layer:
            yield from layer
            later = {self.after(board, move) for board in layer for move in self.legal_moves(board)}
            layer = sorted(board for board in later if not self.is_over(board))

    @cached_property
    def trial_positions(self) -> list[str]:
        """Boards late in random games, where even a full search is quick."""
        draw = random.Random(0)
        found = []
        for _ in range(24):
            position = "." * self.size
            while not self.is_over(position):
                found.append(position)
                position = self.after(position, draw.choice(self.legal_moves(position)))
        most_free = max(LATE_FREE_CELLS, min(position.count(".") for position in found) + 3)
        late = [position for position in dict.fromkeys(found) if position.count(".") <= most_free]
        return draw.sample(late, len(late))
