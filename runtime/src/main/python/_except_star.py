"""What compiled code calls for `except*`."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class GroupSplitter:
    """Deals an exception out to the clauses of one `try`, and gathers what they leave or raise."""

    def __init__(self, caught: BaseException) -> None:
        self.caught = caught
        self.rest: BaseException | None = caught
        self.raised: list[BaseException] = []

    def take(self, classes: Any) -> BaseException | None:
        """The group for the next clause, if anything that is left matches it."""
        _check_classes(classes)
        rest = self.rest
        if isinstance(rest, classes):
            self.rest = None
            return rest if isinstance(rest, BaseExceptionGroup) else BaseExceptionGroup("", (rest,))
        if not isinstance(rest, BaseExceptionGroup):
            return None
        part: BaseException | None
        part, remainder = rest.split(classes)
        if part is not None:
            self.rest = remainder
        return part

    def add_raised(self, exception: BaseException) -> None:
        self.raised.append(exception)

    def outcome(self) -> BaseException | None:
        """What the statement raises. Parts that were raised again go back to their places in the caught group."""
        pending = self.raised if self.rest is None else [*self.raised, self.rest]
        if not pending:
            return None
        if not isinstance(self.caught, BaseExceptionGroup):
            return pending[0]
        fresh = []
        kept: set[int] = set()
        for exception in pending:
            if _shares_history(exception, self.caught):
                _add_leaves(exception, kept)
            else:
                fresh.append(exception)
        remainder = self.caught.subgroup(lambda exception: id(exception) in kept)
        if remainder is not None:
            fresh.append(remainder)
        return fresh[0] if len(fresh) == 1 else BaseExceptionGroup("", fresh)


def _check_classes(classes: Any) -> None:
    each = classes if isinstance(classes, tuple) else (classes,)
    if not all(isinstance(one, type) and issubclass(one, BaseException) for one in each):
        raise TypeError("catching classes that do not inherit from BaseException is not allowed")
    if any(issubclass(one, BaseExceptionGroup) for one in each):
        raise TypeError("catching ExceptionGroups with except* is not allowed. Use except instead.")


def _shares_history(part: BaseException, whole: BaseException) -> bool:
    return (
        part.__traceback__ is whole.__traceback__
        and part.__cause__ is whole.__cause__
        and part.__context__ is whole.__context__
    )


def _add_leaves(exception: BaseException, ids: set[int]) -> None:
    if isinstance(exception, BaseExceptionGroup):
        for inner in exception.exceptions:
            _add_leaves(inner, ids)
    else:
        ids.add(id(exception))
