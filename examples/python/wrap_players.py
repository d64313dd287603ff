"""Audit two players that were not written for nimtris. Each needs only a short function."""

from __future__ import annotations

import random
from functools import cache

import nimtris

LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


class TicTacToe:
    """Somebody's game object. Its squares count from 0, and an empty one is a space."""

    def __init__(self) -> None:
        self.squares = [" "] * 9

    def available(self) -> list[int]:
        return [square for square in range(9) if self.squares[square] == " "]


class CentrePlayer:
    """It wants a game object, and takes the centre or else any square."""

    def get_move(self, game: TicTacToe) -> int:
        return 4 if 4 in game.available() else random.choice(game.available())


def centre_player(position: nimtris.Position) -> int:
    """One move comes back, and may be random, so nimtris samples this function."""
    game = TicTacToe()
    game.squares = list(str(position).replace(".", " "))
    return CentrePlayer().get_move(game) + 1


def with_mark(board: str, cell: int, mark: str) -> str:
    return board[: cell - 1] + mark + board[cell:]


@cache
def value_after(board: str, mover: str) -> int:
    """What a board is worth to whoever has just moved. It stands for a table that was learned."""
    if any(all(board[index] == mover for index in line) for line in LINES):
        return 1
    other = "O" if mover == "X" else "X"
    replies = [with_mark(board, cell, other) for cell in range(1, 10) if board[cell - 1] == "."]
    return -max((value_after(reply, other) for reply in replies), default=0)


def value_player(position: nimtris.Position) -> list[int]:
    """A list of the best moves comes back, so the results are exact."""
    board, mark = str(position), position.mark
    values = {cell: value_after(with_mark(board, cell, mark), mark) for cell in position.legal}
    return [cell for cell in values if values[cell] == max(values.values())]


if __name__ == "__main__":
    print(nimtris.audit(nimtris.Tris(), [centre_player, value_player], seat="second"))
