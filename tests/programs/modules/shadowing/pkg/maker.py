import collections


def make(name):
    return type(name, (), {}), collections.namedtuple(name, "x", defaults=[1])


Early = type(int)("Early", (), {})
