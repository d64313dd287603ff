#!/usr/bin/env python3
"""Turn a function in a Python script into a nimtris bot, without editing the script.

Only the script's imports, definitions and plain assignments are run, so its own game does not
start. What is guessed is said on standard error, and every guess has an option.
"""

from __future__ import annotations

import argparse
import ast
import builtins
import contextlib
import dis
import inspect
import io
import os
import random
import re
import sys
import time
import traceback
import types
from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any, NoReturn

EXAMPLES = """examples:
  nimtris audit tris "bot:python3 nimtris_adapter.py tris.py computer_move"
  nimtris audit nim "bot:python3 nimtris_adapter.py nim.py computer_move --returns left"
  python3 nimtris_adapter.py tris.py move --board grid --empty 0 --marks 1 -1 --plays O
  python3 nimtris_adapter.py tris.py minimax --args 'board, mark, depth=9' --item 1
  echo 'tris X...O.... X 1' | python3 nimtris_adapter.py tris.py computer_move
"""

# A plain assignment may call these modules, and any built-in that does no input or output.
PURE_MODULES = {"builtins", "collections", "copy", "functools", "itertools", "math", "numpy"}
PURE_MODULES |= {"enum", "fractions", "operator", "re", "string", "typing"}
IMPURE_NAMES = {"input", "print", "open", "exit", "quit", "eval", "exec", "breakpoint", "help"}
MUTATORS = {"add", "append", "extend", "insert", "pop", "remove", "setdefault", "sort", "update"}
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Lambda)
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)

# What people call things, in English and in Italian.
BOARD = "(?:the|game)?_?(?:[Bb]oard|grid|griglia|tabell(?:a|one)|scacchiera|tavola|campo)"
HEAP = "heap|pile|marbles|biglie|mucchio"
MARK = "(?:my_|ai_|bot_|computer_?)?(?:mark|symbol|[Ll]etter|simbolo|segno)"
PLAYER = "player|giocatore|me"  # The side to move in some scripts, and the human in others.
COMPUTER = "(?i:computer|comp|cpu|ai|bot|pc)(?i:_?(?:mark|symbol|letter|player))?"
OPPONENT = "(?:opponent|other|human|avversario)(?:_(?:mark|symbol|letter|player))?"

NUMBERED: dict[str, list[Any]] = {
    "1..9": list(range(1, 10)),
    "0..8": list(range(9)),
    "123456789": list("123456789"),
    "012345678": list("012345678"),
}
# One cell is free in each of these boards, so a right answer shows how cells are counted.
DRAWS = ("XOXXOOOXX", "XOXOXXOXO")
LAST_MOVES = [f"{d[:i]}.{d[i + 1 :]}" for d in DRAWS for i in range(9) if d[i] == "X"]
OFF_THE_BOARD = 10


class Misfit(Exception):
    """The script does not fit the options. The message names the option that mends it."""


def note(message: str) -> None:
    print(f"adapter: {message}", file=sys.stderr, flush=True)


def walk(node: ast.AST, stop: tuple[type, ...]) -> Iterator[ast.AST]:
    """Like ast.walk, but without entering nodes of the types in `stop`."""
    yield node
    if not isinstance(node, stop):
        for child in ast.iter_child_nodes(node):
            yield from walk(child, stop)


def changed_names(statement: ast.stmt) -> Iterator[str]:
    """The variables that a top-level statement sets or alters."""
    for node in walk(statement, DEFINITIONS + COMPREHENSIONS):
        if isinstance(node, ast.alias):
            yield node.asname or node.name.split(".")[0]
        elif isinstance(node, (ast.FunctionDef, ast.ClassDef)):
            yield node.name
        elif isinstance(getattr(node, "ctx", None), ast.Store) or (
            isinstance(node, ast.Attribute) and node.attr in MUTATORS
        ):
            yield from re.findall(r"^\w+", ast.unparse(node))


def global_reads(code: object) -> Iterator[str]:
    """The global variables that compiled functions read. Parameters and locals do not count."""
    if isinstance(code, types.CodeType):
        for step in dis.get_instructions(code):
            yield from [step.argval] if step.opname == "LOAD_GLOBAL" else global_reads(step.argval)


def short_lists(values: Any) -> list[list[Any]]:
    return [value for value in values if type(value) is list and len(value) <= 100]


