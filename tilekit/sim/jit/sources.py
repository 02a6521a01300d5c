"""Which source files go into compiled code.

Numba looks only at a function's own file, and would go on running an old callee or constant.
"""

import ast
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path

_PACKAGE = Path(__file__).parents[2]
# Parsing only these statements is several times as fast as parsing whole files.
_IMPORT = re.compile(rb"^[ \t]*((?:from [\w.]+ )?import (?:\((?:#.*|[^)#])*+\)|.*))", re.MULTILINE)


@cache
def sources_hash(folder: Path) -> str:
    """A hash of the code in this folder, and of all of tilekit that it imports, however deep."""
    files: set[Path] = set()
    new = set(folder.rglob("*.py"))
    while new:
        files |= new
        new = {imported for file in new for imported in _imported_by(file)} - files
    return sha256(b"\0".join(file.read_bytes() for file in sorted(files))).hexdigest()[:16]


@cache
def _imported_by(file: Path) -> set[Path]:
    paths = (_PACKAGE.parent.joinpath(*name.split(".")) for name in _names(file.read_bytes()))
    ours = (path for path in paths if path.is_relative_to(_PACKAGE))
    files = (file for path in ours for file in (path.with_suffix(".py"), path / "__init__.py"))
    return set(filter(Path.is_file, files))


def _names(source: bytes) -> Iterator[str]:
    """Of all that may be an imported module. Ruff sees to it that no import is relative."""
    for statement in _IMPORT.finditer(source):
        with suppress(SyntaxError):  # It was a line of prose.
            match ast.parse(statement[1]).body[0]:
                case ast.Import(names):
                    yield from (alias.name for alias in names)
                case ast.ImportFrom(str(module), names):
                    yield module
                    yield from (f"{module}.{alias.name}" for alias in names)
