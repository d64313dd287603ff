"""How the adapter reads a script, as `nimtris audit GAME FILE.py` has it do."""

from __future__ import annotations

import json
import os
import shlex
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from textwrap import dedent

PACKAGE = Path(__file__).resolve().parents[2] / "python" / "nimtris"

# Win, else block, else the first free cell. No name in it says whose mark is whose.
RULES = """
LINES = [(0,1,2), (3,4,5), (6,7,8), (0,3,6), (1,4,7), (2,5,8), (0,4,8), (2,4,6)]
def _best(cells, p, q, gap=' '):
    for who in (p, q):
        for line in LINES:
            rest = [i for i in line if cells[i] != who]
            if len(rest) == 1 and cells[rest[0]] == gap:
                return rest[0]
    return list(cells).index(gap)
"""
# Both sides can win at once in the first two, so the answers show who the function thinks it is.
BOARDS = ["tris XX.OO.... X 1", "tris XX.OO.X.. O 1", "tris X...O..OX X 1"]
WIN_WIN_BLOCK = ["3", "6", "2"]
SOUND = "n + 1 - (1 << (n.bit_length() - 1))"


class Case(unittest.TestCase):
    game = "nim"
    rules = ""
    start = "30"

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.name = "script.py"

    def adapter(self, words, requests=()):
        variables = {"NIMTRIS_GAME": self.game, "NIMTRIS_RULES": self.rules}
        variables.update(NIMTRIS_START=self.start, PYTHONPATH=str(PACKAGE))
        return subprocess.run(
            [sys.executable, "-m", "adapter", self.name, *words],
            input="".join(f"{request}\n" for request in requests),
            capture_output=True,
            encoding="utf-8",
            cwd=self.folder,
            env={**os.environ, **variables},
            timeout=300,
        )

    def describe(self, code, options=""):
        code = (RULES if "_best" in code else "") + dedent(code)
        (self.folder / self.name).write_text(code, encoding="utf-8")
        return json.loads(self.adapter([*shlex.split(options), "--describe"]).stdout)

    def answers(self, code, requests, options=""):
        description = self.describe(code, options)
        self.assertIn("read_as", description, description)
        self.read_as = shlex.join(description["read_as"])
        self.played = self.adapter([*description["read_as"], "--as-given"], requests)
        return self.played.stdout.split()

    def refusal(self, code, options="", failure="not-understood"):
        description = self.describe(code, options)
        self.assertEqual(description.get("failure"), failure, description)
        offers = [shlex.join(words) for words in description.get("offers", [])]
        return "\n    ".join([description["message"], *offers])


