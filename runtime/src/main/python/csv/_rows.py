"""Reading and writing rows."""

from __future__ import annotations

from ._dialects import QUOTE_ALL, QUOTE_NONE, QUOTE_NONNUMERIC, QUOTE_NOTNULL, QUOTE_STRINGS, Error, Settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

__specialise__ = True

_LINE_FEED = 10
_RETURN = 13
_field_limit = [128 * 1024]
_UNCHANGED: Any = object()


def field_size_limit(new_limit: int = _UNCHANGED) -> int:
    old_limit = _field_limit[0]
    if new_limit is not _UNCHANGED:
        if type(new_limit) is not int:
            raise TypeError("limit must be an integer")
        _field_limit[0] = new_limit
    return old_limit


def _find(text: str, character: str | None, start: int, end: int) -> int:
    """The position of a character, or `end`."""
    position = -1 if character is None else text.find(character, start, end)
    return end if position < 0 else position


class Reader:
    """Scans from one special character to the next. A line with no escapes and only tidy quotes takes a short cut."""

    def __init__(self, lines: Iterable[str], dialect: Settings) -> None:
        self.dialect = dialect
        self.line_num = 0
        self._lines = iter(lines)
        quoting = dialect.quoting
        self._quote = None if quoting == QUOTE_NONE else str(dialect.quotechar)
        self._converts = quoting == QUOTE_NONNUMERIC or quoting == QUOTE_STRINGS or quoting == QUOTE_NOTNULL
        self._is_tidy = not (self._converts or dialect.skipinitialspace or dialect.escapechar is not None)
        self._delimiter = str(dialect.delimiter)
        self._line = ""
        self._position = 0

    def __iter__(self) -> Reader:
        return self

    def _accept(self, line: Any) -> None:
        if not isinstance(line, str):
            raise Error(
                f"iterator should return strings, not {type(line).__name__} (the file should be opened in text mode)"
            )
        self.line_num += 1
        self._line = line
        self._position = 0

    def _continue_field(self) -> bool:
        """Moves to the next line in the middle of a field, if there is one."""
        for line in self._lines:
            self._accept(line)
            return True
        if self.dialect.strict:
            raise Error("unexpected end of data")
        self._position = len(self._line)
        return False

    def _escaped(self, at: int) -> str:
        """The character after the escape at this position; the end of the line stands for a newline."""
        self._position = at + 2
        return self._line[at + 1 : at + 2] or "\n"

    def _quoted_part(self) -> str:
        text = ""
        while True:
            line, start = self._line, self._position
            quote = _find(line, self._quote, start, len(line))
            stop = _find(line, self.dialect.escapechar, start, quote)
            text += line[start:stop]
            if stop < quote:
                text += self._escaped(stop)
            elif quote == len(line):
                if len(text) > _field_limit[0] or not self._continue_field():
                    return text
            elif self.dialect.doublequote and line.startswith(line[quote], quote + 1):
                text += line[quote]
                self._position = quote + 2
            else:
                self._position = quote + 1
                return text

    def _bare_part(self) -> str:
        text = ""
        while True:
            line, start = self._line, self._position
            end = _find(line, self.dialect.delimiter, start, len(line))
            end = _find(line, "\r", start, _find(line, "\n", start, end))
            stop = _find(line, self.dialect.escapechar, start, end)
            text += line[start:stop]
            self._position = stop
            if stop == end:
                return text
            text += self._escaped(stop)
            if self._position >= len(line) and text[-1] in "\r\n" and not self._continue_field():
                return text

    def _field(self) -> Any:
        dialect = self.dialect
        while dialect.skipinitialspace and self._line.startswith(" ", self._position):
            self._position += 1
        is_quoted = self._quote is not None and self._line.startswith(self._quote, self._position)
        text = ""
        if is_quoted:
            self._position += 1
            text = self._quoted_part()
        following = self._line[self._position : self._position + 1]
        if following != dialect.delimiter and following not in "\r\n":
            if is_quoted and dialect.strict and dialect.doublequote:
                raise Error(f"'{dialect.delimiter}' expected after '{self._quote}'")
            if is_quoted and dialect.doublequote:  # whatever comes straight after a closing quote is taken as it is
                text += following
                self._position += 1
            text += self._bare_part()
        if len(text) > _field_limit[0]:
            raise Error(f"field larger than field limit ({_field_limit[0]})")
        if is_quoted or not self._converts:
            return text
        if not text:
            return text if dialect.quoting == QUOTE_NONNUMERIC else None
        return text if dialect.quoting == QUOTE_NOTNULL else float(text)

    def _tidy_row(self, line: str, end: int) -> list[Any] | None:
        """The fields before `end`, if each has no line break and is either bare or wholly within one pair of quotes."""
        if self._quote is None or self._quote not in line:
            body = line[:end]
            return None if "\n" in body or "\r" in body else body.split(self._delimiter)
        delimiter, quote = ord(self._delimiter), ord(self._quote)
        row: list[Any] = []
        at = 0
        while at <= end:
            is_quoted = at < end and ord(line[at]) == quote
            start = at = at + is_quoted
            closer = quote if is_quoted else delimiter
            while at < end and (code := ord(line[at])) != closer:
                if code == _LINE_FEED or code == _RETURN:
                    return None
                at += 1
            row.append(line[start:at])
            if is_quoted:
                at += 1
                if at > end or (at < end and ord(line[at]) != delimiter):
                    return None
            at += 1
        return row

    def __next__(self) -> list[Any]:
        self._accept(next(self._lines))
        line = self._line
        end = len(line)
        while end and (ord(line[end - 1]) == _LINE_FEED or ord(line[end - 1]) == _RETURN):
            end -= 1
        if not end:
            return []
        row = self._tidy_row(line, end) if self._is_tidy and end <= _field_limit[0] else None
        return self._any_row() if row is None else row

    def _any_row(self) -> list[Any]:
        row = [self._field()]
        while self._line.startswith(self.dialect.delimiter, self._position):
            self._position += 1
            row.append(self._field())
        if self._line[self._position :].strip("\r\n"):
            raise Error("new-line character seen in unquoted field - do you need to open the file with newline=''?")
        return row


