import pytest

from tests.check.helpers import ISLAND, said, village
from tests.generate import generated_game
from tests.helpers import shipped
from tilekit.check.proofs.layable import cannot_start, never_laid
from tilekit.engine.random_play import random_game

SHORE = "shore: {group: late, edges: [sea, grass, grass, grass], segments: [sea: [N]]}"
COAST = ISLAND.replace("tiles: {isle: {", f"tiles: {{{SHORE}, isle: {{group: early, ")


@pytest.mark.parametrize(
    ("rules", "why"),
    [
        ("phases: {build: {min_neighbours: 2}}", "no cell beside the setup touches more than 1"),
        ("{setup: null, phases: {build: {min_neighbours: 2}}}", "no cell beside the first tile"),
        ("board: {radius: 0}", "the board has no empty cell"),
        (
            "tiles: {cap: {count: 0}, end: {count: 0}, isle: {count: 0}, lawn: {count: 1}}",
            "no tile for",
        ),
        ("tiles: {cap: {count: 0}, end: {count: 0}, lawn: {count: 1}}", "free sides are grass"),
        (
            "tiles: {cap: {count: 0}, lawn: {count: 1}}\n"
            "phases: {build: {continue: {terrain: lane}}}",
            "it must continue the lane",
        ),
    ],
)
def test_a_game_that_cannot_start_is_an_error_that_says_why(rules, why):
    (error,) = said(village(rules, ISLAND), "error")
    assert error.startswith("the game can't start: ")
    assert why in error


def test_tiles_that_fit_only_each_other_can_never_be_laid():
    game = village(tiles=ISLAND)
    (finding,) = never_laid(game)
    assert finding.message.startswith("tile isle can never be laid: ")
    assert 'fits "sea"' in finding.message
    assert (finding.source, finding.severity) == (game.tileset.tiles["isle"].source, "error")


def test_a_tile_that_another_leads_to_can_be_laid():
    assert not list(never_laid(village(tiles=COAST)))


def test_a_tile_is_drawn_too_early_unless_it_can_wait():
    (finding,) = never_laid(village("pile: [early]", COAST))
    assert "tile isle can never be laid so early in the pile" in finding.message
    waiting = "pile: [early]\nphases: {build: {unplayable: set_aside}}"
    assert not list(never_laid(village(waiting, COAST)))


def test_a_tile_that_can_never_continue_its_terrain():
    (error,) = said(village("phases: {build: {continue: {terrain: lane}}}"), "error")
    assert error == "tile end can never be laid: it must continue the lane, and can never join one"


def test_a_tile_that_can_never_stay_connected():
    rules = 'setup: ["cap 0,0 r0"]\nphases: {build: {keep_connected: [town]}}'
    hamlet = "tiles: {hut: {edges: [grass, grass, grass, grass], segments: [shrine: []]}}"
    game = village(
        rules.replace("[town]", "[town, shrine]"),
        f"terrains: {{shrine: {{shape: site}}}}\n{hamlet}",
    )
    (error,) = said(game, "error")
    assert "tile hut can never be laid: all town and shrine must stay connected" in error


def test_a_tile_with_too_few_sides_that_fit():
    rules = 'setup: ["lawn 0,0 r0", "lawn 1,1 r0"]\nphases: {build: {min_neighbours: 2}}'
    bay = ISLAND.replace("[sea, sea, sea, sea]", "[grass, sea, sea, sea]").replace("N, E", "E")
    (error,) = said(village(rules, bay), "error")
    assert "isle can never be laid: it must touch 2 tiles, and only 1 of its sides" in error


def test_in_a_tile_set_by_itself_a_tile_must_fit_some_other():
    (error,) = said(village(tiles=ISLAND.replace("count: 2", "count: 1")).tileset, "error")
    assert error.startswith("tile isle can never be laid with another")


def test_a_tile_that_is_merely_awkward_is_no_error():
    assert not list(never_laid(shipped("fjords")))


def test_what_is_proved_impossible_never_happens():
    proofs = 0
    for seed in range(60):
        rules = generated_game(seed)
        never = {finding.message.split()[1] for finding in never_laid(rules)}
        if cannot_start(rules):
            never = set(rules.tileset.tiles)
        for number in range(2 if never else 0):
            proofs += 1
            laid = list(random_game(rules, rules.min_players, seed, number).position.tiles.values())
            assert never.isdisjoint(tile for tile, _ in laid[len(rules.setup) or 1 :])
    assert proofs


def test_a_tile_that_fits_no_other_can_be_laid_where_tiles_need_not_touch():
    free = "{board: {x: [0, 4], y: [0, 4]}, phases: {build: {min_neighbours: %d}}}"
    assert list(never_laid(village(free % 1, ISLAND)))
    assert said(village(free % 0, ISLAND), "error") == []
