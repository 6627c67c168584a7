"""Wrapping, indenting and dedenting text."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

__specialise__ = True
__all__ = ["TextWrapper", "wrap", "fill", "dedent", "indent", "shorten"]

_WHITESPACE = "\t\n\v\f\r "


def _blanked(text: str) -> str:
    """With a space for each ASCII whitespace character."""
    for space in _WHITESPACE[:-1]:
        text = text.replace(space, " ")
    return text


def _is_word(character: str) -> bool:
    return character.isalnum() or character == "_"


def _is_letter(character: str) -> bool:
    return _is_word(character) and not character.isdecimal()


def _dash_length(word: str, at: int) -> int:
    """The length of the dash, two or more hyphens between words, that starts here; or 0."""
    end = len(word) - len(word[at:].lstrip("-"))
    follows_word = at > 0 and (_is_word(word[at - 1]) or word[at - 1] in "!\"'&.,?")
    return end - at if end - at >= 2 and follows_word and _is_word(word[end : end + 1]) else 0


def _joins_words(word: str, at: int) -> bool:
    """Whether the hyphen here has two letters on each side, which one more hyphen may part."""

    def has_two_letters(side: str) -> bool:
        return _is_letter(side[:1]) and _is_letter(side[2:3] if side[1:2] == "-" else side[1:2])

    return has_two_letters(word[max(at - 3, 0) : at][::-1]) and has_two_letters(word[at + 1 : at + 4])


def _split_at_hyphens(word: str) -> list[str]:
    cuts = [0]
    at = word.find("-")
    while at >= 0:
        dash = _dash_length(word, at)
        if dash:
            cuts += [at, at + dash]
        elif _joins_words(word, at):
            cuts.append(at + 1)
        at = word.find("-", at + max(dash, 1))
    return [word[start:end] for start, end in zip(cuts, [*cuts[1:], len(word)], strict=True) if start < end]


def _ends_sentence(chunk: str) -> bool:
    bare = chunk[:-1] if chunk[-1] in "\"'" else chunk
    return bare[-1:] in (".", "!", "?") and "a" <= bare[-2:-1] <= "z"


class TextWrapper:
    unicode_whitespace_trans = dict.fromkeys(map(ord, _WHITESPACE), ord(" "))

    def __init__(
        self, width: int = 70, initial_indent: str = "", subsequent_indent: str = "", expand_tabs: bool = True,
        replace_whitespace: bool = True, fix_sentence_endings: bool = False, break_long_words: bool = True,
        drop_whitespace: bool = True, break_on_hyphens: bool = True, tabsize: int = 8, *, max_lines: int | None = None,
        placeholder: str = " [...]",
    ) -> None:  # fmt: skip
        self.width, self.initial_indent, self.subsequent_indent = width, initial_indent, subsequent_indent
        self.expand_tabs, self.tabsize, self.replace_whitespace = expand_tabs, tabsize, replace_whitespace
        self.fix_sentence_endings, self.drop_whitespace = fix_sentence_endings, drop_whitespace
        self.break_long_words, self.break_on_hyphens = break_long_words, break_on_hyphens
        self.max_lines, self.placeholder = max_lines, placeholder

    def _split(self, text: str) -> list[str]:
        """The pieces between which a line may end: runs of whitespace, and words or their parts."""
        chunks: list[str] = []
        start = 0
        for word in _blanked(text).split(" "):
            if word:
                found = text.index(word, start)
                if found > start:
                    chunks.append(text[start:found])
                if self.break_on_hyphens and "-" in word:
                    chunks += _split_at_hyphens(word)
                else:
                    chunks.append(word)
                start = found + len(word)
        return [*chunks, text[start:]] if start < len(text) else chunks

    def _take_line(self, waiting: list[str], room: int) -> list[str]:
        """Takes as much as fits from the end of `waiting`, which is in reverse."""
        line, left = [], room
        while waiting and len(waiting[-1]) <= left:
            left -= len(waiting[-1])
            line.append(waiting.pop())
        if waiting and len(waiting[-1]) > room:
            if self.break_long_words and (left > 0 or room < 1):
                word, cut = waiting[-1], 1 if room < 1 else left
                hyphen = word.rfind("-", 0, cut) if self.break_on_hyphens and len(word) > cut else -1
                if hyphen > 0 and word[:hyphen].strip("-"):
                    cut = hyphen + 1
                line.append(word[:cut])
                waiting[-1] = word[cut:]
            elif not line:
                line.append(waiting.pop())
        if self.drop_whitespace and line and not line[-1].strip():
            line.pop()
        return line

    def _truncate(self, lines: list[str], margin: str, last: list[str]) -> list[str]:
        """Ends the text with the placeholder, after as much of the last line as leaves room for it."""
        while last and not (last[-1].strip() and len(margin + "".join(last) + self.placeholder) <= self.width):
            last.pop()
        if last:
            return [*lines, margin + "".join(last) + self.placeholder]
        if lines and len(lines[-1].rstrip() + self.placeholder) <= self.width:
            return [*lines[:-1], lines[-1].rstrip() + self.placeholder]
        return [*lines, margin + self.placeholder.lstrip()]

    def _wrap_chunks(self, chunks: list[str]) -> list[str]:
        if self.width <= 0:
            raise ValueError(f"invalid width {self.width!r} (must be > 0)")
        if self.max_lines is not None:
            last_margin = self.subsequent_indent if self.max_lines > 1 else self.initial_indent
            if len(last_margin + self.placeholder.lstrip()) > self.width:
                raise ValueError("placeholder too large for max width")
        lines: list[str] = []
        waiting = chunks[::-1]
        while waiting:
            if lines and self.drop_whitespace and not waiting[-1].strip():
                waiting.pop()
            margin = self.subsequent_indent if lines else self.initial_indent
            parts = self._take_line(waiting, self.width - len(margin))
            if not parts:
                continue
            line = margin + "".join(parts)
            if self.max_lines is not None and len(lines) + 1 >= self.max_lines:
                is_all = not waiting or (self.drop_whitespace and len(waiting) == 1 and not waiting[0].strip())
                if not is_all or len(line) > self.width:
                    return self._truncate(lines, margin, parts)
            lines.append(line)
        return lines

    def wrap(self, text: str) -> list[str]:
        if self.expand_tabs:
            text = text.expandtabs(self.tabsize)
        chunks = self._split(_blanked(text) if self.replace_whitespace else text)
        for at in range(1, len(chunks) if self.fix_sentence_endings else 0):
            if chunks[at] == " " and _ends_sentence(chunks[at - 1]):
                chunks[at] = "  "
        return self._wrap_chunks(chunks)

    def fill(self, text: str) -> str:
        return "\n".join(self.wrap(text))


def wrap(text: str, width: int = 70, **kwargs: Any) -> list[str]:
    return TextWrapper(width, **kwargs).wrap(text)


def fill(text: str, width: int = 70, **kwargs: Any) -> str:
    return TextWrapper(width, **kwargs).fill(text)


def shorten(text: str, width: int, **kwargs: Any) -> str:
    """The text on one line with single spaces, cut short if it does not fit."""
    return fill(" ".join(text.split()), width, max_lines=1, **kwargs)


def dedent(text: str) -> str:
    """Removes the leading spaces and tabs that all lines share, and empties blank lines."""
    lines = [line if line.strip(" \t") else "" for line in text.split("\n")]
    margins = [line[: len(line) - len(line.lstrip(" \t"))] for line in lines if line] or [""]
    shared, last = min(margins), max(margins)
    while not last.startswith(shared):
        shared = shared[:-1]
    return "\n".join([line[len(shared) :] for line in lines])


def indent(text: str, prefix: str, predicate: Callable[[str], object] | None = None) -> str:
    """Prefixes the lines that `predicate` accepts; by default, those that are not blank."""
    wanted = predicate or str.strip
    return "".join([prefix + line if wanted(line) else line for line in text.splitlines(keepends=True)])
