"""The kit's pages of text: what each of their templates is given."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from tilekit.art.board import setup_picture
from tilekit.art.overview import SAMPLE_RADIUS, key_samples, tally
from tilekit.art.shapes import Box, Picture
from tilekit.art.tiles import tile_picture
from tilekit.language.describe import describe, scoring_lines
from tilekit.model.ruleset import Ruleset
from tilekit.model.words import counted
from tilekit.printing.job import Job
from tilekit.printing.kit.counters import EMBLEM_BOX, counter_lots
from tilekit.printing.typesetting.typesetter import Data


class Leaflet(NamedTuple):
    name: str
    """Its template's, which also tells its files from the others."""
    data: Data


def leaflets(job: Job) -> list[Leaflet]:
    options = job.options
    page = {
        "title": job.title,
        "paper": options.paper,
        "margin": options.margin,
        "style": options.style,
        "byline": options.byline,
        "prototype": options.prototype or None,
    }
    parts: dict[str, Data] = {}
    if job.rules:
        parts = {"score": {"rounds": job.rules.rounds}, "rules": _rules(job, job.rules)}
    parts["list"] = _tile_list(job)
    return [Leaflet(name, {**page, **data}) for name, data in parts.items()]


def _rules(job: Job, rules: Ruleset) -> Data:
    style, sample = job.options.style, Box(0, 0, 0, 0).grown(SAMPLE_RADIUS + 0.3)
    rows = groupby(scoring_lines(rules), lambda line: line.row)
    return {
        "components": [{"name": name, "picture": it} for name, it in _components(job, rules)],
        "key": [
            {"name": name, "picture": Picture(drawing, sample)}
            for name, drawing in key_samples(rules.tileset, style)
        ],
        "sections": [section._asdict() for section in describe(rules)],
        "setup": setup_picture(rules, style),
        "scoring": [[it._asdict() | {"title": it.title} for it in lines] for _, lines in rows],
    }


def _components(job: Job, rules: Ruleset) -> Iterator[tuple[str, Picture]]:
    """Each kind with its count in all, as the first seat's looks."""
    first = next(iter(job.tileset.tiles.values()))
    picture = tile_picture(job.tileset, first, job.options.style)
    yield counted(job.tileset.tile_count, "tile"), picture
    by_name = defaultdict(list)
    for lot in counter_lots(rules, job.options.style):
        for kind in (*lot.pieces, *lot.markers):
            by_name[kind.name].append(kind)
    for name, kinds in by_name.items():
        copies = sum(kind.copies for kind in kinds)
        yield f"{copies} × {name}", Picture(kinds[0].emblem, EMBLEM_BOX)


def _tile_list(job: Job) -> Data:
    tiles = [
        {
            "name": tile.name,
            "count": tile.count,
            "group": tile.group,
            "picture": tile_picture(job.tileset, tile, job.options.style),
        }
        for tile in job.tileset.tiles.values()
    ]
    return {"tally": tally(job.tileset), "tiles": tiles}