class Script:
    """A script, loaded without starting its game."""

    def __init__(self, options: argparse.Namespace) -> None:
        self.file: str = options.file
        with open(self.file, "rb") as stream:
            data = stream.read()
        try:
            text = data.decode("utf-8-sig")
        except UnicodeDecodeError:
            text = data.decode("cp1252", errors="replace")
        try:
            self.tree = ast.parse(text, self.file)
        except SyntaxError as error:
            raise Misfit(f"{self.file} line {error.lineno}: SyntaxError: {error.msg}") from None
        self.source = ast.unparse(self.tree)  # No comments, and one way to space and quote.
        self.module = sys.modules["__script__"] = types.ModuleType("__script__")
        self.names: dict[str, Any] = vars(self.module)
        self.names["__file__"] = os.path.realpath(self.file)
        self.reads: set[str] = set()
        self.missing: dict[str, str] = {}  # Why each name was left out, and what to do about it.
        sys.path.insert(0, os.path.dirname(self.names["__file__"]))
        random.seed(0)
        self.load(dict(options.set), options.run_line)

    def load(self, values: dict[str, str], lines: list[int]) -> None:
        for line in set(lines) - {statement.lineno for statement in self.tree.body}:
            raise Misfit(f"--run-line {line}: no top-level statement starts on that line")
        skipped = []
        for statement in self.tree.body:
            line, problem = statement.lineno, ""
            if line in lines or self.is_plain(statement):
                try:
                    # This inherits our lazy annotations, so a hint can name a missing type.
                    code = compile(ast.Module([statement], []), self.file, "exec")
                    exec(code, self.names)
                    self.reads.update(global_reads(code))
                except Exception as error:
                    problem = f"line {line} failed with {error!r}. {self.why(error)}"
            elif not re.match("""['"]""", ast.unparse(statement)):
                problem = f"line {line} was not run: --run-line {line} runs it."
            if problem:
                skipped.append(str(line))
            for name in changed_names(statement):
                value = self.names.get(name)
                if name in values:
                    self.names[name] = eval(values[name], self.names)
                elif problem and not (callable(value) or inspect.ismodule(value)):
                    # A half-built table would play wrong moves in silence; a missing one is loud.
                    self.names.pop(name, None)
                    self.missing.setdefault(name, problem.strip())
        for name in values:
            if name not in self.names:
                self.names[name] = eval(values[name], self.names)
        if skipped:
            note(f"left out of {self.file}: the statements at lines {', '.join(skipped)}")

    def is_plain(self, node: ast.AST) -> bool:
        if isinstance(node, (ast.Import, ast.ImportFrom, ast.Pass, *DEFINITIONS)):
            return True
        if isinstance(node, ast.Try) and all(map(self.is_plain, node.body + node.orelse)):
            for handler in node.handlers:  # Keep the fallback, but not "print and exit".
                handler.body = list(filter(self.is_plain, handler.body)) or ast.parse("raise").body
            return all(map(self.is_plain, node.finalbody))
        if isinstance(node, ast.If):
            return all(map(self.is_plain, [node.test, *node.body, *node.orelse]))
        if isinstance(node, (ast.Assign, ast.AnnAssign, ast.AugAssign)):
            return node.value is None or self.is_plain(node.value)
        if not isinstance(node, ast.expr):
            return False
        called = [n.func for n in walk(node, DEFINITIONS) if isinstance(n, ast.Call)]
        if not called or re.fullmatch(r"(random\.)?Random\(\d*\)", ast.unparse(node)):
            return True
        if any(".random." in ast.unparse(function) for function in called):
            return False  # Each process would draw a different value.
        known = {**vars(builtins), **self.names}
        for name in {n.id for n in ast.walk(node) if isinstance(n, ast.Name)} & known.keys():
            value = known[name]
            origin = value.__name__ if inspect.ismodule(value) else getattr(value, "__module__", "")
            if name in IMPURE_NAMES or (origin or "builtins").split(".")[0] not in PURE_MODULES:
                return False
        return all(isinstance(f, ast.Attribute) or ast.unparse(f) in known for f in called)

    def why(self, error: BaseException) -> str:
        """The remedy for an error that comes from a name left out, or else nothing."""
        name = "".join(re.findall(r"name '(\w+)' is not defined", str(error)))
        if not isinstance(error, NameError) or not name:
            return ""
        reason = self.missing.get(name, "the top level does not set it.")
        return f"{name} is missing because {reason} --set {name}=VALUE gives it a value."

    def functions(self) -> Iterator[str]:
        """What FUNCTION can be."""
        for node in self.tree.body:
            if isinstance(node, ast.FunctionDef):
                yield node.name
            elif isinstance(node, ast.ClassDef):
                methods = [m.name for m in node.body if isinstance(m, ast.FunctionDef)]
                yield from (f"{node.name}().{name}" for name in methods if name[:2] != "__")

    def values(self, pattern: str) -> list[Any]:
        """The values of the plain expressions that the pattern's last group finds in the source."""
        found = []
        for match in re.finditer(pattern, self.source):
            with contextlib.suppress(Exception):
                text = match.groups()[-1]
                if self.is_plain(ast.parse(text, mode="eval").body):
                    found.append(eval(text, dict(self.names)))
        return found


