"""Quotients, remainders, powers and formats of many Decimals in every rounding mode, summed up as digests."""
import decimal
import hashlib
import random
from decimal import Decimal


def number():
    digits = random.choice([1, 2, 3, 5, 9, 17, 19, 28, 30, 45])
    coefficient = random.choice([random.randrange(10**digits), 10**digits - 1, 10**digits, 2**digits, 5**digits, digits - 1])
    return Decimal(f"{random.choice('+-')}{coefficient}E{random.choice([0, -2, 3, -digits, random.randrange(-70, 70)])}")


OPERATIONS = {
    "divide": lambda a, b, n: a / b,
    "whole": lambda a, b, n: (a // b, a % b, n % b, n // b),
    "power": lambda a, b, n: (a**n, a ** Decimal(n // 50)),
    "round": lambda a, b, n: (round(a, n % 7 - 2), -a, a.normalize(), a.to_integral_exact()),
    "format": lambda a, b, n: [format(a, f"{layout}.{n % 5}f") for layout in ("", ",", "z", "+012,", "*^20")],
    "convert": lambda a, b, n: (float(a), hash(a), Decimal(float(a))),
}
random.seed(5)
for mode in sorted(name for name in dir(decimal) if name.startswith("ROUND_")):
    digests = []
    for operation in OPERATIONS.values():
        digest = hashlib.md5()
        for _ in range(300):
            with decimal.localcontext(prec=random.choice([1, 3, 9, 28, 70]), rounding=mode, traps=[], flags=[]) as context:
                result = operation(number(), number(), random.randrange(-400, 400))
                digest.update(f"{result} {sorted(flag.__name__ for flag, is_set in context.flags.items() if is_set)}".encode())
        digests.append(digest.hexdigest()[:8])
    print(mode, *digests)
