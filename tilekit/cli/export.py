"""`tilekit export`: a game's tiles or cards as a spreadsheet."""

from collections.abc import Mapping, Sized
from pathlib import Path
from typing import Annotated

import typer

from tilekit.cli.options import GameOrTilesArgument, SetOption
from tilekit.cli.output import say
from tilekit.model.findings import Finding, TilekitError
from tilekit.model.tileset import tiles_summary
from tilekit.model.words import counted, listed

ForceOption = Annotated[bool, typer.Option("--force", help="Replace the file if it exists.")]


def command(
    game: GameOrTilesArgument,
    output: Annotated[
        Path | None,
        typer.Option(
            "--output",
            "-o",
            metavar="FILE",
            help="A .csv or .xlsx file. By default, tiles.csv or cards.csv.",
        ),
    ] = None,
    force: ForceOption = False,
    settings: SetOption = None,
    cards: Annotated[bool, typer.Option("--cards", help="Write its cards instead.")] = False,
) -> None:
    """Write a game's tiles or cards as a spreadsheet, one to a row."""
    from tilekit.files.atomic import write_bytes
    from tilekit.files.spreadsheet.delimited import csv_bytes
    from tilekit.files.spreadsheet.exporting import cards_table_of, table_of

    output = output or Path("cards.csv" if cards else "tiles.csv")
    check_output(output, (".csv", ".xlsx"), force)
    if cards:
        (table, decks), tileset = cards_table_of(game, settings or ()), None
        summary = cards_summary(decks)
    else:
        table, tileset = table_of(game, settings or ())
        summary = tiles_summary(tileset)
    if output.suffix.lower() == ".xlsx":
        from tilekit.files.spreadsheet.styling import workbook_bytes

        write_bytes(output, workbook_bytes(table, tileset))
    else:
        write_bytes(output, csv_bytes(table))
    say(f"Wrote {output}: {summary}.")


def check_output(path: Path, suffixes: tuple[str, ...], force: bool) -> None:
    from tilekit.files.search import is_file

    if path.suffix.lower() not in suffixes:
        raise typer.BadParameter(f"its name must end in {listed(suffixes, 'or')}", param_hint="-o")
    if is_file(path) and not force:
        remedy = "Add --force to replace it, or name another file with -o."
        raise TilekitError(Finding(f"{path} already exists", remedy))


def cards_summary(decks: Mapping[str, Sized]) -> str:
    kinds = counted(sum(map(len, decks.values())), "kind")
    return f"{kinds} of card, in the {'deck' if len(decks) == 1 else 'decks'} {listed(decks)}"
