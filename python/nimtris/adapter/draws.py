"""Follows every way in which a function's random draws can fall, one call for each.

A *way* is the list of branches that the draws of one call take. The first way takes branch 0 at
every draw, and each later one is found from the one before, as an odometer counts.
"""

from __future__ import annotations

import contextlib
import math
import random
from collections.abc import Iterator
from fractions import Fraction
from typing import Any, NoReturn

# There are never more ways than the product of the branches along some one of them.
MOST_WAYS = 512


class CannotFollow(BaseException):
    """The draws fall in too many ways, or are used in one that we cannot follow."""


class Way:
    current: Way | None = None

    def __init__(self, picks: list[int]) -> None:
        self.picks = picks
        self.branches: list[int] = []  # How many there were at each draw.
        self.chance = Fraction(1)
        self.is_lost = False
        self.has_real_number = False

    def give_up(self) -> NoReturn:
        self.is_lost = True  # In case the script catches the error.
        raise CannotFollow

    def pick(self, branches: int) -> int:
        if branches <= 1:
            return 0
        self.branches.append(branches)
        if len(self.picks) < len(self.branches):
            self.picks.append(0)
        picked = self.picks[len(self.branches) - 1]
        if math.prod(self.branches) > MOST_WAYS or picked >= branches:
            self.give_up()
        return picked

    def below(self, limit: int) -> int:
        self.chance /= max(limit, 1)
        return self.pick(limit)

    def next_picks(self) -> list[int] | None:
        for index in reversed(range(len(self.branches))):
            if self.picks[index] + 1 < self.branches[index]:
                return [*self.picks[:index], self.picks[index] + 1]
        return None

    @contextlib.contextmanager
    def followed(self) -> Iterator[None]:
        Way.current = self
        try:
            yield
        finally:
            Way.current = None


class Interval:
    """Where the number that `random()` gave is known to lie."""

    def __init__(self, way: Way) -> None:
        self.way, self.low, self.high = way, Fraction(0), Fraction(1)
        way.has_real_number = True

    def split(self, cuts: list[Fraction]) -> Fraction:
        """Picks one of the parts between the cuts, and gives its middle."""
        ends = [self.low, *sorted(cut for cut in cuts if self.low < cut < self.high), self.high]
        part = self.way.pick(len(ends) - 1)
        self.way.chance *= (ends[part + 1] - ends[part]) / (self.high - self.low)
        self.low, self.high = ends[part], ends[part + 1]
        return (self.low + self.high) / 2


class Real:
    """`scale * random() + offset`. It branches when it is compared, or cut to a whole number."""

    def __init__(self, drawn: Interval, scale: Fraction, offset: Fraction) -> None:
        self.drawn, self.scale, self.offset = drawn, scale, offset

    def exact(self, number: Any) -> Fraction:
        """The number that its author meant: 1/20 for 0.05, and 1/3 for `1 / 3`."""
        if not isinstance(number, (int, float, Fraction)) or not math.isfinite(number):
            self.give_up()
        simple = Fraction(number).limit_denominator(10**9)
        return simple if float(simple) == number else Fraction(number)

    def settled(self, cuts: list[Fraction]) -> Fraction:
        """A value that it may have, once it is known between which of the cuts it lies."""
        if not self.scale:
            self.give_up()
        middle = self.drawn.split([(cut - self.offset) / self.scale for cut in cuts])
        return self.scale * middle + self.offset

    def __lt__(self, number: Any) -> bool:
        cut = self.exact(number)
        return self.settled([cut]) < cut

    def __gt__(self, number: Any) -> bool:
        return not self < number

    def between_integers(self) -> Fraction:
        if abs(self.scale) > MOST_WAYS:
            self.give_up()
        low, high = sorted([self.offset, self.offset + self.scale])
        return self.settled([Fraction(cut) for cut in range(math.floor(low), math.ceil(high))])

    def __floor__(self) -> int:
        return math.floor(self.between_integers())

    def __ceil__(self) -> int:
        return math.ceil(self.between_integers())

    def __int__(self) -> int:
        return int(self.between_integers())

    def __mul__(self, number: Any) -> Real:
        factor = self.exact(number)
        return Real(self.drawn, self.scale * factor, self.offset * factor)

    def __add__(self, number: Any) -> Real:
        return Real(self.drawn, self.scale, self.offset + self.exact(number))

    def give_up(self, *arguments: Any) -> NoReturn:
        self.drawn.way.give_up()

    __le__, __ge__, __rmul__, __radd__ = __lt__, __gt__, __mul__, __add__
    __sub__ = __rsub__ = __truediv__ = __rtruediv__ = __floordiv__ = __mod__ = __pow__ = give_up
    __float__ = __round__ = __neg__ = __abs__ = __getattr__ = __format__ = __repr__ = give_up


def take_over_random() -> None:
    """Every function of `random` draws through these three. Outside a way they are as they were."""
    generator = vars(random)["_inst"]
    real, below, bits = generator.random, generator._randbelow, generator.getrandbits

    def draw_real() -> Any:
        return Real(Interval(Way.current), Fraction(1), Fraction(0)) if Way.current else real()

    def draw_below(limit: int) -> Any:
        return Way.current.below(limit) if Way.current else below(limit)

    def draw_bits(count: int) -> Any:
        return Way.current.below(2**count) if Way.current else bits(count)

    generator.random = vars(random)["random"] = draw_real
    generator._randbelow = draw_below
    vars(random)["getrandbits"] = draw_bits
