"""Empty places, laying anywhere, and tiles that slide or turn."""

import pytest

from tests.engine.patches import cells_offered, patches, played

HUT_ON_LANE = """
pieces: {hut: {count: 1}, cat: {each: table, count: 1}}
features: {road: {finished: closed}}
scoring: {road: {finished: tiles}}
setup:
  - lane 0,0 r0
  - {move: my.hut, to: first(board.segments(road))}
  - {move: cat, to: my.hut}
"""


def after_a_lay(step, more=""):
    return patches(HUT_ON_LANE + more + f"rules: {{stir: {{after: lay, do: {step}}}}}")


def lying(game):
    return {cell: tuple(tile) for cell, tile in game.position.tiles.items()}


def test_a_lay_is_judged_by_the_spaces_that_it_would_leave():
    rules = patches("rules: {open: {forbids: lay, if: any(s.neighbours > 1 for s in tile.spaces)}}")
    assert cells_offered(played(rules, "wheat 1,0 r0", then=["wheat"])) == {(-1, 0), (2, 0)}


def test_a_chosen_space_is_nothing_once_it_is_filled():
    turn = """[{choose: spot, from: board.spaces}, {score: spot.x, row: before},
               {lay: first(pile), onto: spot}, {score: 5 if spot else 7, row: after}]"""
    rules = patches(unplayable="null", until="not pile", turn=turn)
    game = played(rules, "do spot 1,0", then=["wheat", "wheat"])
    assert cells_offered(game) == {(1, 0)}
    game.play("wheat 1,0 r0")
    assert (game.points["before"], game.points["after"]) == ((1, 0), (7, 0))


def test_a_chosen_cell_is_nothing_once_its_tile_has_gone():
    steps = "[{choose: it, from: tile.cell}, {remove: it}, {score: 5 if it else 7}]"
    assert played(after_a_lay(steps), "wheat 0,1 r0", "do it", then=["wheat"]).scores == (7, 0)


def test_with_no_neighbours_needed_a_tile_goes_anywhere_on_the_board():
    rules = patches("board: {x: [1, 3], y: [0, 0]}\nsetup: []", min_neighbours="0")
    assert cells_offered(played(rules, then=["wheat"])) == {(1, 0), (2, 0), (3, 0)}
    assert cells_offered(played(rules, "wheat 1,0 r0", then=["wood"])) == {(2, 0), (3, 0)}


def test_a_tile_slides_with_its_pieces_and_leaves_a_space():
    rules = after_a_lay("{slide: my.hut.tile, to: first(my.hut.segment.spaces)}")
    game = played(rules, "wheat 0,1 r0", then=["wheat"])
    assert lying(game) == {(0, 1): ("wheat", 0), (1, 0): ("lane", 0)}
    assert [(spot.cell, spot.carrier) for spot in game.table.spots.values()] == [
        ((1, 0), None),
        ((1, 0), 0),
    ]
    assert (0, 0) in cells_offered(game)
    assert "Tile lane on 0,0 slides to 1,0" in map(str, game.events)


def test_a_tile_that_is_turned_can_finish_a_feature():
    rules = after_a_lay("{if: board.tiles == 3, rotate: first(board.tiles)}")
    game = played(rules, "wheat 0,1 r0", "wheat 0,-1 r0", then=["wheat"])
    assert (lying(game)[0, 0], game.scores) == (("lane", 1), (1, 0))


@pytest.mark.parametrize(
    ("tile", "step", "more"),
    [
        ("pair", "{rotate: tile}", ""),
        ("pair", "{slide: tile, to: first(tile.spaces)}", ""),
        ("wheat", "{slide: tile, to: first(tile.spaces)}", "board: {span: [2, 1]}\n"),
        ("wheat", "{slide: first(pile), to: first(tile.spaces)}", ""),
    ],
)
def test_a_large_tile_stays_put_and_so_does_one_that_would_pass_the_span(tile, step, more):
    game = played(after_a_lay(step, more), f"{tile} 1,0 r0", then=["wheat"])
    assert lying(game)[1, 0] == (tile, 0)
