"""Times `nimtris grade` on made-up classes of small Python functions: grade.py NIMTRIS [SIZE]...

The sizes are 30 and 300 unless others are given. It fails if any function gets the wrong verdict.
"""

import csv
import subprocess
import sys
import tempfile
import time
from pathlib import Path

NIM = """\
import random

def computer_move(marbles):
    take = marbles + 1 - 2 ** (marbles.bit_length() - 1)
    anything = random.randint(1, marbles // 2)
"""

TRIS = """\
import functools
import random

LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]

def put(cells, cell, mark):
    return cells[:cell] + mark + cells[cell + 1:]

def has_won(cells, mark):
    return any(cells[a] == cells[b] == cells[c] == mark for a, b, c in LINES)

@functools.lru_cache(maxsize=None)
def worth(cells, mark, other):
    if has_won(cells, other):
        return -1
    after = [put(cells, cell, mark) for cell in range(9) if cells[cell] == " "]
    return max((-worth(board, other, mark) for board in after), default=0)

def computer_move(board, mark):
    cells, other = "".join(board), "O" if mark == "X" else "X"
    free = [cell for cell in range(9) if cells[cell] == " "]
"""

BEST_CELLS = """\
    worths = {cell: -worth(put(cells, cell, mark), other, mark) for cell in free}
    best = [cell for cell in free if worths[cell] == max(worths.values())]
"""

WIN_OR_BLOCK = """\
    for player in (mark, other):
        for cell in free:
            if has_won(put(cells, cell, player), player):
                return cell
"""

# For each game: the right verdict, and the script. A class has equally many of each.
SCRIPTS = {
    "nim": [
        ("no-loss-found", NIM + "    return take if take <= marbles // 2 else 1\n"),
        ("no-loss-found", NIM + "    return take if take <= marbles // 2 else anything\n"),
        ("beatable", NIM + "    return take if take <= min(marbles // 2, 20) else anything\n"),
        ("beatable", NIM + "    return anything\n"),
        ("illegal", NIM + "    return take\n"),
    ],
    "tris": [
        ("no-loss-found", TRIS + BEST_CELLS + "    return best[0]\n"),
        ("no-loss-found", TRIS + BEST_CELLS + "    return random.choice(best)\n"),
        ("beatable", TRIS + WIN_OR_BLOCK + "    return random.choice(free)\n"),
        ("beatable", TRIS + WIN_OR_BLOCK + "    return 4 if 4 in free else free[0]\n"),
        ("beatable", TRIS + "    return random.choice(free)\n"),
    ],
}


def seconds_to_grade(nimtris: str, game: str, size: int) -> float:
    with tempfile.TemporaryDirectory() as scratch:
        folder, out = Path(scratch, "class"), Path(scratch, "grades")
        folder.mkdir()
        expected = {}
        for number in range(size):
            verdict, script = SCRIPTS[game][number % len(SCRIPTS[game])]
            expected[f"student{number}"] = verdict
            (folder / f"student{number}.py").write_text(script, encoding="utf-8")

        began = time.perf_counter()
        command = [nimtris, "grade", game, str(folder), "--out", str(out)]
        subprocess.run(command, check=True, capture_output=True)
        seconds = time.perf_counter() - began

        with open(out / "grades.csv", encoding="utf-8", newline="") as file:
            rows = list(csv.DictReader(file))
    if {row["student"]: row["verdict"] for row in rows} != expected:
        wrong = [row for row in rows if row["verdict"] != expected.get(row["student"])]
        sys.exit(f"{game}: {len(rows)} rows for {size} students, and these are wrong: {wrong[:3]}")
    return seconds


def main() -> None:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    print("game,submissions,seconds")
    for size in [int(size) for size in sys.argv[2:]] or [30, 300]:
        for game in SCRIPTS:
            print(f"{game},{size},{seconds_to_grade(sys.argv[1], game, size):.1f}", flush=True)


if __name__ == "__main__":
    main()
