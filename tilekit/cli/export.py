"""`tilekit export`: a game's tiles as a spreadsheet."""

from pathlib import Path
from typing import Annotated

import typer

from tilekit.cli.options import GameOrTilesArgument, SetOption
from tilekit.cli.output import say
from tilekit.model.findings import Finding, TilekitError
from tilekit.model.tileset import TileSet
from tilekit.model.words import counted, listed

ForceOption = Annotated[bool, typer.Option("--force", help="Replace the file if it exists.")]


def command(
    game: GameOrTilesArgument,
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="FILE", help="A .csv or .xlsx file.")
    ] = Path("tiles.csv"),
    force: ForceOption = False,
    settings: SetOption = None,
) -> None:
    """Write a game's tiles as a spreadsheet, a tile to a row."""
    from tilekit.files.atomic import write_bytes
    from tilekit.files.spreadsheet.delimited import csv_bytes
    from tilekit.files.spreadsheet.exporting import table_of

    check_output(output, (".csv", ".xlsx"), force)
    table, tileset = table_of(game, settings or ())
    if output.suffix.lower() == ".xlsx":
        from tilekit.files.spreadsheet.styling import workbook_bytes

        write_bytes(output, workbook_bytes(table, tileset))
    else:
        write_bytes(output, csv_bytes(table))
    say_written(output, tileset)


def check_output(path: Path, suffixes: tuple[str, ...], force: bool) -> None:
    from tilekit.files.search import is_file

    if path.suffix.lower() not in suffixes:
        raise typer.BadParameter(f"its name must end in {listed(suffixes, 'or')}", param_hint="-o")
    if is_file(path) and not force:
        remedy = "Add --force to replace it, or name another file with -o."
        raise TilekitError(Finding(f"{path} already exists", remedy))


def say_written(path: Path, tileset: TileSet) -> None:
    tiles, kinds = counted(tileset.tile_count, "tile"), counted(len(tileset.tiles), "kind")
    say(f"Wrote {path}: {tiles} of {kinds}.")
