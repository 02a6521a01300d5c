import pytest

from tests.check.helpers import ISLAND, QUICK, said, village
from tests.generate import generated_game
from tests.helpers import play, shipped
from tilekit.check.effort import Effort
from tilekit.check.playing.invariants import Audit
from tilekit.check.playing.playthrough import play_through
from tilekit.check.report import check_loaded
from tilekit.check.summary import details
from tilekit.engine.stock import Stock
from tilekit.engine.table import Spot
from tilekit.language.things import BOX
from tilekit.model.phases import LayTiles
from tilekit.model.position import LaidTile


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


def take_last(table):
    """Lose the pile's last tile."""
    stacks, pile = table.stock.stacks, table.stock.pile
    stacks[pile] = stacks[pile][:-1]


def double(table, kind, stack):
    table.stock.stacks[stack] += (table.stock.kinds.index(kind),)


@pytest.mark.parametrize(
    ("tamper", "breach"),
    [
        (take_last, "the table has 7 of tile U, and the set 8"),
        (lambda t: double(t, "C", t.program.stack_number(BOX)), "has 2 of tile C, and the set 1"),
        (lambda t: t.spots.clear(), "the table has 6 of seat 1's 7 × adventurer"),
        (lambda t: double(t, "adventurer", t.program.pieces[-1].home), "has 8 of seat 1's 7"),
        (lambda t: t.spots.update({0: Spot((9, 9))}), "there is no tile"),
        (lambda t: t.spots.update({0: Spot((0, 0), carrier=1)}), "one that is off the board"),
        (lambda t: t.board.laid.update({(0, 0): LaidTile("D", 2)}), "has moved"),
        (
            lambda t: t.lay_tile(t.stock.stacks[t.stock.pile][-1], (0, -1), 0),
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
    assert list(audit.breaches(table)) == []
    tamper(table)
    (found,) = audit.breaches(table)
    assert breach in found


@pytest.fixture
def lax_engine(monkeypatch):
    """An engine that lets any two sides touch."""
    monkeypatch.setattr(LayTiles, "may_touch", lambda *_: True)


@pytest.mark.parametrize("rules", ["{}", "phases: {build: {must_match: [lane]}}"])
def test_an_engine_that_ignores_edges_is_caught(lax_engine, rules):
    (error,) = said(village(rules), "error")
    assert "the engine broke a rule" in error
    assert "doesn't match" in error


def lose_what_goes_to(monkeypatch, name):
    move = Stock.move

    def losing(stock, thing, to):
        move(stock, thing, to)
        if stock.program.stacks[to].stack.name == name:
            stock.stacks[to] = stock.stacks[to][:-1]

    monkeypatch.setattr(Stock, "move", losing)


def test_an_engine_that_loses_pieces_is_caught(monkeypatch):
    lose_what_goes_to(monkeypatch, "supply of scout")
    (error,) = said(village(), "error", Effort(0.2))
    assert "3 × scout" in error


def test_an_engine_that_loses_tiles_is_caught(monkeypatch):
    lose_what_goes_to(monkeypatch, "box")
    errors = said(village(tiles=ISLAND), "error")
    assert "of tile isle, and the set 2" in errors[-1]


@pytest.mark.parametrize(
    ("game", "stack", "lost"),
    [("midgard-tower", "prison", "7 × adventurer"), ("midgard-dragon", "asleep", "and the set")],
)
def test_a_loss_from_a_stack_of_the_designers_is_caught(monkeypatch, game, stack, lost):
    lose_what_goes_to(monkeypatch, stack)
    (error,) = said(shipped(game), "error")
    assert lost in error
