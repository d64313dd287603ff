"""The command line, and readings spelt as its words."""

from __future__ import annotations

import argparse
import ast
import contextlib
import re
import shlex
from typing import Any

# Options by name, without the dashes. `--set level=3` is the key "set level".
Reading = dict[str, Any]

# Each possible reading has a cost: 0 for what the script's text says, a little for a mere
# convention, and this much for what contradicts the text. The cheapest one that fits is taken.
AGAINST_THE_TEXT = 10

SHAPES = ["list", "grid", "string", "padded", "dict", "tuple", "array", "flat-array"]
SHAPES += ["buttons", "button-grid"]

# Values of --empty for boards whose free cells hold their own number: the first, and its type.
NUMBERED: dict[str, tuple[int, type]] = {
    "1..9": (1, int),
    "0..8": (0, int),
    "123456789": (1, str),
    "012345678": (0, str),
}

OPTION_ORDER = ["function", "args", "global", "set", "run-line", "board", "empty", "marks"]
OPTION_ORDER += ["plays", "answer", "item", "returns", "cells", "swap"]

SUMMARY = """Turn a function in a Python script into a nimtris bot, without editing the script.

The script's own game is not started. What is guessed is said on standard error, and every guess
has an option. `nimtris audit tris FILE.py` does the same with no saved adapter."""

EXAMPLES = """examples:
  nimtris audit tris "bot:python3 nimtris_adapter.py tris.py computer_move"
  nimtris audit nim "bot:python3 nimtris_adapter.py nim.py computer_move --returns left"
  python3 nimtris_adapter.py tris.py move --board grid --empty 0 --marks 1 -1 --plays O
  python3 nimtris_adapter.py tris.py minimax --args 'board, mark, depth=9' --item 1
  echo 'tris X...O.... X 1' | python3 nimtris_adapter.py tris.py computer_move
"""


def literal(text: str) -> Any:
    """A number, None or a quoted string as Python reads it; anything else as it stands."""
    with contextlib.suppress(ValueError, SyntaxError):
        if text not in NUMBERED:
            return ast.literal_eval(text)
    return text


def spell_literal(value: Any) -> str:
    """The word that `literal` reads as this value."""
    if isinstance(value, str) and literal(value) == value and not re.match("-.", value):
        return value
    return repr(value)


def assignment(text: str) -> tuple[str, str]:
    name, value = text.split("=", 1)
    return name.strip(), value.strip()


def make_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        description=SUMMARY,
        epilog=EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        argument_default=argparse.SUPPRESS,  # None and '' are real values of --empty.
        allow_abbrev=False,
    )
    add = parser.add_argument
    add("file", metavar="FILE", help="the script or notebook")
    add("function", metavar="FUNCTION", nargs="?", help="the function that chooses a move")
    add("--args", metavar="LIST", help="its arguments in Python, using heap, board, mark, other")
    add("--global", metavar="NAME", help="the global, or self.NAME, that holds the heap or board")
    add("--set", metavar="NAME=VALUE", type=assignment, action="append", help="set a variable")
    add("--run-line", metavar="N", type=int, action="append", help="also run the statement there")
    add = parser.add_argument_group("The answer").add_argument
    add("--answer", metavar="NAME", help="the function leaves its answer in this variable")
    add(
        "--item", metavar="KEY", type=literal, help="the move is answer[KEY]; 0:2 or row,col is two"
    )
    returns = ["taken", "left", "nothing"]
    add("--returns", choices=returns, help="marbles, or nothing if it makes the move itself")
    add("--cells", choices=[0, 1], type=int, help="the number of the first cell, row or pile")
    add("--swap", action="store_true", help="a pair is (column, row), or (amount, pile)")
    add = parser.add_argument_group("Tris").add_argument
    add("--board", choices=SHAPES, help="grid is a list of rows; padded is indexed from 1")
    add("--empty", metavar="VALUE", type=literal, help=f"' ', 0, None... or {', '.join(NUMBERED)}")
    add("--marks", metavar=("X", "O"), nargs=2, type=literal, help="what stands for X and for O")
    add("--plays", choices=["X", "O", "both"], help="the mark that the function plays")
    add = parser.add_argument_group("How nimtris runs a script").add_argument
    add("--describe", action="store_true", help="print the reading as JSON, and play no move")
    add("--as-given", action="store_true", help="the options are a whole reading: try nothing")
    return parser


def given_reading(options: argparse.Namespace) -> Reading:
    """The parts of a reading that the command line fixes."""
    named = {name.replace("_", "-"): value for name, value in vars(options).items()}
    reading = {name: value for name, value in named.items() if name in OPTION_ORDER}
    for name, value in reading.pop("set", []):
        reading[f"set {name}"] = value
    return reading


def cheapest_first(readings: list[tuple[int, Reading]]) -> list[tuple[int, Reading]]:
    """Each reading once, at its lowest cost."""
    found: dict[str, tuple[int, Reading]] = {}
    for cost, reading in sorted(readings, key=lambda costed: costed[0]):
        found.setdefault(repr(reading), (cost, reading))
    return list(found.values())


def settings(reading: Reading) -> dict[str, str]:
    """The variables of --set, and their values in Python."""
    return {key.split()[1]: value for key, value in reading.items() if key.startswith("set ")}


def option_words(reading: Reading) -> list[str]:
    """The command line that gives this reading."""
    words: list[str] = []
    for key in sorted(reading, key=lambda key: OPTION_ORDER.index(key.split()[0])):
        value = reading[key]
        if key == "function":
            words.append(value)
        elif key.startswith("set "):
            words += ["--set", f"{key.split()[1]}={value}"]
        elif key == "run-line":
            words += [word for line in value for word in ("--run-line", str(line))]
        elif key == "marks":
            words += ["--marks", *map(spell_literal, value)]
        elif key in ("empty", "item"):
            words += [f"--{key}", spell_literal(value)]
        elif key == "swap":
            words.append("--swap")
        elif key != "args" or value:
            words += [f"--{key}", str(value)]
    return words


def spell_reading(reading: Reading) -> str:
    """The reading as one would type it in a shell."""
    words = option_words(reading)
    return " ".join(f'"{word}"' if "'" in word else shlex.quote(word) for word in words)
