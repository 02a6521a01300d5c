"""The kit's pages of text: what each of their templates is given."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from tilekit.art.tiles import tile_picture
from tilekit.model.tileset import tiles_summary
from tilekit.printing.job import PrintJob
from tilekit.printing.kit.score_pad import needs_a_track
from tilekit.printing.rulebook.gaps import gaps_in_rulebook
from tilekit.printing.rulebook.pages import player_aid, rulebook, sell_sheet
from tilekit.printing.typesetting.typesetter import Data


class Leaflet(NamedTuple):
    name: str
    """Its template's, which also tells its files from the others."""
    data: Data


def leaflets(job: PrintJob) -> list[Leaflet]:
    options = job.options
    page = {
        "title": job.title,
        "paper": options.paper,
        "margin": options.margin,
        "style": options.style,
        "byline": options.byline,
        "prototype": options.prototype or None,
    }
    return [Leaflet(name, {**page, **data}) for name, data in _parts(job)]


def _parts(job: PrintJob) -> Iterator[tuple[str, Data]]:
    rules, scenes, options = job.rules, job.scenes, job.options
    if rules and options.kit and needs_a_track(rules):
        yield "score", {"rounds": rules.rounds}
    if rules and (options.kit or options.rulebook):
        job.warnings.extend(gaps_in_rulebook(rules))
        yield "rules", rulebook(rules, scenes, options.style)
        yield "aid", player_aid(rules, options.style)
    if options.kit:
        yield "list", _tile_list(job)
    if rules and scenes and (options.kit or options.sell_sheet):
        yield "sell-sheet", sell_sheet(rules, scenes, options.style)


def _tile_list(job: PrintJob) -> Data:
    """A board's printed tiles aren't in the box."""
    printed = job.rules.printed if job.rules else ()
    loose = {name: tile for name, tile in job.tileset.tiles.items() if name not in printed}
    tileset = replace(job.tileset, tiles=loose) if loose else job.tileset
    tiles = [
        {
            "name": tile.name,
            "count": tile.count,
            "group": tile.group,
            "picture": tile_picture(job.tileset, tile, job.options.style),
        }
        for tile in tileset.tiles.values()
    ]
    return {"tally": tiles_summary(tileset), "tiles": tiles}
