"""Run me with:  ./pyc run examples/fib.py [N]"""

import sys


def fib(n: int) -> int:
    return n if n < 2 else fib(n - 1) + fib(n - 2)


limit = int(sys.argv[1]) if len(sys.argv) > 1 else 35
for n in range(0, limit + 1, 5):
    print(f"fib({n}) = {fib(n)}")
