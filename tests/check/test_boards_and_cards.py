"""The check of games with private boards, large tiles, cards, dice and prices."""

import pytest

from tests.check.helpers import ISLAND, QUICK, said, village
from tests.check.test_playthrough import lose_what_goes_to
from tests.generate_tables import table_game
from tests.helpers import play, shipped
from tilekit.check.effort import Effort
from tilekit.check.playing.invariants import Audit
from tilekit.check.playing.playthrough import play_through
from tilekit.check.proofs.lints import lint
from tilekit.check.report import check_loaded
from tilekit.check.summary import details
from tilekit.engine.fitting import Map
from tilekit.engine.game import Game
from tilekit.engine.random_play import random_move
from tilekit.model.findings import TilekitError
from tilekit.model.grid import Bounds

ONE_GAME_EACH = Effort(0.001)
LONG = "tiles: {long: {cells: {'0,0': {all: grass}, '1,0': {all: grass}, '2,0': {all: grass}}}}"
JOBS = """
cards:
  jobs:
    sweep: {values: {worth: my.pieces(placed)}}
    idle: {values: {worth: %s}}
stacks: {show: {holds: cards}}
setup: ["lawn 0,0 r0", {draw: 2, from: jobs, to: show}]
scoring: {jobs: {for: show, at_end: worth}}
"""
SHOP = """
cards: {wares: {cheap: {values: {cost: 1}}, dear: {values: {cost: 4}}}}
counters: {coins: {each: seat, start: %d}}
rules:
  buy:
    after: lay
    optional: true
    do: [{choose: it, from: wares}, {spend: it.cost, from: my.coins}, {move: it, to: box}%s]
"""


def faults(game, effort=QUICK):
    return [f.message for f in check_loaded(game, effort).findings if f.severity != "note"]


def breach_in(rules):
    with pytest.raises(TilekitError, match="the engine broke a rule") as caught:
        play_through(rules, QUICK)
    return caught.value.findings[0].message


@pytest.mark.parametrize(
    ("game", "stack", "lost"),
    [
        ("crownland", "this_row", "of tile D"),
        ("crownland", "supply of king", "2 × king"),
        ("foxwood", "new_animal", "of the neutral 20"),
        ("night-mail", "box", "and the set"),
        ("saltmarsh", "secret", "and the deck 1"),
    ],
)
def test_a_lost_tile_card_or_piece_is_caught(monkeypatch, game, stack, lost):
    lose_what_goes_to(monkeypatch, stack)
    assert lost in breach_in(shipped(game))


def test_an_engine_that_ignores_the_span_is_caught(monkeypatch):
    monkeypatch.setattr(Bounds, "fit_in_span", lambda *_: True)
    assert "larger than its span" in breach_in(shipped("crownland"))


def test_an_engine_that_ignores_min_matches_is_caught(monkeypatch):
    monkeypatch.setattr(Map, "_matches", lambda *_: 1)
    assert "matches too few" in breach_in(shipped("crownland"))


def bend_a_domino(table):
    cell = next(reversed(table.tile_at))
    table.tile_at[40, 40], table.board.laid[40, 40] = table.tile_at[cell], table.board.laid[cell]
    del table.tile_at[cell], table.board.laid[cell]


def leave_a_king_behind(table):
    table.riders[next(iter(table.riders))] = next(reversed(table.cell_of))


@pytest.mark.parametrize(
    ("tamper", "breach"),
    [
        (bend_a_domino, "doesn't lie in its own shape"),
        (leave_a_king_behind, "a piece was left on tile"),
        (lambda table: table.riders.clear(), "2 × king"),
    ],
)
def test_the_audit_sees_a_draft_that_was_tampered_with(tamper, breach):
    game = Game(shipped("crownland"), seed=1)
    audit = Audit(game.table)
    for _ in range(5):
        assert list(audit.breaches(game.table)) == []
        game.play(random_move(game, 1))
    tamper(game.table)
    assert breach in next(audit.breaches(game.table))


