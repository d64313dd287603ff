"""The games, with their rules and starts."""

from __future__ import annotations

from collections.abc import Iterable

from ._errors import InputError
from ._native import Position, check_game, position_of


class Game:
    """A game, its rules and its starts. Make one with `Nim` or `Tris`."""

    def __init__(self, name: str, rules: dict[str, str | None]) -> None:
        self._name = name
        self._rules = {rule: text for rule, text in rules.items() if text is not None}
        # ``from`` is a keyword in Python.
        self._flags = {
            "from" if rule == "start" else rule: text for rule, text in self._rules.items()
        }
        # A rule with {NAME} in it is checked by the study that varies it.
        if not any("{" in text for text in self._flags.values()):
            check_game(self._name, self._flags)

    @property
    def start(self) -> Position:
        """The position before the first move, in a game that has only one start.

        >>> Tris().start.play(5).best_moves
        [1, 3, 7, 9]
        """
        return position_of(self._name, self._flags, None)

    def position(self, spelling: str | int) -> Position:
        """Any position under these rules: ``"X...O...."``, ``21`` or ``"1+3+5+7"``.

        >>> Nim().position(15).value
        'loss'
        """
        return position_of(self._name, self._flags, str(spelling))

    def __repr__(self) -> str:
        rules = ", ".join(f"{rule}={text!r}" for rule, text in self._rules.items())
        return f"{type(self).__name__}({rules})"


class Nim(Game):
    """Players take marbles in turn, from one heap or from several piles.

    heaps
        The starting heaps, of which each game draws one: ``21``, ``[15, 31]``, ``range(10, 101)``
        or the default, ``"10..100"``.
    take
        The amounts allowed: ``"half"``, ``"any"``, ``"1..3"`` or ``[1, 3, 4]``. The default is
        half, or with piles any.
    last
        Whether whoever moves last ``"loses"``, which is the default, or ``"wins"``.
    piles
        Several piles at once, in place of heaps.

    >>> Nim(take=[1, 3, 4], heaps=range(10, 21))
    Nim(heaps='10..20', take='1,3,4')
    """

    def __init__(
        self,
        *,
        heaps: int | str | Iterable[int] | None = None,
        take: str | Iterable[int] | None = None,
        last: str | None = None,
        piles: str | Iterable[int] | None = None,
    ) -> None:
        rules = {
            "heaps": _spell_set(heaps),
            "take": _spell_set(take),
            "last": _spell(last),
            "piles": _spell(piles),
        }
        super().__init__("nim", rules)


class Tris(Game):
    """Tic-tac-toe. X moves first, and cells count from 1 in reading order.

    board
        Rows by columns, up to 25 cells: ``"3x4"`` or ``(3, 4)``. The default is ``"3x3"``.
    line
        How many marks in a line win. The default is the board's shorter side.
    start
        The board to start from, such as ``"X...O...."``. The first player is whoever moves next.

    >>> Tris(board=(3, 4), line=3)
    Tris(board='3x4', line='3')
    """

    def __init__(
        self,
        *,
        board: str | tuple[int, int] | None = None,
        line: int | str | None = None,
        start: str | None = None,
    ) -> None:
        rules = {"board": _spell(board, "x"), "line": _spell(line), "start": _spell(start)}
        super().__init__("tris", rules)


def _spell(value: object, between: str = ",") -> str | None:
    """A value as it would be written after the command's flag."""
    if value is None:
        return None
    if isinstance(value, range) and value[1_000_000:]:
        raise InputError(f"{value} has too many numbers")
    if isinstance(value, Iterable) and not isinstance(value, str):
        return between.join(str(item) for item in value)
    return str(value)


def _spell_set(value: object) -> str | None:
    if isinstance(value, range) and value and value.step == 1:
        return f"{value[0]}..{value[-1]}"
    return _spell(value)
