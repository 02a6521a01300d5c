"""What a designer says of a game to the people who read it. None of it affects play."""

from dataclasses import dataclass

Sentences = tuple[str, ...]


@dataclass(frozen=True)
class About:
    author: str = ""
    version: str = ""
    date: str = ""
    credit: str = ""
    contact: str = ""
    playing_time: str = ""
    pitch: str = ""
    notes: Sentences = ()
    """Table rules that tilekit doesn't play."""
    setup: Sentences = ()
    """This and the next three stand in the rulebook in place of our own reading."""
    turn: Sentences = ()
    laying: Sentences = ()
    end: Sentences = ()
