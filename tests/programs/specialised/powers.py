"""Squares, square roots and hypot take short cuts in loops, and must still round as the C library does."""
import math
import random

random.seed(5)
EDGES = [0.0, -0.0, 1.0, 2.0, 4.0, 5e-324, 1e-310, 1e-130, 1e130, 1e154, math.inf, math.nan]
numbers = [random.random() * 2.0 ** random.randint(-500, 500) for _ in range(200000)] + EDGES

print(sum(x**2 != math.pow(x, 2) for x in numbers), sum(x**0.5 != math.pow(x, 0.5) for x in numbers))
print([x**0.5 for x in EDGES], [x**0.5 for x in (4.0, -4.0)])
hypot = {"slow": math.hypot}
print(sum(math.hypot(x, x * 0.7) != hypot["slow"](*[x, x * 0.7]) for x in numbers))
for x in EDGES + [1.7e308]:
    print([math.hypot(x, y) for y in EDGES], math.hypot(x, 3))
