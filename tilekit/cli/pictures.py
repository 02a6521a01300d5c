"""Writing the picture that `--picture` asks for."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from tilekit.cli.output import complain
from tilekit.files.atomic import write_bytes
from tilekit.printing.pictures import encode_picture

if TYPE_CHECKING:
    from tilekit.art.shapes import Picture
    from tilekit.engine.game import Game


def write_picture(path: Path, picture: Picture) -> None:
    encoded = encode_picture(picture, path.name)
    complain(*encoded.warnings)
    write_bytes(path, encoded.data)


def write_board(path: Path, game: Game) -> None:
    from tilekit.art.board import board_picture

    write_picture(path, board_picture(game.rules, game.position))
