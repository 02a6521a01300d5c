"""What a report says of its own bots, and what it then holds against the game."""

import json
from dataclasses import replace

import numpy as np
import pytest

from tests.balance.helpers import FEW_TILES, QUICK, as_json, flags, run_of, shipped_run
from tests.helpers import shipped
from tilekit.balance.duels import Duel
from tilekit.balance.figures.estimates import Estimate, Rate, furthest, leaving_out, over
from tilekit.balance.figures.measures import Run
from tilekit.balance.levels import Level
from tilekit.balance.pages.html import report_page
from tilekit.balance.report import BalanceReport
from tilekit.balance.running.tallies import grouped
from tilekit.balance.strategies import Strategy
from tilekit.balance.study import Study
from tilekit.sim.bots import Bot, is_second_bots, seat_bots

RARE_ROW = "scoring.moat={feature: fort, finished: 5 if tiles > 60 else 0}"


def duel(wins, points=0, challenger="greedy", piles=400):
    """Of two players, with made-up figures."""
    rate = Rate(np.full(65, wins), piles, trials=piles)
    ahead = Estimate(np.full(65, float(points)), piles)
    return Duel(Bot(challenger), Bot("greedy"), 2, True, piles, rate, 0.5, ahead)


def report_on(run, against_random=0.99, search=None, half=None, **more):
    """As if `greedy` had played the run."""
    run = Run(replace(run.match, bots=seat_bots(["greedy"], run.players)), run.tally)
    first = duel(against_random, 200 * (against_random - 0.5))
    search, half = search or duel(0.5, 0, "mcts"), half or duel(0.5)
    return BalanceReport(Study([run], duels=[first], search=search, half=half, **more))


def kinds(report):
    return [(finding.kind, finding.subject) for finding in report.findings]


@pytest.mark.parametrize(
    ("figures", "reason"),
    [
        ({"against_random": 0.4}, "worse than random"),
        ({"against_random": 0.52, "search": duel(0.73, 1)}, "finds skill"),
        ({"search": duel(0.95, 60)}, "far better"),
        ({"half": duel(0.95, 60)}, "still learning fast"),
        ({"half": duel(0.225, -60, piles=100)}, "far worse"),
    ],
)
def test_bots_that_have_not_understood_do_not_blame_the_game(figures, reason):
    run = shipped_run("midgard", RARE_ROW)
    assert ("idle_row", "moat") in kinds(report_on(run))
    report = report_on(run, **figures)
    assert reason in report.warning
    assert not {kind for kind, _ in kinds(report)} & {"luck", "idle_row"}
    assert report.as_json()["skill"]["understood"] is False


@pytest.mark.parametrize(
    ("figures", "caveat", "severity"),
    [
        ({}, "", "major"),
        ({"search": duel(0.58, 2)}, "", "major"),
        ({"search": duel(0.7, 2)}, "a searching bot beats these bots.", "major"),
        ({"half": duel(0.42, -2)}, "the bots' learning hasn't settled.", "major"),
        ({"half": duel(0.2, -60)}, "the bots haven't understood the game.", "minor"),
    ],
)
def test_a_seats_advantage_is_only_as_sure_as_the_bots_are_good(figures, caveat, severity):
    report = report_on(shipped_run("midgard", "start_points.2=20"), **figures)
    (seat,) = (finding for finding in report.findings if finding.kind == "seat_advantage")
    assert seat.message.partition("Better players may find otherwise: ")[2] == caveat
    assert seat.severity == severity


@pytest.mark.parametrize(
    ("figures", "said"),
    [
        ({"half": duel(0.42)}, "More learning does harm, so it hasn't settled: try --learn 1."),
        ({"half": duel(0.58)}, "More learning helps, so it hasn't settled: try --learn 1."),
        ({"half": duel(0.51)}, "More learning adds little."),
        ({"search": duel(0.8, piles=15)}, "Searching helps, to judge by only 15 piles."),
        ({"search": duel(0.6, piles=15)}, "Too few games to tell whether searching helps."),
        ({"search": duel(0.4)}, "Searching does harm."),
    ],
)
def test_a_verdict_agrees_with_its_interval(figures, said):
    assert any(note.startswith(said) for note in report_on(shipped_run("midgard"), **figures).notes)