def _is_number(value: Any) -> bool:
    kind = type(value)
    return (
        isinstance(value, complex)
        or hasattr(kind, "__float__")
        or hasattr(kind, "__index__")
        or hasattr(kind, "__int__")
    )


class Writer:
    def __init__(self, file: Any, dialect: Settings) -> None:
        self.dialect = dialect
        self._write: Any = getattr(file, "write", None)
        self._delimiter = str(dialect.delimiter)
        self._terminator = str(dialect.lineterminator)
        self._quoting = int(dialect.quoting)
        self._special = f"\r\n{self._delimiter}{self._terminator}{dialect.quotechar or ''}{dialect.escapechar or ''}"
        self._greatest_special = ord(max(self._special))
        if not callable(self._write):
            raise TypeError('argument 1 must have a "write" method')

    def _always_quotes(self, value: Any) -> bool:
        quoting = self._quoting
        if quoting == QUOTE_NONNUMERIC:
            return not _is_number(value)
        if quoting == QUOTE_STRINGS:
            return isinstance(value, str)
        return quoting == QUOTE_ALL or (quoting == QUOTE_NOTNULL and value is not None)

    def _protected(self, text: str, is_quoted: bool) -> str:
        dialect = self.dialect
        quote = dialect.quotechar
        if self._quoting != QUOTE_NONE and dialect.doublequote and dialect.escapechar is None:
            return f"{quote}{text.replace(quote, quote + quote) if quote in text else text}{quote}"
        pieces = []
        for character in text:
            if character in self._special:
                is_quote = character == dialect.quotechar
                if (
                    dialect.quoting == QUOTE_NONE
                    or character == dialect.escapechar
                    or (is_quote and not dialect.doublequote)
                ):
                    if dialect.escapechar is None:
                        raise Error("need to escape, but no escapechar set")
                    pieces.append(dialect.escapechar)
                else:
                    is_quoted = True
                    if is_quote:
                        pieces.append(character)
            pieces.append(character)
        return f"{dialect.quotechar}{''.join(pieces)}{dialect.quotechar}" if is_quoted else "".join(pieces)

    def _field(self, value: Any) -> str:
        text = value if isinstance(value, str) else "" if value is None else str(value)
        is_quoted = self._always_quotes(value)
        for character in text:
            if ord(character) <= self._greatest_special and character in self._special:
                return self._protected(text, is_quoted)
        return f"{self.dialect.quotechar}{text}{self.dialect.quotechar}" if is_quoted else text

    def _visibly_empty(self, value: Any, complaint: str) -> str:
        quoting = self.dialect.quoting
        if quoting == QUOTE_NONE or (value is None and quoting in (QUOTE_STRINGS, QUOTE_NOTNULL)):
            raise Error(complaint)
        return self._protected("", True)

    def writerow(self, row: Iterable[Any], /) -> Any:
        is_sequence = isinstance(row, (list, tuple))
        if not (is_sequence or hasattr(row, "__iter__") or hasattr(row, "__getitem__")):
            raise Error(f"iterable expected, not {type(row).__name__}")
        values: Any = row if is_sequence else list(row)
        fields = [self._field(value) for value in values]
        if self._delimiter == " " and self.dialect.skipinitialspace:
            complaint = "empty field must be quoted if delimiter is a space and skipinitialspace is true"
            fields = [field or self._visibly_empty(values[at], complaint) for at, field in enumerate(fields)]
        if len(fields) == 1 and not fields[0]:
            fields[0] = self._visibly_empty(values[0], "single empty field record must be quoted")
        return self._write(self._delimiter.join(fields) + self._terminator)

    def writerows(self, rows: Iterable[Iterable[Any]], /) -> None:
        for row in rows:
            self.writerow(row)
