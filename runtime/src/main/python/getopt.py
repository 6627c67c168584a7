"""Command-line options in the manner of C's getopt."""

from __future__ import annotations

import os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    Parsed = tuple[list[tuple[str, str]], list[str]]

__all__ = ["GetoptError", "error", "getopt", "gnu_getopt"]


class GetoptError(Exception):
    def __init__(self, msg: str, opt: str = "") -> None:
        super().__init__(msg, opt)
        self.msg = msg
        self.opt = opt

    def __str__(self) -> str:
        return self.msg


error = GetoptError


def _long_option(word: str, rest: list[str], known: list[str]) -> tuple[str, str]:
    name, has_value, value = word.partition("=")
    matches = [one for one in (name, name + "=") if one in known][:1] or [one for one in known if one.startswith(name)]
    if len(matches) != 1:
        raise GetoptError(f"option --{name} not {'a unique prefix' if matches else 'recognized'}", name)
    name, takes_value = matches[0].removesuffix("="), matches[0].endswith("=")
    if has_value and not takes_value:
        raise GetoptError(f"option --{name} must not have an argument", name)
    if takes_value and not has_value and not rest:
        raise GetoptError(f"option --{name} requires argument", name)
    return "--" + name, rest.pop(0) if takes_value and not has_value else value


def _short_options(letters: str, rest: list[str], known: str) -> Iterable[tuple[str, str]]:
    for after, letter in enumerate(letters, 1):
        if letter == ":" or letter not in known:
            raise GetoptError(f"option -{letter} not recognized", letter)
        if known.startswith(":", known.index(letter) + 1):
            if not letters[after:] and not rest:
                raise GetoptError(f"option -{letter} requires argument", letter)
            yield "-" + letter, letters[after:] or rest.pop(0)
            return
        yield "-" + letter, ""


def _parse(args: Iterable[str], short: str, long: Iterable[str], mixes: bool) -> Parsed:
    rest, known = list(args), [long] if isinstance(long, str) else list(long)
    options: list[tuple[str, str]] = []
    operands: list[str] = []
    while rest and (word := rest.pop(0)) != "--":
        if word.startswith("--"):
            options.append(_long_option(word[2:], rest, known))
        elif word.startswith("-") and word != "-":
            options += _short_options(word[1:], rest, short)
        else:
            operands.append(word)
            if not mixes:
                break
    return options, operands + rest


def getopt(args: Iterable[str], shortopts: str, longopts: Iterable[str] = ()) -> Parsed:
    """The options, up to the first operand, and the other words."""
    return _parse(args, shortopts, longopts, False)


def gnu_getopt(args: Iterable[str], shortopts: str, longopts: Iterable[str] = ()) -> Parsed:
    """Like getopt, but options may follow operands."""
    mixes = not shortopts.startswith("+") and not os.environ.get("POSIXLY_CORRECT")
    return _parse(args, shortopts.removeprefix("+"), longopts, mixes)
