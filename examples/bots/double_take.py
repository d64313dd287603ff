"""A Nim bot with a slip found in a published solution of the exercise.

It is smart, except that from a lost heap it subtracts its random amount twice. That can take more
than half of the marbles, so the bot escapes from heaps where every legal move loses.

See the illegal move with: nimtris audit nim "bot:python3 examples/bots/double_take.py"
"""

import random
import sys


def marbles_left(heap: int) -> int:
    target = (1 << ((heap + 1).bit_length() - 1)) - 1  # The largest 2^k - 1 within the heap.
    if target < heap:
        return target
    amount = random.randint(1, heap // 2)
    heap -= amount
    return heap - amount  # The slip: the line above has already taken it.


for line in sys.stdin:
    _, heap, seed = line.split()
    random.seed(int(seed))
    print(int(heap) - marbles_left(int(heap)), flush=True)
