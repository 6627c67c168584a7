"""Comma-separated values."""

from __future__ import annotations

from ._dialects import (
    QUOTE_ALL, QUOTE_MINIMAL, QUOTE_NONE, QUOTE_NONNUMERIC, QUOTE_NOTNULL, QUOTE_STRINGS, Dialect, Error,
    get_dialect, list_dialects, register_dialect, settings_for, unregister_dialect,
)  # fmt: skip
from ._rows import Reader, Writer, field_size_limit
from ._sniffer import Sniffer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

__specialise__ = True
__version__ = "1.0"
__all__ = [
    "QUOTE_MINIMAL", "QUOTE_ALL", "QUOTE_NONNUMERIC", "QUOTE_NONE", "QUOTE_STRINGS", "QUOTE_NOTNULL", "Error",
    "Dialect", "excel", "excel_tab", "field_size_limit", "reader", "writer", "register_dialect", "get_dialect",
    "list_dialects", "Sniffer", "unregister_dialect", "DictReader", "DictWriter", "unix_dialect",
]  # fmt: skip


class excel(Dialect):
    delimiter = ","
    quotechar = '"'
    doublequote = True
    skipinitialspace = False
    lineterminator = "\r\n"
    quoting = QUOTE_MINIMAL


class excel_tab(excel):
    delimiter = "\t"


class unix_dialect(excel):
    lineterminator = "\n"
    quoting = QUOTE_ALL


register_dialect("excel", excel)
register_dialect("excel-tab", excel_tab)
register_dialect("unix", unix_dialect)


def reader(csvfile: Iterable[str], /, dialect: Any = None, **fmtparams: Any) -> Reader:
    return Reader(csvfile, settings_for(dialect, fmtparams))


def writer(csvfile: Any, /, dialect: Any = None, **fmtparams: Any) -> Writer:
    return Writer(csvfile, settings_for(dialect, fmtparams))


def _reusable(names: Any) -> Any:
    return list(names) if names is not None and iter(names) is names else names


class DictReader:
    __class_getitem__: Any = classmethod(type(list[str]))

    def __init__(
        self, f: Iterable[str], fieldnames: Any = None, restkey: Any = None, restval: Any = None,
        dialect: Any = "excel", **kwds: Any,
    ) -> None:  # fmt: skip
        self._fieldnames = _reusable(fieldnames)
        self.restkey = restkey
        self.restval = restval
        self.dialect = dialect
        self.reader = reader(f, dialect, **kwds)
        self.line_num = 0

    @property
    def fieldnames(self) -> Any:
        if self._fieldnames is None:
            self._fieldnames = next(self.reader, None)
        self.line_num = self.reader.line_num
        return self._fieldnames

    @fieldnames.setter
    def fieldnames(self, value: Any) -> None:
        self._fieldnames = value

    def __iter__(self) -> DictReader:
        return self

    def __next__(self) -> dict[Any, Any]:
        names = self.fieldnames
        row = next(self.reader)
        while not row:
            row = next(self.reader)
        self.line_num = self.reader.line_num
        record = {}
        for position, name in enumerate(names):
            record[name] = row[position] if position < len(row) else self.restval
        if len(row) > len(names):
            record[self.restkey] = row[len(names) :]
        return record


class DictWriter:
    __class_getitem__: Any = classmethod(type(list[str]))

    def __init__(
        self, f: Any, fieldnames: Any, restval: Any = "", extrasaction: str = "raise", dialect: Any = "excel",
        **kwds: Any,
    ) -> None:  # fmt: skip
        self.fieldnames = _reusable(fieldnames)
        self.restval = restval
        self.extrasaction = extrasaction.lower()
        if self.extrasaction not in ("raise", "ignore"):
            raise ValueError(f"extrasaction ({self.extrasaction}) must be 'raise' or 'ignore'")
        self.writer = writer(f, dialect, **kwds)

    def writeheader(self) -> Any:
        return self.writerow({name: name for name in self.fieldnames})

    def writerow(self, rowdict: Any) -> Any:
        extras = rowdict.keys() - self.fieldnames if self.extrasaction == "raise" else ()
        if extras:
            raise ValueError(f"dict contains fields not in fieldnames: {', '.join(map(repr, extras))}")
        return self.writer.writerow([rowdict.get(name, self.restval) for name in self.fieldnames])

    def writerows(self, rowdicts: Iterable[Any]) -> None:
        for rowdict in rowdicts:
            self.writerow(rowdict)
