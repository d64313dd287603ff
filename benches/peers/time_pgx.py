"""Time random against random Tris in Pgx and print JSON: time_pgx.py usual|tuned GAMES."""

import json
import math
import sys
import time
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
import pgx
from pgx.tic_tac_toe import Game

BATCH = 8192  # Smaller batches pay for more calls, and much larger ones fall out of the cache.
CELLS = 9


def shuffled_cells(uniform: jax.Array) -> jax.Array:
    """Turn nine uniform numbers into a uniform order of the cells, by decoding a Lehmer code.

    Playing in that order is playing at random, and is cheaper than drawing from the legal mask.
    """
    cells = [(uniform[ply] * (CELLS - ply)).astype(jnp.int32) for ply in range(CELLS)]
    for ply in reversed(range(CELLS)):
        for later in range(ply + 1, CELLS):
            cells[later] += cells[later] >= cells[ply]
    return jnp.stack(cells)


def usual(cells: jax.Array) -> jax.Array:
    """Return the first player's reward by the public `Env`, which ignores moves after the end."""
    env = pgx.make("tic_tac_toe")
    start = env.init(jax.random.key(0))  # The key only decides which player's number moves first.

    def step(carry: tuple[Any, jax.Array], cell: jax.Array) -> tuple[Any, None]:
        state, rewards = carry
        state = env.step(state, cell)
        return (state, rewards + state.rewards), None

    (_, rewards), _ = jax.lax.scan(step, (start, jnp.zeros(2)), cells)
    return rewards[start.current_player]


def tuned(cells: jax.Array) -> jax.Array:
    """Return the same by the bare rules inside `Env`: no observations, no check for legality."""
    game = Game()

    def step(carry: tuple[Any, jax.Array], cell: jax.Array) -> tuple[Any, None]:
        state, winner = carry
        state = game.step(state, cell)
        return (state, jnp.where(winner < 0, state.winner, winner)), None

    (_, winner), _ = jax.lax.scan(step, (game.init(), -1), cells)
    return (winner == 0) * 1 - (winner == 1)


def main() -> None:
    """Compile one batch, then time as many as cover the games asked for."""
    play = {"usual": usual, "tuned": tuned}[sys.argv[1]]
    batches = math.ceil(int(sys.argv[2]) / BATCH)

    def count(seed: int) -> jax.Array:
        uniform = jax.random.uniform(jax.random.key(seed), (CELLS, BATCH))
        rewards = jax.vmap(lambda numbers: play(shuffled_cells(numbers)), in_axes=1)(uniform)
        return jnp.stack([(rewards == reward).sum() for reward in (1, 0, -1)])

    compiled = jax.jit(count)
    compiled(batches).block_until_ready()
    start = time.process_time()
    counts = jax.device_get([compiled(seed) for seed in range(batches)])
    seconds = time.process_time() - start
    first, draws, second = np.sum(counts, axis=0).tolist()
    result = {"first_wins": first, "draws": draws, "second_wins": second}
    print(json.dumps([{"games": batches * BATCH, "cpu_seconds": seconds, **result}]))


if __name__ == "__main__":
    main()
