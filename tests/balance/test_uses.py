"""Cards, actions, counters and the turn order: figures that follow from the rules."""

import csv
from collections import Counter
from statistics import mean

import pytest

from tests.balance.helpers import FEW_TILES, advised, as_json, flags, run_of, shipped_run
from tests.generate_tables import table_game
from tests.helpers import shipped
from tilekit.balance.advice.effects import Trial
from tilekit.balance.advice.fairness import starting_points
from tilekit.balance.comparison import Comparison
from tilekit.balance.pages.html import report_page
from tilekit.balance.report import BalanceReport
from tilekit.balance.study import Study
from tilekit.engine.random_play import random_game
from tilekit.files.load import load_ruleset

ON_POINTS = {"mean_score", "winning_margin"}
ON_THE_LEAD = {"lead_changes", "comeback_rate", "lead_settled"}
ON_CLAIMS = {"claims_per_turn", "no_piece_rate"}
ON_THE_PILE = {"unlaid_tiles", "stall_rate"}
QUESTS = """
cards:
  quests:
    {}
stacks:
  quest: {{each: seat, holds: cards, seen_by: owner}}
setup:
  - D 0,0 r0
  - {{by: seating, draw: 1, from: quests, to: my.quest}}
scoring:
  quests: {{for: my.quest, at_end: worth}}
"""


@pytest.fixture
def variant(tmp_path):
    """A short Midgard with some more rules."""

    def load(text):
        path = tmp_path / "variant.yaml"
        path.write_text(f"format: 2\nkind: ruleset\nextends: midgard\n{text}")
        return load_ruleset(path, FEW_TILES)

    return load


def values(figures):
    return {name: estimate.value for name, estimate in figures.items()}


def found(run):
    return {(f.kind, f.subject): f for f in BalanceReport(Study([run])).findings}


def quests(**worths):
    cards = (f"{name}: {{values: {{worth: {worth}}}}}" for name, worth in worths.items())
    return QUESTS.format("\n    ".join(cards))


@pytest.mark.parametrize(
    ("game", "silent"),
    [
        ("windpaths", {*ON_POINTS, *ON_THE_LEAD, *ON_CLAIMS, *ON_THE_PILE, "discards"}),
        ("crownland", {*ON_THE_LEAD, *ON_CLAIMS, *ON_THE_PILE}),
        ("foxwood", {*ON_THE_LEAD, *ON_CLAIMS, *ON_THE_PILE, "discards"}),
        ("allotment", {*ON_THE_LEAD, *ON_CLAIMS, *ON_THE_PILE, "discards"}),
        ("night-mail", {*ON_THE_PILE, "discards"}),
        ("saltmarsh", {"claims_per_turn"}),
    ],
)
def test_figures_that_mean_nothing_are_silent(game, silent):
    run = shipped_run(game)
    assert shipped_run("midgard").overall.keys() - run.overall.keys() == silent
    assert not {kind for kind, _ in found(run)} & {"stall_rate", "misfit_tile", "comeback_rate"}
    report = BalanceReport(Study([run]))
    (figures,) = report.as_json()["runs"]
    assert {figures.get(name) for name in silent} <= {None}
    page = report_page(report)
    for heading, is_shown in {"Scores": run.rows, "Cards": run.cards}.items():
        assert (f"<h2>{heading}</h2>" in page) == bool(is_shown)


def test_every_seat_of_a_draft_has_its_turns():
    """Twelve dominoes and the first pick, laid or not; and twenty habitats without the starter."""
    for game, turns in {"crownland": 13, "foxwood": 20}.items():
        seats = shipped_run(game, players=3).seats.values()
        assert [seat["turns"].value for seat in seats] == [turns] * 3


def test_only_a_domino_that_fits_nowhere_is_a_discard():
    run = run_of(shipped("crownland"), 10, players=3)
    games = [random_game(run.rules, 3, 0, number) for number in range(10)]
    boxed_by_the_setup = 48 - 36
    discards = mean(len(game.table.stock.discarded) - boxed_by_the_setup for game in games)
    assert run.overall["discards"].value == pytest.approx(discards)
    assert run.sum("tile_takes")[0].sum(axis=0).tolist() == [120] * 3
    assert set(run.tiles["D1"]) == {"fits_nowhere", "places", "take_effect"}


def test_a_tile_that_a_rule_boxes_or_covers_is_no_misfit(variant):
    assert shipped_run("saltmarsh").sum("tile_unlaid")[0].sum() < 200  # There are three tides.
    assert not shipped_run("saltmarsh").tiles["tide"]["fits_nowhere"].known
    rules = variant(
        "rules:\n"
        "  flood: {after: draw, if: drawn is B, do: {move: drawn, to: box}}\n"
        "  slide: {after: turn, if: tile is V, do: {remove: tile}}\n"
    )
    run = run_of(rules, 100)
    assert not run.tiles["B"]["unlaid_rate"].known
    assert run.tiles["V"]["unlaid_rate"].value < 0.05
    assert run.overall["stall_rate"].value == 0


