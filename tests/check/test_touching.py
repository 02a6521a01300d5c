import re

import pytest

from tests.check.helpers import QUICK, village
from tests.helpers import play
from tilekit.check.proofs.lints import lint
from tilekit.check.report import check_loaded

GARDEN = """
terrains: {bed: {}, hive: {}, pond: {shape: site}}
symbols: {bloom: {}, fish: {}}
edges: {bed: [bed], hive: [hive]}
tiles:
  bed: {count: 2, edges: [bed, bed, bed, bed], segments: [{bed: [N, E, S, W], symbols: [bloom]}]}
  hive: {count: 2, edges: [hive, hive, hive, hive], segments: [hive: [N, E, S, W]]}
  end: {segments: [lane: [N], {pond: [], symbols: [fish]}]}
"""
RULES = """
phases: {build: {must_match: []}}
features: {hive: {finished: closed}, bed: {finished: closed}}
scoring: {odd: {feature: %s, finished: &points "%s", at_end: *points}}
"""
HIVE = "hive 1,0 r0 hive", "bed 2,0 r0", "bed 2,1 r0"
LANE = "end 1,0 r1 lane", "end 1,1 r2", "end 2,0 r3"


def warning_of(terrain, formula):
    findings = check_loaded(village(RULES % (terrain, formula), GARDEN), QUICK).findings
    (found,) = (finding for finding in findings if "row odd" in finding.message)
    return found


@pytest.mark.parametrize(
    ("terrain", "formula", "moves", "cause", "points"),
    [
        ("hive", "touching_symbols(bloom)", HIVE, "anything border a hive", [1, 2]),
        ("hive", "touching(bed)", HIVE, "anything border a hive", [1, 1]),
        ("hive", "touching(bed, finished)", HIVE, "anything border a hive", [0, 0]),
        ("lane", "touching_symbols(fish)", LANE, "no grass has any fish", [2, 1]),
        ("lane", "touching(pond)", LANE, "only grass ever borders a lane", [2, 1]),
        ("bed", "touching_symbols(bloom)", ("bed 1,0 r0 bed",), "border a bed", [1, 0]),
    ],
)
def test_the_advice_for_a_touching_row_pays(terrain, formula, moves, cause, points):
    found = warning_of(terrain, formula)
    assert f"never pays: `{formula}` is always 0" in found.message
    assert cause in found.message
    advised = re.findall(r"write `(.+?)`", found.remedy)
    games = (play(village(RULES % (terrain, each), GARDEN), *moves) for each in [formula, *advised])
    assert [game.points["odd"][0] for game in games] == [0, *points]


def test_a_row_that_pays_for_something_else_is_told_of_the_part_that_cannot():
    assert "misses something" in warning_of("lane", "tiles + touching(pond)").message


def test_a_touching_row_that_the_search_leaves_unpaid_gets_the_advice_too():
    found = warning_of("lane", "touching(grass) > 9")
    assert "always for 0 points" in found.message
    assert "not the next tile" in found.remedy


def with_borders_end(terrain, formula):
    garden = GARDEN.replace("terrains: {", "terrains: {lane: {borders_end: true}, ")
    return village(RULES % (terrain, formula), garden)


@pytest.mark.parametrize("formula", ["touching_symbols(fish)", "touching(pond)"])
def test_a_path_that_ends_at_a_site_is_told_how_to_border_it(formula):
    assert "give the terrain lane `borders_end: true`" in warning_of("lane", formula).remedy
    rules = with_borders_end("lane", formula)
    # The lane runs between two ponds, each with a fish.
    assert play(rules, "end 1,0 r2 lane", "end 1,1 r0").points["odd"][0] == 2
    end = rules.tileset.tiles["end"]
    assert {end.segments[i].terrain for i in end.bordering(1)} == {"lane", "grass"}


def test_a_reach_that_cannot_pass_from_a_path_to_its_end_is_told_too():
    def told(rules):
        return [found for found in lint(rules) if "`reach`" in found.message]

    formula = "reach(segments, [s for s in board.segments if s is lane or s is pond])"
    (found,) = told(village(RULES % ("lane", formula), GARDEN))
    assert found.message == "`reach` never passes from a lane to a pond"
    assert "`borders_end: true`" in found.remedy
    assert not told(with_borders_end("lane", formula))