@pytest.mark.parametrize(
    ("rules", "tiles", "warning"),
    [
        ("cards: {jobs: {mow: {}}}", "{}", "no rule draws from the deck jobs"),
        ("{}", "tiles: {cap: {values: {cost: 2}}}", "no formula reads the value cost of any tile"),
        ("pieces: {scout: {values: {age: 2}}}", "{}", "reads the value age of any piece"),
        ("{dice: {luck: {}}, rules: {r: {after: lay, do: {roll: luck}}}}", "{}", "reads the die"),
        ("{dice: {luck: {}}, scoring: {lane: {at_end: luck}}}", "{}", "no step rolls the die luck"),
        (JOBS % "1, fee: my.score", "{}", "no formula reads the value fee of any card"),
        (SHOP % (0, ""), "{}", "coins is spent, but never earned"),
        (SHOP % (3, ""), "{}", "the card dear can never be afforded: it costs 4 coins"),
    ],
)
def test_a_lint_of_cards_dice_values_or_prices(rules, tiles, warning):
    (found,) = lint(village(rules, tiles))
    assert found.severity == "warning"
    assert warning in found.message
    assert found.source


@pytest.mark.parametrize(
    ("rules", "tiles"),
    [
        (SHOP % (4, ""), "{}"),
        (SHOP % (1, ", {add: 2, to: my.coins}"), "{}"),
        ("{}", LONG),
        ("board: {each: seat, span: [4, 4]}\ntiles: {lawn: {count: players}}", LONG),
        ("phases: {build: {wild: [sea]}}", "{terrains: {sea: {}}, tiles: {isle: {all: sea}}}"),
        ("rules: {flood: {after: draw, if: drawn is isle, do: {move: drawn, to: box}}}", ISLAND),
        (
            "{board: {x: [0, 3], y: [0, 3], rim: quay}, scoring: {town: null}}",
            "{terrains: {sea: {}}, edges: {sea: [sea]}, "
            "tiles: {quay: {edges: [grass, sea, sea, sea], segments: [sea: [E, S, W]]}}}",
        ),
    ],
)
def test_a_sound_game_gets_no_warning(rules, tiles):
    assert faults(village(rules, tiles), Effort(0.1)) == []


def test_a_board_that_is_full_from_the_start_may_be_played_by_covering():
    rules = """
    board: {x: [0, 0], y: [0, 0]}
    scoring: {lane: null, town: null, tile: {laid: 1}}
    phases: {build: {turn: [{lay: first(pile), over: board.cells}, claim]}}
    """
    report = check_loaded(village(rules), QUICK)
    assert [finding.message for finding in report.findings] == []
    assert report.played.most_unlaid == 0


@pytest.mark.parametrize("board", ["span: [2, 2]", "x: [0, 1], y: [-1, 0]"])
def test_a_tile_that_is_too_large_is_an_error(board):
    (error,) = said(village(f"board: {{{board}}}", LONG), "error")
    assert error == "tile long can never be laid: it is too large for the board"


def test_a_tile_that_can_never_make_its_one_match_is_an_error():
    game = village("phases: {build: {must_match: [], min_matches: 1}}", ISLAND)
    (error,) = said(game, "error")
    assert error.startswith("tile isle can never be laid: 1 side of it must match")


def test_a_card_that_never_pays_is_a_warning_and_one_that_seldom_does_is_not():
    (found,) = faults(village(JOBS % "2 * (my.pieces(placed) > 3)"))
    assert found.startswith("the card idle never pays in ")
    assert faults(village(JOBS % "2 * (my.pieces(placed) == 3)")) == []


def test_tiles_that_the_setup_boxes_are_not_wasted():
    played = play_through(shipped("foxwood", "players.max=2"), ONE_GAME_EACH)
    assert (played.dealt.total(), played.mean_unlaid) == (2 + 2 * 20 + 3, 3)
    assert not played.discarded


@pytest.mark.parametrize("name", ["crownland", "windpaths"])
def test_nothing_is_said_that_means_nothing_for_the_game(name):
    report = check_loaded(shipped(name), Effort(0.01))
    assert [
        f.message for f in report.findings if "hole" in f.message or "laid in" in f.message
    ] == []
    lines = "\n".join(details(report, 100))
    assert ("sides clashed" in lines, "35 tiles of 35 kinds" in lines) == (name == "windpaths",) * 2


def test_a_list_as_the_value_of_a_card_counts_its_items():
    rules = village(JOBS % "my.pieces(home)")
    game = play(rules, "cap 1,0 r0 town")
    assert game.points["jobs"] == (1 + 2, 0 + 3)


@pytest.mark.parametrize("seed", [1, 2, 4, 5])
def test_the_engine_keeps_the_invariants_in_generated_games(seed):
    assert play_through(table_game(seed), ONE_GAME_EACH).games.total()
