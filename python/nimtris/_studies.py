"""One function for each command. ``help(nimtris)`` explains the keywords that they share."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Literal, overload

from ._games import Game
from ._host import Progress, run
from ._rows import Row, Rows
from ._strategies import Strategies, Strategy, with_labels


@overload
def simulate(
    game: Game,
    first: Strategy,
    second: Strategy | None = ...,
    *,
    by_heap: Literal[False] = ...,
    per_game: Literal[False] = ...,
    games: int | str | None = ...,
    seed: int | str = ...,
    threads: int | None = ...,
    missing: str = ...,
    ties: str | None = ...,
    unseen: float | str | None = ...,
    mover: str | int | None = ...,
    first_mark: str | int | None = ...,
    cells: int | None = ...,
    numbers: str | None = ...,
    move_timeout: float | None = ...,
    progress: Progress = ...,
) -> Row: ...
@overload
def simulate(
    game: Game,
    first: Strategy | None = ...,
    second: Strategy | None = ...,
    *,
    by_heap: bool = ...,
    per_game: bool = ...,
    games: int | str | None = ...,
    seed: int | str = ...,
    threads: int | None = ...,
    missing: str = ...,
    ties: str | None = ...,
    unseen: float | str | None = ...,
    mover: str | int | None = ...,
    first_mark: str | int | None = ...,
    cells: int | None = ...,
    numbers: str | None = ...,
    move_timeout: float | None = ...,
    progress: Progress = ...,
) -> Any: ...
def simulate(
    game: Game,
    first: Strategy | None = None,
    second: Strategy | None = None,
    *,
    by_heap: bool = False,
    per_game: bool = False,
    games: int | str | None = None,
    seed: int | str = 1,
    threads: int | None = None,
    missing: str = "error",
    ties: str | None = None,
    unseen: float | str | None = None,
    mover: str | int | None = None,
    first_mark: str | int | None = None,
    cells: int | None = None,
    numbers: str | None = None,
    move_timeout: float | None = None,
    progress: Progress = None,
) -> Row | Rows:
    """Play many games, and give one row with the win rates and their exact values.

    ``first`` moves first. If only one player is given, the other plays at random. With neither,
    the game's classic strategy plays the random one in both orders, which gives two rows.

    ``by_heap`` gives a row for each starting heap, and ``per_game`` one for each game. ``games``
    is 10 million by default, or a million per heap. With ``per_game``, or a player that must be
    asked for every move, it is 10,000, or 200 per heap.

    >>> from nimtris import Nim
    >>> row = simulate(Nim(heaps=10), "smart", "random", games=1000)
    >>> row.first_wins, row.first_win_exact
    (1000, 1.0)
    """
    switches = {"by_heap": by_heap, "per_game": per_game}
    values = {"games": games, **_shared(seed, threads, missing, move_timeout)}
    values |= _table(ties, unseen, mover, first_mark, cells, numbers)
    rows = run("simulate", game, _seats(first, second), switches, values, progress)
    if by_heap or per_game or (first is None and second is None):
        return rows
    return rows._only_row()


@overload
def odds(
    game: Game,
    first: Strategy,
    second: Strategy | None = ...,
    *,
    by_heap: Literal[False] = ...,
    by_move: Literal[False] = ...,
    samples: int | None = ...,
    seed: int | str = ...,
    threads: int | None = ...,
    missing: str = ...,
    ties: str | None = ...,
    unseen: float | str | None = ...,
    mover: str | int | None = ...,
    first_mark: str | int | None = ...,
    cells: int | None = ...,
    numbers: str | None = ...,
    move_timeout: float | None = ...,
    progress: Progress = ...,
) -> Row: ...
@overload
def odds(
    game: Game,
    first: Strategy | None = ...,
    second: Strategy | None = ...,
    *,
    by_heap: bool = ...,
    by_move: bool = ...,
    samples: int | None = ...,
    seed: int | str = ...,
    threads: int | None = ...,
    missing: str = ...,
    ties: str | None = ...,
    unseen: float | str | None = ...,
    mover: str | int | None = ...,
    first_mark: str | int | None = ...,
    cells: int | None = ...,
    numbers: str | None = ...,
    move_timeout: float | None = ...,
    progress: Progress = ...,
) -> Any: ...
def odds(
    game: Game,
    first: Strategy | None = None,
    second: Strategy | None = None,
    *,
    by_heap: bool = False,
    by_move: bool = False,
    samples: int | None = None,
    seed: int | str = 1,
    threads: int | None = None,
    missing: str = "error",
    ties: str | None = None,
    unseen: float | str | None = None,
    mover: str | int | None = None,
    first_mark: str | int | None = None,
    cells: int | None = None,
    numbers: str | None = None,
    move_timeout: float | None = None,
    progress: Progress = None,
) -> Row | Rows:
    """Give one row with the exact chances of a matchup, and its mean length.

    The players are given as for `simulate`. ``by_heap`` gives a row for each starting heap, and
    ``by_move`` one for each move with which the first player could be made to open. A player
    whose moves may be random is asked ``samples`` times in each position; by default 32.

    >>> from nimtris import Nim
    >>> odds(Nim(heaps=6), "random", "random").first_win_fraction
    Fraction(7, 12)
    """
    switches = {"by_heap": by_heap, "by_move": by_move}
    values = {"samples": samples, **_shared(seed, threads, missing, move_timeout)}
    values |= _table(ties, unseen, mover, first_mark, cells, numbers)
    rows = run("odds", game, _seats(first, second), switches, values, progress)
    if by_heap or by_move or (first is None and second is None):
        return rows
    return rows._only_row()


def audit(
    game: Game,
    strategy: Strategies,
    *,
    seat: str | None = None,
    mistakes: bool = False,
    samples: int | None = None,
    seed: int | str = 1,
    threads: int | None = None,
    missing: str = "error",
    ties: str | None = None,
    unseen: float | str | None = None,
    mover: str | int | None = None,
    first_mark: str | int | None = None,
    cells: int | None = None,
    numbers: str | None = None,
    move_timeout: float | None = None,
    answers: str | Sequence[str | int] | None = None,
    keys: str | Sequence[str | int] | None = None,
    budget: float | None = None,
    progress: Progress = None,
) -> Rows:
    """Find out whether a strategy can be beaten, and how. There is a row for each seat.

    ``seat`` is ``"first"`` or ``"second"``, to audit only that. ``mistakes`` gives a row for every
    wrong move instead. ``strategy`` may also be a list, or a dict of labels and strategies; a
    broken bot or table among several gets the verdict ``failed``, and does not stop the others.

    For a ``"console:COMMAND"``, ``answers`` is what to type at its opening questions, ``keys`` what
    to type for each cell, and ``budget`` the most seconds for one program.

    >>> from nimtris import Tris
    >>> audit(Tris(), "perfect", seat="second")[0].verdict
    'unbeatable'
    """
    values = {"seat": seat, "samples": samples, **_shared(seed, threads, missing, move_timeout)}
    values |= _table(ties, unseen, mover, first_mark, cells, numbers)
    values |= {"answers": _typed(answers), "keys": _typed(keys), "budget": budget}
    return run("audit", game, [*with_labels(strategy)], {"mistakes": mistakes}, values, progress)


def tournament(
    game: Game,
    strategies: Strategies = (),
    *,
    standings: bool = False,
    sampled: bool = False,
    games: int | str | None = None,
    samples: int | None = None,
    seed: int | str = 1,
    threads: int | None = None,
    missing: str = "error",
    ties: str | None = None,
    unseen: float | str | None = None,
    mover: str | int | None = None,
    first_mark: str | int | None = None,
    cells: int | None = None,
    numbers: str | None = None,
    move_timeout: float | None = None,
    progress: Progress = None,
) -> Rows:
    """Play every ordered pair of some strategies. There is a row for each matchup.

    ``strategies`` is a list, or a dict of labels and strategies; by default, the built-in ones.
    ``standings`` gives a row for each strategy instead, the best first. With ``sampled``, a player
    whose moves may be random is asked ``samples`` times in each position, and the table of its
    answers plays for it. A bot that fails drops out, and the result's ``notes`` say why.

    >>> from nimtris import Nim
    >>> players = {"timid": lambda position: [1], "classic": "smart"}
    >>> [row.strategy for row in tournament(Nim(), players, games=1000, standings=True)]
    ['classic', 'timid']
    """
    switches = {"standings": standings, "sampled": sampled}
    values = {"games": games, "samples": samples, **_shared(seed, threads, missing, move_timeout)}
    values |= _table(ties, unseen, mover, first_mark, cells, numbers)
    return run("tournament", game, [*with_labels(strategies)], switches, values, progress)


def solve(
    game: Game, *, by_move: bool = False, threads: int | None = None, progress: Progress = None
) -> Rows:
    """Say who wins with best play, in how many plies, and by which moves.

    There is a row for each start, or with ``by_move`` for each start and legal move. A ply is one
    move by one player.

    >>> from nimtris import Nim
    >>> (row,) = solve(Nim(heaps=20))
    >>> row.value, row.best_moves
    ('win', '5')
    """
    return run("solve", game, [], {"by_move": by_move}, {"threads": threads}, progress)


def replay(
    game: Game,
    first: Strategy | None = None,
    second: Strategy | None = None,
    *,
    game_number: int | str | None = None,
    find: str | None = None,
    games: int | str | None = None,
    seed: int | str = 1,
    threads: int | None = None,
    missing: str = "error",
    ties: str | None = None,
    unseen: float | str | None = None,
    mover: str | int | None = None,
    first_mark: str | int | None = None,
    cells: int | None = None,
    numbers: str | None = None,
    move_timeout: float | None = None,
    progress: Progress = None,
) -> Rows:
    """Show one game that `simulate` plays with the same players and seed. Each move is a row.

    Give either its ``game_number``, counted from 1, or ``find``: ``"first-wins"``, ``"draw"`` or
    ``"second-wins"``, for the first of ``games`` games that ends so. If none does, this raises
    `GameNotFoundError`.

    >>> from nimtris import Nim
    >>> [turn.position for turn in replay(Nim(heaps=4), "smart", "smart", game_number=1)]
    [4, 3, 2]
    """
    values = {
        "game_number": game_number,
        "find": find,
        "games": games,
        **_shared(seed, threads, missing, move_timeout),
        **_table(ties, unseen, mover, first_mark, cells, numbers),
    }
    return run("replay", game, _seats(first, second), {}, values, progress)


def _seats(
    first: Strategy | None, second: Strategy | None
) -> list[tuple[str | None, Strategy] | None]:
    return [None if strategy is None else (None, strategy) for strategy in (first, second)]


def _shared(
    seed: int | str, threads: int | None, missing: str, move_timeout: float | None
) -> dict[str, object]:
    return {"seed": seed, "threads": threads, "missing": missing, "move_timeout": move_timeout}


def _typed(texts: str | Sequence[str | int] | None) -> str | None:
    """A list of what to type, as the command's flag takes it."""
    if texts is None or isinstance(texts, str):
        return texts
    return ",".join(str(text).replace(",", "\\,") for text in texts)


def _table(
    ties: str | None,
    unseen: float | str | None,
    mover: str | int | None,
    first_mark: str | int | None,
    cells: int | None,
    numbers: str | None,
) -> dict[str, object]:
    return {
        "ties": ties,
        "unseen": unseen,
        "mover": mover,
        "first_mark": first_mark,
        "cells": cells,
        "numbers": numbers,
    }
