"""The functions give the command's rows, and the package installs the command."""

import random
import shlex
import signal
import subprocess
import sys
import sysconfig
import time
from pathlib import Path

import pytest

import nimtris
from nimtris import Nim, Tris

COMMAND = str(Path(sysconfig.get_path("scripts")) / "nimtris")

SAME = {
    "simulate tris --games 5k --seed 7": lambda: nimtris.simulate(Tris(), games="5k", seed=7),
    "simulate nim --first smart": lambda: [nimtris.simulate(Nim(), "smart")],
    "simulate nim --heaps 5,9 --by-heap": lambda: nimtris.simulate(Nim(heaps=[5, 9]), by_heap=True),
    "simulate tris --second mcts:5 --per-game --games 20": lambda: nimtris.simulate(
        Tris(), second="mcts:5", per_game=True, games=20
    ),
    "odds nim --piles 1,3,5 --last wins": lambda: nimtris.odds(Nim(piles=[1, 3, 5], last="wins")),
    "odds tris --from X...O.... --by-move": lambda: nimtris.odds(
        Tris(start="X...O...."), by_move=True
    ),
    "odds nim --heaps 9 --first mcts:3": lambda: [nimtris.odds(Nim(heaps=9), "mcts:3")],
    "audit tris weighted-product": lambda: nimtris.audit(Tris(), "weighted-product"),
    "audit nim dumb --heaps 9 --mistakes --seat second": lambda: nimtris.audit(
        Nim(heaps=9), "dumb", mistakes=True, seat="second"
    ),
    "tournament tris --games 1000": lambda: nimtris.tournament(Tris(), games=1000),
    "tournament nim a=smart b=mcts:2 --heaps 9 --sampled --standings --games 99": lambda: (
        nimtris.tournament(
            Nim(heaps=9), {"a": "smart", "b": "mcts:2"}, sampled=True, standings=True, games=99
        )
    ),
    "solve nim --take 1..3 --by-move": lambda: nimtris.solve(Nim(take="1..3"), by_move=True),
    "solve tris --board 3x4": lambda: nimtris.solve(Tris(board=(3, 4))),
    "replay tris --game-number 1e12": lambda: nimtris.replay(Tris(), game_number=10**12),
    "replay tris --find draw": lambda: nimtris.replay(Tris(), find="draw"),
}


@pytest.mark.parametrize("line", SAME)
def test_a_function_gives_the_rows_of_its_command(line, command_rows):
    assert [dict(row) for row in SAME[line]()] == command_rows(*line.split())


@pytest.mark.parametrize(
    ("line", "status"),
    [("--version", 0), ("audit tris random", 1), ("odds chess", 2), ("odds nim --take 3", 2)],
)
def test_the_installed_command_has_the_exit_statuses(line, status):
    assert subprocess.run([COMMAND, *line.split()], capture_output=True).returncode == status


def test_the_installed_command_reads_its_own_arguments():
    done = subprocess.run([COMMAND, "odds", "nim", "smart"], capture_output=True, text=True)
    assert "name the players with --first and --second" in done.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="sends a Unix signal")
def test_ctrl_c_ends_the_command_and_removes_its_unfinished_file(tmp_path):
    line = [COMMAND, "simulate", "tris", "--games", "1e14", "--out", "rates.csv"]
    with subprocess.Popen(
        line,
        cwd=tmp_path,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        while not list(tmp_path.iterdir()) and process.poll() is None:
            time.sleep(0.01)
        process.send_signal(signal.SIGINT)
        assert (process.wait(), process.stderr.read()) == (130, b"")
    assert not list(tmp_path.iterdir())


def test_a_sampled_function_plays_the_games_of_a_bot_with_the_same_code(tmp_path, command_rows):
    bot = tmp_path / "guess.py"
    bot.write_text(
        "import random, sys\n"
        "for line in sys.stdin:\n"
        "    _, heap, seed = line.split()\n"
        "    random.seed(int(seed))\n"
        "    print(random.randint(1, int(heap) // 2), flush=True)\n"
    )

    def guess(position):
        return random.randint(1, position.heap // 2)

    name = "bot:" + shlex.join([sys.executable, str(bot)])
    expected = command_rows("simulate", "nim", "--first", name, "--games", "200")
    assert [dict(nimtris.simulate(Nim(), guess, games=200))] == expected
    assert [dict(nimtris.simulate(Nim(), name, games=200))] == expected


def test_a_script_runs_in_the_callers_interpreter_and_in_the_sandbox(tmp_path):
    script, outside = tmp_path / "own" / "mine.py", tmp_path / "outside.txt"
    script.parent.mkdir()
    script.write_text(
        "import sys\ndef computer_move(heap):\n"
        f"    assert sys.prefix == {sys.prefix!r}\n    open({str(outside)!r}, 'w')\n    return 1\n"
    )
    game = Nim(heaps=5)
    with pytest.raises(nimtris.StrategyError, match="--sandbox writes refused"):
        nimtris.audit(game, str(script))
    assert not outside.exists()
    assert nimtris.audit(game, str(script), sandbox="off")[0]["verdict"] == "beatable"
