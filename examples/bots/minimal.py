"""The smallest useful bot: a random legal move in either game.

Try it with: nimtris audit tris "bot:python3 examples/bots/minimal.py"
"""

import random
import sys

for line in sys.stdin:
    # A request is "nim HEAP SEED" or "tris BOARD MARK SEED".
    game, position, *_, seed = line.split()
    # Seeding from the request makes the results the same on any number of threads.
    random.seed(int(seed))
    if game == "nim":
        move = random.randint(1, int(position) // 2)
    else:
        move = random.choice([cell for cell, mark in enumerate(position, 1) if mark == "."])
    # Without the flush, the answer would wait in a buffer.
    print(move, flush=True)
