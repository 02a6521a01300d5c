"""`tilekit print`: sheets to cut out, and images for printers and virtual tables."""

import os
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

import typer

from tilekit.art.shapes import Style
from tilekit.cli.options import GameOrTilesArgument, SetOption
from tilekit.cli.output import complain, progress, say
from tilekit.model.findings import Finding, TilekitError
from tilekit.model.tileset import TileSet
from tilekit.model.words import counted, listed
from tilekit.printing import measures
from tilekit.printing.options import Backs, Marks, OptionError, PrintOptions
from tilekit.printing.stamps import left_over

if TYPE_CHECKING:
    from tilekit.model.ruleset import Ruleset
    from tilekit.model.scenes import Scenes
    from tilekit.printing.printout import Printout

T = TypeVar("T")


def _option(flag: str, text: str, metavar: str | None = None) -> Any:
    return typer.Option(flag, help=text, metavar=metavar)


def command(
    game: GameOrTilesArgument,
    output: Annotated[
        Path,
        typer.Option(
            "--output",
            "-o",
            metavar="FILE",
            help=".pdf: sheets. .svg: sheets for a cutter. .png: an image of each tile. "
            ".json: a Tabletop Simulator object.",
        ),
    ],
    settings: SetOption = None,
    only: Annotated[
        list[str] | None, _option("--only", "Just these tiles, groups, cards or decks.", "A,B")
    ] = None,
    changed_from: Annotated[
        str | None,
        _option("--changed-from", "Just what this earlier game lacks.", "OLD"),
    ] = None,
    kit: Annotated[
        bool, _option("--kit", "Add the other components, the rulebook and the sell sheet.")
    ] = False,
    rulebook: Annotated[bool, _option("--rulebook", "Just the rulebook and player aid.")] = False,
    sell_sheet: Annotated[bool, _option("--sell-sheet", "Just a page for publishers.")] = False,
    size: Annotated[
        str | None, _option("--size", "From side to side, if not the set's own.", "LENGTH")
    ] = None,
    bleed: Annotated[str, _option("--bleed", "Draw this far beyond the cut.", "LENGTH")] = "0mm",
    style: Annotated[Style, _option("--style", "ink saves toner.")] = "colour",
    names: Annotated[bool, _option("--names/--no-names", "A small name on each.")] = True,
    prototype: Annotated[
        str | None,
        _option("--prototype", "A mark such as v3 on each component, in place of a code.", "TEXT"),
    ] = None,
    byline: Annotated[
        str | None,
        _option("--byline", "On each page, in place of the author, version and date.", "TEXT"),
    ] = None,
    font: Annotated[
        str | None, _option("--font", "An installed font's name, or a font's file.", "FONT")
    ] = None,
    backs: Annotated[
        Backs | None,
        _option(
            "--backs",
            "long-edge or short-edge: two-sided, for that flip. fold: beside the fronts, to fold "
            "and glue. images: with .png.",
            "HOW",
        ),
    ] = None,
    marks: Annotated[
        Marks | None,
        _option("--marks", "What shows the cuts: crop, outline, both or none.", "MARKS"),
    ] = None,
    paper: Annotated[
        str, _option("--paper", "For sheets: a4, letter, a3, or a size such as 12x12in.", "PAPER")
    ] = "a4",
    margin: Annotated[
        str, _option("--margin", "For sheets: what the printer can't reach.", "LENGTH")
    ] = f"{PrintOptions.margin}mm",
    drift_test: Annotated[
        bool, _option("--drift-test", "For sheets: print only a sheet that measures the --offset.")
    ] = False,
    offset: Annotated[
        str, _option("--offset", "For sheets: move the backs right and down, in mm.", "X,Y")
    ] = "0,0",
    dpi: Annotated[
        int | None,
        _option("--dpi", "For images: pixels an inch: 300, unless --pixels sets it.", "N"),
    ] = None,
    pixels: Annotated[
        str | None, _option("--pixels", "For images: an image's size, with its bleed.", "WxH")
    ] = None,
    safe_zone: Annotated[
        str | None,
        _option("--safe-zone", "For images: keep names this far inside the cut.", "LENGTH"),
    ] = None,
    flat_top: Annotated[
        bool, _option("--flat-top", "For images: hexes with a side at the top.")
    ] = False,
    base_url: Annotated[
        str | None,
        _option("--base-url", "For images: where you will host a .json's images.", "URL"),
    ] = None,
) -> None:
    """Print a game at true size, ready to cut out, or write its tiles as images."""
    from tilekit.files.atomic import check_closed, write_all
    from tilekit.files.load import load_any
    from tilekit.printing.printout import print_game

    options = PrintOptions(
        paper=_read(measures.paper, paper, "--paper"),
        margin=_read(measures.length, margin, "--margin"),
        size=None if size is None else _read(measures.length, size, "--size"),
        style=style,
        bleed=_read(measures.length, bleed, "--bleed"),
        marks=marks,
        names=names,
        prototype=prototype,
        byline=byline,
        font=font,
        backs=backs,
        offset=_read(measures.offset, offset, "--offset"),
        drift_test=drift_test,
        only=tuple(only or ()),
        changed_from=None if changed_from is None else load_any(changed_from),
        kit=kit,
        rulebook=rulebook,
        sell_sheet=sell_sheet,
        dpi=dpi,
        pixels=None if pixels is None else _read(measures.pixels, pixels, "--pixels"),
        safe_zone=None if safe_zone is None else _read(measures.length, safe_zone, "--safe-zone"),
        flat_top=flat_top,
        base_url=base_url,
    )
    loaded = load_any(game, settings or ())
    check_closed(output)
    scenes = _scenes(loaded) if options.needs_scenes(output.suffix) else None
    try:
        with progress("Drawing", 1) as drawn:
            printout = print_game(loaded, output, options, lambda n, of: drawn(n / of), scenes)
    except OptionError as error:
        raise typer.BadParameter(error.findings[0].message) from None
    files = {output.parent / name: data for name, data in printout.files.items()}
    _spare_own_images(loaded, files)
    write_all(files)
    # Images of a few tiles join those of the others. A few sheets replace all the earlier ones.
    adds_images = output.suffix.lower() == ".png" and (options.only or options.changed_from)
    removed = 0 if adds_images else sum(map(_removed, left_over(output, printout.files)))
    complain(*printout.warnings)
    for sentence in _report(printout, output, options, removed):
        say(sentence)


