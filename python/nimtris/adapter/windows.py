"""Stand-ins for tkinter, pygame and the like, so that no window opens and none is needed."""

from __future__ import annotations

import sys
import types
from importlib.machinery import ModuleSpec
from typing import Any

from .errors import NoMove, WaitsForPerson
from .vocabulary import word_set

WINDOW_MODULES = word_set(
    "tkinter customtkinter ttkbootstrap pygame turtle PyQt5 PyQt6 PySide6 playsound winsound"
)
# These only decorate what is printed, so they are replaced only where they are not installed.
DECORATION_MODULES = word_set("colorama termcolor rich pyfiglet tabulate IPython matplotlib PIL")
# What `from tkinter import *` and its like must give.
STAR_NAMES = word_set(
    "Tk Toplevel Frame LabelFrame Button Label Canvas Entry Menu Text Radiobutton Checkbutton "
    "OptionMenu Scale PhotoImage StringVar IntVar BooleanVar mainloop ACTIVE ALL BOTH BOTTOM "
    "CENTER DISABLED END FLAT GROOVE LEFT NORMAL RAISED RIDGE RIGHT SUNKEN TOP N S E W NSEW "
    "QUIT KEYDOWN MOUSEBUTTONDOWN MOUSEBUTTONUP Rect Turtle Screen"
)
DIALOGS = word_set(
    "showinfo showwarning showerror askyesno askquestion askokcancel askretrycancel askstring "
    "askinteger textinput numinput"
)


class StandIn:
    """Takes any call, and remembers only options such as a button's text, and a variable's value.

    What a person would have chosen in the window is unknown, so to ask for it is an error.
    """

    def __init__(self, *arguments: Any, **options: Any) -> None:
        self._options = options

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        if name == "_options":
            return vars(self).setdefault(name, {})
        if name in ("DISABLED", "NORMAL", "ACTIVE"):
            return name.lower()
        if name in DIALOGS:
            return wait_for_person
        return EventQueue() if name == "event" else StandIn()

    def __call__(self, *arguments: Any, **options: Any) -> Any:
        return StandIn(**options)

    def __mro_entries__(self, bases: Any) -> tuple[type]:
        return (StandIn,)

    def configure(self, *arguments: Any, **options: Any) -> None:
        self._options.update(options)

    def __getitem__(self, option: Any) -> Any:
        return self._options.get(option, "" if option == "text" else StandIn())

    def __setitem__(self, option: Any, value: Any) -> None:
        self._options[option] = value

    def set(self, value: Any) -> None:
        self._options["value"] = value

    def get(self, *arguments: Any) -> Any:
        if "value" not in self._options:
            raise NoMove("it reads a choice that a person makes in its window")
        return self._options["value"]

    def __iter__(self) -> Any:
        return iter(())

    def combine(self, other: Any) -> Any:
        return self

    config = configure
    cget = __getitem__
    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __or__ = combine
    __truediv__ = __floordiv__ = combine


def wait_for_person(*arguments: Any, **options: Any) -> None:
    raise WaitsForPerson("a dialog, or waits for a click")


class EventQueue(StandIn):
    get = wait = poll = wait_for_person


class StandInModule(types.ModuleType):
    def __getattr__(self, name: str) -> Any:
        return sorted(STAR_NAMES) if name == "__all__" else getattr(StandIn(), name)


class StandInImporter:
    def __init__(self, modules: frozenset[str]) -> None:
        self.modules = modules

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        loader: Any = self
        if name.split(".")[0] in self.modules:
            return ModuleSpec(name, loader, is_package=True)
        return None

    def create_module(self, spec: ModuleSpec) -> types.ModuleType:
        return StandInModule(spec.name)

    def exec_module(self, module: types.ModuleType) -> None:
        """A stand-in has no code to run."""


def replace_windows() -> None:
    sys.meta_path.insert(0, StandInImporter(WINDOW_MODULES))
    sys.meta_path.append(StandInImporter(DECORATION_MODULES))
