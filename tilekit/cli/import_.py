"""`tilekit import`: a spreadsheet of tiles as a tile set."""

from pathlib import Path
from typing import Annotated

import typer

from tilekit.cli.export import ForceOption, check_output, say_written
from tilekit.cli.output import complain
from tilekit.model.findings import Finding, TilekitError


def command(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A CSV or XLSX file.")],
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
) -> None:
    """Turn a spreadsheet of tiles into a tile set."""
    from tilekit.files.atomic import write_text
    from tilekit.files.search import KIND_WORDS, SUFFIXES
    from tilekit.files.shelf import kind_of
    from tilekit.files.spreadsheet.importing import import_sheet
    from tilekit.files.starter import with_modeline_of

    output = output or file.parent / f"{file.stem}.yaml"
    if (kind := kind_of(output)) not in (None, "tileset"):
        message = f"{output} is a {KIND_WORDS[str(kind)]}, which a tile set must not replace"
        raise TilekitError(Finding(message, "Name another file with -o."))
    imported = import_sheet(file, output, tab=tab, paths=paths or ())
    check_output(output, SUFFIXES, force)
    write_text(output, with_modeline_of(output, imported.text))
    complain(*imported.warnings)
    say_written(output, imported.tileset)
