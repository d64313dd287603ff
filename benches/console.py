"""Prints how soon an audit finds a first loss of a small Python console. For Linux.

An audit plays on after a loss, so its own time says too much. The time to the first loss is the
smallest --budget with which it is found, plus the time to stop. The target is 5 seconds.

Usage: console.py [NIMTRIS]. Without a binary, it builds the release one.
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


def audit(nimtris: Path, game: str, budget: float) -> tuple[bool, float]:
    """Whether a loss was found, and the seconds that the command took."""
    console = f"console:'{sys.executable}' examples/consoles/{game}.py"
    command = [str(nimtris), "audit", game, console, "--budget", str(budget)]
    began = time.perf_counter()
    done = subprocess.run(
        [*command, "--format", "json"], cwd=ROOT, capture_output=True, check=False
    )
    seconds = time.perf_counter() - began
    return any(row["losing_game"] for row in json.loads(done.stdout)), seconds


def seconds_to_first_loss(nimtris: Path, game: str) -> float:
    for budget in BUDGETS:
        has_lost, seconds = audit(nimtris, game, budget)
        if has_lost:
            return seconds
    raise SystemExit(f"no loss of examples/consoles/{game}.py was found")


def main() -> None:
    if len(sys.argv) > 1:
        nimtris = Path(sys.argv[1]).resolve()
    else:
        subprocess.run(["cargo", "build", "--release", "--locked"], cwd=ROOT, check=True)
        nimtris = ROOT / "target/release/nimtris"
    print("| Program | First loss, median s | Slowest s | Whole audit s |\n|---|--:|--:|--:|")
    for game in GAMES:
        times = [seconds_to_first_loss(nimtris, game) for _ in range(RUNS)]
        _, whole = audit(nimtris, game, 60)
        figures = f"{statistics.median(times):.2f} | {max(times):.2f} | {whole:.1f}"
        print(f"| `examples/consoles/{game}.py` | {figures} |", flush=True)


if __name__ == "__main__":
    main()