class Nim(Case):
    def takes(self, code, options=""):
        return self.answers(code, ["nim 10 1", "nim 20 1"], options)

    def test_a_mode_is_asked_for_and_each_offer_works(self):
        code = "def pick(level, n):\n return n // 2 if level == 'hard' else 1"
        offers = [line.strip() for line in self.refusal(code).splitlines()[2:]]
        self.assertEqual([self.takes(code, offer) for offer in offers], [["5", "10"], ["1", "1"]])

    def test_the_last_branch_of_a_mode_is_offered_by_its_own_name(self):
        code = (
            "LEVELS = ['easy', 'hard']\ndef pick(level, n): return 1 if level == 'easy' else n // 2"
        )
        self.assertTrue(self.refusal(code).endswith("""--args '"hard", heap'"""))

    def test_a_mode_that_the_person_types_is_asked_for(self):
        code = "level = 1\nlevel = int(input())\ndef pick(n): return n // 2 if level == 2 else 1"
        self.assertIn("--set level=2", self.refusal(code))

    def test_what_is_drawn_while_loading_is_drawn_for_each_move(self):
        body = "n // 2 if {} else 1"
        for code in [
            f"coin = random.random()\nbold = coin < 0.5\ndef f(n): return {body.format('bold')}",
            f"def f(n, bold=random.random() < 0.5): return {body.format('bold')}",
            f"T = [0, 1]\nrandom.shuffle(T)\ndef f(n): return {body.format('T[0]')}",
            f"class R:\n bold = random.randrange(2)\n def f(s, n): return {body.format('s.bold')}",
            "class R:\n def __init__(self): self.bold = random.SystemRandom().randrange(2)\n"
            f" def f(self, n): return {body.format('self.bold')}",
        ]:
            with self.subTest(code):
                requests = [f"nim 10 {seed}" for seed in range(60)]
                self.assertEqual(set(self.answers(f"import random\n{code}", requests)), {"1", "5"})

    def test_a_mode_that_is_drawn_on_first_use_and_kept_is_refused(self):
        code = """
            import functools, random
            @functools.cache
            def is_bold(): return random.random() < 0.5
            def move(n): return n // 2 if is_bold() else 1
        """
        self.assertIn("drew in earlier calls", self.refusal(code))

    def test_questions_that_arise_in_only_one_mode_come_in_the_same_message(self):
        code = """
            level, share = 'easy', 2
            def menu():
                global level, share
                level, share = 'hard', 3
            def move(n): return 1 if level == 'easy' else max(1, n // share)
        """
        message = self.refusal(code)
        self.assertIn("""--set 'level="hard"'""", message)
        self.assertIn("--set share=3", message)

    def test_what_a_neighbour_draws_is_refused(self):
        (self.folder / "mood.py").write_text("import random\nbold = random.random() < 0.5")
        code = "from mood import bold\ndef f(n): return n // 2 if bold else 1"
        self.assertIn("bold, which a module beside it draws", self.refusal(code))

    def test_an_answer_is_not_remembered_if_chance_comes_from_elsewhere(self):
        code = "import os\ndef f(n): return 1 + os.urandom(1)[0] % 2 * (n > 3)"
        self.assertEqual(set(self.answers(code, ["nim 10 1"] * 60)), {"1", "2"})

    def test_a_function_that_the_game_only_computes_with_is_not_audited_unasked(self):
        for use in [
            "most = half(n)\n n -= random.randint(1, most)",
            f"if smart:\n  take = {SOUND}\n else:\n  take = half(n)\n n -= take",
        ]:
            with self.subTest(use):
                code = f"def half(n): return n // 2\nwhile True:\n {use}\n n -= int(input())"
                self.assertIn("does not just play what a function answers", self.refusal(code))

    def test_of_two_strategies_neither_is_chosen_for_the_user(self):
        code = "def easy_move(n): return 1\ndef hard_move(n): return n // 2"
        self.assertIn("easy_move\n    hard_move", self.refusal(code))

    def test_a_function_with_slips_is_not_replaced_by_its_sound_helper(self):
        code = "def one(n): return 1\ndef move(n): return n if n == 10 else one(n)"
        self.assertEqual(self.takes(code), ["10", "1"])

    def test_marbles_left_with_slips_get_no_verdict_unasked(self):
        code = "def f(n): return 0 if n == 10 else n - 1"
        self.assertIn("f --args heap --returns left", self.refusal(code))
        self.assertEqual(self.takes(code, "--returns left"), ["10", "1"])

    def test_a_reading_that_only_hides_a_slip_is_not_taken(self):
        self.assertEqual(self.takes("def f(heap): return 7 if heap == 10 else 1"), ["7", "1"])

    def test_a_reading_given_in_full_stands_however_illegal(self):
        code = "def other(n): return n"
        self.refusal(code, "other")
        self.assertEqual(self.takes(code, "other --args heap --returns taken"), ["10", "20"])

    def test_taken_and_left_are_asked_for_where_both_are_legal(self):
        self.rules = "take=any last=loses"
        self.assertIn("--returns left", self.refusal("def f(n): return n - 1"))

    def test_the_limit_follows_the_rules(self):
        self.rules = "take=1..4 last=wins"
        self.assertEqual(self.takes("def f(m, n): return min(n, m)"), ["4", "4"])

    def test_a_function_of_the_opponents_last_move_is_refused(self):
        self.rules = "take=1..3 last=wins"
        self.assertIn("no way to call", self.refusal("def reply(taken): return 4 - taken"))

    def test_every_way_to_name_a_move_on_piles_is_read(self):
        self.rules, self.start = "take=any last=wins", "3+4+5"
        for ending in [
            "return i, k",
            "return i + 1, k",
            "return k, i",
            "return 'abc'[i], k",
            "piles[i] -= k",
            "return [p - k * (j == i) for j, p in enumerate(piles)]",
        ]:
            with self.subTest(ending):
                code = f"def f(piles):\n k = max(piles)\n i = piles.index(k)\n {ending}"
                self.assertEqual(self.answers(code, ["nim 1+4+2 1"]), ["b4"])

    def test_a_learner_is_never_audited_untrained(self):
        learner = """
            import random
            class Agent:
                def __init__(self): self.q = {}
                def choose(self, n): return self.q.get(n, 1)
            def practise(agent):
                for n in range(2, 31): agent.q[n] = n // 2 + random.randrange(1)
        """
        code = dedent(learner) + "def train(games):\n a = Agent()\n practise(a)\n return a"
        self.assertIn("'script.py:train(10000).choose'", self.refusal(code))
        self.assertEqual(self.takes(code, "'train(10000).choose'"), ["5", "10"])
        self.assertIn("trained once, with seed 0", self.played.stderr)
        code = dedent(learner) + "pupil = Agent()\npractise(pupil)"
        self.assertIn("pupil.choose --run-line 8 --run-line 9", self.refusal(code))
        self.assertEqual(self.takes(code, "pupil.choose --run-line 9"), ["5", "10"])
        self.refusal(code, "--run-line 9")

    def test_failures_are_told_apart(self):
        self.assertIn(
            "no_such", self.refusal("import no_such\ndef f(n): no_such.g(n)", "", "not-loaded")
        )
        self.assertIn("Python 2", self.refusal("print 'hello'", "", "not-loaded"))
        self.assertIn("line 1", self.refusal("def f(n): return n // 0", "", "crashed"))
        self.assertIn("line 2", self.refusal("def f(n):\n while n: pass", "", "timed-out"))
        code = "while True:\n try: n = int(input())\n except: pass"
        self.assertIn("no function that chooses a move", self.refusal(code))

    def test_a_function_that_nobody_named_writes_no_file(self):
        code = "def keep(n): open('kept', 'w').write('1')\ndef f(n): return 1"
        self.assertEqual(self.takes(code), ["1", "1"])
        self.assertFalse((self.folder / "kept").exists())

    def test_a_notebook_is_read_without_its_commands_and_its_last_definition_counts(self):
        self.name = "script.ipynb"
        sources = [
            "%pip install x\n!ls",
            "def f(n): return 1",
            "f?",
            "def f(n):\n\u00a0return n // 2",
        ]
        cells = [{"cell_type": "code", "source": source} for source in sources]
        self.assertEqual(self.takes(json.dumps({"cells": cells})), ["5", "10"])
        self.assertIn("not a Jupyter notebook", self.refusal("[]", "", "not-loaded"))


