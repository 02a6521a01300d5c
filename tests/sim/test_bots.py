from dataclasses import replace

import numpy as np
import pytest

from tests.helpers import shipped
from tests.sim.helpers import record_of
from tilekit.language import log
from tilekit.model.findings import TilekitError
from tilekit.model.move import Lay
from tilekit.sim.bots import Bot, Leaning, Learning, parse_bot, seat_bots
from tilekit.sim.simulator import Simulator

TAUGHT = Bot("greedy", learning=Learning(0.08))
UNTAUGHT = Bot("greedy", learning=Learning(0))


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
    assert (margins(shipped(name), TAUGHT, "random", pairs=30) > 0).mean() >= 0.95


@pytest.mark.parametrize(("name", "pairs"), [("midgard", 12), ("fjords", 14)])
def test_even_a_short_search_beats_greedy(name, pairs):
    won_by = margins(shipped(name), replace(TAUGHT, kind="mcts", playouts=100), TAUGHT, pairs)
    assert won_by.mean() > 2 * won_by.std() / len(won_by) ** 0.5


def test_greedy_learns_as_well_when_every_score_is_eight_times_as_great():
    rows = {
        "road.finished": "tiles", "road.at_end": "tiles", "fort.finished": "2 * (tiles + flag)",
        "fort.at_end": "tiles + flag", "dungeon.finished": "9", "dungeon.at_end": "1 + around",
        "field.at_end": "3 * touching(fort, finished)",
    }  # fmt: skip
    means = []
    for times in (1, 8):
        rules = shipped("midgard", *(f"scoring.{k}={times} * ({v})" for k, v in rows.items()))
        means.append(Simulator(rules, 2, [TAUGHT]).play(range(40)).scores.mean() / times)
    assert means[1] == pytest.approx(means[0], rel=0.15)


def test_team_mates_score_more_between_them_than_rivals_do():
    rivals, team = shipped("midgard"), shipped("midgard", "winner={team: 200}")
    apart, together = (Simulator(r, 2, [TAUGHT]).play(range(50)).scores for r in (rivals, team))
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
    assert margins(rules, TAUGHT, "random", pairs=50).mean() > 10


def test_greedy_dares_to_claim_where_an_unfinished_feature_costs_points():
    events = next(Simulator(shipped("midgard-wardens"), 2, [TAUGHT]).logs(range(20))).events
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


def test_greedy_keeps_its_kite_in_the_air():
    wins = Simulator(shipped("windpaths"), 2, [TAUGHT, "random"]).play(range(200)).winners
    assert wins[:, 0].sum() > 1.5 * wins[:, 1].sum()


def test_greedy_drafts_the_tile_that_it_can_lay_best():
    """A kingdom of blindly drafted tiles makes about 36."""
    assert Simulator(shipped("crownland"), 4, [UNTAUGHT]).play(range(10)).scores.mean() > 42


def test_greedy_sees_what_is_scored_after_it_draws():
    turn = "[{lay: my.held}, {draw: 1, to: my.held}, {score: 10, if: tile.cell.y == 0}]"
    rules = shipped(
        "midgard",
        "stacks.held={each: seat, seen_by: owner}",
        "setup=['D 0,0 r0', {by: seating, do: {draw: 3, to: my.held}}]",
        f"phases.build={{claim: null, unplayable: null, laps: 3, turn: {turn}}}",
    )
    assert Simulator(rules, 2, [UNTAUGHT]).play(range(10)).scores.mean() > 25


def ten_turns(turn, *settings):
    phase = f"phases.build={{claim: null, unplayable: null, laps: 10, turn: {turn}}}"
    return shipped("midgard", phase, *settings)


@pytest.mark.parametrize(("sure", "mean"), [(3, 3.5), (4, 4)])
def test_greedy_weighs_a_roll_of_a_die_by_its_mean(sure, mean):
    rules = ten_turns(
        "[{one_of: [play_safe, gamble]}]",
        "dice.die={}",
        f"rules.play_safe={{do: {{score: {sure}}}}}",
        "rules.gamble={do: [{roll: die}, {score: die}]}",
    )
    events = next(Simulator(rules, 2, [UNTAUGHT]).logs(range(10))).events
    assert (events["kind"] == log.ROLLED).sum() == (200 if mean > sure else 0)


def saving_game(price):
    """Ten turns, in each of which a seat may take 2 points, or save a coin worth `price`."""
    return ten_turns(
        "[{one_of: [spend, save]}]",
        "counters.coins={each: seat}",
        "rules.spend={do: {score: 2}}",
        "rules.save={do: {add: 1, to: my.coins}}",
        f"rules.cash={{before: end, do: {{by: seating, do: {{score: {price} * my.coins}}}}}}",
    )


def test_greedy_sees_what_the_end_of_the_round_pays_for_its_last_move():
    scores = Simulator(saving_game(7), 2, [UNTAUGHT]).play(range(1)).scores
    assert scores.tolist() == [[10 * 2, 9 * 2 + 7]]


def test_greedy_takes_a_win_rather_than_points():
    rules = ten_turns(
        "[{one_of: [hoard, finish]}]",
        "rules.hoard={do: {score: 50}}",
        "rules.finish={if: my.score >= 100, do: {win: me}}",
    )
    assert Simulator(rules, 2, [UNTAUGHT]).play(range(1)).scores.tolist() == [[100, 100]]


def points_by_row(rules, bot):
    events = next(Simulator(rules, 2, [bot, TAUGHT]).logs(range(30))).events
    own = events[(events["kind"] == log.PAID) & (events["seat"] == 0)]
    return dict(zip(rules.row_names, np.bincount(own["name"], own["amount"]), strict=False))


def test_a_bot_that_chases_a_row_gets_more_from_it_than_one_that_shuns_it():
    shunned, usual, chased = (
        points_by_row(shipped("midgard"), replace(TAUGHT, leaning=leaning))["fort"]
        for leaning in (Leaning("row", "fort", False), None, Leaning("row", "fort", True))
    )
    assert shunned < 0.8 * usual and usual < chased


@pytest.mark.parametrize(("points", "chases"), [(-1000, True), (1000, False)])
def test_a_bot_takes_an_action_that_it_chases_and_never_one_that_it_shuns(points, chases):
    rules = shipped("midgard", f"rules.gift={{instead_of: claim, do: {{score: {points}}}}}")
    bot = replace(UNTAUGHT, leaning=Leaning("action", "gift", chases))
    score = Simulator(rules, 2, [bot, "random"]).play(range(1)).scores[0, 0]
    assert score // 1000 == (-36 if chases else 0)


def test_greedy_sees_what_a_rule_pays_several_decisions_on():
    steps = "[{choose: a, from: '[1, 2, 3]'}, {score: 100, if: a == 2}]"
    rules = shipped("midgard-king", f"rules.gift={{instead_of: claim, do: {steps}}}")
    assert Simulator(rules, 2).play(range(1)).scores.sum() >= 100 * 70
