"""Parses a pattern in Python's syntax."""

from __future__ import annotations

from ._source import (
    ASCII,
    CONTROL_ESCAPES,
    DIGITS,
    DOTALL,
    IGNORECASE,
    LOCALE,
    MAX_GROUPS,
    MULTILINE,
    OCTAL_DIGITS,
    UNICODE,
    VERBOSE,
    PatternError,
    Source,
    is_ascii_letter,
)
from ._tree import (
    UNBOUNDED,
    Anchor,
    AnyCharacter,
    Backreference,
    CharacterSet,
    Choice,
    Conditional,
    Group,
    Literal,
    Lookaround,
    Node,
    Repeat,
    Sequence,
    Target,
)

_FLAG_LETTERS = {"i": IGNORECASE, "L": LOCALE, "m": MULTILINE, "s": DOTALL, "x": VERBOSE, "a": ASCII, "u": UNICODE}
_ALPHABETS = ASCII | LOCALE | UNICODE
_CATEGORIES = "dDsSwW"
_MAX_REPEAT = 2**32 - 1
_SET_OPERATORS = {"-": "difference", "&": "intersection", "~": "symmetric difference", "|": "union"}


class Parser(Source):
    """Holds the tree, the flags and the groups of a pattern once it is made."""

    def __init__(self, pattern: str | bytes, flags: int) -> None:
        super().__init__(pattern)
        self.global_flags = flags
        self.flags = self._with_default_alphabet(flags)
        self.names: dict[str, int] = {}
        self.closed: dict[int, Group] = {}  # in the order in which they close
        self.group_count = 0
        self.doubts: list[str] = []  # worth a FutureWarning
        self._marks_groups = False  # the spans alone would not tell which group closed last
        self._empty_groups = 0  # how many of the closed groups can match nothing
        self._groups_before_lookbehind: int | None = None
        self._conditions: dict[int, int] = {}  # where each group is first tested
        self._has_loose_lookbehind = False
        self.tree = self._choice(is_outermost=True)
        self._finish()

    def translate(self, highest: int) -> str:
        """The pattern in PCRE2's syntax, for subjects whose characters go up to `highest`."""
        return self.tree.translate(Target(highest, self._marks_groups))

    def _with_default_alphabet(self, flags: int) -> int:
        return flags | UNICODE if self.is_text and not flags & ASCII else flags

    def _finish(self) -> None:
        flags = self.global_flags
        if self.is_text and flags & LOCALE:
            raise ValueError("cannot use LOCALE flag with a str pattern")
        if not self.is_text and flags & UNICODE:
            raise ValueError("cannot use UNICODE flag with a bytes pattern")
        if flags & ASCII and flags & (UNICODE | LOCALE):
            raise ValueError(f"ASCII and {'UNICODE' if self.is_text else 'LOCALE'} flags are incompatible")
        if self.peek():
            raise self.error("unbalanced parenthesis")
        for number, position in self._conditions.items():
            if number > self.group_count:
                raise self.error(f"invalid group reference {number}", position)
        if self._has_loose_lookbehind:
            raise PatternError("look-behind requires fixed-width pattern")

    def _choice(self, is_outermost: bool = False) -> Node:
        branches = [self._sequence(is_outermost)]
        while self.accept("|"):
            branches.append(self._sequence())
        return Choice(branches) if len(branches) > 1 else branches[0]

    def _sequence(self, opens_pattern: bool = False) -> Node:
        items: list[Node] = []
        empty_groups = self._empty_groups  # before the latest item
        while (token := self.peek()) and token not in "|)":
            start = self.position
            self.position += len(token)
            if self.flags & VERBOSE and token in " \t\n\r\v\f#":
                while token == "#" and self.take() not in "\n":
                    pass
            elif token in "*+?{" and (bounds := self._bounds(token)):
                items[-1:] = [self._repeat(items[-1] if items else None, bounds, start)]
                self._marks_groups |= bounds[1] > 1 and self._empty_groups > empty_groups
            else:
                empty_groups = self._empty_groups
                item = (
                    self._parenthesised(start, opens_pattern and not items)
                    if token == "("
                    else self._atom(token, start)
                )
                if item is not None:
                    items.append(item)
        return Sequence(items)

    def _atom(self, token: str, start: int) -> Node:
        if token == ".":
            return AnyCharacter(self.flags)
        if token in "^$":
            return Anchor(token, self.flags)
        if token == "[":
            return self._set(start)
        if len(token) == 1:
            return Literal(ord(token), self.flags)
        letter = token[1]
        if letter in "AZbB":
            return Anchor(letter, self.flags)
        if letter in _CATEGORIES:
            return CharacterSet([], letter, False, self.flags)
        if letter not in DIGITS:
            return Literal(self._escaped_character(letter, start), self.flags)
        number, is_group = self.numeric_escape(letter, start)
        if not is_group:
            return Literal(number, self.flags)
        if number > self.group_count:
            raise self.error(f"invalid group reference {number}", start + 1)
        return self._backreference(number, start)

    def _escaped_character(self, letter: str, start: int) -> int:
        if letter in CONTROL_ESCAPES:
            return CONTROL_ESCAPES[letter]
        if letter == "x" or (self.is_text and letter in "uU"):
            size = {"x": 2, "u": 4, "U": 8}[letter]
            digits = self.take_while("0123456789abcdefABCDEF", size)
            if len(digits) < size:
                raise self.error(f"incomplete escape \\{letter}{digits}", start)
            if int(digits, 16) > 0x10FFFF:
                raise self.error(f"bad escape \\{letter}{digits}", start)
            return int(digits, 16)
        if letter == "N" and self.is_text:
            return self._named_character(start)
        if is_ascii_letter(letter) or letter in DIGITS:
            raise self.error(f"bad escape \\{letter}", start)
        return ord(letter)

    def _named_character(self, start: int) -> int:
        from _native_unicodedata import lookup

        if not self.accept("{"):
            raise self.error("missing {")
        name = self.take_name("}", "character name")
        try:
            return ord(lookup(name))
        except KeyError:
            raise self.error(f"undefined character name {name!r}", start) from None

    def _set_member(self, token: str) -> int | str:
        """A character, or the letter of a category."""
        if len(token) == 1:
            return ord(token)
        start, letter = self.position - 2, token[1]
        if letter in _CATEGORIES:
            return letter
        if letter in OCTAL_DIGITS:
            return self.octal(letter + self.take_while(OCTAL_DIGITS, 2), start)
        return self._escaped_character(letter, start)

    def _set(self, start: int) -> Node:
        if self.peek() == "[":
            self.doubts.append(f"Possible nested set at position {self.position}")
        is_negated = self.accept("^")
        ranges: list[tuple[int, int]] = []
        categories = ""
        while (token := self.take()) != "]" or not (ranges or categories):
            if not token:
                raise self.error("unterminated character set", start)
            if (ranges or categories) and token in _SET_OPERATORS and self.peek() == token:
                self.doubts.append(f"Possible set {_SET_OPERATORS[token]} at position {self.position - 1}")
            low = self._set_member(token)
            if self.peek() == "-" and self.text[self.position + 1 : self.position + 2] not in "]":
                ranges.append(self._range(token, low))
            elif isinstance(low, str):
                categories += low
            else:
                ranges.append((low, low))
        return CharacterSet(ranges, categories, is_negated, self.flags)

    def _range(self, first: str, low: int | str) -> tuple[int, int]:
        self.take()
        last = self.take()
        if last == "-":
            self.doubts.append(f"Possible set difference at position {self.position - 2}")
        high = self._set_member(last)
        if isinstance(low, str) or isinstance(high, str) or high < low:
            raise self.error(f"bad character range {first}-{last}", self.position - len(first) - 1 - len(last))
        return low, high

    def _bounds(self, token: str) -> tuple[int, int] | None:
        """None for a brace that is only a character."""
        if token != "{":
            return int(token == "+"), 1 if token == "?" else UNBOUNDED
        start = self.position
        low = self.take_while(DIGITS)
        high = self.take_while(DIGITS) if self.accept(",") else low
        if self.position == start or not self.accept("}"):
            self.position = start
            return None
        if max(int(low or 0), int(high or 0)) >= _MAX_REPEAT:
            raise OverflowError("the repetition number is too large")
        if high and int(high) < int(low or 0):
            raise self.error("min repeat greater than max repeat", start)
        return int(low or 0), int(high or UNBOUNDED)

    def _repeat(self, item: Node | None, bounds: tuple[int, int], start: int) -> Node:
        if item is None or isinstance(item, Anchor):
            raise self.error("nothing to repeat", start)
        if isinstance(item, Repeat):
            raise self.error("multiple repeat", start)
        return Repeat(item, *bounds, self.take_while("?+", 1))

    def _body(self, start: int) -> Node:
        return self._closing(self._choice(), start)

    def _closing(self, node: Node, start: int) -> Node:
        if not self.accept(")"):
            raise self.error("missing ), unterminated subpattern", start)
        return node

    def _more(self) -> str:
        if not self.peek():
            raise self.error("unexpected end of pattern")
        return self.take()

    def _parenthesised(self, start: int, opens_pattern: bool) -> Node | None:
        if not self.accept("?"):
            return self._capture(None, start)
        kind = self._more()
        if kind in ("P", "<"):
            kind += self._more()
        if kind == "P<":
            return self._capture(self.take_name(">", "group name"), start)
        if kind == "P=":
            return self._backreference(self._named_group(self.take_name(")", "group name"), start + 4), start + 4)
        if kind in (":", ">"):
            return Group("(?" + kind, self._body(start))
        if kind in ("=", "!", "<=", "<!"):
            return self._lookaround(kind, start)
        if kind == "(":
            return self._conditional(start)
        if kind == "#":
            while (token := self.take()) != ")":
                if not token:
                    raise self.error("missing ), unterminated comment", start)
            return None
        if kind in _FLAG_LETTERS or kind == "-":
            return self._with_flags(kind, start, opens_pattern)
        raise self.error(f"unknown extension ?{kind}", start + 1)

    def _capture(self, name: str | None, start: int) -> Node:
        number = self.group_count = self.group_count + 1
        if name is not None:
            self.check_group_name(name, start + 4)
            if name in self.names:
                message = f"redefinition of group name {name!r} as group {number}; was group {self.names[name]}"
                raise self.error(message, start + 4)
            self.names[name] = number
        group = self.closed[number] = Group("(", self._body(start), number)
        self._empty_groups += group.least == 0
        return group

    def _named_group(self, name: str, start: int) -> int:
        self.check_group_name(name, start)
        if name not in self.names:
            raise self.error(f"unknown group name {name!r}", start)
        return self.names[name]

    def _check_use_in_lookbehind(self, number: int) -> None:
        if self._groups_before_lookbehind is None:
            return
        if number not in self.closed:
            raise self.error("cannot refer to an open group")
        if number > self._groups_before_lookbehind:
            raise self.error("cannot refer to group defined in the same lookbehind subpattern")

    def _backreference(self, number: int, start: int) -> Node:
        if number not in self.closed:
            raise self.error("cannot refer to an open group", start)
        self._check_use_in_lookbehind(number)
        return Backreference(self.closed[number], self.flags)

    def _lookaround(self, kind: str, start: int) -> Node:
        outer, groups = self._groups_before_lookbehind, self.group_count
        looks_behind = kind[0] == "<"
        if looks_behind and outer is None:
            self._groups_before_lookbehind = groups
        body = self._body(start)
        self._groups_before_lookbehind = outer
        self._has_loose_lookbehind |= looks_behind and body.least != body.most
        self._marks_groups |= self.group_count > groups
        return Lookaround("(?" + kind, body)

    def _conditional(self, start: int) -> Node:
        position = self.position
        name = self.take_name(")", "group name")
        number = int(name) if name.isdecimal() and name.isascii() else self._named_group(name, position)
        if not number:
            raise self.error("bad group number", position)
        if number >= MAX_GROUPS:
            raise self.error(f"invalid group reference {number}", position)
        self._conditions.setdefault(number, position)
        self._check_use_in_lookbehind(number)
        yes = self._sequence()
        no = self._sequence() if self.accept("|") else Sequence([])
        if self.peek() == "|":
            raise self.error("conditional backref with more than two branches")
        return self._closing(Conditional(number, yes, no), start)

    def _flag_letter(self, terminators: str, complaint: str) -> str:
        token = self.take()
        if token and (token in _FLAG_LETTERS or token in terminators):
            return token
        raise self.error("unknown flag" if token.isalpha() else complaint, self.position - len(token))

    def _with_flags(self, letter: str, start: int, opens_pattern: bool) -> Node | None:
        added = removed = 0
        while letter in _FLAG_LETTERS:
            flag = _FLAG_LETTERS[letter]
            if letter == ("L" if self.is_text else "u"):
                kind = "str" if self.is_text else "bytes"
                raise self.error(f"bad inline flags: cannot use '{letter}' flag with a {kind} pattern")
            added |= flag
            if flag & _ALPHABETS and added & _ALPHABETS != flag:
                raise self.error("bad inline flags: flags 'a', 'u' and 'L' are incompatible")
            letter = self._flag_letter(")-:", "missing -, : or )")
        if letter == ")":
            if not opens_pattern:
                raise self.error("global flags not at the start of the expression", start)
            self.global_flags |= added
            self.flags = self._with_default_alphabet(self.global_flags)
            return None
        if letter == "-":
            letter = self._flag_letter("", "missing flag")
        while letter != ":":
            removed |= _FLAG_LETTERS[letter]
            if removed & _ALPHABETS:
                raise self.error("bad inline flags: cannot turn off flags 'a', 'u' and 'L'")
            letter = self._flag_letter(":", "missing :")
        if added & removed:
            raise self.error("bad inline flags: flag turned on and off", self.position - 1)
        outer = self.flags
        self.flags = ((outer & ~_ALPHABETS if added & _ALPHABETS else outer) | added) & ~removed
        body = self._body(start)
        self.flags = outer
        return Group("(?:", body)
