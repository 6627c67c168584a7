def score(word):
    return (word == "three") + len(word + "suffix") + len("constant")


class Slotted:
    __slots__ = ("value",)
