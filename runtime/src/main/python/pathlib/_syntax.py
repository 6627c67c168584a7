"""How POSIX and Windows spell a path."""

from __future__ import annotations

import os

_RESERVED_NAMES = {"CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$"} | {
    d + n for d in ("COM", "LPT") for n in "123456789¹²³"
}


class PosixSyntax:
    separator = "/"
    is_case_sensitive = True

    def split(self, text: str) -> tuple[str, str, str]:
        """The drive, the root and the rest."""
        return os.path.splitroot(text)

    def join(self, left: str, right: str) -> str:
        return str(os.path.join(left, right))

    def is_absolute(self, drive: str, root: str) -> bool:
        return bool(root)

    def is_reserved(self, name: str) -> bool:
        return False


class WindowsSyntax(PosixSyntax):
    separator = "\\"
    is_case_sensitive = False

    def split(self, text: str) -> tuple[str, str, str]:
        text = text.replace("/", "\\")
        if text.startswith("\\\\"):
            # The drive is \\server\share, \\?\device or \\?\UNC\server\share.
            count = 6 if text.upper().startswith("\\\\?\\UNC\\") else 4
            pieces = text.split("\\", count)
            is_share = len(pieces) == count and pieces[-1] != "" and (count == 6 or pieces[2] not in "?.")
            return "\\".join(pieces[:count]), "\\" * (is_share or len(pieces) > count), "".join(pieces[count:])
        drive = text[:2] if text[1:2] == ":" and text[0] != "\\" else ""
        root = "\\" * text.startswith("\\", len(drive))
        return drive, root, text[len(drive + root) :]

    def join(self, left: str, right: str) -> str:
        (drive, root, rest), (new_drive, new_root, new_rest) = self.split(left), self.split(right)
        if new_drive and new_drive.lower() != drive.lower():
            return right
        if new_root:
            return (new_drive or drive) + new_root + new_rest
        needs_separator = bool(rest) or (not root and drive[-1:] not in ":\\")
        return (new_drive or drive) + root + rest + "\\" * needs_separator + new_rest

    def is_absolute(self, drive: str, root: str) -> bool:
        return drive.startswith("\\\\") or bool(drive and root)

    def is_reserved(self, name: str) -> bool:
        if name.endswith((".", " ")):
            return name not in (".", "..")
        return (
            any(c < " " or c in '"*:<>?|' for c in name)
            or name.partition(".")[0].rstrip(" ").upper() in _RESERVED_NAMES
        )
