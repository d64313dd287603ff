"""Puts a position in the script's terms, and its answer in those of the bot protocol."""

from __future__ import annotations

import re
from typing import Any, NamedTuple

from .boards import blank_cells, in_reading_order, is_array, layout_of, unpack
from .errors import NoMove
from .games import Nim, Tris, whole
from .options import Reading
from .windows import StandIn


class Outcome(NamedTuple):
    """What one call of the function left behind."""

    answer: Any
    position: Any  # The heap or board afterwards, in the script's terms.
    variables: dict[str, Any]  # Those in which it may have left its answer.


def pick_item(answer: Any, key: Any) -> Any:
    try:
        if isinstance(key, str) and re.fullmatch(r"\d+:\d+", key):
            return answer[slice(*map(int, key.split(":")))]
        if isinstance(key, str) and "," in key:
            return [pick_item(answer, part) for part in key.split(",")]
        if isinstance(key, str) and not isinstance(answer, dict):
            return getattr(answer, key)
        return answer[key]
    except (TypeError, LookupError, AttributeError):
        raise NoMove(f"the answer {answer!r:.80} has no item {key!r}") from None


def answer_in(outcome: Outcome, reading: Reading) -> Any:
    """The part of the outcome that names the move. None means that the move was made."""
    if reading.get("returns") == "nothing":
        return None
    answer = outcome.variables.get(reading["answer"]) if "answer" in reading else outcome.answer
    if "item" in reading and answer is not None:
        answer = pick_item(answer, reading["item"])
    return answer.tolist() if answer is not None and is_array(answer) else answer


def pair_in(answer: Any, reading: Reading) -> tuple[Any, Any] | None:
    if not isinstance(answer, (tuple, list)) or len(answer) != 2:
        return None
    return (answer[1], answer[0]) if reading.get("swap") else (answer[0], answer[1])


class Facts:
    """What --args and --set can use as `nimtris.free`, `nimtris.limit` and so on."""

    def __init__(self, translator: NimTranslator | TrisTranslator, position: str) -> None:
        self.translator = translator
        self.position = position

    def __getattr__(self, name: str) -> Any:
        facts = {**self.translator.facts(self.position), "window": StandIn()}
        if name not in facts:
            raise NoMove(f"there is no nimtris.{name}; this game has {', '.join(facts)}")
        return facts[name]


class NimTranslator:
    def __init__(self, game: Nim) -> None:
        self.game = game

    def encode(self, position: str, mover: str) -> tuple[Any, Any, Any]:
        piles = [int(pile) for pile in position.split("+")]
        return piles if self.game.has_piles else piles[0], None, None

    def is_unchanged(self, heap: Any, position: str, mover: str) -> bool:
        return bool(heap == self.encode(position, mover)[0])

    def facts(self, position: str) -> dict[str, Any]:
        largest = max(map(int, position.split("+")))
        amounts = self.game.amounts(largest)
        return {"limit": amounts[-1], "amounts": list(amounts[:10_000])}

    def decode(self, outcome: Outcome, reading: Reading, position: str, mover: str) -> str:
        answer = answer_in(outcome, reading)
        if self.game.has_piles:
            return self.decode_piles(answer, outcome, reading, position)
        if answer is None and whole(outcome.position) != int(position):
            return str(int(position) - whole(outcome.position))
        is_left = reading.get("returns") == "left"
        return str(int(position) - whole(answer) if is_left else whole(answer))

    def decode_piles(self, answer: Any, outcome: Outcome, reading: Reading, position: str) -> str:
        piles = [int(pile) for pile in position.split("+")]
        pair = pair_in(answer, reading)
        if pair and "cells" in reading:
            is_letter = isinstance(pair[0], str) and re.fullmatch("[A-Za-z]", pair[0])
            index = (
                ord(pair[0].lower()) - ord("a") if is_letter else whole(pair[0]) - reading["cells"]
            )
            if not 0 <= index < len(piles):
                raise NoMove(f"the answer {answer!r} names no pile")
            amount = whole(pair[1])
            taken = piles[index] - amount if reading.get("returns") == "left" else amount
            return f"{chr(ord('a') + index)}{taken}"
        after = outcome.position if answer is None else answer
        if not isinstance(after, (list, tuple)) or len(after) != len(piles):
            raise NoMove(f"the answer {answer!r:.80} is not a move")
        changed = [index for index, pile in enumerate(piles) if whole(after[index]) != pile]
        if len(changed) != 1:
            raise NoMove(f"the function named no pile and changed {len(changed)} of them")
        return f"{chr(ord('a') + changed[0])}{piles[changed[0]] - whole(after[changed[0]])}"


