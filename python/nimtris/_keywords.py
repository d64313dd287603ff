"""A command's flags as the keywords of its function: ``--move-timeout`` is ``move_timeout``."""

from __future__ import annotations

import inspect
import itertools
import textwrap
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Optional, Union

from ._native import flags_of

# None leaves the command's default.
Option = Union[bool, int, float, str, Sequence[Union[str, int]], None]

# For each name, its values, or a text such as "0%..50%:10%".
Vary = Optional[Mapping[str, Union[str, Iterable[object]]]]
# One more than a sweep may have, so that an endless iterable is refused too.
TOO_MANY_VALUES = 10_001


def as_varied(vary: Vary) -> list[tuple[str, str | list[str]]]:
    varied: list[tuple[str, str | list[str]]] = []
    for name, values in (vary or {}).items():
        if isinstance(values, str):
            varied.append((name, values))
        else:
            varied.append((name, [str(one) for one in itertools.islice(values, TOO_MANY_VALUES)]))
    return varied


def as_flags(study: str, options: Mapping[str, Option]) -> dict[str, str]:
    """The text of each flag that the keywords give."""
    known = {name.replace("-", "_"): (name, is_switch) for name, is_switch, _ in flags_of(study)}
    flags = {}
    for keyword, value in options.items():
        if keyword not in known:
            raise TypeError(f"{study}() got an unexpected keyword argument {keyword!r}")
        name, is_switch = known[keyword]
        if is_switch and value:
            flags[name] = ""
        elif not is_switch and value is not None:
            flags[name] = _spell(value)
    return flags


def _spell(value: Option) -> str:
    if isinstance(value, Sequence) and not isinstance(value, str):
        return ",".join(str(item).replace(",", "\\,") for item in value)
    return str(value)


def list_keywords(function: Any) -> None:
    """Put the flags in the function's signature and docstring, for ``help`` and completion."""
    signature = inspect.signature(function)
    parameters = [known for known in signature.parameters.values() if known.name != "options"]
    docstring = (inspect.getdoc(function) or "") + "\n\nKeywords:\n"
    for name, is_switch, help_text in flags_of(function.__name__):
        keyword = name.replace("-", "_")
        if keyword not in signature.parameters:
            default = False if is_switch else None
            kind = inspect.Parameter.KEYWORD_ONLY
            parameters.append(inspect.Parameter(keyword, kind, default=default))
        explanation = textwrap.fill(help_text, 96, initial_indent="    ", subsequent_indent="    ")
        docstring += f"\n{keyword}\n{explanation}"
    function.__signature__ = signature.replace(parameters=parameters)
    function.__doc__ = docstring
