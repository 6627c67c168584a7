import copy
import operator
import pickle
import warnings
from itertools import *

warnings.simplefilter("ignore", DeprecationWarning)


def small(number):
    return number < 3


makers = [
    lambda: repeat("x", 4), lambda: cycle("abc"), lambda: chain("ab", [], range(3)), lambda: count(2, 3),
    lambda: accumulate([1, 2, 3], operator.mul, initial=5), lambda: accumulate([None, 1, None], operator.is_),
    lambda: compress("abcde", [1, 0, 1, 1, 0]), lambda: dropwhile(small, [1, 4, 2, 5]),
    lambda: takewhile(small, [1, 2, 4, 1]), lambda: filterfalse(small, range(7)),
    lambda: starmap(pow, [(2, 3), (3, 2)]), lambda: islice(range(20), 2, 15, 3),
    lambda: zip_longest("a", "bcd", fillvalue=0), lambda: product("ab", range(2)), lambda: permutations("abcd", 3),
    lambda: combinations("abcd", 2), lambda: combinations_with_replacement("abc", 2),
]
for make in makers:
    for taken in range(4):
        iterator = make()
        list(islice(iterator, taken))
        twins = [copy.deepcopy(iterator), pickle.loads(pickle.dumps(iterator)), iterator]
        rests = [list(islice(twin, 7)) for twin in twins]
        print(type(iterator).__name__, rests[0], rests[0] == rests[1] == rests[2])

runs = groupby("aabccc")
key, run = next(runs)
print(list(copy.deepcopy(run)), [(key, list(run)) for key, run in pickle.loads(pickle.dumps(runs))])