class Player:
    """Calls the script's function. Subclasses translate one game's positions and answers."""

    def __init__(self, script: Script, options: argparse.Namespace) -> None:
        self.script = script
        self.options = argparse.Namespace(**vars(options))
        self.guesses: list[str] = []
        known = {*script.names, *script.missing}
        if options.function.isidentifier() and options.function not in known:
            defined = ", ".join(script.functions())
            offer = f"FUNCTION can be: {defined}" if defined else "the script defines no function"
            raise Misfit(f"there is no {options.function}; {offer}")
        self.function = eval(options.function, script.names)
        if not callable(self.function):
            raise Misfit(f"{options.function} is not a function")
        self.scope = {"self": self.function.__self__} if inspect.ismethod(self.function) else {}
        state = [*script.names.values(), *getattr(self.scope.get("self"), "__dict__", {}).values()]
        self.generators = [value for value in state if type(value) is random.Random]
        lists = short_lists(state)
        lists += short_lists(item for outer in lists for item in outer)
        self.lists = [(live, live[:], list(map(id, live))) for live in lists]

    def settle(self, option: str, guess: Callable[[], Any]) -> Any:
        """The option's value if it was given, and otherwise the guess."""
        if not hasattr(self.options, option):
            value = guess()
            setattr(self.options, option, value)
            if value or option != "global":
                words = value if isinstance(value, list) else [value]
                self.guesses.append(" ".join([f"--{option}", *map(repr, words)]))
        return getattr(self.options, option)

    def connect(self, position: str, usual_names: str, roles: dict[str, str]) -> None:
        """Settle how the position reaches the function: as an argument, a global or both."""
        arguments = self.settle("args", lambda: self.guess_arguments(position, roles))
        try:
            call = f"lambda {position}, mark, other: __function__({arguments})"
            self.script.names["__function__"] = self.function
            self.call = eval(compile(call, "--args", "eval"), self.script.names)
        except SyntaxError:
            raise Misfit(f"--args {arguments!r} is not a list of Python arguments") from None
        places = self.places()
        usual = sorted(p for p in places if re.fullmatch(rf"(?:self\.)?(?:{usual_names})", p))
        self.variable: str = self.settle("global", lambda: usual[0] if len(usual) == 1 else "")
        remedy = f"--global {' or '.join(usual) or 'NAME'}"
        places.update(re.findall(r"\w+", arguments))
        if self.variable and self.variable not in places:
            raise Misfit(f"the function never reads {self.variable}: use --args or {remedy}")
        if not self.variable and not re.search(rf"\b{position}\b", arguments):
            raise Misfit(f"the function is not given the {position}: use --args or {remedy}")
        owner, _, self.attribute = self.variable.rpartition(".")
        self.owner = eval(owner, self.script.names, self.scope) if owner else self.script.module

    def places(self) -> set[str]:
        """What --global can be: the variables and the attributes that functions read."""
        script = self.script
        reads = {*script.reads, *global_reads(getattr(self.function, "__code__", None))}
        places = {name for name in reads if not callable(script.names.get(name))}
        for path in re.findall(r"(?<![\w.])\w+(?:\.\w+)+\b(?!\(| = )", script.source):
            root, name, *_ = path.split(".")
            if root in reads or (root in self.scope and hasattr(self.scope[root], name)):
                places.add(path)
        return places

    def guess_arguments(self, position: str, roles: dict[str, str]) -> str:
        parameters = inspect.signature(self.function).parameters
        targets = " ".join(re.findall(r"(?m)^ *([\w., ()]+?)(?:: \w+)? = ", self.script.source))
        variables = {*re.findall(r"\w+", targets), *self.script.names, *self.script.missing}
        variables = {name for name in variables if not callable(self.script.names.get(name))}
        computer = any(re.fullmatch(COMPUTER, name) for name in [*variables, *parameters])
        given: list[str] = []
        offered, unclear = [], []
        for name, parameter in parameters.items():
            if parameter.kind in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD):
                continue
            role = next((r for r in roles if re.fullmatch(roles[r], name)), position)
            optional = parameter.default is not parameter.empty
            is_mark = optional and role != position and parameter.default in self.options.marks
            if optional and not is_mark and not re.fullmatch(f"{BOARD}|{HEAP}", name):
                continue
            rival = computer and role == "mark" and not re.fullmatch(COMPUTER, name)
            if rival and (re.fullmatch(PLAYER, name) or name in variables):
                role = "other"
                unclear.append(f"is {name} the opponent's mark (other) or the function's (mark)?")
            elif any(argument.split("=")[-1] == role for argument in given):
                role = f"<{name}>"
                unclear.append(f"what should {name} be?")
            given.append(role if parameter.kind == parameter.POSITIONAL_ONLY else f"{name}={role}")
            by_name = optional or parameter.kind == parameter.KEYWORD_ONLY
            offered.append(given[-1] if by_name else role)
        if unclear:
            raise Misfit(f"{unclear[0]} List the arguments, as in --args '{', '.join(offered)}'")
        return ", ".join(given)

    def ask(self, position: Any, seed: int, mark: Any = None, other: Any = None) -> Any:
        random.seed(seed)
        for generator in self.generators:
            generator.seed(random.getrandbits(32))
        if "numpy" in sys.modules:
            sys.modules["numpy"].random.seed(seed)
        for live, saved, ids in self.lists:
            # Undo shuffles and removals. A list that has gained an item may be a memo: keep it.
            if list(map(id, live)) != ids and not Counter(map(id, live)) - Counter(ids):
                live[:] = saved
        if self.variable:
            setattr(self.owner, self.attribute, position)
        answer = self.call(position, mark, other)
        return answer[self.options.item] if hasattr(self.options, "item") else answer


