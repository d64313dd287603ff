from rules import most


def choose(heap):
    return heap - most(heap)
