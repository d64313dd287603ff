"""One function for each command. Its keywords are that command's flags."""

from __future__ import annotations

from typing import Any, Literal, overload

from ._games import Game
from ._host import Progress, run
from ._keywords import Option, Vary, list_keywords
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
    vary: None = ...,
    progress: Progress = ...,
    **options: Option,
) -> Row: ...
@overload
def simulate(
    game: Game,
    first: Strategy | None = ...,
    second: Strategy | None = ...,
    *,
    by_heap: bool = ...,
    per_game: bool = ...,
    vary: Vary = ...,
    progress: Progress = ...,
    **options: Option,
) -> Any: ...
def simulate(
    game: Game,
    first: Strategy | None = None,
    second: Strategy | None = None,
    *,
    by_heap: bool = False,
    per_game: bool = False,
    vary: Vary = None,
    progress: Progress = None,
    **options: Option,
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
    options |= {"by_heap": by_heap, "per_game": per_game}
    rows = run("simulate", game, _seats(first, second), options, progress, vary)
    if by_heap or per_game or vary or (first is None and second is None):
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
    by_length: Literal[False] = ...,
    vary: None = ...,
    progress: Progress = ...,
    **options: Option,
) -> Row: ...
@overload
def odds(
    game: Game,
    first: Strategy | None = ...,
    second: Strategy | None = ...,
    *,
    by_heap: bool = ...,
    by_move: bool = ...,
    by_length: bool = ...,
    vary: Vary = ...,
    progress: Progress = ...,
    **options: Option,
) -> Any: ...
def odds(
    game: Game,
    first: Strategy | None = None,
    second: Strategy | None = None,
    *,
    by_heap: bool = False,
    by_move: bool = False,
    by_length: bool = False,
    vary: Vary = None,
    progress: Progress = None,
    **options: Option,
) -> Row | Rows:
    """Give one row with the exact chances of a matchup, and its mean length.

    The players are given as for `simulate`. ``by_heap`` gives a row for each starting heap, and
    ``by_move`` one for each move with which the first player could be made to open, and
    ``by_length`` one for each number of plies that a game can last. A player
    whose moves may be random is asked ``samples`` times in each position; by default 32.

    >>> from nimtris import Nim
    >>> odds(Nim(heaps=6), "random", "random").first_win_fraction
    Fraction(7, 12)
    """
    options |= {"by_heap": by_heap, "by_move": by_move, "by_length": by_length}
    rows = run("odds", game, _seats(first, second), options, progress, vary)
    if by_heap or by_move or by_length or vary or (first is None and second is None):
        return rows
    return rows._only_row()


def audit(
    game: Game,
    strategy: Strategies,
    *,
    vary: Vary = None,
    progress: Progress = None,
    **options: Option,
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
    return run("audit", game, [*with_labels(strategy)], options, progress, vary)


def tournament(
    game: Game,
    strategies: Strategies = (),
    *,
    vary: Vary = None,
    progress: Progress = None,
    **options: Option,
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
    return run("tournament", game, [*with_labels(strategies)], options, progress, vary)


def solve(game: Game, *, vary: Vary = None, progress: Progress = None, **options: Option) -> Rows:
    """Say who wins with best play, in how many plies, and by which moves.

    There is a row for each start, or with ``by_move`` for each start and legal move. A ply is one
    move by one player.

    >>> from nimtris import Nim
    >>> (row,) = solve(Nim(heaps=20))
    >>> row.value, row.best_moves
    ('win', '5')
    """
    return run("solve", game, [], options, progress, vary)


def replay(
    game: Game,
    first: Strategy | None = None,
    second: Strategy | None = None,
    *,
    progress: Progress = None,
    **options: Option,
) -> Rows:
    """Show one game that `simulate` plays with the same players and seed. Each move is a row.

    Give either its ``game_number``, counted from 1, or ``find``: ``"first-wins"``, ``"draw"`` or
    ``"second-wins"``, for the first of ``games`` games that ends so. If none does, this raises
    `GameNotFoundError`. Or give no players, and the ``moves`` of a game of your own.

    >>> from nimtris import Nim
    >>> [turn.position for turn in replay(Nim(heaps=4), "smart", "smart", game_number=1)]
    [4, 3, 2]
    """
    return run("replay", game, _seats(first, second), options, progress)


def compare(
    game: Game, a: Strategy, b: Strategy, *, progress: Progress = None, **options: Option
) -> Rows:
    """Give a row for each seat and position where two strategies differ, with the better one.

    >>> from nimtris import Nim
    >>> [(row.position, row.better) for row in compare(Nim(heaps=4), "smart", "dumb")]
    [(4, 'a')]
    """
    return run("compare", game, [(None, a), (None, b)], options, progress)


def count(game: Game, *, vary: Vary = None, progress: Progress = None, **options: Option) -> Rows:
    """Count the positions and the whole games. There is a row for each ply.

    >>> from nimtris import Tris
    >>> sum(row.distinct for row in count(Tris()))
    765
    """
    return run("count", game, [], options, progress, vary)


def bench(
    game: Game,
    strategies: Strategies = (),
    *,
    vary: Vary = None,
    progress: Progress = None,
    **options: Option,
) -> Rows:
    """Time the strategies' moves, and say how strong they are. There is a row for each."""
    return run("bench", game, [*with_labels(strategies)], options, progress, vary)


def export(game: Game, strategy: Strategy, *, progress: Progress = None, **options: Option) -> Rows:
    """Give a strategy as a policy table, which ``save("mine.csv")`` then writes.

    >>> from nimtris import Nim
    >>> export(Nim(heaps=4), "smart")[-1]
    Row(position=4, move=1, weight=1)
    """
    return run("export", game, [(None, strategy)], options, progress)


def _seats(
    first: Strategy | None, second: Strategy | None
) -> list[tuple[str | None, Strategy] | None]:
    return [None if strategy is None else (None, strategy) for strategy in (first, second)]


for _function in (simulate, odds, audit, tournament, solve, replay, compare, count, bench, export):
    list_keywords(_function)