def test_bots_that_disagree_about_the_seats_need_more_learning_and_not_more_games():
    """Seat 1 wins 60 of each group's 100 games with one bot, and 45 with the other."""
    run, wins = shipped_run("midgard"), 60 - 15 * is_second_bots(np.arange(64))
    games = leaving_out(np.full(64, 100))
    rates = [
        Rate(leaving_out(own) / games, 6400, trials=6400, two_bots=True)
        for own in (wins, 100 - wins)
    ]
    report = report_on(run)
    report.runs[0].overall["seat_advantage"] = furthest(rates[:1], 0.5)
    for seat, rate in enumerate(rates, 1):
        report.runs[0].seats[seat]["win_rate"] = rate
    assert "seat 1 wins about 60% of one bot's games and 45% of the other's" in report.notes[0]
    assert ("--learn" in report.notes[0], "--games" in report.notes[0]) == (True, False)
    assert "the bots disagree" in report.without_findings


@pytest.mark.parametrize(
    ("more", "is_idle"),
    [([], True), (["scoring.watch={for: my.pieces(placed), at_end: 2}"], False)],
)
def test_a_claim_is_not_called_idle_if_another_row_may_pay_for_it(more, is_idle):
    run = shipped_run("midgard", "scoring.dungeon=null", *more)
    assert (("idle_claim", "adventurer on dungeon") in kinds(report_on(run))) == is_idle
    assert run.claims["adventurer", "dungeon"]["points"].known == is_idle


def test_an_actions_row_can_be_dominant_and_is_not_chased_twice():
    run = shipped_run("midgard", "rules.feast={after: lay, optional: true, do: {score: 30}}")
    report = report_on(run)
    assert ("dominant_row", "feast") in kinds(report)
    (note,) = (note for note in report.notes if "too short to chase" in note)
    assert ("action feast" in note, "row feast" in note, "row fort" in note) == (True, False, True)


def test_a_goal_that_weak_bots_miss_is_not_called_too_hard():
    run = shipped_run("willowmere", "targets=null")
    assert ("team_win_rate", "1") in kinds(report_on(run))
    report = report_on(run, against_random=0.4)
    assert ("team_win_rate", "1") not in kinds(report)


def test_a_search_that_always_wins_by_a_little_is_no_sign_of_weak_bots():
    report = report_on(shipped_run("midgard"), search=duel(0.95, 10))
    assert (report.warning, report.as_json()["skill"]["understood"]) == (None, True)
    assert any(note.startswith("Searching helps") for note in report.notes)


def test_luck_is_blamed_only_once_a_search_has_done_no_better():
    run = shipped_run("midgard")
    assert ("luck", "") in kinds(report_on(run, against_random=0.5))
    assert ("luck", "") not in kinds(report_on(run, 0.5, search=duel(0.5, piles=5)))


@pytest.mark.parametrize(
    ("sort", "chased", "shunned", "found"),
    [
        ("row", 0.7, 0.3, ["dominant_strategy"]),
        ("row", 0.3, 0.7, ["trap"]),
        ("row", 0.45, 0.3, []),
        ("row", 0.5, 0.0, []),
        ("card", 0.5, 0.0, ["dominant_strategy"]),
        ("card", 0.2, 0.0, []),
    ],
)
def test_what_chasing_and_shunning_show(sort, chased, shunned, found):
    strategies = [Strategy(sort, "road", duel(chased), duel(shunned))]
    report = report_on(shipped_run("midgard"), strategies=strategies)
    assert [kind for kind, subject in kinds(report) if subject == "road"] == found


def test_a_row_that_wins_when_chased_is_not_also_called_idle():
    strategies = [Strategy("row", "moat", duel(0.65), duel(0.5))]
    report = report_on(shipped_run("midgard", RARE_ROW), strategies=strategies)
    assert [kind for kind, subject in kinds(report) if subject == "moat"] == ["dominant_strategy"]


def test_a_main_row_beside_fixed_bonuses_is_not_dominant():
    run = shipped_run("crownland")
    assert run.rows["estates"]["share"].above(0.6, 0.001)
    assert ("dominant_row", "estates") not in kinds(report_on(run))


def mean_of(numbers):
    sums = (leaving_out(grouped(column)) for column in (numbers, np.ones_like(numbers)))
    return Estimate(over(*sums), len(numbers), two_bots=True)


def test_what_only_one_of_two_bots_shows_is_not_clear():
    chance, is_seconds = np.random.default_rng(0), is_second_bots(np.arange(6400))
    noise = chance.integers(-20, 21, 6400)
    assert mean_of(noise + 3).above(0, 0.001)
    one_sided = mean_of(noise + 6 * is_seconds)
    assert one_sided.value == pytest.approx(3, abs=0.5)
    assert replace(one_sided, two_bots=False).above(0, 0.001)
    assert not one_sided.above(0, 0.05)


