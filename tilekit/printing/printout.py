"""A game, and what to print of it, to the files of a printout."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from itertools import count
from pathlib import Path

from tilekit.art.backs import titled_tileset
from tilekit.model.findings import Finding, TilekitError
from tilekit.model.ruleset import Ruleset
from tilekit.model.scenes import Scenes
from tilekit.model.tileset import TileSet
from tilekit.model.words import counted, listed
from tilekit.printing.booklet import as_pdf, as_svg
from tilekit.printing.cards import check_card_texts
from tilekit.printing.imprint import byline_of, mark_of
from tilekit.printing.job import PrintJob
from tilekit.printing.kit.board import board_left_out
from tilekit.printing.options import Marks, PrintOptions, millimetres
from tilekit.printing.rulebook.gaps import gaps_in_sell_sheet
from tilekit.printing.selection import select, select_others
from tilekit.printing.stamps import stamped
from tilekit.printing.tabletop import saved_object
from tilekit.printing.tile_images import component_images, image_size, tile_images
from tilekit.printing.typesetting.typesetter import Typesetter

Progress = Callable[[int, int], None]
"""Hears of the steps done and the steps in all. It may raise to cancel."""


@dataclass(frozen=True)
class Printout:
    files: dict[str, bytes]
    """By their paths from the output's folder. There are none if no tile has changed."""
    summary: str
    counts: dict[str, int]
    """How many of each tile it holds."""
    to_take_out: dict[str, int]
    """The tiles of `changed_from` that the game no longer has."""
    warnings: tuple[Finding, ...]
    others: dict[str, int] = field(default_factory=dict)
    others_to_take_out: dict[str, int] = field(default_factory=dict)
    """Both count the components that aren't tiles."""


def print_game(
    game: Ruleset | TileSet,
    output: str | Path,
    options: PrintOptions | None = None,
    progress: Progress | None = None,
    scenes: Scenes | None = None,
) -> Printout:
    """The format follows from the name of the output. Nothing is written.

    Without `scenes`, which take an engine to make, there is no sell sheet or picture of play.
    """
    output, options = Path(output), options or PrintOptions()
    suffix = output.suffix.lower()
    options.check(suffix)
    tileset = titled_tileset(game)
    rules = replace(game, tileset=tileset) if isinstance(game, Ruleset) else None
    has_no_tiles = options.drift_test or options.only_reading
    counts, to_take_out = ({}, {}) if has_no_tiles else select(game, options)
    others, spare = ([], {}) if has_no_tiles else select_others(game, options)
    steps = count(1)

    def step_done() -> None:
        if progress:
            progress(next(steps), len(counts) + 1)

    options = replace(options, marks=options.marks or _usual_marks(options, suffix))
    if options.prototype is None and options.names and suffix != ".json" and not options.drift_test:
        options = replace(options, prototype=mark_of(game))
    if options.byline is None:
        options = replace(options, byline=byline_of(game))
    typesetter = Typesetter(options.font)
    job = PrintJob(
        tileset, rules, counts, others, output.name, options, typesetter, [], step_done, scenes
    )
    job.warnings.extend(scenes.warnings if scenes else ())
    _check(job)
    wanted = counts or others or options.kit or has_no_tiles
    files, summary = _files(job, output) if wanted else ({}, "no tiles")
    files = {name: stamped(output.name, name, data) for name, data in files.items()}
    step_done()
    warnings = tuple(dict.fromkeys([*job.warnings, *typesetter.warnings()]))
    return Printout(
        files, summary, counts, to_take_out, warnings, {it.name: it.copies for it in others}, spare
    )


def _usual_marks(options: PrintOptions, suffix: str) -> Marks:
    """An outline would undo a bleed of colour, and a cutter has its own layer to follow."""
    if suffix == ".pdf":
        return "crop" if options.bleed and options.style == "colour" else "both"
    return "crop" if suffix == ".svg" else "none"


def _check(job: PrintJob) -> None:
    if job.options.bleed > job.most_bleed:
        message = f"that is too much bleed for a tile of {millimetres(job.size)}"
        raise TilekitError(Finding(message, f"Keep it to {millimetres(job.most_bleed)}."))
    if job.options.only_reading and job.rules is None:
        message = f"{job.title} is a tile set, so it has no rules to tell of"
        raise TilekitError(Finding(message, "Print a ruleset."))
    if job.options.sell_sheet and job.rules:
        job.warnings.extend(gaps_in_sell_sheet(job.rules))
    if job.options.kit and job.rules is None:
        message = f"{job.title} is a tile set, so its kit has no pieces, score track or rules"
        job.warnings.append(Finding(message, "Print a ruleset to get them.", severity="warning"))
    job.warnings.extend(board_left_out(job.rules) if job.with_kit and job.rules else ())
    check_card_texts(job)


def _files(job: PrintJob, output: Path) -> tuple[dict[str, bytes], str]:
    tiles, suffix = counted(sum(job.counts.values()), "tile"), output.suffix.lower()
    cards = sum(card.copies for card in job.components_that_are("card"))
    more = [counted(cards, "card")] * bool(cards)
    if suffix == ".json":
        return saved_object(job, output.parent), f"{listed([tiles, *more])} for Tabletop Simulator"
    if suffix == ".png":
        (width, height), dpi = image_size(job)
        kinds = counted(len(job.counts), "kind")
        what = f"{kinds} of tile, {width} × {height} pixels at {dpi:.0f} dpi"
        what += f", and {counted(len(job.components), 'other component')}" * bool(job.components)
        return tile_images(job) | component_images(job), what
    files, pages = (as_pdf if suffix == ".pdf" else as_svg)(job)
    what = listed([f"{tiles} of {millimetres(job.size)}", *more, *["the kit"] * job.options.kit])
    what = "the drift test" if job.options.drift_test else what
    parts = ["the rulebook"] * job.options.rulebook + ["the sell sheet"] * job.options.sell_sheet
    what = listed(parts) or what
    return files, f"{what} on {counted(pages, 'page')}"