def test_a_piece_that_is_called_home_has_not_finished_its_feature():
    assert shipped_run("saltmarsh").claims["worker", "marsh"]["finish_rate"].value == 0


def test_points_are_no_advice_where_they_do_not_decide(variant):
    run = run_of(variant("rules:\n  first: {after: lay, do: {win: me}}\n"), 100)
    assert "points" not in found(run)["seat_advantage", ""].advice
    assert starting_points(Trial([run], [run])) is None
    assert "winning_margin" not in run.overall


def test_the_first_place_in_a_drawn_order_is_told_from_the_first_seat(variant):
    rules = variant(
        "pieces: {pawn: {count: 1}}\n"
        "stacks: {cup: {holds: pieces, bag: true}, queue: {holds: pieces}}\n"
        "setup: ['D 0,0 r0', {move: seating.pawn, to: cup}, {draw: 3, from: cup, to: queue}]\n"
        "phases: {build: {order: queue}}\n"
        "rules: {early: {after: lay, if: board.tiles == 2, do: {score: 500}}}\n"
    )
    run = run_of(rules, 300, players=3)
    assert [place["win_rate"].value for place in run.places.values()] == [1, 0, 0]
    assert run.places[1]["mean_score"].value > 500 > run.seats[1]["mean_score"].value
    assert found(run)["order_advantage", ""].title == "Place 1 in the turn order has an advantage"
    assert ("seat_advantage", "") not in found(run)


def test_an_order_that_is_the_seating_is_not_told_twice():
    assert shipped_run("crownland").places
    assert not shipped_run("allotment").places


def test_a_dealt_card_pays_and_wins_as_it_says(variant):
    run = run_of(variant(quests(crown=500, dud="0 * my.score", fair=2, good=3)), 900)
    crown = values(run.cards["crown"])
    assert crown["dealt"] == pytest.approx(2 / 4, abs=0.08)
    assert (crown["paid_rate"], crown["points"], crown["win_rate"]) == (1, 500, 1)
    assert "taken_rate" not in crown
    findings = found(run)
    assert [key for key in findings if key[0].endswith("_card")] == [
        ("dominant_card", "crown"),
        ("dead_card", "dud"),
    ]


def test_a_card_that_never_pays_is_taken_out(variant, trying):
    rules = variant(quests(dud="0 * my.score", fair=1, good=1, fine=1))
    (advice,) = advised(rules, "dead_card", games=900).by_finding.values()
    assert advice.settings == ("cards.quests.dud.count=0",)


def test_a_deck_of_like_cards_raises_no_finding(variant):
    rules = variant(quests(a=4, b=4, c=4, d=4))
    runs = (run_of(rules, 64, start=64 * n + 1) for n in range(20))
    assert sum(any(kind.endswith("_card") for kind, _ in found(run)) for run in runs) == 0


def test_a_public_card_has_no_holder_and_may_still_outweigh_its_deck():
    run = shipped_run("allotment", "cards.objectives.thrift.values.worth=90")
    assert set(run.cards["thrift"]) == {"dealt", "paid_rate", "points"}
    assert sum(card["dealt"].value for card in run.cards.values()) == pytest.approx(3)
    assert ("dominant_card", "thrift") in found(run)


def test_contracts_and_goods_are_what_the_engine_ends_with():
    run = run_of(shipped("saltmarsh"), 8, players=2)
    games = [random_game(run.rules, 2, 0, number) for number in range(8)]
    filled = Counter(card for game in games for s in (1, 2) for card in game.stack("filled", s))
    assert filled
    for card in run.rules.decks["contracts"]:
        figures = values(run.cards[card.name])
        if figures["dealt"]:
            assert figures["taken_rate"] * figures["dealt"] * 8 == pytest.approx(filled[card.name])
    assert run.actions["sell"]["taken"].value == filled.total() / 16
    salt = values(run.counters["salt"])
    assert salt["left"] == mean(game.counter("salt", s) for game in games for s in (1, 2))
    spent = sum(run.rules.cards[card].symbols.count("salt") for card in filled.elements()) / 16
    assert {s.origins: values(f) for s, f in run.sources.items() if s.counter == "salt"} == {
        ("finished features",): {"earned": salt["left"] + spent, "spent": 0},
        ("the rule sell",): {"earned": 0, "spent": spent},
    }


def test_each_action_spends_its_own_acorns():
    run = shipped_run("foxwood")
    taken = {name: figures["taken"].value for name, figures in run.actions.items()}
    assert taken["take_pair"] + taken["take_any"] == pytest.approx(20)
    spent = {source.origins: figures["spent"].value for source, figures in run.sources.items()}
    assert spent == {
        ("the rule havens",): 0,
        ("the rule clear_out",): taken["clear_out"],
        ("the rule take_any",): taken["take_any"],
    }


