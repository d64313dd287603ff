from typing import Any, final

from ._host import Host

__all__ = ["Position", "__version__", "check_game", "flags_of", "run_command", "run_study"]

__version__: str

@final
class Position:
    @property
    def legal(self) -> list[Any]:
        """The legal moves in ascending order: integers, or with piles texts such as ``"b3"``."""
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

def check_game(game: str, flags: dict[str, str]) -> None: ...
def flags_of(study: str) -> list[tuple[str, bool, str]]: ...
def run_study(
    study: str,
    game: str,
    flags: dict[str, str],
    players: list[str | tuple[int, str, bool] | None],
    host: Host,
) -> dict[str, Any]: ...
def run_command(arguments: list[str]) -> int: ...
