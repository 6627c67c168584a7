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
