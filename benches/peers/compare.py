#!/usr/bin/env python3
"""Time nimtris and its peers on one thread, and print tables.

`3x3` is random against random Tris in Pgx and OpenSpiel, and `board-game` the same in that crate,
which Cargo must build. The others, on piles, larger boards and `mcts`, are against OpenSpiel.

Needs Python 3.11 or later and Cargo, on Linux or macOS. Exits with 1 if a contestant's results
disagree with the exact odds or with nimtris's, and with 2 if one cannot be installed or run.
"""

import argparse
import json
import os
import shlex
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from contestants import (
    HERE,
    MATCHUP,
    Contestant,
    build,
    install_python_peers,
    nimtris,
    output,
    python_peers,
    rust_peers,
)
from measure import Measurement, measure
from versus_open_spiel import GAMES, Comparison, compare_mcts, compare_random_games

MAX_DEVIATION = 5
COMPARISONS = ["3x3", "board-game", *GAMES, "mcts"]


def pin_to_one_cpu() -> None:
    """Keep this process and its children on one CPU, where the system allows it."""
    if sys.platform == "linux":
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})


def compare(
    binary: Path, folder: Path, chosen: list[str]
) -> tuple[list[Measurement], list[Comparison]]:
    """Install the peers that are needed in the folder, then make the chosen comparisons."""
    python = install_python_peers(folder)
    peers: list[Contestant] = []
    if "board-game" in chosen:
        peers += rust_peers(folder)
    if "3x3" in chosen:
        peers += python_peers(python)
    pin_to_one_cpu()

    measurements = []
    if peers:
        [odds] = json.loads(output(binary, "odds", *MATCHUP))
        for contestant in [nimtris(binary), *peers]:
            print(f"Timing {contestant.name}: {contestant.route}", file=sys.stderr)
            measurements.append(measure(contestant, odds))
    comparisons = []
    for name in chosen:
        if name in GAMES:
            print(f"Timing {name} against OpenSpiel", file=sys.stderr)
            comparisons.append(compare_random_games(binary, python, name))
        elif name == "mcts":
            print("Timing mcts against OpenSpiel", file=sys.stderr)
            comparisons.append(compare_mcts(binary, python))
    return measurements, comparisons


def print_comparisons(comparisons: list[Comparison]) -> None:
    """Print Markdown, with the median of the rounds' ratios and their range."""
    print("| Work | A second | nimtris | OpenSpiel | Ratio | Deviation (standard errors) |")
    print("|---|---|--:|--:|--:|---|")
    for row in comparisons:
        print(
            f"| {row.task} | {row.unit} "
            f"| {row.nimtris_speed / 1e6:,.2f}M | {row.open_spiel_speed / 1e6:,.3f}M "
            f"| {statistics.median(row.ratios):,.1f} "
            f"({min(row.ratios):,.1f} to {max(row.ratios):,.1f}) "
            f"| {row.deviation:.1f} from {row.checked_against} |"
        )


def disagreements(measurements: list[Measurement], comparisons: list[Comparison]) -> list[str]:
    """Return every sign that two sides did not do the same work."""
    found = []
    for measurement in measurements:
        if measurement.deviation > MAX_DEVIATION:
            contestant = measurement.contestant
            found.append(f"{contestant.name} disagrees with the exact odds ({contestant.route})")
    for row in comparisons:
        if row.deviation > MAX_DEVIATION:
            found.append(f"{row.task}: the results are too far from {row.checked_against}")
        if row.games_replayed_differently:
            game = row.games_replayed_differently[0]
            found.append(f"{row.task}: the game {game} goes otherwise in OpenSpiel")
    return found


def print_table(measurements: list[Measurement]) -> None:
    """Print Markdown, with ratios to the first measurement."""
    print(
        "| Engine | Route | Games a second | nimtris's ratio | Worst deviation (standard errors) |"
    )
    print("|---|---|--:|--:|--:|")
    for row in measurements:
        ratio = measurements[0].games_per_second / row.games_per_second
        note = " (mean return only)" if row.mean_only else ""
        print(
            f"| {row.contestant.name} | {row.contestant.route} "
            f"| {row.games_per_second / 1e6:,.2f}M | {ratio:,.1f} | {row.deviation:.1f}{note} |"
        )


def main() -> int:
    """Run the comparison and return the exit status."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--keep", type=Path, metavar="DIR", help="install the peers here, and reuse them if present"
    )
    parser.add_argument(
        "--nimtris", type=Path, metavar="PATH", help="time this binary instead of building one"
    )
    parser.add_argument(
        "--only",
        nargs="+",
        choices=COMPARISONS,
        default=COMPARISONS,
        help="the comparisons to make",
    )
    args = parser.parse_args()
    try:
        binary = args.nimtris or build(HERE.parents[1], "nimtris")
        with tempfile.TemporaryDirectory(prefix="nimtris-peers-") as temporary:
            folder = (args.keep or Path(temporary)).resolve()
            measurements, comparisons = compare(binary.resolve(), folder, args.only)
    except subprocess.CalledProcessError as error:
        print(f"{error.stderr}error: {shlex.join(error.cmd)} failed", file=sys.stderr)
        return 2
    except OSError as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    if measurements:
        print_table(measurements)
        print()
    if comparisons:
        print_comparisons(comparisons)
    wrong = disagreements(measurements, comparisons)
    for message in wrong:
        print(f"error: {message}", file=sys.stderr)
    return 1 if wrong else 0


if __name__ == "__main__":
    sys.exit(main())
