"""Each figure is what the networkx engine's own games give when counted the plain way."""

from collections import Counter
from itertools import pairwise
from statistics import mean

import numpy as np
import pytest

from tests.balance.helpers import FEW_TILES, run_of, shipped_run
from tests.generate import generated_game
from tests.helpers import shipped
from tilekit.balance.figures.measures import Run
from tilekit.balance.figures.samples import levelling, notable_games
from tilekit.engine.events import Moved, Unplayable
from tilekit.engine.random_play import random_game
from tilekit.engine.replay import replay
from tilekit.files.search import shipped_games
from tilekit.model.findings import TilekitError

GAMES, PLAYERS = 40, 3


@pytest.fixture(scope="module")
def run():
    return run_of(shipped("midgard", *FEW_TILES), GAMES, players=PLAYERS)


@pytest.fixture(scope="module")
def replays(run):
    games = (random_game(run.rules, PLAYERS, 0, number) for number in range(GAMES))
    return [replay(game.record(), run.rules) for game in games]


def sole_leader(totals):
    return totals.index(max(totals)) if totals.count(max(totals)) == 1 else None


def test_a_shared_win_is_split(run, replays):
    winners = [replayed.game.winners for replayed in replays]
    assert run.overall["tie_rate"].value == mean(len(seats) > 1 for seats in winners) > 0
    for seat, figures in run.seats.items():
        expected = mean((seat in seats) / len(seats) for seats in winners)
        assert figures["win_rate"].value == pytest.approx(expected)


def test_scores_margins_and_rows(run, replays):
    games = [replayed.game for replayed in replays]
    ranked = [sorted(game.scores) for game in games]
    assert run.seats[2]["mean_score"].value == pytest.approx(mean(g.scores[1] for g in games))
    assert run.overall["winning_margin"].value == pytest.approx(mean(s[2] - s[1] for s in ranked))
    forts = [game.points["fort"] for game in games]
    won = [game.points["fort"][seat - 1] for game in games for seat in game.winners]
    fort = run.rows["fort"]
    assert fort["share"].value == pytest.approx(np.sum(forts) / np.sum(ranked))
    assert fort["winners_points"].value == pytest.approx(mean(won))
    lost = (np.sum(forts) - sum(won)) / (GAMES * PLAYERS - len(won))
    assert fort["losers_points"].value == pytest.approx(lost)


