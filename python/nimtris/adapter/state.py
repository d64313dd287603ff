"""The script's objects and variables, and how they are put back between requests."""

from __future__ import annotations

import os
import random
import sys
import types
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

from .windows import StandIn

SCALARS = (bool, int, float, str, type(None))
GENERATORS = ("Random", "RandomState", "Generator")


def is_own_object(value: Any) -> bool:
    """Whether the value may hold parts of the game in its attributes."""
    kind = value if isinstance(value, type) else type(value)
    if kind.__module__ == "__script__" or kind is types.SimpleNamespace:
        return True
    file = getattr(sys.modules.get(kind.__module__), "__file__", None) or ""
    beside = os.path.join(os.path.dirname(sys.modules["__script__"].__file__ or ""), "")
    return file.startswith(beside) and "site-packages" not in file and kind is not StandIn


def attributes_of(value: Any) -> dict[str, Any]:
    if not is_own_object(value):
        return {}
    kind = value if isinstance(value, type) else type(value)
    names = [*vars(kind), *getattr(value, "__dict__", ())]
    found = {}
    for name in names:
        is_property = isinstance(getattr(type(value), name, None), property)
        if not name.startswith("__") and not is_property and hasattr(value, name):
            found[name] = getattr(value, name)
    return {name: item for name, item in found.items() if not callable(item) or is_own_object(item)}


def walk_objects(path: str, value: Any, depth: int = 3) -> Iterator[tuple[str, Any, str, Any]]:
    """Every attribute within reach of the value: its path, its owner, its name and its value."""
    for name, item in attributes_of(value).items() if depth else ():
        yield f"{path}.{name}", value, name, item
        yield from walk_objects(f"{path}.{name}", item, depth - 1)


def reseed(values: Iterable[Any]) -> None:
    """Gives each of the script's own random generators a seed that comes from the request's."""
    for value in values:
        kind = type(value).__name__
        if kind == "Generator" and hasattr(value, "bit_generator"):
            value.bit_generator.state = type(value.bit_generator)(random.getrandbits(32)).state
        elif kind in ("Random", "RandomState"):
            value.seed(random.getrandbits(32))


class StartingState:
    """What a call may change, as it was after loading, so that no request depends on another."""

    def __init__(self, module: Any, owner: Any, changed: set[str]) -> None:
        names = {name: value for name, value in vars(module).items() if name[:2] != "__"}
        places = [(module, name, value) for name, value in names.items()]
        for value in [owner, *names.values()]:
            places += [(holder, name, item) for _, holder, name, item in walk_objects("", value)]
        values = [value for *_, value in places]
        self.scalars = [
            (holder, name, value)
            for holder, name, value in places
            if isinstance(value, SCALARS) and (name if holder is module else f".{name}") in changed
        ]
        self.generators = [value for value in values if type(value).__name__ in GENERATORS]
        lists = [value for value in values if type(value) is list and len(value) <= 100]
        lists += [item for outer in lists for item in outer if type(item) is list]
        self.lists = [(live, live[:]) for live in lists]

    def restore(self, keeps_scalars: bool) -> None:
        reseed(self.generators)
        for owner, name, value in () if keeps_scalars else self.scalars:
            if isinstance(getattr(owner, name, None), SCALARS):  # A table built on demand stays.
                setattr(owner, name, value)
        for live, saved in self.lists:
            # Undo shuffles and removals. A list that has gained an item may be a memo: keep it.
            ids, saved_ids = list(map(id, live)), list(map(id, saved))
            if ids != saved_ids and not Counter(ids) - Counter(saved_ids):
                live[:] = saved
