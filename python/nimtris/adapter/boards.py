"""The ways in which scripts hold a Tris board."""

from __future__ import annotations

import importlib
from typing import Any, NamedTuple

from .options import NUMBERED
from .windows import StandIn


class Layout(NamedTuple):
    shape: str
    columns: int
    keys: list[Any]  # Of a dict, in the script's order.
    padding: Any  # The unused item 0 of a padded list.

    def pack(self, cells: list[Any]) -> Any:
        """The board that holds these cells, which are in reading order."""
        shape = self.shape
        if shape == "list":
            return cells[:]
        if shape == "padded":
            return [self.padding, *cells]
        if shape == "string":
            return "".join(map(str, cells))
        if shape == "tuple":
            return tuple(cells)
        if shape == "dict":
            by_key = dict(zip(in_reading_order(self.keys), cells))
            return {key: by_key[key] for key in self.keys}
        if shape in ("buttons", "button-grid"):
            cells = [button_showing(cell) for cell in cells]
        rows = [cells[start : start + self.columns] for start in range(0, len(cells), self.columns)]
        if shape in ("array", "flat-array"):
            return importlib.import_module("numpy").array(rows if shape == "array" else cells)
        return cells if shape == "buttons" else rows


def layout_of(shape: str, columns: int, blank: list[Any], new_boards: list[Any]) -> Layout:
    """A dict's keys and a list's padding are those of the script's own new board."""
    keys: list[Any] = list(range(1, len(blank) + 1))
    padding = blank[0]
    for board in reversed(new_boards):
        if isinstance(board, dict):
            keys = list(board)
        elif unpack(board, len(blank))[0] == "padded":
            padding = board[0]
    return Layout(shape, columns, keys, padding)


def button_showing(text: Any) -> StandIn:
    return StandIn(text=text, state="disabled" if str(text).strip() else "normal")


def in_reading_order(keys: list[Any]) -> list[Any]:
    """Numbers and pairs are sorted. Names such as 'top-L' stay as the script lists them."""
    if all(str(key).isdecimal() for key in keys):
        return sorted(keys, key=int)
    return sorted(keys) if all(isinstance(key, tuple) for key in keys) else keys


def is_array(value: Any) -> bool:
    return type(value).__name__ == "ndarray"


def unpack(board: Any, size: int) -> tuple[str, list[Any]]:
    """The shape of a board of `size` cells and those cells, or no cells if it is no such board."""
    shape, cells = "", []
    if is_array(board) and board.size == size:
        shape, cells = "array" if board.ndim == 2 else "flat-array", board.flatten().tolist()
    elif isinstance(board, dict) and len(board) == size:
        shape, cells = "dict", [board[key] for key in in_reading_order(list(board))]
    elif isinstance(board, str):
        shape, cells = "string", list(board)
    elif isinstance(board, (list, tuple)) and all(isinstance(row, (list, tuple)) for row in board):
        if len(set(map(len, board))) == 1:
            shape, cells = "grid", [cell for row in board for cell in row]
    elif isinstance(board, list) and len(board) == size + 1:
        shape, cells = "padded", board[1:]
    elif isinstance(board, (list, tuple)):
        shape, cells = "list" if isinstance(board, list) else "tuple", list(board)
    if len(cells) != size or any(isinstance(cell, (list, dict, set)) for cell in cells):
        return "", []
    if shape in ("list", "grid") and all(isinstance(cell, StandIn) for cell in cells):
        return "buttons" if shape == "list" else "button-grid", [cell["text"] for cell in cells]
    return shape, cells


def blank_cells(empty: Any, size: int) -> list[Any]:
    """The cells of a new board, for a value of --empty."""
    if isinstance(empty, str) and empty in NUMBERED:
        first, kind = NUMBERED[empty]
        return [kind(number) for number in range(first, first + size)]
    return [empty] * size


def empty_values(board: Any, size: int) -> list[Any]:
    """The value of --empty that gives this board, in a list; none if it is not a new board."""
    cells = unpack(board, size)[1]
    if cells and cells == cells[:1] * size:
        return cells[:1]
    return [name for name in NUMBERED if blank_cells(name, size) == cells]
