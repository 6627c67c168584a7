"""What patterns and templates share: flags, errors, and reading escapes and group names."""

from __future__ import annotations

IGNORECASE, LOCALE, MULTILINE, DOTALL, UNICODE, VERBOSE, DEBUG, ASCII = 2, 4, 8, 16, 32, 64, 128, 256
MAX_GROUPS = 2**30 - 1

DIGITS = "0123456789"
OCTAL_DIGITS = "01234567"
CONTROL_ESCAPES = {"a": 7, "b": 8, "f": 12, "n": 10, "r": 13, "t": 9, "v": 11, "\\": 92}


class PatternError(Exception):
    """A pattern or a replacement template is not valid."""

    __module__ = "re"

    def __init__(self, msg: str, pattern: str | bytes | None = None, pos: int | None = None) -> None:
        self.msg = msg
        self.pattern = pattern
        self.pos = pos
        self.lineno: int | None = None
        self.colno: int | None = None
        if pattern is not None and pos is not None:
            text = as_text(pattern)
            self.lineno = text.count("\n", 0, pos) + 1
            self.colno = pos - text.rfind("\n", 0, pos)
            msg = f"{msg} at position {pos}"
            if "\n" in text:
                msg = f"{msg} (line {self.lineno}, column {self.colno})"
        super().__init__(msg)


def as_text(source: str | bytes) -> str:
    return source if isinstance(source, str) else str(source, "latin-1")


def is_ascii_letter(c: str) -> bool:
    return c.isascii() and c.isalpha()


class Source:
    """A cursor over a pattern or template. A token is one character, or a backslash and the next one."""

    def __init__(self, source: str | bytes) -> None:
        self.source = source
        self.is_text = isinstance(source, str)
        self.text = as_text(source)
        self.position = 0

    def error(self, message: str, position: int | None = None) -> PatternError:
        if not self.is_text:
            message = message.encode("ascii", "backslashreplace").decode()
        return PatternError(message, self.source, self.position if position is None else position)

    def peek(self) -> str:
        """The next token, or "" at the end."""
        token = self.text[self.position : self.position + 1]
        if token != "\\":
            return token
        if self.position + 1 == len(self.text):
            raise self.error("bad escape (end of pattern)")
        return self.text[self.position : self.position + 2]

    def take(self) -> str:
        token = self.peek()
        self.position += len(token)
        return token

    def accept(self, character: str) -> bool:
        found = self.text.startswith(character, self.position)
        self.position += found
        return found

    def take_while(self, characters: str, most: int = -1) -> str:
        start = self.position
        while (
            self.position - start != most and self.position < len(self.text) and self.text[self.position] in characters
        ):
            self.position += 1
        return self.text[start : self.position]

    def take_name(self, terminator: str, what: str) -> str:
        start = self.position
        while (token := self.take()) and token != terminator:
            pass
        name = self.text[start : self.position - len(token)]
        if not name:
            raise self.error(f"missing {what}", start)
        if not token:
            raise self.error(f"missing {terminator}, unterminated name", start)
        return name

    def check_group_name(self, name: str, start: int) -> None:
        if not name.isidentifier() or not (self.is_text or name.isascii()):
            raise self.error(f"bad character in group name {name!r}", start)

    def octal(self, digits: str, start: int) -> int:
        if int(digits, 8) > 0o377:
            raise self.error(f"octal escape value \\{digits} outside of range 0-0o377", start)
        return int(digits, 8)

    def numeric_escape(self, first: str, start: int) -> tuple[int, bool]:
        """Reads on after a backslash and a digit. Gives a number, and whether it is a group's or a character's."""
        if first == "0":
            return int(first + self.take_while(OCTAL_DIGITS, 2), 8), False
        digits = first + self.take_while(DIGITS, 1)
        if len(digits) == 2 and not digits.strip(OCTAL_DIGITS) and (third := self.take_while(OCTAL_DIGITS, 1)):
            return self.octal(digits + third, start), False
        return int(digits), True
