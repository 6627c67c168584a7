"""Weak references die with their targets, and __del__ runs on collection or else at exit."""

import gc
import weakref


class Resource:
    released = 0

    def __del__(self):
        Resource.released += 1


class Last:
    size = 3

    def __len__(self):
        return self.size

    def __del__(self):
        print("finalised at exit")


def drop_many(callback):
    return [weakref.ref(Resource(), callback) for _ in range(1000)]


dead = []
references = drop_many(dead.append)
gc.collect()
print(Resource.released > 900, len(dead) == Resource.released, all(reference() is None for reference in dead))

last = Last()
reference, proxy = weakref.ref(last), weakref.proxy(last)
proxy.size += 1
print(reference() is last, reference is weakref.ref(last), hash(reference) == hash(last), weakref.getweakrefcount(last))
print(len(proxy), isinstance(proxy, Last), proxy == last, last.__weakref__ is reference)
for target in (1, (), type("Slotted", (), {"__slots__": ()})()):
    try:
        weakref.ref(target)
    except TypeError as error:
        print(error)
