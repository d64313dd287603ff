"""How good is this Nim or tic-tac-toe strategy, and where does it lose?

A strategy is any name that the ``nimtris`` command takes, or a function of a position:

>>> import nimtris
>>> @nimtris.deterministic
... def first_free(position):
...     return position.legal[0]
>>> nimtris.odds(nimtris.Tris(), first_free, "random").first_win_fraction
Fraction(25, 32)
>>> [row.verdict for row in nimtris.audit(nimtris.Tris(), first_free)]
['beatable', 'beatable']

A function may return one of three things:

- A list of moves, each as likely as any other.
- A dict of moves and their weights.
- A single move. That may be random, so the function is asked many times in each position, with
  ``random`` and ``numpy.random`` seeded anew each time. If it never varies, say so with
  `deterministic`.

The first two are exact, and are asked once in each position. A move is a cell counted from 1, a
number of marbles, or with piles a text such as ``"b3"``. The tuples ``(row, column)`` and
``(pile, amount)`` are moves too, with rows, columns and piles counted from 0.

Each function takes its command's flags as keywords, such as ``seed`` and ``move_timeout``, and its
own help lists them. The same seed gives the same games, here and in the command. All have one more:

progress
    ``True`` shows the progress of long work on standard error, and ``False`` does not. The
    default is to show it only in a notebook or at Python's prompt. A function is called with the
    title of the stage, the work done, and the work in all.
"""

from ._errors import Error, GameNotFoundError, InputError, StrategyError
from ._games import Game, Nim, Tris
from ._native import Position, __version__
from ._rows import Row, Rows
from ._strategies import Strategy, deterministic
from ._studies import (
    audit,
    bench,
    compare,
    count,
    export,
    odds,
    replay,
    simulate,
    solve,
    tournament,
)

__all__ = [
    "Error",
    "Game",
    "GameNotFoundError",
    "InputError",
    "Nim",
    "Position",
    "Row",
    "Rows",
    "Strategy",
    "StrategyError",
    "Tris",
    "__version__",
    "audit",
    "bench",
    "compare",
    "count",
    "deterministic",
    "export",
    "odds",
    "replay",
    "simulate",
    "solve",
    "tournament",
]
