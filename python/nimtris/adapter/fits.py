"""Judges whether the moves of a trial fit a reading: fully, with a few slips, or not at all."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from .games import Tris
from .options import Reading
from .slots import Doubt
from .trials import Score, Trial

MOST_TRIALS = 0.6  # The share of legal moves that a function with slips must reach.
CLEAR_LEAD = 0.15  # And its lead over any other meaning of its answers, and over blind luck.
FEWEST_OWN_MOVES = 12


class Fit(NamedTuple):
    cost: float
    reading: Reading
    trial: Trial
    score: Score
    marks: str = "XO"  # The seats that it can play, by their marks.
    doubts: Sequence[Doubt] = ()

    def only_hides_slips_of(self, plainer: Fit) -> bool:
        """Whether it makes nearly the same moves wherever the plainer reading's are legal."""
        is_legal = self.trial.game.is_legal
        theirs = plainer.trial.score(plainer.reading, plainer.trial.positions).moves
        legal = [position for position, move in theirs.items() if move and is_legal(position, move)]
        mine = self.trial.score(self.reading, legal).moves
        return sum(mine[position] == theirs[position] for position in legal) >= 0.9 * len(legal)

    def plays_like(self, other: Fit) -> bool:
        mine = self.trial.score(self.reading, self.trial.positions).moves
        theirs = other.trial.score(other.reading, other.trial.positions).moves
        return all(mine[position] == theirs[position] for position in mine.keys() & theirs.keys())


def in_own_games(fit: Fit, game: Tris) -> Fit:
    """The fit on the boards that the function itself would meet, in the seats that it can play."""
    scores = {mark: fit.trial.own_games(game, fit.reading, mark) for mark in "OX"}
    marks = "XO"
    if fit.reading["plays"] == "O" and scores["O"].is_full and not scores["X"].is_full:
        marks = "O"
    for mark, other in ("XO", "OX"):
        if scores[mark].is_full and scores[other].legal == 0:
            marks = mark
    moves = {position: move for mark in marks for position, move in scores[mark].moves.items()}
    score = Score(moves, sum(scores[mark].legal for mark in marks))
    if len(moves) < FEWEST_OWN_MOVES:
        score, marks = fit.score, fit.marks
    return fit._replace(cost=fit.cost + 0.5, score=score, marks=marks)


def beats_luck(fit: Fit) -> bool:
    """Whether its moves are legal more often than those of a function that cannot see the board."""
    if not isinstance(fit.trial.game, Tris):
        return True
    moves = {**fit.trial.score(fit.reading, fit.trial.positions).moves, **fit.score.moves}
    positions = [position for position, move in moves.items() if move]
    share = fit.trial.score(fit.reading, positions).share
    luck = sum(position.count(".") / len(position) for position in positions) / len(positions)
    return share >= luck + CLEAR_LEAD and fit.trial.heeds_the_position(fit.reading)


def judge(trial: Trial, meanings: list[tuple[float, Reading]], may_slip: bool) -> list[Fit]:
    """The meanings that fit fully. If there is none, all the others, best first."""
    fits = [
        Fit(cost, reading, trial, trial.score(reading, trial.positions))
        for cost, reading in meanings
    ]
    fits.sort(key=lambda fit: (-fit.score.share, fit.cost))
    game = trial.game
    if not fits:
        return []
    if any(fit.score.share >= MOST_TRIALS and fit.score.varies for fit in fits):
        # Beside a part that looks like a move, one that is always 1 is a score or a flag.
        fits = [
            fit for fit in fits if fit.score.varies or not fit.reading.keys() & {"item", "answer"}
        ]
    is_in_doubt = may_slip and not fits[0].score.is_full and fits[0].score.is_promising
    if isinstance(game, Tris) and is_in_doubt:
        unlike: list[Fit] = []
        for fit in fits:
            if all(fit.score.moves != other.score.moves for other in unlike):
                unlike.append(fit)
        fits = [in_own_games(fit, game) for fit in unlike[:2]]
        fits.sort(key=lambda fit: (-fit.score.share, fit.cost))
    return [fit for fit in fits if fit.score.is_full] or fits


def fits_but_for_slips(fits: list[Fit]) -> bool:
    """Whether the best of these meanings is legal on most trials, and clearly beats the others."""
    best = fits[0]
    rivals = [fit for fit in fits if fit.score.share > best.score.share - CLEAR_LEAD]
    rivals = [fit for fit in rivals if fit.cost <= best.cost and not fit.plays_like(best)]
    return best.score.share >= MOST_TRIALS and not rivals and beats_luck(best)
