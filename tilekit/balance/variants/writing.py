"""A variant as a small ruleset that extends the designer's own."""

import os
from collections.abc import Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path

from tilekit.files.atomic import write_text
from tilekit.files.formats import FORMATS
from tilekit.files.load import inspect
from tilekit.files.ruleset.changes import changes_of
from tilekit.files.search import is_path, real
from tilekit.files.writer import dump_yaml
from tilekit.model.findings import Finding, TilekitError
from tilekit.model.fingerprint import fingerprint
from tilekit.model.ruleset import Ruleset


def free_name(rules: Ruleset, epithet: str) -> Path:
    """An earlier result may have been edited since, so it is left alone."""
    stem = f"{Path(rules.origin.files[0]).stem}-{epithet}"
    paths = (Path(f"{stem}{f'-{n}' if n > 1 else ''}.yaml") for n in count(1))
    return next(path for path in paths if not os.path.lexists(path))


def write_variant(path: Path, variant: Ruleset, epithet: str, remarks: Sequence[str]) -> None:
    """`variant` was loaded with the settings that the file is to hold."""
    changes = changes_of(variant.origin.game, variant.origin.settings)
    version = FORMATS["ruleset"].lowest_for(changes)
    head = {"format": version, "kind": "ruleset", "name": f"{variant.name}, {epithet}"}
    data = {**head, "extends": _seen_from(path, variant), **changes}
    comments = ("".join(filter(str.isprintable, remark)) for remark in remarks)
    text = "".join(f"# {comment}\n" for comment in comments) + dump_yaml(data)
    with suppress(OSError):  # A path that leaves a folder by `..` needs it to be there.
        path.parent.mkdir(parents=True, exist_ok=True)
    written = inspect(path, text=text).game
    if not isinstance(written, Ruleset) or fingerprint(written) != fingerprint(variant):
        remedy = "Make the changes in your own file, or choose a place beside it."
        raise TilekitError(Finding(f"a ruleset at {path} wouldn't give these rules", remedy))
    write_text(path, text)


def _seen_from(path: Path, rules: Ruleset) -> str:
    if not is_path(rules.origin.game):
        return rules.origin.game
    try:
        relative = Path(os.path.relpath(rules.origin.game, real(path).parent)).as_posix()
    except ValueError:  # On Windows, no relative path leads to another drive.
        return Path(rules.origin.game).as_posix()
    return relative if is_path(relative) else f"./{relative}"
