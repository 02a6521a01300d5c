"""Write a tile-laying game as YAML; check it, balance it, print it and play it.

The names exported here are the whole Python API; docs/python.md describes them.
"""

# ruff: noqa: F403, F405

from importlib import import_module

TYPE_CHECKING = False  # Until a command has begun, Ctrl-C can't be met, and `typing` is slow.

__all__ = [
    "Act",
    "AmbiguousMoveError",
    "Claim",
    "Draw",
    "Game",
    "IllegalMoveError",
    "Lay",
    "Luck",
    "MalformedMoveError",
    "Move",
    "MoveError",
    "Pass",
    "Record",
    "Ruleset",
    "Scored",
    "Spread",
    "TilekitError",
    "bot",
    "load",
    "parse_move",
    "play_out",
    "read_records",
    "replay",
    "shipped_games",
    "write_records",
]

if TYPE_CHECKING:
    from tilekit.api import *
else:

    def __getattr__(name: str) -> object:
        # The commands live in this package too, and `--help` must not wait for networkx.
        if name in __all__:
            return getattr(import_module("tilekit.api"), name)
        raise AttributeError(f"module 'tilekit' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __all__
