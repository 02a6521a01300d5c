import pytest

from tests.check.helpers import village
from tests.generate import generated_game
from tests.helpers import shipped
from tilekit.check.proofs.finishing import why_never_finished
from tilekit.check.proofs.lints import lint
from tilekit.engine.random_play import random_game

TWIN = "edges: [grass, town, grass, grass], segments: [town: [E]]"
HALF = "edges: {half: [grass, town], flah: [town, grass]}\n"
NO_ENDS = "tiles: {end: null, %s}"


def messages(game):
    return [finding.message for finding in lint(game)]


def test_a_sound_game_has_no_lint():
    assert lint(village()) == []


def test_two_tiles_that_are_the_same_when_turned():
    game = village(tiles=f"tiles: {{twin: {{{TWIN}}}}}")
    (finding,) = lint(game)
    assert finding.message == "tile twin is the same as tile cap turned by r1"
    assert "`count: 5`" in finding.remedy
    assert finding.source == game.tileset.tiles["twin"].source


def test_a_twin_in_another_group_is_meant():
    assert lint(village(tiles=f"tiles: {{twin: {{group: late, {TWIN}}}}}")) == []
    assert lint(shipped("fjords").tileset) == []


def test_a_twin_that_only_the_setup_lays_is_meant():
    assert lint(village('setup: ["twin 0,0 r0"]', f"tiles: {{twin: {{{TWIN}}}}}")) == []


def test_the_same_edges_with_other_segments_are_no_twins():
    both = "edges: [town, grass, town, grass], segments:"
    tiles = f"tiles: {{a: {{{both} [town: [N, S]]}}, b: {{{both} [town: [N], town: [S]]}}}}"
    assert lint(village(tiles=tiles)) == []


def test_a_lopsided_edge_is_not_its_own_mate():
    tile = "a: {count: 2, edges: [half, grass, grass, grass], segments: [town: [N]]}"
    (finding,) = lint(village(tiles=f"{HALF}tiles: {{{tile}}}"))
    assert 'the edge "half" has no mate' in finding.message
    assert "[town, grass]" in finding.remedy
    mirror = "b: {edges: [flah, grass, grass, grass], segments: [town: [N]]}"
    assert lint(village(tiles=f"{HALF}tiles: {{{tile}, {mirror}}}")) == []


def test_a_tile_is_not_its_own_mate_unless_the_edge_need_not_match():
    lone = "tiles: {end: {count: 1}}"
    assert messages(village(tiles=lone)) == [
        'the edge "lane" has no mate: nothing can be laid against that side of tile end',
        "no lane can ever be finished: every lane reaches a side that no tile fits",
    ]
    assert lint(village("phases: {build: {must_match: [town]}}", lone)) == []


def test_what_nothing_uses():
    game = village(
        "params: {spare: 1, bonus: 2, goal: 30}\nend: {score: goal}\n"
        "scoring: {town: {at_end: bonus * bell}}",
        "terrains: {swamp: {}}\nsymbols: {bell: {}, coin: {}, gem: {}}\n"
        "tiles: {cap: {segments: [{town: [N], symbols: [bell, coin]}]}}",
    )
    assert messages(game) == [
        "the terrain swamp is on no tile",
        "the symbol gem is on no tile",
        "no rule of game uses the symbol coin",
        "no formula uses the param spare",
    ]
    assert all(finding.source.line > 1 for finding in lint(game))
    assert messages(game.tileset) == messages(game)[:2]


STRAIGHTS = "way: {count: 9, edges: [lane, grass, lane, grass], segments: [lane: [N, S]]}"
BENDS = "bend: {count: %d, edges: [lane, lane, grass, grass], segments: [lane: [N, E]]}"


@pytest.mark.parametrize(
    ("rules", "tiles", "finishes"),
    [
        ("{}", STRAIGHTS, False),
        ("{}", BENDS % 3, False),
        ("{}", BENDS % 4, True),
        ("board: {radius: 2}", STRAIGHTS, True),
        ("phases: {build: {must_match: [town]}}", STRAIGHTS, True),
    ],
    ids=["straights", "too few bends for a loop", "a loop", "the rim closes", "a mismatch closes"],
)
def test_a_feature_that_can_never_finish(rules, tiles, finishes):
    found = messages(village(rules, NO_ENDS % tiles))
    assert [m.partition(":")[0] for m in found] == ["no lane can ever be finished"] * (not finishes)


def test_eight_tiles_surround_nothing():
    game = village("features: {town: {finished: surrounded}}\ntiles: {end: {count: 2}}")
    assert messages(game) == ["no town can ever be finished: it needs 8 around it, of only 8 tiles"]


def test_what_is_proved_never_to_finish_never_does():
    proved = 0
    for seed in range(60):
        rules = generated_game(seed)
        for terrain in (t for t in rules.features if why_never_finished(rules, t, ())):
            proved += 1
            table = random_game(rules, rules.min_players, seed).table
            features = map(table.graph.feature_of, table.graph.joins)
            assert not any(table.is_finished(f) for f in features if f.terrain == terrain)
    assert proved


@pytest.mark.parametrize(("keys", "warnings"), [("{}", 1), ("{decorative: true}", 0)])
def test_a_decorative_symbol_needs_no_rule(keys, warnings):
    rules = village(tiles=f"{{symbols: {{daisy: {keys}}}, tiles: {{lawn: {{symbols: [daisy]}}}}}}")
    assert sum("symbol daisy" in finding.message for finding in lint(rules)) == warnings
