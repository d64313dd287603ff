"""Build or install each contestant, and say how to run it."""

import json
import subprocess
import sys
import tomllib
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
MATCHUP = ("tris", "--first", "random", "--second", "random", "--format", "json")


@dataclass(frozen=True)
class Contestant:
    """A command that takes a number of games as its last argument, and prints their results.

    It prints a JSON array of one object, with `games`, either `mean_return` or `first_wins`,
    `draws` and `second_wins`, and `cpu_seconds` if its start-up is to be left out of the time.
    """

    name: str
    route: str
    command: tuple[str | Path, ...]


def output(*command: str | Path, cwd: Path | None = None, stdin: str = "") -> str:
    """Return what a command prints. If it fails, the exception holds its standard error."""
    words = [str(word) for word in command]
    return subprocess.run(
        words, cwd=cwd, input=stdin, check=True, capture_output=True, text=True
    ).stdout


def build(crate: Path, binary: str, *options: str | Path) -> Path:
    """Build a release binary and return its path, wherever Cargo is set to put it."""
    print(f"Building {binary}", file=sys.stderr)
    cargo = ("cargo", "build", "--release", "--locked", "--message-format=json-render-diagnostics")
    messages = map(json.loads, output(*cargo, "--bin", binary, *options, cwd=crate).splitlines())
    return next(Path(message["executable"]) for message in messages if message.get("executable"))


def nimtris(binary: Path) -> Contestant:
    """Return nimtris, as a user runs it."""
    return Contestant(
        output(binary, "--version").strip(),
        "`simulate --threads 1`, start-up included",
        (binary, "simulate", *MATCHUP, "--threads", "1", "--games"),
    )


def rust_peers(folder: Path) -> list[Contestant]:
    """Build board-game in the folder, and return its routes."""
    crate = HERE / "board-game"
    binary = build(crate, "time-board-game", "--target-dir", folder / "target")
    manifest = tomllib.loads((crate / "Cargo.toml").read_text(encoding="utf-8"))
    name = f"board-game {manifest['dependencies']['board-game'].removeprefix('=')}"
    return [
        Contestant(name, "`play`, drawing from a list of the free cells", (binary, "tuned")),
        Contestant(name, "`random_available_move` in a loop", (binary, "usual")),
    ]


def install_python_peers(folder: Path) -> Path:
    """Install Pgx and OpenSpiel in the folder if they are not there, and return its Python."""
    print("Installing Pgx and OpenSpiel", file=sys.stderr)
    python = folder / "venv" / "bin" / "python"
    if not python.exists():
        output(sys.executable, "-m", "venv", folder / "venv")
    output(python, "-m", "pip", "install", "--requirement", HERE / "requirements.txt")
    return python


def python_peers(python: Path) -> list[Contestant]:
    """Return the routes of Pgx and OpenSpiel."""
    packages = json.loads(output(python, "-m", "pip", "list", "--format", "json"))
    version = {package["name"].replace("_", "-"): package["version"] for package in packages}
    pgx = f"Pgx {version['pgx']} (JAX {version['jax']}, CPU)"
    time_pgx = (python, HERE / "time_pgx.py")
    return [
        Contestant(pgx, "`jit` over `vmap` of its internal `Game.step`", (*time_pgx, "tuned")),
        Contestant(pgx, "`jit` over `vmap` of its public `Env.step`", (*time_pgx, "usual")),
        Contestant(
            f"OpenSpiel {version['open-spiel']}",
            "C++ random rollouts, through `MCTSBot` with one simulation",
            (python, HERE / "time_open_spiel.py", "tic_tac_toe"),
        ),
    ]
