"""The adapter as a program: it describes a script, or answers requests as a bot."""

from __future__ import annotations

import json
import os
import re
import sys
import traceback

from .bot import Bot
from .chance import is_training
from .clues import Clues
from .describe import describe, reading_as_it_stands
from .draws import Way
from .errors import SCRIPT_ERRORS, NoMove, Refusal, Unsettled, WaitsForPerson, explain, note
from .games import Nim, Tris
from .layouts import find_new_boards
from .options import Reading, given_reading, make_parser, option_words, settings, spell_reading
from .script import Script
from .search import Inquiry
from .surroundings import Discard, prepare_for_script, take_pipes
from .target import find_target
from .trials import Limits

# In place of a seed, nimtris may name one way for the function's draws to fall, as `way.0.2`.
REQUEST = re.compile(r"(?:nim (\d+(?:\+\d+)*)|tris ([XO.]+) ([XO])) (\d+|way(?:\.\d+)*)\s*")


def game_named(name: str, start: str) -> Nim | Tris:
    rules = os.environ.get("NIMTRIS_RULES", "")
    return Tris(rules) if name == "tris" else Nim(rules, start)


def time_limits() -> Limits:
    return Limits(float(os.environ.get("NIMTRIS_MOVE_TIMEOUT", "5")))


def describe_script(file: str, given: Reading, pipe: int) -> dict[str, object]:
    """The reading, and the seats that it can play; or else why there is none."""
    name, start = os.environ.get("NIMTRIS_GAME"), os.environ.get("NIMTRIS_START", "100")
    limits = time_limits()
    if "NIMTRIS_FATAL" in os.environ:
        limits.fatal, limits.log = os.environ["NIMTRIS_FATAL"].split(), pipe
    try:
        if name not in ("nim", "tris"):
            raise Refusal("--describe needs the variable NIMTRIS_GAME, which is nim or tris")
        inquiry = Inquiry(Script(file, given), game_named(name, start), given, limits)
        reading, marks = describe(inquiry)
    except Unsettled as refusal:
        text, answers, kind = refusal.question
        offers = [option_words(answer) for answer in answers]
        return {"failure": refusal.failure, "message": text, "offers": offers, "kind": kind}
    except Refusal as refusal:
        return {"failure": refusal.failure, "message": str(refusal)}
    except SCRIPT_ERRORS as error:
        return {"failure": "not-loaded", "message": explain(error, file)}
    order = "OX" if name == "tris" and Tris.mover(start.split()[0]) == "O" else "XO"
    seats = [seat for seat, mark in zip(("first", "second"), order) if mark in marks]
    return {"read_as": option_words(reading), "seats": seats, "doubts": inquiry.doubts}


def guess_reading(script: Script, game: Nim | Tris, given: Reading) -> Reading:
    """For a saved adapter. A function that was named is passed on even if its moves are illegal."""
    if script.left_out:
        lines = ", ".join(str(statement.lineno) for statement in script.left_out)
        note(f"left out of {script.file}: the statements at lines {lines}")
    inquiry = Inquiry(script, game, given, time_limits())
    try:
        reading = describe(inquiry).reading
    except Refusal as refusal:
        plainest = reading_as_it_stands(inquiry) if "function" in given else None
        if plainest is None:
            raise
        note("the reading is in doubt: " + " ".join(str(refusal).split("\n")[:2]))
        reading = plainest
    guessed = {key: value for key, value in reading.items() if given.get(key, ()) != value}
    note(f"guessed {spell_reading(guessed) or 'nothing'}")
    return reading


def make_bot(script: Script, game: Nim | Tris, reading: Reading) -> Bot:
    names = vars(script.load(settings(reading)))
    target = find_target(reading["function"], script, names)
    if target.is_trained or any(is_training(script, statement) for statement in script.kept):
        note("it was trained once, with seed 0; other training may give another result")
    new_boards = []
    if isinstance(game, Tris) and reading["board"] in ("dict", "padded"):
        new_boards = find_new_boards(Clues(script, names, target), game.size)
    return Bot(script, game, target, reading, new_boards)


def answer_requests(script: Script, given: Reading, is_whole: bool, pipes: tuple[int, int]) -> None:
    bots: dict[str, Bot] = {}
    for line in os.fdopen(pipes[0]):
        request = REQUEST.fullmatch(line)
        if not request:
            raise Refusal(f"{line.strip()!r} is not like 'nim 37 1' or 'tris X........ O 1'")
        heap, board, mover, seed = request.groups()
        name = "nim" if heap else "tris"
        if name not in bots:
            # Trials must not depend on the first request, or copies might guess differently.
            usual_start = "+".join(["5"] * (line.count("+") + 1)) if "+" in line else "100"
            game = game_named(name, os.environ.get("NIMTRIS_START", usual_start))
            if isinstance(game, Tris) and len(board) != game.size:
                raise Refusal(f"{board} does not fit the rules in NIMTRIS_RULES")
            reading = given if is_whole else guess_reading(script, game, given)
            bots[name] = make_bot(script, game, reading)
        if seed.isdecimal():
            answer = bots[name].move(heap or board, mover or "", int(seed))
        else:
            answer = answer_by_way(bots[name], heap or board, mover or "", seed)
        os.write(pipes[1], f"{answer}\n".encode())


def answer_by_way(bot: Bot, position: str, mover: str, name: str) -> str:
    """The move, the chance of this way, and the name of the next; or `unknown`."""
    way = Way([int(pick) for pick in name.split(".")[1:]])
    move = bot.move_by(way, position, mover)
    if move is None:
        return "unknown"
    picks = way.next_picks()
    following = "end" if picks is None else ".".join(["way", *map(str, picks)])
    return f"{move} {way.chance} {following}"


def report_crash(error: BaseException, file: str, script: Script | None) -> None:
    """Prints the script's own part of the traceback, and what the adapter can add to it."""
    frames = traceback.extract_tb(error.__traceback__)
    traceback.print_list([frame for frame in frames if frame.filename == file][-3:], sys.stderr)
    if isinstance(error, WaitsForPerson):
        note(f"{explain(error, file)}\nif it only waits for Enter, --set input=str passes over it")
    else:
        print(f"{type(error).__name__}: {error}", file=sys.stderr, flush=True)
        note(script.why_missing(error) if script else "")


def main() -> int:
    options = make_parser().parse_intermixed_args()
    given = given_reading(options)
    pipes = take_pipes()
    prepare_for_script()
    if hasattr(options, "describe"):
        description = describe_script(options.file, given, pipes[1])
        os.write(pipes[1], json.dumps(description).encode() + b"\n")
        return 0
    is_whole = hasattr(options, "as_given")
    if is_whole:
        sys.stdout = Discard()
    script = None
    try:
        script = Script(options.file, given)
        answer_requests(script, given, is_whole, pipes)
    except (BrokenPipeError, KeyboardInterrupt):
        pass
    except (Refusal, NoMove) as error:
        note(str(error))
    except SCRIPT_ERRORS as error:
        report_crash(error, options.file, script)
    else:
        return 0
    return 1
