"""Commands that are printed for the user to paste, quoted for their shell."""

import re
import shlex
import sys
from collections.abc import Iterable
from functools import cache

_BARE = re.compile(r"--?[\w-]+|[\w./][\w./:+-]*")
_READ_IN_DOUBLE_QUOTES = re.compile(r'["“”„$`%]|\\$|^$')


def command_line(words: Iterable[str]) -> str:
    return " ".join(map(_for_windows, words)) if sys.platform == "win32" else shlex.join(words)


def _for_windows(word: str) -> str:
    """Where one spelling suits every shell there, it can be passed on to a friend as well."""
    if _BARE.fullmatch(word):
        return word
    if not _READ_IN_DOUBLE_QUOTES.search(word):
        return f'"{word}"'
    match _windows_shell():
        case "cmd":
            return _for_cmd(word)
        case "pwsh":
            return _for_powershell(word)
        case "powershell":
            return _for_old_powershell(word)
    return shlex.quote(word)


def _for_cmd(word: str) -> str:
    """A doubled quote keeps cmd.exe inside the quotes. Only outside them can `%` be escaped."""
    return "^%".join(f'"{_escaped(part)}"' if part else "" for part in word.split("%")) or '""'


def _for_powershell(word: str) -> str:
    return "'" + re.sub("['‘’‚‛]", r"\g<0>\g<0>", word) + "'"  # noqa: RUF001


def _for_old_powershell(word: str) -> str:
    """Version 5 passes a word on as it is, with quotes round it only if it has a space."""
    is_spaced = any(map(str.isspace, word))
    return _for_powershell(_escaped(word) if is_spaced else re.sub(r'(\\*)"', r'\1\1\\"', word))


def _escaped(word: str) -> str:
    """As a Windows program reads its arguments, between double quotes."""
    return re.sub(r'(\\+)(?="|$)', r"\1\1", word).replace('"', '""')


@cache
def _windows_shell() -> str:
    import shellingham

    try:
        return str(shellingham.detect_shell()[0])
    except shellingham.ShellDetectionFailure:
        return "powershell"
