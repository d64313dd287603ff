"""Results as a notebook shows them. Any text that is not written here is escaped."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from html import escape
from typing import Any

# One move of a game: its ply, caption, grid, cell and fault.
Move = Mapping[str, Any]

# The colours are translucent, to suit both light and dark themes.
CELL = "border:1px solid #888;width:1.7em;height:1.7em;padding:0;text-align:center"
NEWEST = "font-weight:bold;background:rgba(128,128,128,.3)"
FAULTY = "font-weight:bold;background:rgba(220,40,40,.45)"


def preformatted(text: str) -> str:
    return f"<pre>{escape(text)}</pre>"


def findings(
    audits: Sequence[tuple[Mapping[str, Any], Sequence[Move]]], notes: Sequence[str]
) -> str:
    """The rows of an audit, each with its losing game."""
    parts = []
    for row, game in audits:
        parts.append(_verdict(row))
        if game:
            moves = "".join(_move(move) for move in game)
            parts.append(f'<div style="display:flex;flex-wrap:wrap;gap:1em">{moves}</div>')
    parts.extend(preformatted(f"note: {note}") for note in notes)
    return "".join(parts)


def _verdict(row: Mapping[str, Any]) -> str:
    heading = f"{row['strategy']}, moving {row['seat']}: {row['verdict']}"
    details = []
    if row["worst_case_loss_rate"]:
        details.append(f"Worst-case chance to lose: {100 * row['worst_case_loss_rate']:.4g}%.")
    if row["samples"]:
        details.append(f"Sampled, with {row['samples']} answers per position.")
    return f"<p><b>{escape(heading)}.</b> {escape(' '.join(details))}</p>"


def _move(move: Move) -> str:
    caption = escape(f"{move['ply']}. {move['caption']}")
    board = _board(move) if move["grid"] else ""
    fault = f'<div style="{FAULTY}">{escape(move["fault"])}</div>' if move["fault"] else ""
    return f'<div style="text-align:center"><div>{caption}</div>{board}{fault}</div>'


def _board(move: Move) -> str:
    html = '<table style="border-collapse:collapse;margin:.3em auto">'
    cell = 0
    for row in move["grid"]:
        html += '<tr style="background:none">'
        for mark in row:
            cell += 1
            style = CELL
            if cell == move["cell"]:
                style += ";" + (FAULTY if move["fault"] else NEWEST)
            html += f'<td style="{style}">{"" if mark == "." else escape(mark)}</td>'
        html += "</tr>"
    return html + "</table>"
