"""Prints how soon an audit finds a first loss of a small Python console. For Linux.

An audit plays on after a loss, so its own time says too much. The time to the first loss is the
smallest --budget with which it is found, plus the time to stop.
"""

import json
import statistics
import subprocess
import sys
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
GAMES = ["nim", "tris"]
BUDGETS = [0.25, 0.5, 0.75, 1, 1.5, 2, 3, 4, 5, 10, 20]
RUNS = 5
TARGET_SECONDS = 5


def audit(game: str, budget: float) -> tuple[bool, float]:
    """Whether a loss was found, and the seconds that the command took."""
    console = f"console:'{sys.executable}' examples/consoles/{game}.py"
    command = ["target/release/nimtris", "audit", game, console, "--budget", str(budget)]
    began = time.perf_counter()
    done = subprocess.run(
        [*command, "--format", "json"], cwd=ROOT, capture_output=True, check=False
    )
    seconds = time.perf_counter() - began
    return any(row["losing_game"] for row in json.loads(done.stdout)), seconds


def seconds_to_first_loss(game: str) -> float:
    for budget in BUDGETS:
        has_lost, seconds = audit(game, budget)
        if has_lost:
            return seconds
    raise SystemExit(f"no loss of examples/consoles/{game}.py was found")


def main() -> None:
    subprocess.run(["cargo", "build", "--release", "--locked"], cwd=ROOT, check=True)
    print("| Program | First loss, median s | Slowest s | Whole audit s |\n|---|--:|--:|--:|")
    slowest = 0.0
    for game in GAMES:
        times = [seconds_to_first_loss(game) for _ in range(RUNS)]
        _, whole = audit(game, 60)
        figures = f"{statistics.median(times):.2f} | {max(times):.2f} | {whole:.1f}"
        print(f"| `examples/consoles/{game}.py` | {figures} |", flush=True)
        slowest = max(slowest, *times)
    if slowest > TARGET_SECONDS:
        raise SystemExit(f"the target of {TARGET_SECONDS} s was missed")


if __name__ == "__main__":
    main()
