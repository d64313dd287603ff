"""Time one contestant, and measure how far its results lie from the exact odds."""

import json
import math
import resource
from dataclasses import dataclass

from contestants import Contestant, output

ROUNDS = 3
ROUND_SECONDS = 1.5
RATE_OF_COUNT = {
    "first_wins": "first_win_rate",
    "draws": "draw_rate",
    "second_wins": "second_win_rate",
}

Record = dict[str, float]


@dataclass(frozen=True)
class Measurement:
    """A contestant's best speed and worst deviation, in standard errors, over its rounds."""

    contestant: Contestant
    games_per_second: float
    deviation: float
    mean_only: bool


def children_cpu_seconds() -> float:
    """Return the CPU time of all the child processes that have ended."""
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def play(contestant: Contestant, games: int) -> Record:
    """Play one round. A contestant that does not time itself is charged its whole process."""
    start = children_cpu_seconds()
    [record] = json.loads(output(*contestant.command, str(games)))
    return {"cpu_seconds": children_cpu_seconds() - start, **record}


def deviation(record: Record, odds: Record) -> float:
    """Return the worst distance of a round's results from the odds, in standard errors."""
    games = record["games"]

    def distance(seen: float, mean: float, variance: float) -> float:
        return abs(seen - mean) / math.sqrt(variance / games)

    if "mean_return" in record:
        mean = odds["first_win_rate"] - odds["second_win_rate"]
        return distance(record["mean_return"], mean, 1 - odds["draw_rate"] - mean**2)
    return max(
        distance(record[count] / games, odds[rate], odds[rate] * (1 - odds[rate]))
        for count, rate in RATE_OF_COUNT.items()
    )


def measure(contestant: Contestant, odds: Record) -> Measurement:
    """Warm up with ever more games until a round can be sized, then play the rounds."""
    games = 500_000
    while (warm_up := play(contestant, games))["cpu_seconds"] < ROUND_SECONDS / 10:
        games *= 8
    games = math.ceil(warm_up["games"] / warm_up["cpu_seconds"] * ROUND_SECONDS)
    rounds = [play(contestant, games) for _ in range(ROUNDS)]
    return Measurement(
        contestant,
        games_per_second=max(record["games"] / record["cpu_seconds"] for record in rounds),
        deviation=max(deviation(record, odds) for record in rounds),
        mean_only="mean_return" in warm_up,
    )
