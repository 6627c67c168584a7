"""Ctrl-C reaches every kind of specialised loop, and `finally` runs."""
import itertools
import signal


def spin():
    x = 1
    while x:
        x = x * 5 % 1009


def inner_range():
    x = 1
    for _ in range(2):
        for i in range(10**15):
            x = (x * 5 ^ i) & 1023
    return x


def inner_iterator():
    x = 1
    for _ in range(2):
        for i in itertools.repeat(3):
            x = (x * 5 + i) % 1009
    return x


def forever():
    while True:
        yield 1


def consume():
    x = 1
    for _ in range(2):
        for i in forever():
            x = (x * 5 + i) % 1009
    return x


def computed_range(digits=15):
    x, stop = 1, int("9" * digits)
    for _ in range(2):
        for i in range(stop):
            x = (x * 5 ^ i) & 1023
    return x


def pure_recursion(n=99):
    return 1 if n < 2 else (pure_recursion(n - 1 - n % 2) + pure_recursion(n * n // (n + 1)) + pure_recursion(n - 1)) % 9


def recursion(n=99, seen=set()):
    seen.add(n)
    return n and (recursion(n - 1), recursion(n - 1))[0]


def interrupt(action):
    try:
        try:
            signal.setitimer(signal.ITIMER_REAL, 0.02)
            action()
        finally:
            print("finally", action.__name__, flush=True)
    except KeyboardInterrupt:
        print("interrupted")


signal.signal(signal.SIGALRM, signal.default_int_handler)
interrupt(spin)
interrupt(inner_range)
interrupt(inner_iterator)
interrupt(consume)
interrupt(computed_range)
interrupt(pure_recursion)
interrupt(recursion)