def test_lead_changes_comebacks_and_the_settling_of_the_lead(run, replays):
    changes, comebacks, settled = [], [], []
    for replayed in replays:
        game = replayed.game
        track = [[0] * PLAYERS, *replayed.running[:-1], list(game.scores)]
        leaders, moves = list(map(sole_leader, track)), len(track) - 1
        changes.append(sum(a != b for a, b in pairwise(x for x in leaders if x is not None)))
        halfway = track[moves // 2]
        if len(set(halfway)) > 1:
            comebacks.append(all(halfway[seat - 1] < max(halfway) for seat in game.winners))
        last_other = max(i for i, x in enumerate(leaders) if x is None or x != leaders[-1])
        settled.append(min(last_other + 1, moves) / moves)
    assert run.overall["lead_changes"].value == pytest.approx(mean(changes))
    assert run.overall["comeback_rate"].value == pytest.approx(mean(comebacks))
    assert run.overall["lead_settled"].value == pytest.approx(mean(settled), abs=1e-4)


def test_choices_claims_and_discards(run, replays):
    events = [event for replayed in replays for event in replayed.game.events]
    placements = [count for replayed in replays for count in replayed.placements]
    assert run.overall["choices_per_turn"].value == pytest.approx(mean(placements))
    discards = sum(isinstance(event, Unplayable) for event in events)
    assert run.overall["discards"].value == discards / GAMES
    made = Counter(e.move.claim.terrain for e in events if isinstance(e, Moved) and e.move.claim)
    standing = Counter(
        replayed.game.table.graph.segment(spot.segment).terrain
        for replayed in replays
        for spot in replayed.game.table.spots.values()
    )
    for (_, terrain), figures in run.claims.items():
        paid = sum(sum(replayed.game.points[terrain]) for replayed in replays)
        assert figures["made"].value == pytest.approx(made[terrain] / GAMES / PLAYERS)
        assert figures["points"].value == pytest.approx(paid / made[terrain])
        assert figures["finish_rate"].value == pytest.approx(1 - standing[terrain] / made[terrain])


def test_a_piece_that_never_comes_home_is_out_until_the_last_move(run, replays):
    moves_out = []
    for replayed in replays:
        moves = [event for event in replayed.game.events if isinstance(event, Moved)]
        moves_out += [len(moves) - n for n, e in enumerate(moves, 1) if e.role == "Hunter"]
    turns_out = run.claims["adventurer", "field"]["turns_out"]
    assert turns_out.value == pytest.approx(mean(moves_out) / PLAYERS)


def test_the_closest_and_the_most_lopsided_game(run, replays):
    margins = [np.diff(sorted(replayed.game.scores))[-1] for replayed in replays]
    games = notable_games(run)
    assert (games["closest"], games["most_lopsided"]) == (np.argmin(margins), np.argmax(margins))


@pytest.mark.parametrize("game", [*shipped_games(), *range(12)])
def test_both_engines_give_the_same_tally(game):
    rules = shipped(game) if isinstance(game, str) else generated_game(game)
    fast, slow = (
        run_of(rules, 2, players=rules.max_players, engine=engine, start=1).tally.sums
        for engine in ("simulator", "networkx")
    )
    for sums in (fast, slow):  # Where a seat has two kinds of piece on a feature, either may earn.
        if len(rules.pieces) > 1:
            sums["claim_points"] = sums["claim_points"].sum(axis=1)
    assert [name for name in fast if not np.array_equal(fast[name], slow[name])] == []


def test_a_round_that_fills_a_small_board_or_reaches_the_end_score_has_not_stalled():
    def stall_rate(*settings):
        return shipped_run("midgard", *settings, games=40).overall["stall_rate"].value

    assert stall_rate("end.score=1", "scoring.laid={laid: 1}") == 0
    assert stall_rate("board={x: [0, 3], y: [0, 0]}") == 0
    assert stall_rate("phases.build.min_neighbours=2") == 1


def test_the_effect_of_a_draw_is_what_the_rules_make_it():
    """Only tile C scores, so whoever draws it wins; else the other player has it."""
    rows = [f"scoring.{row}=null" for row in ("road", "fort", "dungeon", "field")]
    only_c = "tiles.M.count=0", "tiles.F.count=1", "scoring.prize={laid: flag}"
    run = shipped_run("midgard", *FEW_TILES, *only_c, *rows, games=4000)
    draws = sum(seat["turns"].value for seat in run.seats.values())
    wins_on_another_draw = (draws / 2 - 1) / (draws - 1)
    assert run.tiles["F"]["draw_effect"].value == pytest.approx(1 - wins_on_another_draw, abs=0.02)


def test_a_tile_gets_no_credit_for_the_seat_that_always_draws_it():
    """Seat 1 wins by its starting points, and draws more of the river than seat 2 does."""
    run = shipped_run("midgard-river", "start_points=[500]", players=3)
    assert run.seats[1]["win_rate"].value == 1
    effects = {name: figures["draw_effect"] for name, figures in run.tiles.items()}
    assert {effect.value for effect in effects.values() if effect.known} == {0}
    assert not effects["lake"].known


def test_a_market_and_a_team_have_no_effect_of_a_draw_but_a_hand_has():
    def has_effects(game):
        return any("draw_effect" in figures for figures in shipped_run(game).tiles.values())

    assert has_effects("midgard-hand")
    assert not has_effects("fjords-market")
    assert not has_effects("midgard-wardens")


def test_the_levelling_points_undo_a_head_start():
    """With 21 tiles three seats get equal turns, so equal points are close to fair."""
    run = shipped_run("midgard", *FEW_TILES, "start_points=[4,0,25]", games=4000, players=3)
    assert max(levelling(run)) <= 1


def test_a_tally_does_not_grow_with_its_games():
    def size(tally):
        return tally.sample.nbytes + sum(sums.nbytes for sums in tally.sums.values())

    run = shipped_run("midgard", games=400)
    tally, sizes = run.tally, []
    for _ in range(12):
        tally = tally.then(tally)
        sizes.append(size(tally))
    assert Run(run.match, tally).games > 1_000_000
    assert sizes[-1] == sizes[5] < 1_000_000


def test_scores_too_large_to_add_up_are_refused():
    with pytest.raises(TilekitError, match="too large to add up"):
        shipped_run("midgard", "scoring.laid={laid: 100000000}", games=1)
