"""A loop calls into a module that its first round imports, so nothing of that module may be read before the loop."""


def total(words):
    count = 0
    for word in words:
        import late

        count += late.score(word)
    return count


for _ in range(2):
    print(total(["one", "two", "three"]))

import late


class Outer:
    class Inner(late.Slotted):
        pass


for empty in (late.Slotted(), Outer.Inner()):
    try:
        empty.value
    except AttributeError as error:
        print(error, error.name, error.obj is empty)
