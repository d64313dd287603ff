"""Turns the results of `cargo bench` into reports/benchmarks.csv."""

import csv
import json
import os
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent

# What a group's throughput counts, where that is not games.
COUNTED = {"table rows": "rows", "bot requests": "requests"}


class Result(NamedTuple):
    group: str
    name: str
    value: float
    unit: str


def read(folder: Path) -> Result:
    """One benchmark's median, in the unit that suits its group."""
    about = json.loads((folder / "benchmark.json").read_text(encoding="utf-8"))
    estimates = json.loads((folder / "estimates.json").read_text(encoding="utf-8"))
    group, name = about["group_id"], about["function_id"]
    nanoseconds = estimates["median"]["point_estimate"]
    if about["throughput"] is None:
        return Result(group, name, nanoseconds / 1e6, "ms")
    count = about["throughput"]["Elements"]
    if group == "finder":
        return Result(group, name, nanoseconds / count, "ns per move")
    return Result(group, name, count / nanoseconds * 1e9, f"{COUNTED.get(group, 'games')} a second")


def three_digits(value: float) -> str:
    return f"{float(f'{value:.3g}'):.12g}"


def results_folder() -> Path:
    """Where criterion writes. Cargo runs it in ROOT, so a relative path starts there."""
    if "CRITERION_HOME" in os.environ:
        return ROOT / os.environ["CRITERION_HOME"]
    if "CARGO_TARGET_DIR" in os.environ:
        return ROOT / os.environ["CARGO_TARGET_DIR"] / "criterion"
    # Cargo's configuration can move the target folder too.
    command = ["cargo", "metadata", "--format-version", "1", "--no-deps"]
    try:
        metadata = subprocess.run(command, cwd=ROOT, capture_output=True, check=True).stdout
    except (OSError, subprocess.CalledProcessError):
        return ROOT / "target" / "criterion"
    return Path(json.loads(metadata)["target_directory"]) / "criterion"


def main() -> None:
    found = results_folder()
    results = sorted(read(path.parent) for path in found.glob("**/new/benchmark.json"))
    if not results:
        sys.exit(f"there are no results in {found}; run cargo bench first")
    baselines = {result.group: result.value for result in results if result.name == "baseline"}
    with open(ROOT / "reports" / "benchmarks.csv", "w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file, lineterminator="\n")
        writer.writerow(["group", "benchmark", "value", "unit", "times_baseline"])
        for group, name, value, unit in results:
            ratio = three_digits(value / baselines[group]) if group in baselines else ""
            writer.writerow([group, name, three_digits(value), unit, ratio])


if __name__ == "__main__":
    main()
