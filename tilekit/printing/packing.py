"""Cutouts of any shape in rows on a sheet, so that straight cuts part them from each other."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from tilekit.art.shapes import Box, box_around
from tilekit.model.findings import TilekitError
from tilekit.printing.options import PrintOptions
from tilekit.printing.page import Page
from tilekit.printing.sheets import Cutout, Placing, Sheet, SheetFrame, frames, too_large

_SLACK = 1e-4
_OPEN_ROWS = 20
"""Looking no further back keeps a large print quick."""
_QUARTER_TURNS = (0.0, 90.0)


class _Pose(NamedTuple):
    placing: Placing
    """At the origin."""
    box: Box
    """With its bleed."""


@dataclass
class _SheetRow:
    """Its first pose is its tallest, and the first of each column that column's widest."""

    height: float
    columns: list[list[_Pose]] = field(default_factory=list)

    @property
    def width(self) -> float:
        return sum(column[0].box.width for column in self.columns)

    def takes(self, pose: _Pose, room: Box) -> bool:
        """Puts it under others if it can, or else beside them."""
        for column in self.columns:
            left = self.height - sum(it.box.height for it in column)
            if _fits(pose.box, column[0].box._replace(height=left)):
                column.append(pose)
                return True
        if has_room := self.width + pose.box.width <= room.width + _SLACK:
            self.columns.append([pose])
        return has_room


def packed_pages(
    options: PrintOptions,
    cutouts: Sequence[Cutout],
    title: str,
    kind: str,
    prefix: str = "",
    scale: float = 1,
    turns: Sequence[float] = _QUARTER_TURNS,
) -> Iterator[Page]:
    """On as few sheets as can be, with the cutouts as they are drawn, or all lying, or standing."""
    poses = {
        cutout.front: [_pose(cutout, turn, scale, options.bleed) for turn in turns]
        for cutout in cutouts
    }
    ways = []
    for frame in frames(options):
        fitting = [[it for it in poses[one.front] if _fits(it.box, frame.room)] for one in cutouts]
        if all(fitting):
            for choice in (_as_drawn, _lying, _standing):
                ways.append((frame, _sheets([min(it, key=choice) for it in fitting], frame.room)))
    if not ways:
        largest = max(cutouts, key=lambda it: max(poses[it.front][0].box[2:]))
        raise TilekitError(too_large(largest.name, options))
    frame, sheets = min(ways, key=lambda way: len(way[1]))
    return frame.pages([_arranged(rows, frame) for rows in sheets], title, kind, prefix)


def fits_a_page(box: Box, options: PrintOptions) -> bool:
    """Either way round."""
    _, _, width, height = box.grown(options.bleed)
    ways = (Box(0, 0, width, height), Box(0, 0, height, width))
    return any(_fits(way, frame.room) for way in ways for frame in frames(options))


def _pose(cutout: Cutout, turn: float, scale: float, bleed: float) -> _Pose:
    placing = Placing(cutout, (0, 0), turn, scale)
    return _Pose(placing, box_around(corner for ring in placing.rings(bleed) for corner in ring))


def _as_drawn(pose: _Pose) -> tuple[float, float]:
    return 0, 0


def _lying(pose: _Pose) -> tuple[float, float]:
    return round(pose.box.width * pose.box.height), round(pose.box.height, 3)


def _standing(pose: _Pose) -> tuple[float, float]:
    return round(pose.box.width * pose.box.height), round(pose.box.width, 3)


def _fits(box: Box, room: Box) -> bool:
    return box.width <= room.width + _SLACK and box.height <= room.height + _SLACK


def _sheets(poses: list[_Pose], room: Box) -> list[list[_SheetRow]]:
    """The tallest first, each into the first row with room, and rows onto sheets likewise."""
    rows: list[_SheetRow] = []
    for pose in sorted(poses, key=lambda pose: -round(pose.box.height, 3)):
        if not any(row.takes(pose, room) for row in rows[-_OPEN_ROWS:]):
            rows.append(_SheetRow(pose.box.height, [[pose]]))
    sheets: list[list[_SheetRow]] = []
    for row in rows:
        left = room.height + _SLACK - row.height
        sheet = next((it for it in sheets if sum(other.height for other in it) <= left), None)
        if sheet is None:
            sheets.append(sheet := [])
        sheet.append(row)
    return sheets


def _arranged(rows: list[_SheetRow], frame: SheetFrame) -> Sheet:
    """A full sheet has its rows in the middle, and one that isn't has them near the top."""
    room, placings = frame.room, []
    left = room.x + (room.width - max(row.width for row in rows)) / 2
    top = room.y + (room.height - sum(row.height for row in rows)) % rows[-1].height / 2
    for row in rows:
        x = left
        for column in row.columns:
            y = top
            for placing, box in column:
                placings.append(placing._replace(at=(x - box.x, y - box.y)))
                y += box.height
            x += column[0].box.width
        top += row.height
    return Sheet(placings)
