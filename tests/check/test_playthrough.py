import pytest

from tests.check.helpers import ISLAND, QUICK, said, village
from tests.generate import generated_game
from tests.helpers import play, shipped
from tilekit.check.effort import Effort
from tilekit.check.invariants import Audit
from tilekit.check.playthrough import play_through
from tilekit.check.report import check_loaded
from tilekit.check.summary import details
from tilekit.engine import placing
from tilekit.engine.lay_tiles import LayingTiles
from tilekit.engine.table import Table
from tilekit.model.position import LaidTile, PlacedPiece


def test_every_player_count_is_played_and_more_effort_plays_more():
    quick, longer = play_through(village(), QUICK), play_through(village(), Effort(0.1))
    assert set(quick.games) == {2, 3}
    assert all(longer.games[players] > quick.games[players] for players in (2, 3))
    assert quick.moves == 9 * quick.games.total()


def test_very_long_games_stop_at_the_first_player_count_and_say_so(monkeypatch):
    monkeypatch.setattr(Effort, "most_work", 10)
    lines = "\n".join(details(check_loaded(village(), QUICK), 100))
    assert "random games with 2 players;" in lines
    assert "not played more players" in lines


@pytest.mark.parametrize("seed", range(12))
def test_the_engine_keeps_the_invariants_in_generated_games(seed):
    assert play_through(generated_game(seed), Effort(0.01)).games.total()


@pytest.mark.parametrize(
    ("unplayable", "gone", "other"),
    [("discard", "discarded", "left_over"), ("set_aside", "left_over", "discarded")],
)
def test_unlaid_tiles_are_counted_for_each_round(unplayable, gone, other):
    rules = f"rounds: {{count: 2}}\nphases: {{build: {{unplayable: {unplayable}}}}}"
    played = play_through(village(rules, ISLAND), QUICK)
    assert played.rates(getattr(played, gone)) == {"cap": 0, "end": 0, "lawn": 0, "isle": 1}
    assert not getattr(played, other)
    assert (played.mean_unlaid, played.most_unlaid) == (4, 4)


@pytest.mark.parametrize(
    ("tamper", "breach"),
    [
        (lambda t: t.stock.order.pop(), "the table has 7 of tile U, and the set 8"),
        (lambda t: t.stock.discarded.append("C"), "the table has 2 of tile C, and the set 1"),
        (lambda t: t.pieces.clear(), "6 are in hand and 0 on the board"),
        (lambda t: t.in_hand[2].update(adventurer=8), "8 are in hand and 0 on the board"),
        (lambda t: t.pieces.update({((9, 9), 0): t.pieces.popitem()[1]}), "there is no tile"),
        (lambda t: t.pieces.update({((0, 0), 0): PlacedPiece(3, "adventurer")}), "of seat 3"),
        (lambda t: t.board.laid.update({(0, 0): LaidTile("D", 2)}), "has moved"),
        (
            lambda t: t.board.laid.update({(0, -1): LaidTile(t.stock.order.pop(), 0)}),
            "the S side of tile U at 0,-1 doesn't match tile D",
        ),
    ],
)
def test_the_audit_sees_a_table_that_was_tampered_with(tamper, breach):
    rules = shipped("midgard")
    rest = [name for name, tile in rules.tileset.tiles.items() for _ in range(tile.count)]
    for laid in "DUU":
        rest.remove(laid)
    table = play(rules, "U 1,0 r0 road", then=[*rest, "U"]).table
    audit = Audit(table)
    assert list(audit.breaches()) == []
    tamper(table)
    (found,) = audit.breaches()
    assert breach in found


@pytest.fixture
def lax_engine(monkeypatch):
    """An engine that lets any two sides touch."""
    placing._fitter.cache_clear()
    monkeypatch.setattr(placing, "edges_fit", lambda *_: True)
    yield
    placing._fitter.cache_clear()


@pytest.mark.parametrize("rules", ["{}", "phases: {build: {must_match: [lane]}}"])
def test_an_engine_that_ignores_edges_is_caught(lax_engine, rules):
    (error,) = said(village(rules), "error")
    assert "the engine broke a rule" in error
    assert "doesn't match" in error


def test_an_engine_that_loses_pieces_is_caught(monkeypatch):
    monkeypatch.setattr(Table, "send_home", lambda table, feature: table.pieces.clear())
    (error,) = said(village(), "error", Effort(0.2))
    assert "scout" in error


def test_an_engine_that_loses_tiles_is_caught(monkeypatch):
    monkeypatch.setattr(LayingTiles, "_put_away", lambda *_: None)
    errors = said(village(tiles=ISLAND), "error")
    assert "of tile isle, and the set 2" in errors[-1]
