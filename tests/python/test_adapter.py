"""The adapter and the example bots, driven over pipes as nimtris drives them."""

from __future__ import annotations

import importlib.util
import json
import os
import random
import shlex
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from textwrap import dedent
from unittest import mock

ROOT = Path(__file__).resolve().parents[2]
ADAPTER = "-madapter"  # As a package of its own, it needs no compiled module.
os.environ["PYTHONPATH"] = str(ROOT / "python" / "nimtris")
BOTS = ROOT / "examples" / "bots"

# Both sides can win at once in the first two, so the answers show who the function thinks it is.
TRIS = "tris XX.OO.... X 1\ntris XX.OO.X.. O 1\ntris X...O..OX X 1\n"
WIN_WIN_BLOCK = [3, 6, 2]
NIM = "nim 10 1\nnim 37 1\n"

# Win, else block, else the first free cell, on nine cells counted from 0.
BEST = """
LINES = [(0,1,2), (3,4,5), (6,7,8), (0,3,6), (1,4,7), (2,5,8), (0,4,8), (2,4,6)]
def best(cells, own, foe, blank):
    free = [i for i in range(9) if blank(cells[i])]
    for who in (own, foe):
        for line in LINES:
            rest = [i for i in line if cells[i] != who]
            if len(rest) == 1 and rest[0] in free:
                return rest[0]
    return free[0]
def as_o(cells):
    return best(cells, 'O', 'X', lambda c: c == ' ')
"""


def run(
    command: list[object], requests: str, folder: Path | None = None
) -> subprocess.CompletedProcess[str]:
    words = [sys.executable, *map(str, command)]
    return subprocess.run(
        words, input=requests, capture_output=True, text=True, timeout=300, cwd=folder
    )


def moves(result: subprocess.CompletedProcess[str]) -> list[int]:
    assert result.returncode == 0, result.stderr
    return [int(line) for line in result.stdout.splitlines()]


