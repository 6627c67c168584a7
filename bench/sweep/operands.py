"""Makes the operands of the sweep: `n` items, different for each `k`. This file opens every timed program."""

SYLLABLES = ["ka", "lo", "mi", "ren", "tu", "sha", "vo", "ne", "dar", "pi", "el"]


def numbers(n: int, k: int) -> list[int]:
    return [(i * i * 7919 + i * 104729 + k * 31) % 1000003 for i in range(n)]


def floats(n: int, k: int) -> list[float]:
    return [number / 7 for number in numbers(n, k)]


def pairs(n: int, k: int) -> list[tuple[int, int]]:
    return [divmod(number, 1000) for number in numbers(n, k)]


def word(number: int) -> str:
    return SYLLABLES[number % 11] + (word(number // 11) if number > 1000 else "")


def words(n: int, k: int) -> list[str]:
    return [word(number) for number in numbers(n, k)]


def sentence(n: int, k: int) -> str:
    return " ".join(words(n, k))
