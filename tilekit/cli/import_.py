"""`tilekit import`: a spreadsheet of tiles as a tile set, or of cards as an add-on."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from tilekit.cli.export import ForceOption, cards_summary, check_output
from tilekit.cli.output import complain, say
from tilekit.model.findings import Finding, TilekitError
from tilekit.model.tileset import tiles_summary
from tilekit.model.words import listed, one


def command(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A CSV, XLSX or ODS file.")],
    output: Annotated[
        Path | None,
        typer.Option(
            "--output", "-o", metavar="FILE", help="The file to write. By default, FILE as .yaml."
        ),
    ] = None,
    force: ForceOption = False,
    tab: Annotated[
        str | None,
        typer.Option("--sheet", metavar="NAME", help="Which sheet, if several would do."),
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
    cards: Annotated[
        bool, typer.Option("--cards", help="Read cards, where the header doesn't say so.")
    ] = False,
) -> None:
    """Turn a spreadsheet of tiles into a tile set, or one of cards into an add-on."""
    from tilekit.files.atomic import write_text
    from tilekit.files.search import SUFFIXES
    from tilekit.files.spreadsheet.hints import Hints
    from tilekit.files.spreadsheet.importing import Imported, import_sheet
    from tilekit.files.starter import with_modeline_of

    output = output or file.parent / f"{file.stem}.yaml"
    meanings = dict(map(_meaning, columns or ()))
    hints = Hints(tab, encoding, meanings, rim, copies, paths or (), fill, cards)
    imported = import_sheet(file, output, hints)
    _refuse_to_lose(output, "tileset" if isinstance(imported, Imported) else "addon")
    check_output(output, SUFFIXES, force)
    write_text(output, with_modeline_of(output, imported.text))
    complain(*imported.warnings)
    if isinstance(imported, Imported):
        say(f"Wrote {output}: {tiles_summary(imported.tileset)}.")
    else:
        say(f"Wrote {output}: {cards_summary(imported.decks)}.")
        say("Name it under `with` in your ruleset, and run `tilekit check`.")


def _refuse_to_lose(output: Path, kind: str) -> None:
    """Not even --force replaces what no sheet holds."""
    from tilekit.files.resolver import Resolver, kind_of
    from tilekit.files.search import KIND_WORDS

    other, held = kind_of(output), "a tile set" if kind == "tileset" else "a list of cards"
    if other not in (None, kind):
        message = f"{output} is {one(KIND_WORDS[str(other)])}, which {held} must not replace"
        raise TilekitError(Finding(message, "Name another file with -o."))
    if other == "addon":
        keys = Resolver().document(output, other).entries.keys()
        if lost := sorted(keys - {"format", "kind", "cards"}):
            message = f"{output} has {listed(lost)} too, which {held} must not replace"
            raise TilekitError(Finding(message, "Name another file with -o."))


def _meaning(column: str) -> tuple[str, str]:
    yours, _, ours = (part.strip() for part in column.rpartition("="))
    if not (yours and ours):
        raise typer.BadParameter('write it like "Pattern=sides"', param_hint="--column")
    return yours.lower(), ours
