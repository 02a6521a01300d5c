"""`tilekit import`: a spreadsheet of tiles as a tile set."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from tilekit.cli.export import ForceOption, check_output, say_written
from tilekit.cli.output import complain
from tilekit.model.findings import Finding, TilekitError


def command(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A CSV, XLSX or ODS file.")],
    output: Annotated[
        Path | None,
        typer.Option(
            "--output", "-o", metavar="FILE", help="The tile set. By default, FILE as .yaml."
        ),
    ] = None,
    force: ForceOption = False,
    tab: Annotated[
        str | None,
        typer.Option("--sheet", metavar="NAME", help="Which sheet, if several have tiles."),
    ] = None,
    paths: Annotated[
        list[str] | None,
        typer.Option(
            "--path", metavar="TERRAIN", help="In a plain sheet, a terrain that is a path."
        ),
    ] = None,
    fill: Annotated[
        str | None,
        typer.Option(metavar="TERRAIN", help="In a plain sheet, the terrain that fills."),
    ] = None,
    columns: Annotated[
        list[str] | None,
        typer.Option(
            "--column", metavar="YOURS=OURS", help="What a heading means, such as Pattern=sides."
        ),
    ] = None,
    rim: Annotated[
        Literal["sides", "corners"] | None,
        typer.Option(help="What the columns N, NE and so on hold."),
    ] = None,
    copies: Annotated[
        bool | None,
        typer.Option("--copies/--no-copies", help="Whether like rows are copies of one tile."),
    ] = None,
    encoding: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="A CSV file's code page, such as cp1250."),
    ] = None,
) -> None:
    """Turn a spreadsheet of tiles into a tile set."""
    from tilekit.files.atomic import write_text
    from tilekit.files.resolver import kind_of
    from tilekit.files.search import KIND_WORDS, SUFFIXES
    from tilekit.files.spreadsheet.hints import Hints
    from tilekit.files.spreadsheet.importing import import_sheet
    from tilekit.files.starter import with_modeline_of

    output = output or file.parent / f"{file.stem}.yaml"
    if (kind := kind_of(output)) not in (None, "tileset"):
        message = f"{output} is a {KIND_WORDS[str(kind)]}, which a tile set must not replace"
        raise TilekitError(Finding(message, "Name another file with -o."))
    hints = Hints(tab, encoding, dict(map(_meaning, columns or ())), rim, copies, paths or (), fill)
    imported = import_sheet(file, output, hints)
    check_output(output, SUFFIXES, force)
    write_text(output, with_modeline_of(output, imported.text))
    complain(*imported.warnings)
    say_written(output, imported.tileset)


def _meaning(column: str) -> tuple[str, str]:
    yours, _, ours = (part.strip() for part in column.rpartition("="))
    if not (yours and ours):
        raise typer.BadParameter('write it like "Pattern=sides"', param_hint="--column")
    return yours.lower(), ours
