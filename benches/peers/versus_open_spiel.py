"""Time nimtris and OpenSpiel in turn at one task, and check that they do the same work."""

import json
import math
import statistics
import subprocess
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from contestants import HERE, output
from measure import ROUND_SECONDS, ROUNDS, Record, children_cpu_seconds

PLAYOUTS_PER_MOVE = 1_000
REPLAYED_GAMES = 2_000
RETURN_OF_RESULT = {"first-wins": 1, "draw": 0, "second-wins": -1}
RANDOM_PLAYERS = ("--first", "dumb", "--second", "dumb")
ONE_THREAD_JSON = ("--threads", "1", "--format", "json")

# Each game as nimtris and as OpenSpiel name it.
GAMES: dict[str, tuple[tuple[str, ...], str]] = {
    "piles": (("nim", "--piles", "1,3,5,7"), "nim(pile_sizes=1;3;5;7,is_misere=true)"),
    "large-piles": (
        ("nim", "--piles", "9,11,13,15,17,19"),
        "nim(pile_sizes=9;11;13;15;17;19,is_misere=true)",
    ),
    "5x5-line-4": (("tris", "--board", "5x5", "--line", "4"), "mnk(m=5,n=5,k=4)"),
    "4x4": (("tris", "--board", "4x4"), "mnk(m=4,n=4,k=4)"),
    "5x5": (("tris", "--board", "5x5"), "mnk(m=5,n=5,k=5)"),
}

# Plays a number of games. Its record has `games`, `cpu_seconds` and the first seat's `mean_return`.
Side = Callable[[int], Record]


@dataclass(frozen=True)
class Comparison:
    """Both sides' median speeds, the rounds' ratios, and how well the results agree."""

    task: str
    unit: str
    nimtris_speed: float
    open_spiel_speed: float
    ratios: list[float]
    checked_against: str
    deviation: float
    games_replayed_differently: list[str]


def games_for_a_round(side: Side, games: int) -> int:
    """Warm up with ever more games, until a round can be sized."""
    while (seconds := side(games)["cpu_seconds"]) < ROUND_SECONDS / 5:
        games *= 4
    return math.ceil(games / seconds * ROUND_SECONDS)


def take_turns(ours: Side, theirs: Side, least_games: int) -> list[tuple[Record, Record]]:
    """Alternate the sides, so that the machine's drift touches both alike."""
    our_games = games_for_a_round(ours, least_games)
    their_games = games_for_a_round(theirs, least_games)
    return [(ours(our_games), theirs(their_games)) for _ in range(ROUNDS)]


def distance_from_odds(record: Record, odds: Record) -> float:
    """Return how far a mean return is from the exact one, in standard errors."""
    mean = odds["first_win_rate"] - odds["second_win_rate"]
    variance = 1 - odds["draw_rate"] - mean**2
    return abs(record["mean_return"] - mean) / math.sqrt(variance / record["games"])


def distance_between(ours: Record, theirs: Record) -> float:
    """Return how far apart two mean returns are, in standard errors."""
    # One more game of the greatest variance keeps this above 0 where all results are alike.
    variance = 1 - ours["draw_rate"] - ours["mean_return"] ** 2 + 1 / ours["games"]
    error = math.sqrt(variance * (1 / ours["games"] + 1 / theirs["games"]))
    return abs(ours["mean_return"] - theirs["mean_return"]) / error


def summarise(
    task: str,
    unit: str,
    rounds: list[tuple[Record, Record]],
    odds: Record | None,
    games_replayed_differently: list[str],
) -> Comparison:
    """Compare the rounds. Each repeats the same seeded games, so the first shows the results."""
    our_speeds = [ours[unit] / ours["cpu_seconds"] for ours, _ in rounds]
    their_speeds = [theirs[unit] / theirs["cpu_seconds"] for _, theirs in rounds]
    if odds is None:
        deviation = distance_between(*rounds[0])
    else:
        deviation = max(distance_from_odds(record, odds) for record in rounds[0])
    return Comparison(
        task,
        unit,
        nimtris_speed=statistics.median(our_speeds),
        open_spiel_speed=statistics.median(their_speeds),
        ratios=[ours / theirs for ours, theirs in zip(our_speeds, their_speeds, strict=True)],
        checked_against="each other" if odds is None else "the exact odds",
        deviation=deviation,
        games_replayed_differently=games_replayed_differently,
    )


