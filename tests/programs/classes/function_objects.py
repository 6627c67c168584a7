"""Binding arguments, and what functions, methods and cells show of themselves."""


def attempt(*actions):
    for action in actions:
        try:
            print(action())
        except (AttributeError, TypeError, ValueError) as error:
            print(type(error).__name__, error)


def fixed(a, b, c):
    return a, b, c


def mixed(a, b=2, /, colour=3, *, d, e=5):
    "Has a bit of everything."
    return a, b, colour, d, e


def greedy(a, /, *rest, key=None, **options):
    return a, rest, key, options


attempt(lambda: fixed(), lambda: fixed(1), lambda: fixed(1, c=3), lambda: fixed(1, 2, 3, 4), lambda: fixed(1, a=1))
attempt(lambda: fixed(c=1, a=2, b=3), lambda: mixed(1, d=4), lambda: mixed(1), lambda: mixed(1, 2, 3, 4, d=1))
attempt(lambda: mixed(a=1, b=2), lambda: mixed(1, color=1), lambda: mixed(1, shade=1), lambda: (lambda: 0)(1))
attempt(lambda: greedy(1, 2, 3, a=4, key=5), lambda: greedy(*range(3), *"a", **{"k" + "ey": 1}, z=2))
attempt(lambda: greedy(*1), lambda: greedy(**1), lambda: greedy(1, **{1: 2}), lambda: greedy(1, z=1, **{"z": 2}))
attempt(lambda: len(greedy(*range(100000))[1]), lambda: len(*[], **[]))


class Keys:
    def keys(self):
        return "cba"

    def __getitem__(self, key):
        return key.upper()

    def method(self, *args):
        """Counts."""
        return len(args)


print(fixed(**Keys()), Keys().method(*range(20)))
code = mixed.__code__
print(mixed.__name__, mixed.__doc__, mixed.__module__, mixed.__defaults__, mixed.__kwdefaults__, mixed.__annotations__)
print(code.co_argcount, code.co_posonlyargcount, code.co_kwonlyargcount, code.co_varnames, code.co_firstlineno)
print(greedy.__code__.co_flags, greedy.__code__.co_varnames, fixed.__globals__["fixed"] is fixed, fixed.__closure__)
fixed.__defaults__ = (8, 9)
mixed.__kwdefaults__["d"] = "given"
fixed.__qualname__ = "renamed"
attempt(lambda: fixed(1), lambda: mixed(1), lambda: fixed(), lambda: setattr(fixed, "__name__", 1))
attempt(lambda: setattr(fixed, "__defaults__", [1]), lambda: setattr(fixed, "__closure__", ()), lambda: fixed.missing)
fixed.calls = 0
fixed.label = "f"
for _ in range(3):
    fixed.calls += fixed(1)[0]
print(vars(fixed), vars(mixed))


def counter():
    def step():
        nonlocal count
        count += 1
        return count

    attempt(lambda: step.__closure__[0].cell_contents)
    count = 0
    return step


first, second = counter(), counter()
first.__closure__[0].cell_contents = 10
print(first(), second(), first.__code__ is second.__code__, first.__code__.co_freevars, first.__qualname__)

keys = Keys()
bound = keys.method
print(bound == keys.method, bound == Keys().method, bound.__self__ is keys, bound.__func__ is Keys.method, bound.__doc__)
print(bound.__name__, type(bound)(fixed, 0)(), fixed.__get__(5)(), len({bound, keys.method}), staticmethod(fixed)(1))
attempt(lambda: setattr(bound, "x", 1), lambda: bound.missing, lambda: classmethod(mixed).__doc__)
attempt(lambda: delattr(fixed, "__dict__"), lambda: bound.__get__(1).__self__ is keys)
Keys.method.marked = True
fixed.__globals__["added"] = 1
twin = type(first)(first.__code__, first.__globals__, "twin", closure=first.__closure__)
print("marked" in dir(bound), globals()["added"], twin.__name__, twin(), first())
attempt(lambda: type(first)(first.__code__, globals(), closure=()))
