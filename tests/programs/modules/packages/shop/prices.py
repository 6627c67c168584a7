TAX = 1
loads = globals().get("loads", 0) + 1


def read():
    return TAX, extra