class Case(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory(prefix="my class ")
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.file = self.folder / "script.py"

    def adapt(self, code: str, options: str, requests: str) -> subprocess.CompletedProcess[str]:
        self.file.write_text(dedent(code), encoding="utf-8")
        return run([ADAPTER, self.file, "f", *shlex.split(options)], requests)

    def nim(self, code: str, expected: list[int], options: str = "") -> str:
        result = self.adapt(code, options, NIM)
        self.assertEqual(moves(result), expected, result.stderr)
        return result.stderr

    def tris(self, code: str, options: str = "", expected: list[int] = WIN_WIN_BLOCK) -> str:
        result = self.adapt(BEST + dedent(code), options, TRIS)
        self.assertEqual(moves(result), expected, result.stderr)
        return result.stderr

    def fails(self, code: str, remedy: str, options: str = "", requests: str = NIM) -> None:
        result = self.adapt((BEST if requests == TRIS else "") + dedent(code), options, requests)
        self.assertNotEqual(result.returncode, 0)
        self.assertEqual(result.stdout, "")
        self.assertIn(remedy, result.stderr)
        self.assertNotIn("adapter" + os.sep, result.stderr)


class OtherRules(Case):
    def test_piles_are_answered_with_a_letter_and_an_amount(self) -> None:
        result = self.adapt("def f(p): return p.index(max(p)), max(p)", "", "nim 1+3 1\n")
        self.assertEqual(result.stdout, "b3\n")

    def test_nine_cells_in_another_shape_are_refused(self) -> None:
        with mock.patch.dict(os.environ, NIMTRIS_RULES="board=1x9 line=3"):
            self.fails("def f(board): return as_o(board)", "a 3x3 board", requests=TRIS)

    def test_one_heap_plays_under_any_rules(self) -> None:
        with mock.patch.dict(os.environ, NIMTRIS_RULES="take=1..3 last=wins"):
            self.nim("def f(n): return n % 4", [2, 1])


class Loading(Case):
    def test_the_top_level_game_does_not_run(self) -> None:
        code = """
            import os
            def play(): os._exit(9)
            def f(n): return n // 2
            name = input()
            result = play()
            results = list(map(lambda _: play(), range(3)))
            later = [g() for g in [play]]
            if True: play()
            try: play()
            except ValueError: pass
            while True: pass
        """
        self.assertIn("lines 5, 6, 7, 8, 9, 10, 12", self.nim(code, [5, 18]))

    def test_plain_assignments_and_definitions_load(self) -> None:
        code = """
            import math, dataclasses
            from itertools import product
            INF = float('inf')
            A, B = 1, 2
            A += 1
            ROWS: list = [[' ' for _ in range(3)] for _ in range(3)]
            PAIRS = list(product('a b'.split(), repeat=int(math.sqrt(4))))
            if A == 2: C = 1
            @dataclasses.dataclass
            class Box:
                size: int
            boxed = lambda n: Box(n).size
            def f(n): return boxed(min(INF, A + B + C + len(ROWS) + len(PAIRS)))
        """
        self.nim(code, [12, 12])

    def test_missing_imports_matter_only_when_used(self) -> None:
        code = """
            import no_such_toolkit as tk
            try:
                import no_such_speedup as fast
            except ImportError:
                print('install it')
                fast = None
            root = tk.Tk()
            class App(tk.Frame): pass
            def f(n: tk.Size): return 2 if fast is None else 1
        """
        self.nim(code, [2, 2])
        self.fails("import no_such as m\ndef f(n): return m.g(n)", "No module named 'no_such'")

    def test_siblings_import_and_the_folder_stays_as_it_was(self) -> None:
        (self.folder / "rules.py").write_text("def half(n): return n // 2")
        code = "from rules import half\ndef f(n): return half(n)"
        self.nim(code, [5, 18])
        self.assertEqual({path.name for path in self.folder.iterdir()}, {"rules.py", "script.py"})
        self.assertEqual(self.file.read_text(), code)

    def test_a_skipped_assignment_names_its_line_and_remedies(self) -> None:
        code = "def make(): print(); return 3\nA = make()\nB = A + 1\ndef f(n): return B"
        self.fails(code, "--run-line 2")
        self.fails(code, "--set A=VALUE")
        self.nim(code, [4, 4], "--run-line 2")
        self.nim(code, [2, 2], "--set A=1")
        self.fails(code, "no top-level statement", "--run-line 40")

    def test_a_table_filled_by_a_skipped_loop_is_not_used_half_built(self) -> None:
        code = "T = []\nfor i in range(3): T.append(i)\ndef f(n): return 1 + len(T)"
        self.nim(code, [4, 4])
        code = code.replace("T.append(i)", "print(i); T.append(i)")
        self.fails(code, "--run-line 2")
        self.nim(code, [4, 4], "--run-line 2")

    def test_files_load_in_the_encodings_that_python_reads(self) -> None:
        code = "def f(n):\r\n    return ord('€') - 8360\r\n"
        for data in (code.encode("utf-8-sig"), f"# coding: cp1252\r\n{code}".encode("cp1252")):
            self.file.write_bytes(data)
            self.assertEqual(moves(run([ADAPTER, self.file, "f"], NIM)), [4, 4])

    def test_a_file_that_python_refuses_for_its_encoding_is_not_loaded(self) -> None:
        code = "def f(n):\n    pass\n    return ord('e') - 97\n"
        for name, data in [
            ("ansi.py", code.replace("'e'", "'è'").encode("cp1252")),
            ("marked.py", code.encode("utf-16")),
            ("unmarked.py", code.encode("utf-16-le")),
            ("unknown.py", f"# coding: klingon\n{code}".encode()),
            ("ansi.ipynb", '{"cells": [], "author": "Niccolò"}'.encode("cp1252")),
        ]:
            (self.folder / name).write_bytes(data)
            with self.subTest(name), mock.patch.dict(os.environ, NIMTRIS_GAME="nim"):
                described = json.loads(run([ADAPTER, name, "--describe"], "", self.folder).stdout)
                self.assertEqual(described["failure"], "not-loaded")
                self.assertRegex(described["message"], f"^{name} .*encoding.*save it as UTF-8$")

    def test_output_goes_to_standard_error_and_pauses_are_skipped(self) -> None:
        code = """
            import os, sys
            from time import sleep
            def f(n):
                print('thinking'); os.write(1, b'raw'); sleep(100)
                return 1 + len(sys.stdin.read())
        """
        self.assertIn("thinking\nraw", self.nim(code, [1, 1]))

    def test_input_stops_even_a_loop_that_swallows_errors(self) -> None:
        code = "def f(n):\n while True:\n  try: return int(input())\n  except: pass"
        self.fails(code, "line 3 calls input()")
        self.nim("def f(n):\n input('Press Enter')\n return 2", [2, 2], "--set input=str")

    def test_generators_are_seeded_from_each_request(self) -> None:
        requests = "nim 999 7\nnim 999 8\nnim 999 7\n"
        result = self.adapt("from random import *\ndef f(n): return randint(1, 499)", "", requests)
        self.assertEqual(moves(result), [random.Random(s).randint(1, 499) for s in (7, 8, 7)])
        own = "import random\nrng = random.Random()\ndef f(n): return rng.randint(1, 499)"
        first, second, third = moves(self.adapt(own, "", requests))
        self.assertTrue(first == third != second)

    @unittest.skipUnless(importlib.util.find_spec("numpy"), "numpy is not installed")
    def test_numpy_is_seeded_and_its_integers_are_moves(self) -> None:
        code = "import numpy as np\ndef f(n): return np.random.choice(np.arange(100))"
        self.assertEqual(moves(self.adapt(code, "", "nim 999 0\nnim 999 0\n")), [44, 44])
        code = "import numpy as np\nK = np.random.randint(100)\ndef f(n): return K"
        self.assertEqual(moves(self.adapt(code, "", "nim 999 0\nnim 999 1\n")), [44, 37])

    def test_broken_scripts_and_requests_are_explained(self) -> None:
        self.fails("def f(n:\n", "SyntaxError")
        self.fails("def g(n): return 1", "FUNCTION can be: g")
        self.fails("f = 3", "not a function")
        self.fails("def f(n): return n // 0", "line 1, in f")
        self.fails("def f(n): raise SystemExit(0)", "SystemExit")
        self.fails("def f(n): return 1", "'nim 37 1'", requests="chess e4\n")
        self.assertIn("No such file", run([ADAPTER, self.folder / "no.py", "f"], NIM).stderr)

    def test_messages_give_the_file_as_typed(self) -> None:
        typed = f"./{self.folder.name}/script.py"
        for code, message in [
            ("print()\ndef f(n): return 1", f"adapter: left out of {typed}: the statements at"),
            ("def f(n): return n // 0", f'File "{typed}", line 1, in f'),
            ("def f(n): return input()", f"adapter: {typed[2:]} line 1 calls input()"),
            ("def f(n:", f"adapter: {typed[2:]} line 1: SyntaxError"),
            ("", f"No such file or directory: '{typed}'"),
        ]:
            with self.subTest(message):
                self.file.write_text(code) if code else self.file.unlink()
                said = run([ADAPTER, typed, "f"], NIM, self.folder.parent).stderr
                self.assertIn(message, said)
                self.assertNotIn(str(self.folder), said)

    def test_shuffles_and_removals_do_not_reach_the_next_request(self) -> None:
        expected = []
        for seed in range(6):
            takes = list(range(1, 10))
            random.Random(seed).shuffle(takes)
            expected.append(takes[-1])
        requests = "".join(f"nim 99 {seed}\n" for seed in range(6))
        for code in [
            "T = list(range(1, 10))\ndef f(n): shuffle(T); return T[-1]",
            "T = list(range(1, 10))\ndef f(n): shuffle(T); return T.pop()",
            "T = [list(range(1, 10))]\ndef f(n): shuffle(T[0]); return T[0][-1]",
        ]:
            with self.subTest(code):
                result = self.adapt("from random import shuffle\n" + code, "", requests)
                self.assertEqual(moves(result), expected)

    def test_memos_and_tables_built_on_first_use_are_kept(self) -> None:
        code = """
            MEMO, GROWN, FILLED = {}, [], [0, 1, 0]
            def f(n):
                if not MEMO:
                    GROWN.append(2)
                    FILLED[2] = 1
                MEMO[n] = True
                return len(MEMO) + GROWN[0] + FILLED[2]
        """
        self.nim(code, [4, 5])

    def test_an_unknown_function_is_answered_with_functions_and_methods(self) -> None:
        code = "def g(): pass\nclass Game:\n def __init__(self): pass\n def h(self): pass"
        self.fails(code, "FUNCTION can be: g, Game.h\n")
        self.fails("n = 1", "defines no function")


class Nim(Case):
    def test_marbles_left_are_found_unless_the_user_or_the_script_says_taken(self) -> None:
        self.nim("def f(n): return n - 1", [1, 1])
        self.nim("def f(n): return n - 1\nwhile input(): n -= f(n)", [9, 36])
        self.nim("def f(n): return n - 1", [9, 36], "--returns taken")
        self.nim("def f(n): return n - 1", [1, 1], "--returns left")

    def test_a_global_heap_is_set_and_read_back(self) -> None:
        self.nim("marbles = int(input())\ndef f():\n global marbles\n marbles -= 2", [2, 2])
        self.fails("k = 5\ndef f(): return k // 2", "--global")
        self.nim("k = 5\ndef f(): return k // 2", [5, 18], "--global k")

    def test_extra_arguments_come_from_args(self) -> None:
        code = "HARD = 3\ndef f(level, n): return n // level"
        self.fails(code, "--args")
        self.fails(code, "not a list of Python arguments", "--args 'heap,,'")
        self.nim(code, [3, 12], "--args 'HARD, heap'")
        self.nim("def f(n, level=5): return n // level", [2, 7])

    def test_answers_are_not_rounded(self) -> None:
        self.nim("def f(n): return 4 / 2", [2, 2])
        self.fails("def f(n): return 2.5", "2.5 is not a move")
        self.fails("def f(n): return True", "True is not a move")
        self.fails("def f(n): pass", "None is not a move")

    def test_item_picks_the_move_from_a_larger_answer(self) -> None:
        self.nim("def f(n): return {'take': n // 2, 'sure': 1}", [5, 18])
        self.nim("def f(n): return {'take': 2}", [2, 2], "--item take")

    def test_a_method_can_be_the_function(self) -> None:
        self.file.write_text("class Bot:\n def move(self, n): return n // 3")
        self.assertEqual(moves(run([ADAPTER, self.file, "Bot().move"], NIM)), [3, 12])

    def test_a_heap_in_an_attribute_is_set_and_read_back(self) -> None:
        self.file.write_text("class G:\n pile = 9\n def f(self): self.pile -= self.pile // 3")
        self.assertEqual(moves(run([ADAPTER, self.file, "G().f"], NIM)), [3, 12])


class Tris(Case):
    def test_beside_a_computer_a_player_is_the_human(self) -> None:
        for human, computer in [("player", "computer"), ("me", "CPU"), ("symbol", "ai_symbol")]:
            with self.subTest(human):
                code = f"{human}, {computer} = 'X', 'O'\n"
                code += f"def f(b, {human}): return best(b, {computer}, {human}, str.isspace)"
                self.assertIn("--args 'board, other'", self.tris(code))
                self.tris(code, "--args 'board, other'")
        self.tris("AI = 'O'\ndef f(b, mark): return best(b, mark, 'XO'[mark == 'X'], str.isspace)")

    def test_the_arguments_follow_the_parameters(self) -> None:
        for parameters, offer in [
            ("board, computer, player", "board, mark, other"),
            ("player, computer, board", "other, mark, board"),
            ("board, computer, depth=1, player='X'", "board, mark, player=other"),
        ]:
            with self.subTest(parameters):
                code = f"def f({parameters}): return best(board, computer, player, str.isspace)"
                self.assertIn(f"--args '{offer}'", self.tris(code))
                self.tris(code, f"--args '{offer}'")

    def test_a_board_in_an_attribute_is_set_for_the_method(self) -> None:
        code = """
            class Game:
                def __init__(self): self.board = [' '] * 9; self.ai = 'O'
                def choose(self): return as_o(self.board)
                def place(self): self.board = [*self.board]; self.board[self.choose()] = 'O'
            def show(board): print(board)
            g = Game()
            print(g.board)
        """
        self.file.write_text(BEST + dedent(code))
        for method in ("Game().choose", "Game().place"):
            command: list[object] = [ADAPTER, self.file, method]
            for options in ([], ["--global", "self.board"]):
                self.assertEqual(moves(run([*command, *options], TRIS)), WIN_WIN_BLOCK)
        for name in ("board", "g.board", "self.bord"):
            result = run([*command, "--global", name], TRIS)
            self.assertEqual((result.returncode, result.stdout), (1, ""))
            self.assertIn(f"never reads {name}: use --args or --global self.board", result.stderr)

    def test_a_global_must_be_one_that_a_function_reads(self) -> None:
        code = "class S: t = [' '] * 9\nboard = [' '] * 9\ndef f(): return as_o(S.t)"
        self.assertIn("--global S.t", self.tris(code, "--plays O"))
        self.fails(code, "never reads self.t", "--plays O --global self.t", TRIS)
        self.tris(code, "--plays O --global S.t")

    def test_the_cs50_template_needs_no_option(self) -> None:
        code = '''
            X, O, EMPTY = "X", "O", None
            def initial_state():
                """
                A new board.
                """
                return [[EMPTY] * 3, [EMPTY] * 3, [EMPTY] * 3]
            def player(board): return X if sum(row.count(EMPTY) for row in board) % 2 else O
            def f(board):
                own = player(board)
                return divmod(best(sum(board, []), own, X if own == O else O, lambda c: not c), 3)
        '''
        self.assertIn("--plays both", self.tris(code))
        self.fails(code.replace("own = player(board)", "own = O"), "--plays", requests=TRIS)
        self.fails(code.replace("% 2", "> 9"), "--plays", requests=TRIS)

    def test_keys_written_as_text_are_not_taken_for_marks(self) -> None:
        new = dict.fromkeys("123456789", " ")
        code = f"board = {new}\ndef f(b): return min(k for k in b if b[k] == ' ')\n"
        self.assertEqual(moves(self.adapt(code + "board[f(board)] = 'O'", "", TRIS)), [3, 3, 2])

    def test_a_dict_has_the_keys_of_the_new_board_in_their_order(self) -> None:
        for keys in ("range(9)", "range(1, 10)", "'012345678'", "'789456123'"):
            with self.subTest(keys):
                new = f"board = {{key: ' ' for key in {keys}}}\n"
                new += f"def pick(b):\n assert list(b) == list({keys})\n"
                new += " return sorted(b)[as_o([b[key] for key in sorted(b)])]\n"
                self.tris(new + "def f(b): return pick(b)", "--plays O")
                self.tris(new + "def f(b): b[pick(b)] = 'O'")

    def test_marks_are_swapped_for_a_function_that_plays_one_side(self) -> None:
        self.assertIn("--plays O", self.tris("COMPUTER = 'O'\ndef f(b): return as_o(b)"))
        code = """
            def f(b): return best(b, 'X', 'O', lambda c: c == ' ')
            while True:
                cell = f(b)
                print(cell)
                b[cell] = 'X'
        """
        self.assertIn("--plays X", self.tris(code))

    def test_an_unknown_side_is_asked_for(self) -> None:
        code = BEST.replace("own", "p").replace("foe", "q") + "def f(b): return as_o(b)"
        self.assertIn("--plays O\nadapter:     --plays X", self.adapt(code, "", TRIS).stderr)
        self.assertEqual(moves(self.adapt(code, "--plays O", TRIS)), WIN_WIN_BLOCK)

    def test_a_function_that_counts_marks_is_not_swapped_on_a_guess(self) -> None:
        code = """
            COMPUTER = 'O'
            def f(b): return best(b, *('XO' if b.count('X') == b.count('O') else 'OX'), str.isspace)
        """
        self.fails(code, "--plays both", requests=TRIS)
        self.tris(code, "--plays both")

    def test_a_global_board_goes_with_a_mark_and_a_default_argument(self) -> None:
        code = """
            board, player, depth = [' '] * 9, 'X', 1
            def f(player, depth=0):
                return depth + best(board, player, 'O' if player == 'X' else 'X', str.isspace)
        """
        self.tris(code)

    def test_blocking_before_winning_is_not_mended(self) -> None:
        self.tris("AI = 'X'\ndef f(b): return as_o(b)", expected=[6, 3, 2])

    def test_a_function_that_ignores_marks_needs_no_option(self) -> None:
        result = self.adapt("def f(b): return b.index('.')", "", TRIS)
        self.assertEqual(moves(result), [3, 3, 2])

    def test_the_mark_can_be_an_argument(self) -> None:
        self.tris("def f(mark, b, opponent): return best(b, mark, opponent, str.isspace)")
        code = "def f(b, p, q, depth): return best(b, p, q, str.isspace)"
        self.fails(code, "--args", requests=TRIS)
        self.tris(code, "--args 'board, mark, other, depth=2'")

    def test_every_shape_is_guessed_or_named(self) -> None:
        for shape, new, cells, first in [
            ("list", "[' '] * 9", "b[:] + []", 0),
            ("string", "' ' * 9", "b.upper()", 0),
            ("grid", "[[' '] * 3 for _ in range(3)]", "sum(b, [])", 0),
            ("padded", "['#'] + [' '] * 9", "b[1:]", 1),
            ("dict", "{i: ' ' for i in range(1, 10)}", "list(b.values())", 1),
        ]:
            with self.subTest(shape):
                code = f"def f(b): return as_o({cells}) + {first}\n"
                said = self.tris(f"{code}def main():\n board = {new}", "--plays O")
                self.assertIn(f"--board {shape}", said)
                self.tris(code, f"--plays O --board {shape}")

    def test_every_empty_cell_is_guessed_or_named(self) -> None:
        for option, new in [
            *((f"'{text}'", f"['{text}'] * 9") for text in (" ", ".", "", "-")),
            ("None", "[None] * 9"),
            ("0", "[0] * 9"),
            ("1..9", "list(range(1, 10))"),
            ("0..8", "list(range(9))"),
            ("123456789", "[str(i + 1) for i in range(9)]"),
        ]:
            with self.subTest(option):
                code = f"def f(b): return best(b, 'O', 'X', lambda c: c in {new})\n"
                self.tris(f"{code}board = {new}", "--plays O --marks X O")
                self.tris(code, f"--plays O --marks X O --empty {option}")

    def test_an_unclear_board_is_asked_for(self) -> None:
        self.fails("def f(b): return b[0] == '-'", "--empty", requests=TRIS)
        self.fails("def f(b): pass\nb = ' ' * 9\nb = [' '] * 9", "--board", requests=TRIS)
        self.fails("def f(b): pass", "different", "--marks X X", TRIS)

    def test_numeric_marks_are_found_or_named(self) -> None:
        code = "board = [0] * 9\ndef f(b, player): return best(b, player, -player, lambda c: not c)"
        self.assertIn("--marks 1 -1", self.adapt(BEST + code, "", TRIS).stderr)
        self.tris(code, "--marks 1 -1")
        self.tris(code + "\nX, O = 1, -1")

    def test_every_way_to_count_cells_is_guessed_or_named(self) -> None:
        for answer, first in [
            ("i", 0),
            ("i + 1", 1),
            ("str(i + 1)", 1),
            ("divmod(i, 3)", 0),
            ("[i // 3 + 1, i % 3 + 1]", 1),
        ]:
            with self.subTest(answer):
                code = f"def f(b):\n i = as_o(b)\n return {answer}"
                self.assertIn(f"--cells {first}", self.tris(code, "--plays O"))
                self.tris(code, f"--plays O --cells {first}")

    def test_a_score_and_move_is_not_read_as_a_row_and_column(self) -> None:
        self.assertIn("--item 1", self.tris("def f(b): return 0, as_o(b)", "--plays O"))
        self.tris("def f(b): return 0, as_o(b)", "--plays O --item 1")

    def test_illegal_moves_stay_illegal(self) -> None:
        self.tris("def f(b): return 4 if b.count(' ') > 3 else as_o(b)", "--plays O", [5, 5, 5])
        self.tris("def f(b): return 0, 5", "--plays O --cells 0 --empty ' '", [10, 10, 10])
        self.tris("def f(b): b[b.index('X')] = 'O'", expected=[4, 1, 5])
        self.tris("def f(b): return as_o(b) + 1\nb[f(b)] = 'O'", expected=[4, 7, 3])

    def test_a_mark_placed_on_the_board_is_the_move(self) -> None:
        self.assertIn("--plays O", self.tris("def f(b): b[as_o(b)] = 'O'"))
        self.tris("def f(b):\n i = as_o(b)\n return b[:i] + 'O' + b[i + 1:]", "--board string")

    def test_a_wrong_change_to_the_board_is_an_error(self) -> None:
        self.fails("def f(b): pass", "changed 0 cells", "--plays O", TRIS)
        self.fails("def f(b): b[7] = b[8] = 'O'", "changed 2 cells", "--plays O", TRIS)
        self.fails("def f(b): b[8] = 'X'", "--plays", "--plays O", TRIS)

    def test_a_global_board_is_set_for_the_function_and_its_helpers(self) -> None:
        self.tris("board = [' '] * 9\ndef f(): board[as_o(board)] = 'O'")
        self.tris(
            "board = [' '] * 9\ndef g(): return as_o(board)\ndef f(b): return g()", "--plays O"
        )
        self.tris("t = [' '] * 9\ndef f(): return as_o(t)", "--plays O")
        self.tris("t = [' '] * 9\ndef f(): return as_o(t)", "--plays O --global t")

    def test_guesses_do_not_depend_on_the_first_request(self) -> None:
        command: list[object] = [ADAPTER, BOTS / "my_tris.py", "computer_move"]
        requests = [f"tris ....X.... O {seed}\n" for seed in range(8)] + ["tris ......... X 1\n"]
        forward, backward = run(command, "".join(requests)), run(command, "".join(requests[::-1]))
        self.assertEqual(moves(forward), moves(backward)[::-1])
        self.assertEqual(forward.stderr, backward.stderr)


class Examples(unittest.TestCase):
    def test_my_tris_wins_and_blocks_from_either_seat(self) -> None:
        result = run([ADAPTER, BOTS / "my_tris.py", "computer_move"], TRIS)
        self.assertEqual(moves(result), WIN_WIN_BLOCK)

    def test_my_nim_misses_only_the_target_31(self) -> None:
        command: list[object] = [ADAPTER, BOTS / "my_nim.py", "computer_move", "--returns", "left"]
        heaps = [heap for heap in range(2, 101) if heap & (heap + 1)]
        taken = moves(run(command, "".join(f"nim {heap} {heap}\n" for heap in heaps)))
        missed = {h for h, take in zip(heaps, taken) if (h - take) & (h - take + 1)}
        self.assertTrue(missed and missed <= set(range(32, 63)))

    def test_minimal_plays_every_legal_move_and_no_other(self) -> None:
        for position, legal in [("nim 9", {1, 2, 3, 4}), ("tris XX.OO.X.. O", {3, 6, 8, 9})]:
            requests = "".join(f"{position} {seed}\n" for seed in range(60))
            self.assertEqual(set(moves(run([BOTS / "minimal.py"], requests))), legal)

    def test_double_take_is_smart_but_doubles_from_lost_heaps(self) -> None:
        bot: list[object] = [BOTS / "double_take.py"]
        self.assertEqual(moves(run(bot, "nim 2 1\n" + NIM)), [1, 3, 6])
        requests = "".join(f"nim 7 {seed}\n" for seed in range(60))
        self.assertEqual(set(moves(run(bot, requests))), {2, 4, 6})


if __name__ == "__main__":
    unittest.main()
