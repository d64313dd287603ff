"""What can go wrong, and how it is said."""

from __future__ import annotations

import sys
import traceback
from collections.abc import Sequence
from typing import NamedTuple

from .options import Reading, spell_reading


class Question(NamedTuple):
    """Something that the script leaves open, with the options that would each settle it.

    The answers' `kind` is `functions` or `levels` if they are modes of the script, which are all
    true of it. Of other answers only one is.
    """

    text: str
    answers: Sequence[Reading] = ()
    kind: str = "readings"

    def __str__(self) -> str:
        return self.text + "".join(f"\n    {spell_reading(answer)}" for answer in self.answers)

    @property
    def has_remedy(self) -> bool:
        return bool(self.answers) or "--" in self.text


class Refusal(Exception):
    """The script gets no verdict. `failure` is the word that results use for the reason."""

    def __init__(
        self, message: str, failure: str = "not-understood", has_remedy: bool = False
    ) -> None:
        super().__init__(message)
        self.failure = failure
        self.has_remedy = has_remedy  # Whether the message names an option that will do.


class Unsettled(Refusal):
    """A refusal that one question would lift."""

    def __init__(self, question: Question) -> None:
        super().__init__(str(question), has_remedy=True)
        self.question = question


class NoMove(Exception):
    """The function's answer is not a move, legal or illegal."""


class WaitsForPerson(BaseException):
    """The script asks for input. Not an Exception, so that its own handlers let it pass."""


class TooSlow(BaseException):
    """A trial ran out of time."""


class EndlessLoop(BaseException):
    """A trial went round one loop far more often than any move needs."""


# Everything that the script's code may end with.
SCRIPT_ERRORS = (Exception, SystemExit, WaitsForPerson, TooSlow, EndlessLoop)


def note(message: str) -> None:
    for line in message.splitlines():
        print(f"adapter: {line}", file=sys.stderr, flush=True)


def explain(error: BaseException, file: str) -> str:
    """The error in one line, with the place in `file` where it happened."""
    if isinstance(error, (NoMove, Refusal)):
        return str(error)
    frames = [
        frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename == file
    ]
    file = file.removeprefix("./")
    place = f"{file} line {frames[-1].lineno}" if frames else file
    if isinstance(error, WaitsForPerson):
        return f"{place} calls {error}, but nobody is there to answer"
    if isinstance(error, (TooSlow, EndlessLoop)):
        return f"{place} was still running when the time was up"
    function = f", in {frames[-1].name}" if frames and frames[-1].name != "<module>" else ""
    return f"{place}{function}: {type(error).__name__}: {str(error)[:200]}"