def whole(answer: Any) -> int:
    """The answer as an integer. Nothing is rounded: that would mend a mistake."""
    if type(answer) is int:
        return answer
    with contextlib.suppress(ValueError):
        if float(str(answer)).is_integer():
            return int(float(str(answer)))
    raise Misfit(f"the answer {answer!r} is not a move. If it holds one, pick it with --item KEY")


class Nim(Player):
    def __init__(self, script: Script, options: argparse.Namespace) -> None:
        super().__init__(script, options)
        self.connect("heap", "" if inspect.signature(self.function).parameters else HEAP, {})

    def move(self, heap: int, seed: int) -> int:
        answer = self.ask(heap, seed)
        if answer is None and self.variable:
            return heap - whole(getattr(self.owner, self.attribute))
        # Never guessed: taking too many marbles looks just like returning the marbles left.
        return heap - whole(answer) if self.options.returns == "left" else whole(answer)


def unpack(board: Any) -> tuple[str, list[Any]]:
    """The shape of a board and its nine cells, or no cells if it is not a board."""
    if isinstance(board, dict) and set(board) in map(set, NUMBERED.values()):
        return "dict", [board[key] for key in sorted(board)]
    if isinstance(board, (list, str)) and len(board) == 9:
        return "string" if isinstance(board, str) else "list", list(board)
    if isinstance(board, list) and len(board) == 10:
        return "padded", board[1:]
    if isinstance(board, list) and [isinstance(r, list) and len(r) for r in board] == [3, 3, 3]:
        return "grid", [cell for row in board for cell in row]
    return "", []


def only(values: list[Any], question: str) -> Any:
    if not values or any(value != values[0] for value in values):
        raise Misfit(question)
    return values[0]


