"""What the designer says of a sheet, with the flags of `tilekit import`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Hints:
    tab: str | None = None
    encoding: str | None = None
    columns: Mapping[str, str] = field(default_factory=dict)
    """What to read in place of a heading, by that heading in lower case."""
    rim: str | None = None
    """Whether compass points are `sides` or `corners`."""
    copies: bool | None = None
    paths: Sequence[str] = ()
    fill: str | None = None
    cards: bool = False
    """Whether the sheet lists cards, whatever its header looks like."""

    def heading(self, text: str) -> str:
        return self.columns.get(text.strip().lower(), text)