@pytest.mark.parametrize("games", [100, 100_000])
def test_a_rates_interval_holds_each_bots_own_however_many_games_there_are(games):
    wins = np.where(is_second_bots(np.arange(64)), 40, 70) * games // 100
    rate = Rate(leaving_out(wins) / leaving_out(np.full(64, games)), 64 * games)
    low, high = replace(rate, trials=64 * games, two_bots=True).interval()
    assert low < 0.4 < 0.7 < high


def test_two_bots_that_play_alike_hardly_widen_an_interval():
    chance = np.random.default_rng(0)
    means = (mean_of(chance.integers(-20, 21, 640)) for _ in range(1500))
    assert 0.945 < np.mean([not mean.differs(0, 0.05) for mean in means]) < 0.98


def test_the_goal_that_half_the_games_reach():
    run = run_of(shipped("willowmere"), 41)
    goal, totals = Level("casual", run).even_goal, run.tally.sample.sum(axis=1)
    assert (totals >= goal).mean() >= 0.5 > (totals > goal).mean()
    # The tables give the 14th and the 28th of 41 for a median's 95% interval.
    assert Level("casual", run).even_goal_interval == tuple(np.sort(totals)[[13, 27]])


def test_a_team_game_is_told_at_three_levels_of_skill(tilekit, probing, tmp_path):
    words = "balance", "midgard-wardens", *flags(*FEW_TILES, "winner.team=30"), "--games", 40
    words += ("--players", 2, "--out", tmp_path)
    report = as_json(tilekit(*words, "--json"))
    casual, practised, expert = report["levels"]
    assert [level["level"] for level in report["levels"]] == ["casual", "practised", "expert"]
    assert (casual["learning"], expert["bot"]) == (0, report["skill"]["search"]["bot"])
    assert practised["team_win_rate"] == report["runs"][0]["team_win_rate"]
    told = " ".join(tilekit(*words).out.split())
    for said in (
        "than random play",
        "A searching bot, mcts:",
        "half-trained",
        "The goal, by skill",
    ):
        assert said in told


def test_the_page_gives_the_warning():
    run = run_of(shipped("midgard"), 2)
    assert '<p class="warning">The bots haven' in report_page(report_on(run, against_random=0.3))


def test_the_starting_points_and_the_rows_add_up_to_the_mean_score(tilekit):
    words = "balance", "midgard", *QUICK, *flags("start_points=[0,7]"), "--games", 30
    (run,) = json.loads(tilekit(*words, "--json").out)["runs"]
    assert sum(row["points"] for row in run["rows"]) + 3.5 == pytest.approx(run["mean_score"])
    assert run["start_points"] == [0, 7]
    assert "Starting points 3.5" in " ".join(tilekit(*words).out.split())


@pytest.mark.parametrize("board", ["{x: [-1, 1], y: [-1, 1]}", "{span: [3, 3]}"])
@pytest.mark.parametrize("engine", ["simulator", "networkx"])
def test_tiles_left_when_the_board_is_full_are_no_discards(board, engine):
    """With nothing to match, a tile has a place for as long as there is a cell."""
    rules = shipped("midgard", f"board={board}", "phases.build.must_match=[]", "rounds.count=2")
    run = run_of(rules, 3, engine=engine)
    assert run.sum("lays")[0] == 3 * 2 * 8
    assert (run.overall["discards"].value, run.sum("unlaid")[0]) == (0, 0)
    assert not run.sum("tile_fitted_nowhere").any()


@pytest.mark.parametrize(
    ("more", "is_useless"),
    [
        ([], True),
        (["scoring.piety={for: me, at_end: my.prayers}"], False),
        (["rules.bless={after: turn, do: [{spend: 2, from: my.prayers}, {score: 1}]}"], False),
    ],
)
def test_an_action_is_useless_if_nothing_reads_its_counter(more, is_useless):
    pray = (
        "rules.pray={after: lay, optional: true, if: my.prayers < 3, do: {add: 1, to: my.prayers}}"
    )
    run = shipped_run("midgard", "counters.prayers={each: seat}", pray, *more, games=40)
    assert (("useless_action", "pray") in kinds(report_on(run))) == is_useless


def test_no_findings_are_no_clean_bill_where_a_search_beats_the_bots():
    run = shipped_run("midgard")
    assert report_on(run).without_findings == "Nothing stands out."
    beaten = report_on(run, search=duel(0.89, 2))
    assert beaten.without_findings.endswith("may find one: a searching bot beats these bots.")
