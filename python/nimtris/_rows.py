"""Results: a row, and a list of rows."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from fractions import Fraction
from html import escape
from typing import Any

from ._errors import InputError
from ._native import Result

# A row's repr leaves out the digits of a fraction that is longer than this.
MOST_FRACTION_BITS = 256


class Shown:
    """What a whole result can do, whether it is one row or many."""

    notes: Sequence[str] = ()
    _text = ""
    _result: Result | None = None

    def _is_whole(self) -> bool:
        """Whether it still holds just what its study gave."""
        return self._result is not None

    def save(
        self,
        path: str | os.PathLike[str],
        *,
        format: str | None = None,
        csv_dialect: str | None = None,
    ) -> None:
        """Write the result as ``--out`` does: .csv, .json, .txt, a chart .svg, or a page .html."""
        if self._result is None or not self._is_whole():
            raise InputError("only a whole result, as its study gave it, can be saved")
        flags = {"format": format, "csv-dialect": csv_dialect}
        self._result.save(path, {name: text for name, text in flags.items() if text is not None})

    def _repr_html_(self) -> str:
        chart = self._result.svg() if self._result and self._is_whole() else None
        return f"{chart or ''}<pre>{escape(repr(self))}</pre>"

    def __getstate__(self) -> dict[str, Any]:
        """A copy or a pickle keeps the rows and their text."""
        return {**vars(self), "_result": None}


class Row(Shown, dict[str, Any]):
    """One row of a result. It has the fields of the command's JSON, as attributes and as keys.

    Fractions are `fractions.Fraction`, and an empty field is None. ``from`` is a keyword in
    Python, so that field is also called ``from_``.

    >>> from nimtris import Tris, odds
    >>> row = odds(Tris(), "random", "random")
    >>> row.draw_fraction, row["first"]
    (Fraction(8, 63), 'random')
    """

    def __getattr__(self, name: str) -> Any:
        field = "from" if name == "from_" else name
        if field not in self:
            raise AttributeError(f"no field {name!r}; this row has {', '.join(self)}")
        return self[field]

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *("from_" if name == "from" else name for name in self)]

    def __repr__(self) -> str:
        if self._text:
            return _with_notes(self._text, self.notes)
        fields = [f"{name}={_show(value)}" for name, value in self.items() if value is not None]
        return f"Row({', '.join(fields)})"


class Rows(Shown, list[Row]):
    """A list of rows, which shows itself as the command would. ``pandas.DataFrame`` takes it.

    ``notes`` has what the command would say on standard error, such as that a bot dropped out.
    """

    def __init__(self, rows: Iterable[Row] = ()) -> None:
        super().__init__(rows)
        self._rows_of_text: list[Row] = []

    @classmethod
    def of_study(cls, result: Result) -> Rows:
        rows = cls(Row(fields) for fields in result.rows())
        rows.notes, rows._text, rows._rows_of_text = result.notes, result.text(), list(rows)
        rows._result = result
        for row in rows:
            row.notes = rows.notes
        return rows

    def _only_row(self) -> Row:
        (row,) = self
        row._text, row._result = self._text, self._result
        return row

    def _is_whole(self) -> bool:
        return self == self._rows_of_text

    def __repr__(self) -> str:
        # Once the list has been changed, the command's text no longer describes it.
        if not self._text or not self._is_whole():
            return super().__repr__()
        return _with_notes(self._text, self.notes)


def _with_notes(text: str, notes: Sequence[str]) -> str:
    return "\n".join([text.rstrip(), *(f"note: {note}" for note in notes)])


def _show(value: object) -> str:
    if isinstance(value, Fraction) and value.denominator.bit_length() > MOST_FRACTION_BITS:
        return f"<Fraction near {float(value)}>"
    return repr(value)
