import pytest
import yaml

from tests.check.helpers import village
from tests.generate import generated_game, tileset_data
from tests.helpers import loaded, play, shipped
from tilekit.check.effort import Effort
from tilekit.check.playing.holes import Holes
from tilekit.check.playing.playthrough import play_through
from tilekit.check.report import check_loaded
from tilekit.model.tile import edges_fit


def holes_after(rules, *games):
    holes = Holes(rules)
    for moves in games:
        board = play(rules, *moves).table.board
        for cell in board.tiles:
            holes.look_beside(board, cell)
        holes.end_game()
    return holes


def test_holes_are_ranked_by_games_however_they_are_turned():
    two_towns = ["cap 1,0 r2", "cap 0,1 r1"]
    turned = ["cap -1,0 r0", "cap 0,-1 r3"]
    town_and_lane = ["cap 1,0 r2", "end 0,1 r1"]
    holes = holes_after(village(), town_and_lane, two_towns, ["cap 1,0 r0"], turned)
    assert [(hole.needs, hole.games) for hole in holes.commonest()] == [
        ({"N": "town", "E": "town"}, 2),
        ({"N": "lane", "E": "town"}, 1),
    ]
    note = next(holes.notes())
    assert "needs town on N and town on E (2 of 4 games)" in note.message
    assert note.remedy == "new1: {edges: [town, town, grass, grass], segments: [{town: [N, E]}]}"


def test_no_tile_is_suggested_twice():
    two_towns = ["cap 1,0 r2", "cap 0,1 r1"]
    and_grass = [*two_towns, "end 2,0 r0", "end 2,1 r1"]
    holes = holes_after(village(), and_grass, two_towns, two_towns)
    assert [hole.needs for hole in holes.commonest()] == [{"N": "town", "E": "town"}]


def test_a_hole_is_a_note_and_no_warning():
    report = check_loaded(village(), Effort(0.1))
    assert {finding.severity for finding in report.findings} == {"note"}


def test_a_set_written_by_corners_gets_a_tile_written_by_corners():
    hole, *_ = play_through(shipped("fjords"), Effort(0.02)).holes.commonest()
    assert list(yaml.safe_load(hole.tile)["new1"]) == ["corners"]


@pytest.mark.parametrize("first", [0, 8, 16])
def test_each_suggested_tile_loads_and_fills_its_hole(first):
    tried = 0
    for seed in range(first, first + 8):
        rules, data = generated_game(seed), tileset_data(seed)
        holes = [h for h in play_through(rules, Effort(0.01)).holes.commonest() if h.tile]
        data["tiles"] |= yaml.safe_load("\n".join(hole.tile for hole in holes)) or {}
        tileset = loaded(tiles=data)
        for hole in holes:
            tile = tileset.tiles[hole.tile.partition(":")[0]]
            for side, name in hole.needs.items():
                needed = tileset.edges.get(name) or tuple(name.split("/"))
                edge = tile.edges[tileset.grid.sides.index(side)]
                assert edges_fit(edge, needed[::-1], rules.laying.must_match)
            tried += 1
    assert tried
