"""What a suspended generator shows of itself, and what happens when it is dropped."""
import gc
import traceback
import types
import weakref


def guarded(name):
    try:
        yield name
    finally:
        print("closed", name)


class Door:
    def __enter__(self):
        return self

    def __exit__(self, kind, error, trace):
        print("left with", kind.__name__)


def inside():
    with Door():
        yield 1


def outer():
    yield "own"
    yield from inner
    yield from [7, 8]


@types.coroutine
def pause():
    yield


async def leaf():
    await pause()


async def root(child):
    await child


async def stream(child):
    await child
    yield 1


class Noisy:
    def __del__(self):
        print("deleted")


def drop_locals():
    item = Noisy()
    probe = weakref.ref(item)
    print(probe() is item, [item][0] is not None)
    del item
    gc.collect()
    print(probe())


first = guarded("first")
next(first)
del first
gc.collect()
held = inside()
next(held)
held = None
gc.collect()
guarded("never started")
for number in range(40):
    for _ in guarded(number) if number % 20 == 0 else ():
        pass
drop_locals()
top = Noisy()
del top
gc.collect()

inner = (n for n in (1, 2))
walk = outer()
print(walk.gi_yieldfrom, walk.gi_frame.f_lineno)
for item in walk:
    print(item, type(walk.gi_yieldfrom).__name__, walk.gi_yieldfrom is inner, walk.gi_frame.f_lineno)
print(walk.gi_yieldfrom, walk.gi_frame)
child = leaf()
task = root(child)
print(task.cr_await, task.send(None), task.cr_await is child, child.cr_await is not None)
task.close()
child = leaf()
source = stream(child)
step = source.asend(None)
print(source.ag_await, step.send(None), source.ag_await is child)
try:
    step.send(None)
except StopIteration as stop:
    print(stop.value, source.ag_await)


def nested(rows):
    return sum(
        max(
            10 // cell for cell in row
        )
        for row in rows
    )


for attempt in (lambda: nested([[1], [0]]), lambda: list(next(iter(())) for _ in "a"), lambda: sum(c for c in "a")):
    try:
        attempt()
    except Exception as error:
        print(repr(error), [(entry.name, entry.lineno) for entry in traceback.extract_tb(error.__traceback__)])

def leave(how):
    for round in range(3):
        for name in guarded(how):
            if how == "break":
                break
            if how == "return":
                return print("returning")
            if how == "raise":
                raise KeyError(name)
        else:
            print("exhausted")
        print("after", round)


for how in ("break", "return", "raise", "finish"):
    try:
        leave(how)
    except KeyError as error:
        print("caught", error)

last = guarded("at exit")
print(next(last))