class Tris(Player):
    def __init__(self, script: Script, options: argparse.Namespace) -> None:
        super().__init__(script, options)
        roles = {"mark": f"{MARK}|{PLAYER}|{COMPUTER}", "other": OPPONENT}
        parameters = inspect.signature(self.function).parameters
        others = [name for name in parameters if not re.fullmatch("|".join(roles.values()), name)]
        required = [name for name in others if parameters[name].default is inspect.Parameter.empty]
        names = "|".join([BOARD, *required[:1]])
        boards = script.values(rf"\b(?:{names})(?:: .*)? = (.+)")
        maker = rf"def (?:\w*{BOARD}|initial_state)\(\).*"
        boards += script.values(maker + r'(?:\s*"""[^"]*""")?\s*return (.+)')
        self.new_boards = [board for board in boards if self.empty_of(board)]
        self.shape: str = self.settle("board", self.guess_shape)
        empty = self.settle("empty", self.guess_empty)
        self.blank: list[Any] = NUMBERED.get(str(empty), [empty] * 9)
        self.padding = [b[0] for b in self.new_boards if len(b) == 10][:1] or self.blank[:1]
        self.keys = next((list(b) for b in self.new_boards if type(b) is dict), NUMBERED["1..9"])
        self.marks = dict(zip("XO", self.settle("marks", self.guess_marks)))
        if self.marks["X"] == self.marks["O"] or any(m in self.blank for m in self.marks.values()):
            raise Misfit("--marks and --empty must be three different values")
        self.connect("board", names, roles)
        # How the script's own game uses the answer: `board[f(board)] = ...`, in one step or two.
        call = re.escape(options.function) + r"\(.*\)"
        self.stored = rf"(?:\[{call}|(\w+)\)? = {call}\n(?:\s*print.*\n)*.*\[\1\b)"
        self.plays: str = self.settle("plays", self.guess_plays)
        self.first_cell: int = self.settle("cells", self.guess_cells)

    @staticmethod
    def empty_of(board: Any) -> list[Any]:
        """The value of --empty that gives this board, in a list; none if it is not a new board."""
        cells = unpack(board)[1]
        numbered = [name for name in NUMBERED if NUMBERED[name] == cells]
        return cells[:1] if cells == cells[:1] * 9 else numbered

    def guess_shape(self) -> str:
        shapes = [unpack(board)[0] for board in self.new_boards]
        fallback = "grid" if re.search(r"\w\[\w+\]\[\w+\]", self.script.source) else "list"
        return str(only(shapes or [fallback], "which shape has the board? Say with --board"))

    def guess_empty(self) -> Any:
        found = [self.empty_of(board)[0] for board in self.new_boards]
        tested = self.script.values(r"(?:[=!]= |\bis (?:not )?|\.(?:index|count)\()('.?'|\w+)")
        found = found or [value for value in tested if value in (" ", ".", "", "-", "_")]
        found = found or self.script.values(r"\] (?:[=!]=|is|is not) (None|0)\b")
        return only(found, "what is in an empty cell? Say with --empty, as in --empty ' '")

    def guess_marks(self) -> list[Any]:
        if "X" in self.script.names and "O" in self.script.names:
            return [self.script.names["X"], self.script.names["O"]]
        # Beside a numeric empty cell, 'X' and 'O' may be there only to be printed.
        if not isinstance(self.options.empty, (int, float)):
            letters = set(re.findall(r"'([^\s'._|+,-])'", self.script.source)) - set(self.keys)
            pairs = [pair for pair in ("XO", "xo", "X0") if set(pair) <= letters]
            if pairs or (letters <= set("XO") and self.options.empty is not None):
                return list(only(pairs or ["XO"], "which are the marks? Say with --marks X O"))
        raise Misfit("what stands for X and for O? Say with --marks, as in --marks 1 -1")

    def guess_plays(self) -> str:
        """Never judged by the moves: an O that blocks before it wins looks like a sound X."""
        if re.search(r"\bmark\b(?!=)", self.options.args) or self.asks_whose_turn():
            return "both"
        trials = [self.trial("XOXXOOOX.", "X", "both"), self.trial("XOXXO.OX.", "O", "both")]
        marks = [new for _, new in trials if new in self.marks.values()]
        if marks == list(self.marks.values()):
            return "both"
        marks = marks or self.script.values(self.stored + r".*\] = (.+)")
        named = [value for name, value in self.script.names.items() if re.fullmatch(COMPUTER, name)]
        marks = marks or named + self.script.values(rf"\b{COMPUTER}(?:: \w+)? = (.+)")
        sides = [side for side in "XO" if self.marks[side] in marks]
        if re.search(r"\.count\(\S+\) [<>=!]=? \w+\.count\(", self.script.source):
            sides = []  # It may count the marks to see whose turn it is, which a swap would upset.
        elif not sides and self.ignores_marks():
            return "both"
        return str(only(sides, "which mark does it play? Say --plays O, --plays X or --plays both"))

    def asks_whose_turn(self) -> bool:
        """Whether the function calls a player(board) that names the side to move, as in CS50."""
        if "player" in global_reads(getattr(inspect.unwrap(self.function), "__code__", None)):
            with contextlib.suppress(Exception):
                x, o = self.marks.values()
                boards = [self.pack([x, o, x][:n] + self.blank[n:]) for n in range(4)]
                return list(map(self.script.names["player"], boards)) == [x, o, x, o]
        return False

    def ignores_marks(self) -> bool:
        """Whether the script spells no mark, and imports nothing that could."""
        source = self.script.source
        imported = set(re.findall(r"(?m)^\s*(?:from|import) (\w+)", source))
        alone = imported <= PURE_MODULES | {"random"}
        return alone and self.options.marks == ["X", "O"] and not re.search(r"\b[XO]+\b", source)

    def guess_cells(self) -> int:
        if self.shape in ("padded", "dict"):
            return int(min(self.keys))
        answers = {board: self.trial(board, "X", self.plays)[0] for board in LAST_MOVES}
        pairs = any(isinstance(answer, (tuple, list)) for answer in answers.values())
        if not pairs and re.search(self.stored + r"\] = ", self.script.source):
            return 0
        for first in (0, 1):
            right = 0
            for board, answer in answers.items():
                with contextlib.suppress(Misfit):
                    right += self.cell(answer, first) == board.index(".") + 1
            if right > len(answers) / 2:
                return first
        if pairs:
            raise Misfit("for (row, column) say --cells 0 or 1; for (score, move), --item 1")
        return 1

    def trial(self, position: str, mark: str, plays: str) -> tuple[Any, Any]:
        """A quiet question: the answer, or else the mark placed. Real requests report errors."""
        with contextlib.suppress(Exception), contextlib.redirect_stdout(io.StringIO()):
            answer, changes, _ = self.consult(position, mark, plays, 0)
            return answer, changes[0][1] if changes else None
        return None, None

    def consult(self, position: str, mark: str, plays: str, seed: int) -> tuple[Any, Any, Any]:
        """The answer; if that names no cell, the board's changes; and the function's own mark."""
        side = mark if plays == "both" else plays
        own, other = self.marks[side], self.marks["O" if side == "X" else "X"]
        cells = [
            e if c == "." else own if c == mark else other for c, e in zip(position, self.blank)
        ]
        board = self.pack(cells)
        answer = self.ask(board, seed, own, other)
        if type(answer) is int:
            return answer, None, own
        after = unpack(answer)[1]
        if not after and answer is not None and not isinstance(answer, bool):
            return answer, None, own
        after = after or unpack(board)[1]
        if after == cells and self.variable:
            after = unpack(getattr(self.owner, self.attribute))[1]
        return None, [(i + 1, new) for i, new in enumerate(after) if new != cells[i]], own

    def pack(self, cells: list[Any]) -> Any:
        if self.shape == "grid":
            return [cells[0:3], cells[3:6], cells[6:9]]
        if self.shape == "string":
            return "".join(map(str, cells))
        if self.shape == "dict":
            return {key: cells[sorted(self.keys).index(key)] for key in self.keys}
        return self.padding + cells if self.shape == "padded" else cells[:]

    @staticmethod
    def cell(answer: Any, first: int) -> int:
        if not isinstance(answer, (tuple, list)) or len(answer) != 2:
            return whole(answer) - first + 1
        row, column = whole(answer[0]) - first, whole(answer[1]) - first
        # A column past the edge must not wrap round to a legal cell of the next row.
        return 3 * row + column + 1 if 0 <= row < 3 and 0 <= column < 3 else OFF_THE_BOARD

    def move(self, position: str, mark: str, seed: int) -> int:
        answer, changes, own = self.consult(position, mark, self.plays, seed)
        if changes is None:
            return self.cell(answer, self.first_cell)
        if len(changes) != 1:
            raise Misfit(
                f"the function returned no cell and changed {len(changes)} cells of the board. "
                "If that is not its own mistake, check --board, --empty and --global"
            )
        if changes[0][1] != own:
            raise Misfit(f"it placed {changes[0][1]!r}, not {own!r}: check --plays and --marks")
        return int(changes[0][0])