def test_a_change_goes_to_its_rule_or_else_to_all_that_it_could_come_from(variant):
    rules = variant(
        "counters: {coins: {each: seat, start: 2}}\n"
        "rules:\n"
        "  wage: {after: lay, do: [shrug, {add: 3, to: my.coins}, toll]}\n"
        "  shrug: {do: {score: 0}}\n"
        "  toll: {do: {spend: 1, from: my.coins}}\n"
        "  gift: {before: end, by: seating, do: [tip, {add: 10, to: my.coins}]}\n"
        "  tip: {do: {add: 5, to: my.coins}}\n"
    )
    run = run_of(rules, 4)
    lays = run.sum("lays")[0] / 8
    assert {source.origins: values(figures) for source, figures in run.sources.items()} == {
        ("the rule wage",): {"earned": 3 * lays, "spent": 0},
        ("the rule toll",): {"earned": 0, "spent": lays},
        ("the rule gift", "the rule tip"): {"earned": 15, "spent": 0},
    }
    assert run.counters["coins"]["left"].value == 2 + 2 * lays + 15


def test_an_action_that_wins_and_one_that_nobody_takes(variant):
    rules = variant(
        "counters: {up: {}}\n"
        "rules:\n"
        "  boast: {after: lay, optional: true, if: not up, do: [{score: 500}, {set: up, to: 1}]}\n"
        "  retire: {after: lay, optional: true, if: my.score > 900, do: {score: 1}}\n"
    )
    run = run_of(rules, 600)
    assert values(run.actions["boast"]) == pytest.approx(
        {"taken": 0.5, "taker_rate": 0.5, "win_rate": 1, "winners_taken": 1, "losers_taken": 0}
    )
    assert [key for key in found(run) if key[0] == "idle_action"] == [("idle_action", "retire")]


@pytest.mark.parametrize("seed", [1, 2, 4, 5])
def test_the_sums_of_any_game_add_up(seed):
    rules = table_game(seed)
    run = run_of(rules, 3, players=rules.max_players, start=1)
    slow = run_of(rules, 3, players=rules.max_players, start=1, engine="networkx").tally.sums
    assert [n for n, sums in run.tally.sums.items() if (sums != slow[n]).any()] in (
        [],
        ["claim_points"],  # Where a seat has two kinds of piece on a feature, either may earn.
    )
    (report,) = BalanceReport(Study([run])).as_json()["runs"]
    for counter in report["counters"]:
        earned = counter["earned"] - counter["spent"]
        assert counter["left"] == pytest.approx(counter["start"] + earned)
    parts = (report, *report["tiles"], *report["cards"], *report["actions"])
    rates = [v for part in parts for k, v in part.items() if k.endswith(("_rate", "nowhere")) and v]
    assert all(0 < rate <= 1 for rate in rates)


def test_compare_tells_what_a_card_now_pays():
    before = shipped_run("allotment")
    after = shipped_run("allotment", "cards.objectives.thrift.values.worth=90")
    changes = {change.before.key: change for change in Comparison([before], [after]).changes}
    thrift = changes["card.thrift.points"]
    assert thrift.clear
    assert thrift.after.value == 90
    assert not changes["card.glut.points"].clear


def test_tune_varies_a_card_for_a_goal_about_it(tilekit, tmp_path):
    key, tuned = "cards.contracts.pickler.values.price", tmp_path / "tuned.yaml"
    words = "--vary", f"{key}=4,9", "--goal", "card.pickler.points=9", "--games", 30, "-o", tuned
    ran = tilekit("tune", "saltmarsh", "--bots", "random", "--players", 2, "--json", *words)
    assert as_json(ran)["best"] == {key: "9"}
    assert dict(load_ruleset(tuned).cards["pickler"].values) == {"price": 9}


def test_a_ruleset_changes_a_value_that_its_tiles_have(tilekit):
    tiles = shipped("crownland", "tiles.D1.values.number=60").tileset.tiles
    assert (tiles["D1"].values, tiles["D2"].values) == ((("number", 60),), (("number", 2),))
    refused = tilekit("compare", "crownland", *flags("tiles.D1.values.numbr=60"))
    assert (refused.code, 'no tile has a value "numbr"' in refused.err) == (1, True)


def test_a_misspelt_value_of_a_card_is_refused(tilekit):
    words = "--vary", "cards.contracts.inn.values.prize=4..6", "--goal", "mean_score=20"
    refused = tilekit("tune", "saltmarsh", *words, "--bots", "random", "--players", 2)
    assert refused.code == 1
    assert "Did you mean price?" in refused.err


def test_the_terminal_and_the_csv_have_the_turn_order(tilekit, tmp_path):
    path = tmp_path / "games.csv"
    words = "--engine", "networkx", "--players", 3, "--games", 4, "--csv", path
    ran = tilekit("balance", "crownland", *words)
    assert "By place in the first turn order" in ran.out
    assert "Nothing can be found from 4 games" in ran.out
    with path.open(encoding="utf-8") as file:
        orders = [sorted(row[f"place_{s}"] for s in (1, 2, 3)) for row in csv.DictReader(file)]
    assert orders == [["1", "2", "3"]] * 4
