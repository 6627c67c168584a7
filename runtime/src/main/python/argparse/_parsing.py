"""One pass over a command line.

Each word is classed as an option (O), an argument (A) or the separator "--" (-). Runs of arguments go to the option
before them, as far as it wants them, and then to as many of the waiting positionals as they can satisfy.
"""

from __future__ import annotations

from ._actions import (
    ONE_OR_MORE,
    OPTIONAL,
    PARSER,
    REMAINDER,
    SUPPRESS,
    ZERO_OR_MORE,
    ArgumentError,
    ArgumentTypeError,
    name_of,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ._actions import Action

    # The action (None if unknown), how it is spelled, what came before an attached value, and that value.
    Option = tuple[Action | None, str, str | None, str | None]

_BOUNDS = {None: (1, 1), OPTIONAL: (0, 1), ZERO_OR_MORE: (0, None), ONE_OR_MORE: (1, None), SUPPRESS: (0, 0)}


def looks_negative(word: str) -> bool:
    whole, point, decimals = word[1:].partition(".")
    return word.startswith("-") and (decimals.isdecimal() and ("0" + whole).isdecimal() if point else whole.isdecimal())


def _lengths(action: Action, kinds: str) -> list[int]:
    """How many of the leading words an action could take, most first. Only a positional takes the separator."""
    if action.option_strings:
        kinds = kinds.partition("-")[0]
    if action.nargs in (REMAINDER, PARSER):
        first = len(kinds) - len(kinds.lstrip("-"))
        least = 0 if action.nargs == REMAINDER else first + 1 if kinds.startswith("A", first) else len(kinds) + 1
        return list(range(len(kinds), least - 1, -1))
    fewest, most = _BOUNDS.get(action.nargs, (action.nargs, action.nargs))
    run = kinds.partition("O")[0]
    counts = {length: length - run.count("-", 0, length) for length in range(len(run), -1, -1)}
    return [length for length, count in counts.items() if fewest <= count and (most is None or count <= most)]


def _share_out(actions: list[Action], kinds: str) -> list[int] | None:
    """How many words each action takes, if all can be satisfied; the earlier ones are the greedier."""
    if not actions:
        return []
    for length in _lengths(actions[0], kinds):
        rest = _share_out(actions[1:], kinds[length:])
        if rest is not None:
            return [length, *rest]
    return None


def _converted(parser: Any, action: Action, word: Any) -> Any:
    convert = parser._registry_get("type", action.type, action.type)
    try:
        return convert(word)
    except ArgumentTypeError as error:
        raise ArgumentError(action, str(error)) from error
    except (TypeError, ValueError) as error:
        raise ArgumentError(
            action, f"invalid {getattr(action.type, '__name__', repr(action.type))} value: {word!r}"
        ) from error


def _chosen(action: Action, value: Any) -> Any:
    if action.choices is not None and value not in action.choices:
        raise ArgumentError(action, f"invalid choice: {value!r} (choose from {', '.join(map(repr, action.choices))})")
    return value


class Pass:
    def __init__(self, parser: Any, words: list[str], namespace: Any) -> None:
        self.parser = parser
        self.words = words
        self.namespace = namespace
        self.known: dict[str, Action] = parser._option_string_actions
        self.waiting = [action for action in parser._actions if not action.option_strings]
        self.seen: set[Action] = set()
        self.given: set[Action] = set()  # those seen with something other than their default
        self.warned: set[str] = set()
        self.leftovers: list[str] = []
        self.position = 0
        end = words.index("--") if "--" in words else len(words)
        self.options = [self.read_option(word) for word in words[:end]]
        self.kinds = "".join(["O" if option else "A" for option in self.options])
        if end < len(words):
            self.kinds += "-" + "A" * (len(words) - end - 1)

    def abbreviations(self, word: str) -> list[Option]:
        if word[1] in self.parser.prefix_chars:
            start, equals, value = word.partition("=")
            attached = (equals, value) if equals else (None, None)
            return [
                (self.known[name], name, *attached)
                for name in self.known
                if self.parser.allow_abbrev and name.startswith(start)
            ]
        return [
            (action, name, "", word[2:]) if name == word[:2] else (action, name, None, None)
            for name, action in self.known.items()
            if name == word[:2] or name.startswith(word)
        ]

    def read_option(self, word: str) -> Option | None:
        if word in self.known:
            return self.known[word], word, None, None
        if len(word) < 2 or word[0] not in self.parser.prefix_chars:
            return None
        name, equals, value = word.partition("=")
        if name in self.known:
            return self.known[name], name, equals, value
        candidates = self.abbreviations(word)
        if len(candidates) > 1:
            raise ArgumentError(
                None, f"ambiguous option: {word} could match {', '.join([one[1] for one in candidates])}"
            )
        if candidates:
            return candidates[0]
        is_number = looks_negative(word) and not any(map(looks_negative, self.known))
        return None if is_number or " " in word else (None, word, None, None)

    def value_for(self, action: Action, words: list[str]) -> Any:
        nargs, parser = action.nargs, self.parser
        if not words and nargs == OPTIONAL:
            value = action.const if action.option_strings else action.default
            return (
                _chosen(action, _converted(parser, action, value))
                if isinstance(value, str) and value is not SUPPRESS
                else value
            )
        if not words and nargs == ZERO_OR_MORE and not action.option_strings:
            return [] if action.default is None else _chosen(action, action.default)
        values = [_converted(parser, action, word) for word in words]
        for value in values[: 0 if nargs == REMAINDER else 1 if nargs == PARSER else None]:
            _chosen(action, value)
        return SUPPRESS if nargs == SUPPRESS else values[0] if nargs in (None, OPTIONAL) else values

    def perform(self, action: Action, words: list[str], spelling: str | None = None) -> None:
        if action.deprecated and (words or spelling) and (spelling or action.dest) not in self.warned:
            self.warned.add(spelling or action.dest)
            kind = f"option '{spelling}'" if spelling else f"argument '{action.dest}'"
            self.parser._warning(kind + " is deprecated")
        self.seen.add(action)
        value = self.value_for(action, words)
        if value is not action.default and (words or spelling):
            self.given.add(action)
            for group in self.parser._mutually_exclusive_groups:
                for rival in group._group_actions if action in group._group_actions else ():
                    if rival is not action and rival in self.given:
                        raise ArgumentError(action, f"not allowed with argument {name_of(rival)}")
        if value is not SUPPRESS:
            action(self.parser, self.namespace, value, spelling)

    def length_for(self, action: Action, kinds: str) -> int:
        for length in _lengths(action, kinds):
            return length
        wanted = {None: "one argument", OPTIONAL: "at most one argument", ONE_OR_MORE: "at least one argument"}
        raise ArgumentError(
            action, "expected " + wanted.get(action.nargs, f"{action.nargs} argument{'s' * (action.nargs != 1)}")
        )

    def take_option(self) -> None:
        """Several short options may share a word, as in -xvf."""
        action, spelling, separator, attached = self.options[self.position] or (None, "", None, None)
        self.position += 1
        if action is None:
            self.leftovers.append(spelling)
        steps: list[tuple[Action, list[str], str]] = []
        while action is not None:
            if attached is None:
                length = self.length_for(action, self.kinds[self.position :])
                steps.append((action, self.words[self.position : self.position + length], spelling))
                self.position += length
                break
            if self.length_for(action, "A") == 1:
                steps.append((action, [attached], spelling))
                break
            prefixes = self.parser.prefix_chars
            if separator or not attached or spelling[1] in prefixes or attached[0] in prefixes:
                raise ArgumentError(action, f"ignored explicit argument {attached!r}")
            steps.append((action, [], spelling))
            spelling, rest = spelling[0] + attached[0], attached[1:]
            action = self.known.get(spelling)
            if action is None:
                self.leftovers.append(spelling + rest)
            separator, attached = ("=", rest[1:]) if rest.startswith("=") else ("", rest or None)
        for step in steps:
            self.perform(*step)

    def take_positionals(self) -> None:
        attempts = (
            _share_out(self.waiting[:count], self.kinds[self.position :]) for count in range(len(self.waiting), 0, -1)
        )
        for length in next(filter(None, attempts), []):
            action, span = self.waiting.pop(0), range(self.position, self.position + length)
            keeps_separator = action.nargs in (PARSER, REMAINDER)
            self.perform(action, [self.words[at] for at in span if keeps_separator or self.kinds[at] != "-"])
            self.position += length

    def check_requirements(self) -> None:
        missing = []
        for action in self.parser._actions:
            if action in self.seen:
                continue
            if action.required:
                missing.append(name_of(action))
            elif isinstance(action.default, str) and getattr(self.namespace, action.dest, None) is action.default:
                setattr(self.namespace, action.dest, _converted(self.parser, action, action.default))
        if missing:
            raise ArgumentError(None, f"the following arguments are required: {', '.join(missing)}")
        for group in self.parser._mutually_exclusive_groups:
            if group.required and self.given.isdisjoint(group._group_actions):
                names = [name_of(action) for action in group._group_actions if action.help is not SUPPRESS]
                raise ArgumentError(None, f"one of the arguments {' '.join(names)} is required")

    def run(self) -> list[str]:
        """Fills in the namespace, and gives the words that nothing wanted."""
        while (option := self.kinds.find("O", self.position)) >= 0:
            start = self.position
            if start < option:
                self.take_positionals()
            if self.position == start:
                self.leftovers += self.words[start:option]
                self.position = option
                self.take_option()
        self.take_positionals()
        self.check_requirements()
        return self.leftovers + self.words[self.position :]