def _read(parse: Callable[[str], T], text: str, flag: str) -> T:
    try:
        return parse(text)
    except ValueError as error:
        raise typer.BadParameter(str(error), param_hint=flag) from None


def _scenes(game: "Ruleset | TileSet") -> "Scenes | None":
    from tilekit.check.scenes import scenes_of

    return None if isinstance(game, TileSet) else scenes_of(game)


def _spare_own_images(game: "Ruleset | TileSet", targets: Iterable[Path]) -> None:
    tileset = game if isinstance(game, TileSet) else game.tileset
    backs = [tileset.back, *tileset.group_backs.values()]
    icons = {symbol.icon for symbol in tileset.symbols.values()}
    if not isinstance(game, TileSet):
        backs += (look.back for look in game.deck_looks.values())
        icons |= {card.art for card in game.cards.values()}
        icons |= {piece.icon for piece in game.pieces.values()}
        icons |= {counter.icon for counter in game.counters.values()}
    images = {face.art for it in tileset.tiles.values() for _, face in it.cells}
    images |= {back.art for back in backs}
    own = [image for image in images | icons if isinstance(image, Path)]
    for target in filter(os.path.exists, targets):
        if any(map(target.samefile, own)):
            message = f"printing would replace {target}, which is one of the game's own images"
            raise TilekitError(Finding(message, "Give -o another name or folder."))


def _removed(path: Path) -> bool:
    try:
        path.unlink()
    except OSError as error:
        message = f"{path} is from an earlier print, and can't be removed: {error.strerror}"
        complain(Finding(message, "Remove it yourself.", severity="warning"))
        return False
    return True


def _report(
    printout: "Printout", output: Path, options: PrintOptions, removed: int
) -> Iterator[str]:
    paths = [output.parent / name for name in printout.files]
    if not paths:
        yield f"No tile is new or different, so there is nothing to print. {output} is untouched."
    elif len(paths) == 1:
        yield f"Wrote {paths[0]}: {printout.summary}."
    else:
        first = output if output in paths else paths[0]
        yield f"Wrote {first} and {counted(len(paths) - 1, 'more file')}: {printout.summary}."
    if removed:
        yield f"Removed {counted(removed, 'file')} left over from an earlier print."
    if options.changed_from and not options.drift_test:
        yield f"Put in the box: {_tally(printout.counts | printout.others)}."
        yield f"Take out of the box: {_tally(printout.to_take_out | printout.others_to_take_out)}."
    if paths and options.two_sided:
        yield f"Print on both sides at actual size, flipped on the {options.flip}."


def _tally(counts: dict[str, int]) -> str:
    return listed(f"{count} × {name}" for name, count in counts.items()) or "nothing"
