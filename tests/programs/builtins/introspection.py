"""Where built-ins, tracebacks and code objects show how they are made."""
import copy
import sys
import traceback


def attempt(action, *arguments):
    try:
        print(repr(action(*arguments)))
    except Exception as error:
        frames = [entry.name for entry in traceback.extract_tb(error.__traceback__)]
        print(frames, traceback.format_exception(error)[-1], end="")


class Spec:
    total = sum

    def __format__(self, spec):
        return repr(spec)


class Catcher:
    def __iter__(self):
        return self

    def __next__(self):
        return 1

    def throw(self, *arguments):
        return arguments


def delegate(source):
    yield from source


def variables(first, *rest, flag):
    kept = [item for item in rest]
    shared = 1
    return kept, lambda: shared


values = 3
print(f"{Spec():{values}{{} {Spec():{{}}} {Spec():{values}{{1}}} {Spec():x{{1}}}")
print(sum, Spec().total([1, 2]), sys.implementation.name, __annotations__, __cached__)
print(variables.__code__.co_varnames, variables.__code__.co_nlocals)
for kind in (BaseException, ArithmeticError, ConnectionError):
    print([subclass.__name__ for subclass in kind.__subclasses__()])

for source in (enumerate("abc", 5), zip("abc", {1, 2, 3}, strict=True), map(pow, [2, 3, 4], range(3)),
               filter(None, (1, 0, 2)), reversed("abc"), enumerate({"k": 1, "l": 2}.items())):
    next(source)
    print(list(copy.deepcopy(source)), list(source))

outer = delegate(delegate(Catcher()))
next(outer)
for thrown in (KeyError, KeyError("k"), 123):
    attempt(outer.throw, thrown)

for action in (lambda: valuse, lambda: math.pi, lambda: sum(["a"]), lambda: sum(1, 2, 3), lambda: all(), lambda: any(x=1),
               lambda: sorted([], len), lambda: int(1, 2, 3), lambda: print(*1), lambda: divmod(*iter((7, 2)))):
    attempt(action)