def literal(text: str) -> Any:
    """A number, None or a quoted string as Python reads it; anything else as it stands."""
    with contextlib.suppress(ValueError, SyntaxError):
        if text not in NUMBERED:
            return ast.literal_eval(text)
    return text


def assignment(text: str) -> tuple[str, str]:
    name, value = text.split("=", 1)
    return name.strip(), value


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__,
        epilog=EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        argument_default=argparse.SUPPRESS,  # None and '' are real values of --empty.
        allow_abbrev=False,
    )
    add = parser.add_argument
    add("file", metavar="FILE", help="the script")
    add("function", metavar="FUNCTION", help="the function that chooses a move")
    add("--args", metavar="LIST", help="its arguments in Python, using heap, board, mark, other")
    add("--global", metavar="NAME", help="the global, or self.NAME, that holds the heap or board")
    add("--item", metavar="KEY", type=literal, help="the move is answer[KEY]")
    many: dict[str, Any] = {"action": "append", "default": []}
    add("--set", metavar="NAME=VALUE", type=assignment, help="set a global variable", **many)
    add("--run-line", metavar="N", type=int, help="also run the statement at line N", **many)
    add = parser.add_argument_group("Nim").add_argument
    add("--returns", choices=["taken", "left"], default="taken", help="marbles (default: taken)")
    add = parser.add_argument_group("Tris").add_argument
    shapes = ["list", "grid", "string", "padded", "dict"]
    add("--board", choices=shapes, help="grid is 3 x 3; padded is indexed 1 to 9")
    add("--empty", metavar="VALUE", type=literal, help=f"' ', 0, None... or {', '.join(NUMBERED)}")
    add("--marks", metavar=("X", "O"), nargs=2, type=literal, help="what stands for X and for O")
    add("--plays", choices=["X", "O", "both"], help="the mark that the function plays")
    add("--cells", choices=[0, 1], type=int, help="the number of the first cell, row or column")
    return parser.parse_args()


