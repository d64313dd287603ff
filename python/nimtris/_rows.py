"""Results: a row, and a list of rows."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import Any

from . import _html

# A row's repr leaves out the digits of a fraction that is longer than this.
MOST_FRACTION_BITS = 256


class Row(dict[str, Any]):
    """One row of a result. It has the fields of the command's JSON, as attributes and as keys.

    Fractions are `fractions.Fraction`, and an empty field is None. ``from`` is a keyword in
    Python, so that field is also called ``from_``.

    >>> from nimtris import Tris, odds
    >>> row = odds(Tris(), "random", "random")
    >>> row.draw_fraction, row["first"]
    (Fraction(8, 63), 'random')
    """

    def __init__(self, fields: Mapping[str, Any]) -> None:
        super().__init__(fields)
        self._game: Sequence[_html.Move] = ()
        self._text = ""
        self.notes: Sequence[str] = ()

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

    def _repr_html_(self) -> str:
        if self._game:
            return _html.findings([(self, self._game)], self.notes)
        return _html.preformatted(repr(self))


class Rows(list[Row]):
    """A list of rows, which shows itself as the command would. ``pandas.DataFrame`` takes it.

    ``notes`` has what the command would say on standard error, such as that a bot dropped out.
    """

    def __init__(self, rows: Iterable[Row] = ()) -> None:
        super().__init__(rows)
        self.notes: Sequence[str] = ()
        self._text = ""
        self._rows_of_text: list[Row] = []

    @classmethod
    def of_study(cls, result: Mapping[str, Any]) -> Rows:
        rows = cls(Row(fields) for fields in result["rows"])
        rows.notes, rows._text, rows._rows_of_text = result["notes"], result["text"], list(rows)
        for row in rows:
            row.notes = rows.notes
        for row, game in zip(rows, result["games"]):
            row._game = game
        return rows

    def _only_row(self) -> Row:
        (row,) = self
        row._text = self._text
        return row

    def __repr__(self) -> str:
        # Once the list has been changed, the command's text no longer describes it.
        if not self._text or self != self._rows_of_text:
            return super().__repr__()
        return _with_notes(self._text, self.notes)

    def _repr_html_(self) -> str:
        if any(row._game for row in self):
            return _html.findings([(row, row._game) for row in self], self.notes)
        return _html.preformatted(repr(self))


def _with_notes(text: str, notes: Sequence[str]) -> str:
    return "\n".join([text.rstrip(), *(f"note: {note}" for note in notes)])


def _show(value: object) -> str:
    if isinstance(value, Fraction) and value.denominator.bit_length() > MOST_FRACTION_BITS:
        return f"<Fraction near {float(value)}>"
    return repr(value)
