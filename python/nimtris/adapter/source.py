"""Reads a script or a notebook as people save it."""

from __future__ import annotations

import ast
import json
import re
import warnings
from importlib.util import decode_source

from .errors import Refusal

# What web pages and word processors put in place of a space, and between letters.
WIDE_SPACES = "[\u00a0\u2000-\u200a\u202f\u3000]"
INVISIBLE = "[\u200b\u2060\ufeff]"


def read_script(file: str) -> ast.Module:
    try:
        with open(file, "rb") as stream:
            data = stream.read()
    except OSError as error:
        raise Refusal(str(error), "not-loaded") from None
    file = file.removeprefix("./")
    is_notebook = file.lower().endswith(".ipynb")
    text = notebook_code(data, file) if is_notebook else script_code(data, file)
    try:
        return parse_pasted(text, file)
    except SyntaxError as error:
        place = f"{file} line {error.lineno}" if error.lineno else file
        message = f"{place}: {type(error).__name__}: {error.msg}"
        if re.search(r"(?m)^\s*print +[\"'\w]", text):
            message += "\nIt looks like Python 2. Convert it, or play it whole: "
            message += f"'console:python2 {file}'"
        raise Refusal(message, "not-loaded") from None
    except (ValueError, RecursionError, MemoryError) as error:
        raise Refusal(f"{file} is not Python: {error}", "not-loaded") from None


def script_code(data: bytes, file: str) -> str:
    """The text as Python reads it: in UTF-8, unless a `coding` comment names another encoding."""
    try:
        text = decode_source(data)
    except (SyntaxError, UnicodeError, LookupError) as error:
        raise wrong_encoding(file, str(error)) from None
    if "\0" in text:
        raise wrong_encoding(file, "it has zero bytes, as UTF-16 does")
    return text


def wrong_encoding(file: str, cause: str) -> Refusal:
    message = f"{file} is not in an encoding that Python reads ({cause}); save it as UTF-8"
    return Refusal(message, "not-loaded")


def parse_pasted(text: str, file: str) -> ast.Module:
    """Parses the text as it stands, or else with plain spaces."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        try:
            return ast.parse(text, file)
        except SyntaxError:
            return ast.parse(re.sub(WIDE_SPACES, " ", re.sub(INVISIBLE, "", text)), file)


def notebook_code(data: bytes, file: str) -> str:
    """The code cells, one after the other. Lines are counted through all of them."""
    try:
        cells = [cell for cell in json.loads(data)["cells"] if cell["cell_type"] == "code"]
        sources = ["".join(cell["source"]) for cell in cells]
    except UnicodeError as error:
        raise wrong_encoding(file, str(error)) from None
    except (ValueError, KeyError, TypeError, RecursionError):
        raise Refusal(f"{file} is not a Jupyter notebook", "not-loaded") from None
    return "\n".join(cell_code(source, file) for source in sources)


def cell_code(source: str, file: str) -> str:
    """A cell without Jupyter's own commands, such as `!pip`. What follows `%time` is code."""
    without_timing = re.sub(r"(?m)^([ \t]*)%time[ \t]+", r"\1", source)
    without_commands = re.sub(r"(?m)^([ \t]*)[%!].*", r"\1pass", without_timing)
    for code in (source, without_commands):
        try:
            parse_pasted(code, file)
            return code
        except (SyntaxError, ValueError):
            continue
    # A broken definition must be reported, or an older one would be audited in its place.
    if re.search(r"(?m)^\s*(def|class) ", source):
        return without_commands
    return "\n" * source.count("\n")