class Tris(Case):
    game = "tris"
    start = "......... X"

    def plays_well(self, code, options=""):
        self.assertEqual(self.answers(code, BOARDS, options), WIN_WIN_BLOCK, self.played.stderr)

    def test_a_function_that_is_given_a_mark_may_still_play_one_side(self):
        code = "def move(board, player):\n print(player)\n return _best(board, 'O', 'X')"
        self.assertIn("Which mark does it play?", self.refusal(code))
        self.plays_well(code, "--plays O")

    def test_the_side_is_found_from_the_test_round_the_call(self):
        self.plays_well("""
            def move(board): return _best(board, 'X', 'O')
            while True:
                cell = int(input()) if turn == 'O' else move(board)
        """)

    def test_the_side_is_found_from_the_mark_placed_with_the_answer(self):
        self.plays_well(
            """
            grid = [[0] * 3] * 3
            def move(): return divmod(_best(sum(grid, []), 2, 1, 0), 3)
            def put(row, column, value): grid[row][column] = value
            while input():
                row, column = move()
                put(row, column, 2)
        """,
            "--marks 1 2",
        )

    def test_a_script_in_which_o_moves_first_is_shown_such_boards(self):
        self.plays_well("""
            def player(board): return 'X' if board.count('X') < board.count('O') else 'O'
            def move(board): return _best(board, player(board), 'XO'[player(board) == 'X'])
        """)

    def test_each_seat_has_its_own_copy_of_the_script(self):
        self.plays_well("""
            memo = {}
            def move(board, mark):
                return _best(board, *memo.setdefault('order', (mark, 'XO'[mark == 'X'])))
        """)

    def test_the_turn_and_the_count_of_marks_follow_the_board(self):
        self.plays_well("""
            class Game:
                def __init__(self): self.cells, self.turn, self.count = [' '] * 9, 'X', 0
                def put(self, cell):
                    self.cells[cell] = self.turn
                    self.turn = 'XO'[self.turn == 'X']
                    self.count += 1
            def choose(game):
                if game.count == 0: return 0
                return _best(game.cells, game.turn, 'XO'[game.turn == 'X'])
        """)

    def test_a_function_that_depends_on_the_order_of_moves_is_refused(self):
        for state, change, test in [
            ("[]", "past.append(1)", "len(past)"),
            ("0", "past += 1", "past"),
        ]:
            with self.subTest(state):
                code = f"""
                    past = {state}
                    def move(b): return ''.join(b).rindex(' ') if {test} else b.index(' ')
                    while input(): {change}
                """
                self.assertIn("depend on past", self.refusal(code))

    def test_a_function_that_leaves_the_check_to_its_caller_is_not_called_illegal(self):
        code = "import random\ndef move(board): return random.randrange(len(board))"
        self.assertIn("no way to call", self.refusal(code))

    def test_a_function_may_end_the_game_once_it_has_moved(self):
        self.plays_well("""
            board = [' '] * 9
            def computer_move():
                board[_best(board, 'O', 'X')] = 'O'
                exit() if board[8] == ' ' else input('Again?')
        """)

    def test_a_board_of_buttons_is_read_with_no_display(self):
        self.plays_well("""
            from tkinter import *
            from tkinter import messagebox
            class App(Tk):
                def __init__(self):
                    super().__init__()
                    self.tiles = [Button(self, text=' ', command=self.quit) for _ in range(9)]
                    self.ai_move()
                    self.mainloop()
                def ai_move(self):
                    cell = _best([tile['text'] for tile in self.tiles], 'O', 'X')
                    self.tiles[cell].config(text='O', state=DISABLED)
                    messagebox.showinfo('Done')
                    self.tiles = None
            App()
        """)

    def test_a_choice_made_in_a_window_is_not_guessed(self):
        code = """
            import tkinter as tk
            level = tk.StringVar()
            def ai_move(board): return _best(board, 'O', 'X') if level.get() else board.index(' ')
        """
        self.assertIn("a choice that a person makes", self.refusal(code, "ai_move"))

    def test_every_compound_answer_is_read(self):
        for answer in [
            "7.5, i",
            "[i // 3, i % 3, 9]",
            "i % 3, i // 3",
            "{'score': 9, 'row': i // 3, 'column': i % 3}",
            "{'position': i, 'score': 9}",
        ]:
            with self.subTest(answer):
                body = f"i = _best(sum(grid, []), 'O', 'X'); return {answer}"
                self.plays_well(f"AI, grid = 'O', [[' '] * 3] * 3\ndef move(grid): {body}")

    def test_a_function_that_cannot_open_is_only_for_the_second_seat(self):
        code = "AI = 'O'\ndef move(b): return _best(b, AI, b[b.index('X')])"
        self.assertEqual(self.describe(code)["seats"], ["second"])

    def test_other_boards_are_played_only_by_a_script_that_has_them(self):
        self.rules, self.start = "board=3x4 line=3", "............ X"
        code = (
            "board = [[' '] * 4] * 3\ndef move(board): return divmod(sum(board, []).index(' '), 4)"
        )
        self.assertEqual(self.answers(code, ["tris XOXOOX...... X 1"]), ["7"])
        self.assertIn("3x3", self.refusal("board = [' '] * 9\ndef move(b): return b.index(' ')"))


if __name__ == "__main__":
    unittest.main()