def exact_odds(binary: Path, game: tuple[str, ...]) -> Record | None:
    """Return the odds of random play, unless nimtris refuses the game as too large."""
    try:
        odds: Record = json.loads(output(binary, "odds", *game, *RANDOM_PLAYERS, "--format=json"))[
            0
        ]
    except subprocess.CalledProcessError as error:
        if "limit" in error.stderr:
            return None
        raise
    return odds


def replay(python: Path, their_game: str, records: str) -> list[str]:
    """Return those of nimtris's games that go otherwise in OpenSpiel."""
    script = HERE / "replay_in_open_spiel.py"
    different: list[str] = json.loads(output(python, script, their_game, stdin=records))
    return different


def compare_random_games(binary: Path, python: Path, name: str) -> Comparison:
    """Compare random against random in one of GAMES. nimtris is charged its whole process."""
    our_game, their_game = GAMES[name]
    options = [*our_game, *RANDOM_PLAYERS, *ONE_THREAD_JSON, "--games"]
    simulate: list[str | Path] = [binary, "simulate", *options]

    def ours(games: int) -> Record:
        start = children_cpu_seconds()
        [row] = json.loads(output(*simulate, str(games)))
        return {
            "cpu_seconds": children_cpu_seconds() - start,
            "games": games,
            "mean_return": (row["first_wins"] - row["second_wins"]) / games,
            "draw_rate": row["draws"] / games,
        }

    def theirs(games: int) -> Record:
        script = HERE / "time_open_spiel.py"
        record: Record = json.loads(output(python, script, their_game, str(games)))[0]
        return record

    different = replay(python, their_game, output(*simulate, str(REPLAYED_GAMES), "--per-game"))
    rounds = take_turns(ours, theirs, least_games=50_000)
    task = f"`{' '.join(our_game)}`, random v random"
    return summarise(task, "games", rounds, exact_odds(binary, our_game), different)


def compare_mcts(binary: Path, python: Path) -> Comparison:
    """Compare UCT with one rollout per playout and no solver, moving second against random."""
    players = ("--first", "random", "--second", f"mcts:{PLAYOUTS_PER_MOVE}")
    simulate = (binary, "simulate", "tris", *players, *ONE_THREAD_JSON, "--per-game", "--games")

    def ours(games: int) -> Record:
        start = children_cpu_seconds()
        rows = json.loads(output(*simulate, str(games)))
        seconds = children_cpu_seconds() - start
        # The second seat always has two cells or more to choose from, so it searches every move.
        searches = sum(len(row["moves"].split()) // 2 for row in rows)
        returns = [RETURN_OF_RESULT[row["result"]] for row in rows]
        return {
            "cpu_seconds": seconds,
            "games": games,
            "playouts": searches * PLAYOUTS_PER_MOVE,
            "mean_return": sum(returns) / games,
            "draw_rate": returns.count(0) / games,
        }

    def theirs(games: int) -> Record:
        script = HERE / "time_open_spiel_mcts.py"
        record: Record = json.loads(output(python, script, str(PLAYOUTS_PER_MOVE), str(games)))[0]
        return record

    different = replay(python, "tic_tac_toe", output(*simulate, "50"))
    rounds = take_turns(ours, theirs, least_games=25)
    return summarise(
        f"`tris`, random v mcts:{PLAYOUTS_PER_MOVE}", "playouts", rounds, None, different
    )
