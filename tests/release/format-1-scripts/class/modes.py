def smart_move(heap):
    return min(heap + 1 - 2 ** (heap.bit_length() - 1), heap // 2)


def stupid_move(heap):
    return 1
