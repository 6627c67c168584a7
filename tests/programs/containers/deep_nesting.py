# Data that is nested far beyond the recursion limit gives errors, and is collected, without a crash.
import gc


class Link:
    def __init__(self, rest):
        self.rest = rest


def nest(wrap):
    value = None
    for _ in range(300_000):
        value = wrap(value)
    return value


def outcome(work):
    try:
        return type(work()).__name__
    except (RecursionError, TypeError) as error:
        return type(error).__name__


for wrap in lambda x: [x], lambda x: (x,), lambda x: {1: x}, Link:
    a, b = nest(wrap), nest(wrap)
    gc.collect()
    print(outcome(lambda: repr(a)), outcome(lambda: a == b), outcome(lambda: a < b))
    del a, b
    gc.collect()
