from dataclasses import replace

import numpy as np
import pytest

from tests.helpers import shipped
from tilekit.language import log
from tilekit.model.findings import TilekitError
from tilekit.model.move import Lay
from tilekit.players.simulated import record_of
from tilekit.sim.bots import Bot, parse_bot, seat_bots
from tilekit.sim.simulator import Simulator


def margins(rules, bot, rival, pairs):
    """By how much a bot wins each game. Each pile is played from both seats."""
    first = Simulator(rules, 2, [bot, rival]).play(range(pairs)).scores
    second = Simulator(rules, 2, [rival, bot]).play(range(pairs)).scores
    return np.concatenate([first[:, 0] - first[:, 1], second[:, 1] - second[:, 0]])


def test_a_bot_is_known_by_its_name():
    assert parse_bot(" MCTS: 200") == Bot("mcts", 200)
    assert [str(parse_bot(name)) for name in ("greedy", "mcts")] == ["greedy", "mcts:1000"]


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("gredy", "Did you mean greedy?"),
        ("", "Choose from random, greedy and mcts"),
        ("greedy:3", "takes no number"),
        *((f"mcts:{bad}", "a number of playouts") for bad in ("", 0, -5, "lots", "²", 10**8)),
    ],
)
def test_a_bad_name_says_what_to_write(name, said):
    with pytest.raises(TilekitError) as refusal:
        parse_bot(name)
    assert said in str(refusal.value)


def test_one_name_fills_every_seat_and_two_cannot_fill_three():
    assert seat_bots(["greedy"], 3) == (Bot("greedy"),) * 3
    with pytest.raises(TilekitError, match="2 bots can't fill 3 seats"):
        seat_bots(["greedy", "random"], 3)


@pytest.mark.parametrize("name", ["midgard", "fjords"])
def test_greedy_beats_random(name):
    assert (margins(shipped(name), "greedy", "random", pairs=50) > 0).mean() >= 0.95


@pytest.mark.parametrize(("name", "pairs"), [("midgard", 30), ("fjords", 6)])
def test_even_a_short_search_beats_greedy(name, pairs):
    won_by = margins(shipped(name), "mcts:100", "greedy", pairs)
    assert won_by.mean() > 2 * won_by.std() / len(won_by) ** 0.5


def test_greedy_plays_the_same_when_every_score_is_ten_times_as_great():
    rows = {
        "road.finished": "tiles", "road.at_end": "tiles", "fort.finished": "2 * (tiles + flag)",
        "fort.at_end": "tiles + flag", "dungeon.finished": "9", "dungeon.at_end": "1 + around",
        "field.at_end": "3 * touching(fort, finished)",
    }  # fmt: skip
    tenfold = shipped("midgard", *(f"scoring.{key}=10 * ({text})" for key, text in rows.items()))
    plain, scaled = (Simulator(rules, 2).play(range(5)) for rules in (shipped("midgard"), tenfold))
    assert np.array_equal(10 * plain.scores, scaled.scores)


def test_team_mates_score_more_between_them_than_rivals_do():
    rivals, team = shipped("midgard"), shipped("midgard", "winner={team: 200}")
    apart, together = (Simulator(rules, 3).play(range(50)).scores for rules in (rivals, team))
    assert together.mean() > 1.1 * apart.mean()


@pytest.mark.parametrize("kind", ["random", "greedy", "mcts"])
def test_a_barred_bot_never_makes_that_claim(kind):
    bots = [Bot(kind, 5, barred=(("adventurer", "fort"),)), Bot("greedy")]
    record = record_of(Simulator(shipped("midgard"), 2, bots), 0)
    moves = record.rounds[0].moves
    barred, free = (
        {move.claim.terrain for move in moves[seat::2] if isinstance(move, Lay) and move.claim}
        for seat in (0, 1)
    )
    assert barred and "fort" not in barred
    assert "fort" in free


def test_greedy_plays_for_the_largest_feature():
    longest = "scoring={longest: {feature: road, finished: 20, at_end: 20, largest: tiles}}"
    rules = shipped("midgard", longest)
    rules = replace(rules, scoring=tuple(row for row in rules.scoring if row.name == "longest"))
    assert margins(rules, "greedy", "random", pairs=50).mean() > 10


def test_greedy_dares_to_claim_where_an_unfinished_feature_costs_points():
    events = next(Simulator(shipped("midgard-wardens"), 2).logs(range(20))).events
    move = np.cumsum(events["kind"] == log.LAID)
    pieces = events["thing"] < 2 * shipped("midgard-wardens").pieces["adventurer"].count
    placed, came_home = (
        set(zip(move[chosen], events["thing"][chosen], strict=True))
        for chosen in (events["kind"] == log.PLACED, pieces & (events["kind"] == log.MOVED))
    )
    finished_later = came_home - placed
    assert len(finished_later) > 0.5 * len(placed)


@pytest.mark.parametrize("name", ["builders", "abbot", "king", "dragon", "tower"])
def test_greedy_beats_random_with_an_addon(name):
    assert (margins(shipped(f"midgard-{name}"), "greedy", "random", pairs=10) > 0).mean() >= 0.95


def test_greedy_sees_what_a_rule_pays_several_decisions_on():
    steps = "[{choose: a, from: '[1, 2, 3]'}, {score: 100, if: a == 2}]"
    rules = shipped("midgard-king", f"rules.gift={{instead_of: claim, do: {steps}}}")
    assert Simulator(rules, 2).play(range(1)).scores.sum() >= 100 * 70
