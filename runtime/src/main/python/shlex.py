"""Splitting and quoting text as a shell does."""

from __future__ import annotations

import io
import os
import sys
from collections import deque

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

__all__ = ["shlex", "split", "quote", "join"]

_ASCII_WORD = "abcdfeghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_"
_UNQUOTED = (_ASCII_WORD + "@%+=:,./-").encode()
_ACCENTED = "".join(filter(str.isalpha, map(chr, range(0xC0, 0x100))))


class shlex:
    def __init__(self, instream: Any = None, infile: Any = None, posix: bool = False, punctuation_chars: Any = False):
        self.instream = (
            sys.stdin if instream is None else io.StringIO(instream) if isinstance(instream, str) else instream
        )
        self.infile = None if instream is None else infile
        self.posix = posix
        self.eof = None if posix else ""
        self._punctuation = "();<>|&" if punctuation_chars is True else punctuation_chars or ""
        word = _ASCII_WORD + _ACCENTED * posix + "~-./*?=" * bool(self._punctuation)
        self.wordchars = word.translate(dict.fromkeys(map(ord, self._punctuation)))
        self.whitespace = " \t\r\n"
        self.commenters = "#"
        self.quotes = "'\""
        self.escape = "\\"
        self.escapedquotes = '"'
        self.whitespace_split = False
        self.source: str | None = None
        self.lineno = 1
        self.debug = 0
        self.token = ""
        self.pushback: deque[str] = deque()
        self.filestack: deque[tuple[Any, Any, int]] = deque()
        self._unread = ""

    @property
    def punctuation_chars(self) -> Any:
        return self._punctuation

    def push_token(self, tok: str) -> None:
        self.pushback.appendleft(tok)

    def push_source(self, newstream: Any, newfile: Any = None) -> None:
        self.filestack.appendleft((self.infile, self.instream, self.lineno))
        self.instream = io.StringIO(newstream) if isinstance(newstream, str) else newstream
        self.infile, self.lineno = newfile, 1

    def pop_source(self) -> None:
        self.instream.close()
        self.infile, self.instream, self.lineno = self.filestack.popleft()

    def sourcehook(self, newfile: str) -> Any:
        path = newfile[1:-1] if newfile.startswith('"') else newfile
        if isinstance(self.infile, str):
            path = os.path.join(os.path.dirname(self.infile), path)
        return path, open(path)

    def error_leader(self, infile: Any = None, lineno: int | None = None) -> str:
        return f'"{self.infile if infile is None else infile}", line {self.lineno if lineno is None else lineno}: '

    def __iter__(self) -> shlex:
        return self

    def __next__(self) -> Any:
        token = self.get_token()
        if token == self.eof:
            raise StopIteration
        return token

    def get_token(self) -> Any:
        while not self.pushback:
            token = self.read_token()
            if self.source is not None and token == self.source:
                included = self.sourcehook(self.read_token())
                if included:
                    self.push_source(included[1], included[0])
            elif token == self.eof and self.filestack:
                self.pop_source()
            else:
                return token
        return self.pushback.popleft()

    def _next(self) -> Any:
        if self._unread:
            character, self._unread = self._unread, ""
            return character
        character = self.instream.read(1)
        self.lineno += character == "\n"
        return character

    def _skip_comment(self) -> None:
        self.instream.readline()
        self.lineno += 1

    def _escaped(self) -> Any:
        character = self._next()
        if not character:
            raise ValueError("No escaped character")
        return character

    def _read_quoted(self, quote: str) -> None:
        while (character := self._next()) != quote:
            if not character:
                raise ValueError("No closing quotation")
            if self.posix and character in self.escape and quote in self.escapedquotes:
                escaped = self._escaped()
                character = escaped if escaped in (character, quote) else character + escaped
            self.token += character

    def _read_word(self, character: str) -> None:
        while character and character not in self.whitespace:
            if character in self.commenters:
                self._skip_comment()
                if self.posix:
                    return
            elif self.posix and character in self.quotes:
                self._read_quoted(character)
            elif self.posix and character in self.escape:
                self.token += self._escaped()
            elif self._continues_word(character) or character in self.quotes:
                self.token += character
            else:
                self._unread = character
                return
            character = self._next()

    def _continues_word(self, character: str) -> bool:
        return character in self.wordchars or (self.whitespace_split and character not in self._punctuation)

    def read_token(self) -> Any:
        while (character := self._next()) and (character in self.whitespace or character in self.commenters):
            if character not in self.whitespace:
                self._skip_comment()
        if not character:
            return self.eof
        self.token = ""
        if character in self._punctuation:
            while character and character in self._punctuation:
                self.token += character
                character = self._next()
            self._unread = character
        elif character in self.quotes and not self.posix:
            self._read_quoted(character)
            self.token = character + self.token + character
        elif self._continues_word(character) or (self.posix and character in self.quotes + self.escape):
            self._read_word(character)
        else:
            self.token = character
        token, self.token = self.token, ""
        return token


def split(s: str, comments: bool = False, posix: bool = True) -> list[str]:
    if s is None:
        raise ValueError("s argument must not be None")
    lexer = shlex(s, posix=posix)
    lexer.whitespace_split = True
    lexer.commenters = "#" if comments else ""
    return list(lexer)


def quote(s: str) -> str:
    """The text as one word that a shell takes literally."""
    if s and s.isascii() and (s.isalnum() or not s.encode().translate(None, _UNQUOTED)):
        return s
    return "'" + (s or "").replace("'", "'\"'\"'") + "'"


def join(split_command: Iterable[str]) -> str:
    return " ".join(map(quote, split_command))
