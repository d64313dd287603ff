/* The smallest useful bot: a random legal move in either game.
 *
 *     cc -o minimal examples/bots/minimal.c
 *     nimtris audit tris bot:./minimal
 */
#include <inttypes.h>
#include <stdio.h>

/* A number below `count`, by SplitMix64's mixing steps: rand() differs between C libraries. */
static uint64_t pick(uint64_t seed, uint64_t count) {
    uint64_t z = seed + UINT64_C(0x9e3779b97f4a7c15);
    z = (z ^ (z >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    z = (z ^ (z >> 27)) * UINT64_C(0x94d049bb133111eb);
    return (z ^ (z >> 31)) % count;
}

/* A free cell from 1 to 9, or 0 if the board is full. */
static uint64_t free_cell(const char *board, uint64_t seed) {
    uint64_t cells[9], count = 0;
    for (uint64_t i = 0; board[i] != '\0'; i++) {
        if (board[i] == '.') {
            cells[count++] = i + 1;
        }
    }
    return count > 0 ? cells[pick(seed, count)] : 0;
}

int main(void) {
    char line[128], board[10], mark;
    uint64_t heap, seed, move;

    while (fgets(line, sizeof line, stdin) != NULL) {
        if (sscanf(line, "nim %" SCNu64 " %" SCNu64, &heap, &seed) == 2 && heap > 1) {
            move = 1 + pick(seed, heap / 2);
        } else if (sscanf(line, "tris %9s %c %" SCNu64, board, &mark, &seed) == 3) {
            move = free_cell(board, seed);
        } else {
            fprintf(stderr, "not a request: %s", line);
            return 1;
        }
        printf("%" PRIu64 "\n", move);
        /* Without the flush, the answer would wait in a buffer. */
        fflush(stdout);
    }
    return 0;
}
