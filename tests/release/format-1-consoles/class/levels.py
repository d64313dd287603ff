def level_1(heap):
    return 1


def level_2(heap):
    return min(heap + 1 - 2 ** (heap.bit_length() - 1), heap // 2)