class TrisTranslator:
    def __init__(self, game: Tris, reading: Reading, new_boards: list[Any]) -> None:
        self.game = game
        self.blank = blank_cells(reading["empty"], game.size)
        self.marks = reading["marks"]
        self.plays = reading["plays"]
        self.layout = layout_of(reading["board"], game.columns, self.blank, new_boards)

    def own_and_other(self, mover: str) -> tuple[Any, Any]:
        """A function that plays one side is shown the board with its own mark for the mover's."""
        x, o = self.marks
        return (x, o) if (mover if self.plays == "both" else self.plays) == "X" else (o, x)

    def cells(self, position: str, mover: str) -> list[Any]:
        own, other = self.own_and_other(mover)
        return [
            empty if mark == "." else own if mark == mover else other
            for mark, empty in zip(position, self.blank)
        ]

    def encode(self, position: str, mover: str) -> tuple[Any, Any, Any]:
        return self.layout.pack(self.cells(position, mover)), *self.own_and_other(mover)

    def is_unchanged(self, board: Any, position: str, mover: str) -> bool:
        return unpack(board, self.game.size)[1] == self.cells(position, mover)

    def facts(self, position: str) -> dict[str, Any]:
        free = [cell for cell, mark in enumerate(position) if mark == "."]
        pairs = [divmod(cell, self.game.columns) for cell in free]
        return {"free": free, "free_pairs": pairs, "played": len(position) - len(free)}

    def decode(self, outcome: Outcome, reading: Reading, position: str, mover: str) -> str:
        answer = answer_in(outcome, reading)
        first = reading.get("cells", 1)
        if type(answer) is int:
            return str(answer - first + 1)
        if self.layout.shape == "dict" and answer in self.layout.keys:
            return str(in_reading_order(self.layout.keys).index(answer) + 1)
        pair = pair_in(answer, reading)
        if pair:
            row, column = whole(pair[0]) - first, whole(pair[1]) - first
            # A column past the edge must not wrap round to a legal cell of the next row.
            if 0 <= row < self.game.rows and 0 <= column < self.game.columns:
                return str(row * self.game.columns + column + 1)
            return str(self.game.size + 1)
        # It may answer with the game as it is after the move.
        answer = getattr(answer, reading.get("global", "").rpartition(".")[2], answer)
        if unpack(answer, self.game.size)[1]:
            return self.cell_marked(answer, position, mover)
        if answer is None or isinstance(answer, bool):
            return self.cell_marked(outcome.position, position, mover)
        return str(whole(answer) - first + 1)

    def cell_marked(self, board: Any, position: str, mover: str) -> str:
        before, after = self.cells(position, mover), unpack(board, self.game.size)[1]
        changed = [cell for cell, value in enumerate(after) if value != before[cell]]
        if len(changed) != 1:
            raise NoMove(f"it returned no cell and changed {len(changed)} cells of the board")
        own = self.own_and_other(mover)[0]
        if after[changed[0]] != own:
            raise NoMove(f"it placed {after[changed[0]]!r}, not {own!r}: check --plays and --marks")
        return str(changed[0] + 1)
