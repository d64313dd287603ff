#!/usr/bin/env python3
"""Time random against random Tris in nimtris and its peers, on one thread, and print a table.

Needs Python 3.11 or later and Cargo, on Linux or macOS. Exits with 1 if a contestant's results
disagree with the exact odds, and with 2 if one cannot be installed or run.
"""

import argparse
import json
import os
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

from contestants import HERE, MATCHUP, build, nimtris, output, python_peers, rust_peers
from measure import Measurement, measure

MAX_DEVIATION = 5


def pin_to_one_cpu() -> None:
    """Keep this process and its children on one CPU, where the system allows it."""
    if sys.platform == "linux":
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})


def compare(binary: Path, folder: Path) -> list[Measurement]:
    """Install the peers in the folder, then measure nimtris and each of them in turn."""
    [odds] = json.loads(output(binary, "odds", *MATCHUP))
    contestants = [nimtris(binary), *rust_peers(folder), *python_peers(folder)]
    pin_to_one_cpu()
    measurements = []
    for contestant in contestants:
        print(f"Timing {contestant.name}: {contestant.route}", file=sys.stderr)
        measurements.append(measure(contestant, odds))
    return measurements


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
    args = parser.parse_args()
    try:
        binary = args.nimtris or build(HERE.parents[1], "nimtris")
        with tempfile.TemporaryDirectory(prefix="nimtris-peers-") as temporary:
            measurements = compare(binary.resolve(), (args.keep or Path(temporary)).resolve())
    except subprocess.CalledProcessError as error:
        print(f"{error.stderr}error: {shlex.join(error.cmd)} failed", file=sys.stderr)
        return 2
    except OSError as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    print_table(measurements)
    wrong = [row.contestant for row in measurements if row.deviation > MAX_DEVIATION]
    for each in wrong:
        print(f"error: {each.name} disagrees with the exact odds ({each.route})", file=sys.stderr)
    return 1 if wrong else 0


if __name__ == "__main__":
    sys.exit(main())
