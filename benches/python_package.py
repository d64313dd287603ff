"""Times the Python package beside the command and OpenSpiel: python_package.py BINARY

Run it with a Python that has nimtris and open_spiel. For Linux.
"""

from __future__ import annotations

import math
import resource
import statistics
import subprocess
import sys
import time
from typing import Any, Callable

import pyspiel
from open_spiel.python import policy
from open_spiel.python.algorithms import expected_game_score

import nimtris

ROUNDS = 5
GAMES = "200M"
CALLS = 10_000


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def speed_ratio(ours: Callable[[], object], theirs: Callable[[], object], rounds: int) -> float:
    """How many times as fast ours is: the median, with the two timed in turn."""
    return statistics.median(seconds(theirs) / seconds(ours) for _ in range(rounds))


def simulate_to_command(binary: str) -> float:
    line = f"simulate tris --first weighted-product --games {GAMES} --threads 1".split()
    return speed_ratio(
        lambda: nimtris.simulate(nimtris.Tris(), "weighted-product", games=GAMES, threads=1),
        lambda: subprocess.run([binary, *line], check=True, capture_output=True),
        ROUNDS,
    )


def audit_milliseconds() -> float:
    first_free = nimtris.deterministic(lambda position: position.legal[0])
    times = [seconds(lambda: nimtris.audit(nimtris.Tris(), first_free)) for _ in range(ROUNDS)]
    return 1000 * statistics.median(times)


def by_number(position: nimtris.Position) -> dict[int, int]:
    """Each free cell weighs its own number."""
    return {cell: cell for cell in position.legal}


class ByNumber(policy.Policy):  # type: ignore[misc]  # OpenSpiel has no types.
    """The same policy, for OpenSpiel, whose cells count from 0."""

    def action_probabilities(self, state: Any, player_id: int | None = None) -> dict[int, float]:
        actions = state.legal_actions()
        total = sum(actions) + len(actions)
        return {action: (action + 1) / total for action in actions}


def odds_to_open_spiel() -> float:
    game = pyspiel.load_game("tic_tac_toe")
    scores: list[float] = []

    def ours() -> None:
        row = nimtris.odds(nimtris.Tris(), by_number, by_number, threads=1)
        scores.append(row.first_win_rate - row.second_win_rate)

    def theirs() -> None:
        policies = [ByNumber(game, [0, 1])] * 2
        scores.append(expected_game_score.policy_value(game.new_initial_state(), policies)[0])

    ratio = speed_ratio(ours, theirs, rounds=3)
    if not math.isclose(min(scores), max(scores), abs_tol=1e-9):
        sys.exit(f"the two disagree: {scores}")
    return ratio


def memory_growth() -> float:
    """Megabytes by which the peak grows over calls that each have rules of their own."""
    peaks = []
    for amounts in (range(2, 1_000), range(1_000, 1_000 + CALLS)):
        for most in amounts:
            nimtris.odds(nimtris.Nim(take=f"1..{most}", heaps=10), "smart", threads=1)
        peaks.append(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e6)
    return peaks[1] - peaks[0]


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    # This comes first, since a higher peak from other work would hide the growth.
    print(f"Growth over {CALLS:,} calls with new rules: {memory_growth():.1f} MB")
    print(f"simulate, to the command's rate: {simulate_to_command(sys.argv[1]):.2f}")
    print(f"Audit of a deterministic function, both seats: {audit_milliseconds():.1f} ms")
    print(f"Exact odds of a Python policy, to OpenSpiel's speed: {odds_to_open_spiel():.0f}")


if __name__ == "__main__":
    main()
