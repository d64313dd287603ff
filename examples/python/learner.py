"""Train a Q-learner for Tris with no other library, audit it, and compare it with perfect play."""

import random
from collections import defaultdict

import nimtris

game = nimtris.Tris()
q: defaultdict[tuple[nimtris.Position, int], float] = defaultdict(float)
random.seed(1)

for _ in range(100_000):
    position = game.start
    while not position.is_over:
        move = random.choice(position.legal)
        after = position.play(move)
        if after.is_over:
            target = 1.0 if after.value == "loss" else 0.0
        else:  # What is good for the opponent is bad for us.
            target = -0.9 * max(q[after, reply] for reply in after.legal)
        q[position, move] += 0.9 * (target - q[position, move])
        position = after


@nimtris.deterministic
def learner(position: nimtris.Position) -> int:
    return int(max(position.legal, key=lambda move: q[position, move]))


print(nimtris.audit(game, learner))
print(nimtris.compare(game, learner, "perfect"))
