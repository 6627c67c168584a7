"""Type parameters, aliases and postponed annotations."""

from __future__ import annotations


def first[T: Later, *Ts, U: (int, str), **P = [int]](items: list[T], *rest: *Ts) -> T | None:
    return T


class Later:
    pass


T, Ts, U, P = first.__type_params__
print(first.__type_params__, T.__bound__, U.__constraints__, P.__default__, first([]) is T, first.__annotations__)


class Box[Item](Later):
    limit = int
    type Inner = list[Item] | limit

    def get[Key: limit](self, key: Key) -> Item:
        return Item, Key


print(Box.__type_params__, Box.__bases__, Box[int], Box.Inner.__value__, Box().get(0), Box.get.__qualname__)
print(Box.get.__type_params__[0].__bound__)

type Tree[V] = V | list[Tree[V]]
print(Tree, Tree.__type_params__, Tree.__value__)

a: dict[ str,(1,) ]
b: (x+y)*-z**2 if not(p or q) else lambda k,*,m=1:[i for i in k if i]
c: f(1 .real, *a, k={1:2,**d})[1:2, ::3] < "s" + f"{v!r:>{w}}"
print(*__annotations__.values(), sep="\n")
