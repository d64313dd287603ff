from os import PathLike
from typing import Any, Literal, final

from ._host import Host

__all__ = [
    "Position",
    "Result",
    "__version__",
    "check_game",
    "flags_of",
    "position_of",
    "run_command",
    "run_study",
]

__version__: str

@final
class Position:
    @property
    def legal(self) -> list[Any]:
        """The legal moves in ascending order: integers, or with piles texts such as ``"b3"``."""
    def play(self, move: int | str | tuple[int, int]) -> Position:
        """The position after a legal move."""
    @property
    def is_over(self) -> bool:
        """Whether the game has ended."""
    @property
    def value(self) -> Literal["win", "draw", "loss"]:
        """For the player to move: with best play, or as the game ended."""
    @property
    def best_moves(self) -> list[Any]:
        """The moves that keep the value: all of them in a lost position."""
    @property
    def mark(self) -> str:
        """Tris: the mark of the player to move, ``"X"`` or ``"O"``."""
    @property
    def grid(self) -> list[list[str]]:
        """Tris: a new list of the rows, each a list of ``"X"``, ``"O"`` and ``"."``."""
    @property
    def heap(self) -> int:
        """Nim with one heap: how many marbles it has."""
    @property
    def piles(self) -> list[int]:
        """Nim: a new list of the sizes of the piles. One heap counts as one pile."""
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class Result:
    @property
    def notes(self) -> list[str]: ...
    def rows(self) -> list[dict[str, Any]]: ...
    def text(self) -> str: ...
    def svg(self) -> str | None: ...
    def save(self, path: str | PathLike[str], flags: dict[str, str]) -> None: ...

def position_of(game: str, flags: dict[str, str], text: str | None) -> Position: ...
def check_game(game: str, flags: dict[str, str]) -> None: ...
def flags_of(study: str) -> list[tuple[str, bool, str]]: ...
def run_study(
    study: str,
    game: str,
    flags: dict[str, str],
    varied: list[tuple[str, str | list[str]]],
    players: list[str | tuple[int, str, bool] | None],
    host: Host,
) -> Result: ...
def run_command(arguments: list[str]) -> int: ...
