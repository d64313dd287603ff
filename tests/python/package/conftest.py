import json
import subprocess
import sys
from fractions import Fraction

import pytest


@pytest.fixture
def command_rows():
    """Runs the command, and gives the rows of its JSON with the fractions read."""

    def run(*arguments):
        line = [sys.executable, "-m", "nimtris", *arguments, "--format", "json"]
        rows = json.loads(subprocess.run(line, capture_output=True, text=True).stdout)
        for row in rows:
            for name, value in row.items():
                if name.endswith("_fraction") and value is not None:
                    row[name] = Fraction(value)
        return rows

    return run
