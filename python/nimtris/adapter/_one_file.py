"""The nimtris adapter: it makes a bot of a function in a Python script. Try --help.

This file holds the adapter's modules as text, and imports them from there.
"""

from __future__ import annotations

import importlib
import importlib.util
import os
import sys
from importlib.machinery import ModuleSpec, SourceFileLoader

PACKAGE = "_nimtris_adapter"


class Loader(SourceFileLoader):
    """Reads a module from SOURCES, as if this file were the folder that holds it."""

    def get_data(self, path: str) -> bytes:
        return SOURCES[os.path.basename(path)].encode()


class Finder:
    """Tells `import` where the adapter's modules are."""

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        package, _, module = name.partition(".")
        file = f"{module or '__init__'}.py"
        if package != PACKAGE or file not in SOURCES:
            return None
        return importlib.util.spec_from_loader(name, Loader(name, os.path.join(__file__, file)))


# Each module's source, by the name of its file. `nimtris adapter` fills it in.
SOURCES: dict[str, str] = {}

sys.meta_path.insert(0, Finder())
main = importlib.import_module(f"{PACKAGE}.command").main

if __name__ == "__main__":
    sys.exit(main())
