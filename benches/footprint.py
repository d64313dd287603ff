"""Prints the time and peak memory of some commands, to show how they grow. For Linux."""

import subprocess
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

COMMANDS = [
    "report",
    "simulate tris --first weighted-product --games 1G",
    "simulate tris --first weighted-product --games 10G",
    "simulate nim --first smart --games 100M --heaps 10..10000",
    "simulate nim --first smart --games 100M --heaps 10..100000",
    "simulate nim --first smart --games 100M --heaps 10..1000000",
    "simulate nim --per-game --games 1M --format csv",
    "simulate nim --per-game --games 10M --format csv",
    "simulate nim --first smart --by-heap --games 1k --heaps 1..10000 --format csv",
    "simulate nim --first smart --by-heap --games 1k --heaps 1..100000 --format csv",
    "audit tris 'bot:python3 examples/bots/minimal.py'",
    "solve tris --board 4x4",
    "solve tris --board 5x5 --line 4 --by-move",
    "count tris --board 4x4",
    "odds tris --board 4x4 --first random --second random",
    "audit tris random --board 4x4",
]


def measure(command: str, folder: Path) -> tuple[float, float]:
    """Seconds and megabytes, by GNU time: the best of three runs."""
    figures = folder / "figures"
    out = folder if command == "report" else "/dev/null"
    line = f"env time -q -f '%e %M' -o '{figures}' target/release/nimtris {command} --out '{out}'"
    runs = []
    for _ in range(3):
        done = subprocess.run(line, shell=True, cwd=ROOT, stdout=subprocess.DEVNULL, check=False)
        if done.returncode > 1:
            raise SystemExit(f"{command} failed")
        seconds, kibibytes = figures.read_text(encoding="utf-8").split()
        runs.append((float(seconds), int(kibibytes) * 1024 / 1e6))
    return min(runs)


def main() -> None:
    subprocess.run(["cargo", "build", "--release", "--locked"], cwd=ROOT, check=True)
    print("| Command | Seconds | MB |\n|---|--:|--:|")
    with tempfile.TemporaryDirectory() as folder:
        for command in COMMANDS:
            seconds, megabytes = measure(command, Path(folder))
            print(f"| `{command}` | {seconds:.2f} | {megabytes:.0f} |", flush=True)


if __name__ == "__main__":
    main()
