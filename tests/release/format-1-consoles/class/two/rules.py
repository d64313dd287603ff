def most(heap):
    return heap // 2