def refuse_input(prompt: object = "") -> NoReturn:
    """Exits outright, since a loop that asks until the reply is valid would swallow an error."""
    caller = inspect.stack()[1]
    note(f"{caller.filename} line {caller.lineno} calls input(), but nobody is there to type.")
    note("if it only waits for Enter, --set input=str passes over it")
    os._exit(1)


def main() -> int:
    options = parse_options()
    # The protocol keeps private copies of the pipes, so nothing in the script can touch them.
    requests, answers = os.fdopen(os.dup(0)), os.dup(1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    sys.dont_write_bytecode = True
    vars(builtins)["input"] = refuse_input
    vars(time)["sleep"] = lambda seconds: None  # A pause for effect would make an audit last days.

    script = None
    players: dict[str, Any] = {}
    try:
        script = Script(options)
        for line in requests:
            if "+" in line or re.match("board=(?!3x3 )", os.environ.get("NIMTRIS_RULES", "")):
                raise Misfit("the adapter plays one heap or a 3x3 board; for others, write a bot")
            if not re.fullmatch(r"(nim \d+|tris [XO.]{9} [XO]) \d+\s*", line):
                raise Misfit(f"{line.strip()!r} is not like 'nim 37 1' or 'tris X........ O 1'")
            game, position, *mark, seed = line.split()
            if game not in players:
                players[game] = (Nim if game == "nim" else Tris)(script, options)
                note(f"guessed {' '.join(players[game].guesses) or 'nothing'}")
            move = players[game].move(position if mark else int(position), *mark, int(seed))
            os.write(answers, b"%d\n" % move)
    except (BrokenPipeError, KeyboardInterrupt):
        pass
    except Misfit as error:
        note(str(error))
    except (Exception, SystemExit) as error:
        frames = traceback.extract_tb(error.__traceback__)
        traceback.print_list([f for f in frames if f.filename == options.file][-3:])
        note(f"{type(error).__name__}: {error}")
        if script:
            check = "--board, --empty, --marks" if "tris" in players else "--global"
            note(script.why(error) or f"if the script is right, check --args, --item, {check}")
    else:
        return 0
    return 1


if __name__ == "__main__":
    sys.exit(main())
