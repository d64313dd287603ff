"""Ways to be given a heap, and to answer."""

marbles = 0
chosen = 0
step = 1


def lowers():
    global marbles
    input("Press Enter")
    marbles -= min(step, marbles // 2)


def notes(heap, limit, amounts):
    global chosen
    chosen = "left", heap - (limit if heap % 2 else amounts[0])


def empties(piles):
    pile = piles.index(max(piles))
    return piles[pile], pile + 1


def too_many(heap):
    return 4 if heap == 6 else 1


def crashes(heap):
    assert heap != 4
    return 1


def make(amount):
    return lambda heap: min(amount, heap // 2)


class Player:
    def __init__(self):
        self.heap = 0
        self.choice = 0

    def think(self):
        self.choice = self.heap // 2
