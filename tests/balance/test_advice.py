"""Advice is offered only once it has been played. Random bots keep these tests quick."""

import json
from dataclasses import replace
from fractions import Fraction

import pytest

from tests.balance.helpers import (
    FEW_TILES,
    QUICK,
    advised,
    as_json,
    flags,
    gap_game,
    run_of,
    shipped_run,
)
from tests.helpers import loaded, shipped
from tilekit.balance.advice import advising
from tilekit.balance.advice.aims import Aim, figures_by_key
from tilekit.balance.advice.fairness import even_turns, why_no_points
from tilekit.balance.advice.remedies import remedies_for
from tilekit.balance.advice.remedy import Remedy, by_players
from tilekit.balance.advice.scaling import scaled
from tilekit.balance.variants.matches import alters_play, variant_of
from tilekit.files.load import load_ruleset

pytestmark = pytest.mark.usefixtures("trying")

TOLL = *FEW_TILES, "scoring.toll={laid: 3}"
"""Each turn pays, so the seats that have one more are ahead."""


def only(result):
    (advice,) = result.by_finding.values()
    return advice


def proposing(monkeypatch, **by_subject):
    def proposed(aims, _):
        subject = aims[0].figure.subject or aims[0].figure.name
        return (Remedy(f"try {setting}", (setting,)) for setting in by_subject[subject])

    monkeypatch.setattr(advising, "remedies_for", proposed)


def test_uneven_turns_are_evened_at_every_count():
    counts = 2, 4, 5
    result = advised(shipped("midgard", *TOLL), "seat_advantage", counts=counts)
    assert only(result).settings[0].startswith("rules.even_turns=")
    assert {effect.aim.players for effect in result.together.effects} == set(counts)
    for players in counts:
        run = run_of(result.together.rules, 2000, players=players, seed=5)
        turns = [seat["turns"].value for seat in run.seats.values()]
        assert turns == pytest.approx([21 // players] * players, abs=0.1)
        before = shipped_run("midgard", *TOLL, players=players).overall["seat_advantage"]
        assert run.overall["seat_advantage"].value < before.value / 3


@pytest.mark.parametrize("draw", ["{hand: 2}", "{market: 3}"])
def test_tiles_in_hands_and_markets_are_evened_too(draw):
    run = shipped_run("midgard", *FEW_TILES, f"phases.build.draw={draw}", players=4)
    even = run_of(variant_of(run.rules, even_turns([run]).settings), 100, players=4)
    assert [seat["turns"].value for seat in even.seats.values()] == pytest.approx([5] * 4, abs=0.1)


@pytest.mark.parametrize(
    "ending", ["rules.race={after: lay, if: pile == 12, do: {win: me}}", "board={span: [2, 3]}"]
)
def test_turns_are_not_evened_by_a_pile_that_does_not_end_the_game(ending):
    run = shipped_run("midgard", *FEW_TILES, "phases.build.must_match=[]", ending, games=30)
    assert run.seats[1]["turns"].value > run.seats[2]["turns"].value + 0.5
    assert even_turns([run]) is None


def test_where_a_starting_point_is_too_much_a_tie_break_is_tried():
    """Seat 1 wins a sixth of the games by a point, and the others are tied."""
    rows = (f"scoring.{row}=null" for row in ("road", "fort", "dungeon", "field"))
    toss = "rules.toss={after: lay, if: pile == 1 and my.slot == 1, do: [{roll: die}, "
    toss += "{score: die > 5}]}"
    more = "dice.die={}", "phases.build.must_match=[]", "tiles.U.count=4", toss
    rules = shipped("midgard", *FEW_TILES, *rows, *more)
    advice = only(advised(rules, "seat_advantage", games=800))
    assert [failure.remedy.words for failure in advice.failures] == ["give a tie to the later seat"]
    assert "even one would tip the wins further the other way" in str(advice)


def test_starting_points_are_not_tried_where_points_do_not_decide():
    run = shipped_run("midgard", "rules.race={after: lay, if: pile == 60, do: {win: me}}", games=2)
    assert "points don't decide" in why_no_points([run])


def test_each_count_gets_its_own_starting_points():
    ahead = 'start_points=[0, "9 if players == 2 else 0", "6 if players == 3 else 0"]'
    rules = shipped("midgard", *FEW_TILES, "tiles.U.count=6", ahead)  # 24 tiles go round evenly.
    fair = advised(rules, "seat_advantage", counts=(2, 3, 4)).together.rules
    assert all(max(fair.starting_points(players)) <= 1 for players in (2, 3, 4))


def test_the_figures_are_those_of_fresh_piles_and_of_any_cores():
    rules = shipped("midgard", *FEW_TILES, "scoring.field.at_end=300 * touching(fort)")
    one, two = (advised(rules, "dominant_row", games=600, jobs=jobs) for jobs in (1, 2))
    assert one.together.as_json() == two.together.as_json()
    (effect,), together = only(one).effects, one.together
    assert together.seed != 0
    for own, estimate in ((rules, effect.before), (together.rules, effect.after)):
        again = run_of(own, together.games, seed=together.seed)
        assert again.rows["field"]["share"].value == estimate.value
    assert effect.after.value < 0.6 < effect.before.value


def test_what_helps_and_harms_is_not_offered(monkeypatch):
    proposing(
        monkeypatch, toll=["scoring.toll.laid=9 * (my.slot == 1) // 4", "scoring.road.at_end=0"]
    )
    advice = only(advised(shipped("midgard", *TOLL, "tiles.U.count=4"), "dominant_row"))
    assert (advice.outcome, advice.settings) == ("nothing_helped", ())
    unfair, useless = (failure.reason for failure in advice.failures)
    assert "the seat advantage" in unfair
    assert useless == "no clear gain"
    assert "Nothing tried helped" in str(advice)
    assert "try scoring.road.at_end=0" in str(advice)


def test_a_lesser_finding_cannot_undo_the_advice_for_a_weightier(monkeypatch):
    rules = shipped("midgard", *TOLL, "scoring.moat={laid: 0}")
    proposing(monkeypatch, moat=["scoring.moat.laid=flag"], toll=["scoring.moat=null"])
    result = advised(rules, "idle_row", "dominant_row")
    assert [advice.settings for advice in result.by_finding.values() if advice.settings] == [
        ("scoring.moat.laid=flag",)
    ]


def test_advice_that_fails_together_is_withdrawn(monkeypatch):
    """Each helps alone. Together, the moat pays nothing."""
    rules = shipped(
        "midgard",
        *TOLL,
        "tiles.U.count=4",
        "params.p=3",
        "scoring.toll.laid=p",
        "scoring.moat={laid: 0}",
    )
    proposing(
        monkeypatch,
        moat=["scoring.moat.laid=flag + neighbours // 2 if p > 1 else 0"],
        toll=["params.p=1"],
    )
    result = advised(rules, "idle_row", "dominant_row")
    weightier, lighter = result.by_finding.values()
    assert result.together.remedy.settings == weightier.settings
    assert (lighter.settings, "it helped alone" in str(lighter)) == ((), True)


def test_starting_points_are_fitted_again_beside_the_other_advice():
    rules = shipped("midgard", *FEW_TILES, "scoring.toll={laid: 9}", "start_points=[0, 30]")
    result = advised(rules, "seat_advantage", "dominant_row", games=4000)
    assert {advice.outcome for advice in result.by_finding.values()} == {"helps"}
    run = run_of(result.together.rules, 4000, seed=5)
    assert run.overall["seat_advantage"].value < 0.04
    assert run.rows["toll"]["share"].value < 0.6


def test_no_row_is_told_both_to_grow_and_to_go():
    rules = shipped("midgard", *TOLL, "tiles.U.count=4", "scoring.moat={laid: 0}")
    result = advised(rules, "idle_row", "dominant_row")
    assert {advice.outcome for advice in result.by_finding.values()} == {"helps"}
    assert [s for s in result.together.remedy.settings if "moat" in s] == ["scoring.moat=null"]


def test_a_cards_number_is_brought_near_its_decks():
    cards = (
        "cards.gifts={crown: {values: {worth: 60}}, cup: {count: 4, values: {worth: 3}}}",
        "stacks.won={each: seat, holds: cards}",
        "setup=['D 0,0 r0', {by: seats, draw: 1, from: gifts, to: my.won}]",
        "scoring.gifts={for: my.won, at_end: worth}",
    )
    result = advised(shipped("midgard", *FEW_TILES, *cards), "dominant_card", games=600)
    assert only(result).settings == ("cards.gifts.crown.values.worth=3",)


def test_the_command_shows_and_writes_the_advice(tilekit, tmp_path):
    file, page = tmp_path / "fair.yaml", tmp_path / "page.html"
    words = "balance", "midgard", *QUICK, "--games", 600, *flags(*FEW_TILES, "start_points=[8]")
    report = as_json(tilekit(*words, "--json", "--advice", file, "--html", page))
    first, together = report["findings"][0], report["advice"]
    assert (first["trial"]["outcome"], first["set"]) == ("helps", together["set"])
    (effect,) = together["effects"]
    assert effect["figure"] == "seat.1.win_rate"
    assert abs(effect["after"] - 0.5) < 0.1 < effect["before"] - 0.5
    assert "extends: midgard" in file.read_text()
    again = "--games", together["games"], "--seed", together["seed"], "--json"
    (run,) = as_json(tilekit("balance", file, *QUICK, *again))["runs"]
    assert run["seats"][0]["win_rate"] == effect["after"]
    for shown in (tilekit(*words).out, page.read_text()):
        assert f"All the advice together, in {together['games']} fresh games" in shown


def test_with_no_advice_no_file_is_written(tilekit, tmp_path):
    words = "midgard", *QUICK, "--games", 81, *flags("start_points=[20]")
    ran = tilekit("balance", *words, "--advice", tmp_path / "fair.yaml")
    assert (ran.code, "no advice to write" in ran.err, list(tmp_path.iterdir())) == (0, True, [])
    assert "too few games to try a change" in " ".join(ran.out.split())
    assert "--set" not in ran.out


def test_ctrl_c_in_a_trial_leaves_the_report_without_advice(tilekit, monkeypatch):
    def interrupted(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(advising.Trials, "on_fresh_piles", interrupted)
    words = "midgard", *QUICK, "--games", 300, *flags(*FEW_TILES, "start_points=[20]")
    ran = tilekit("balance", *words, "--json")
    report = json.loads(ran.out)
    assert (ran.code, report["interrupted"], report["advice"]) == (130, True, None)
    assert report["findings"][0]["set"] == []


def test_a_game_that_was_edited_meanwhile_gets_no_advice(tmp_path):
    game = gap_game(tmp_path)
    rules = load_ruleset(game)
    game.write_text(game.read_text().replace("x: [0, 3]", "x: [0, 4]"))
    result = advised(rules, "stall_rate", games=400, counts=(1,))
    assert (result.by_finding, result.together) == ({}, None)


def test_the_only_junction_is_not_taken_out(shared):
    rules = load_ruleset(shared / "faults/night-mail/nightmail.yaml")
    run = run_of(rules, 200)
    wye = figures_by_key(run)["tile.wye.unlaid_rate"]
    assert wye.estimate.value > 0.5
    variants = [remedy.settings for remedy in remedies_for([Aim(2, wye, 0, 0.1)], [run])]
    assert variants
    assert not any("tiles.wye.count=0" in settings for settings in variants)


def test_a_new_tile_fills_the_commonest_hole(tmp_path):
    result = advised(load_ruleset(gap_game(tmp_path)), "stall_rate", games=400, counts=(1,))
    edges = result.together.rules.tileset.tiles["new1"].edges
    assert [edges[0], edges[2]] == [("town",)] * 2
    assert (only(result).effects[0].before.value, only(result).effects[0].after.value) == (1, 0)


def test_a_teams_target_is_set_for_each_count_at_once():
    rules = shipped("midgard-wardens", *FEW_TILES, "targets=null", "winner.team=500")
    result = advised(rules, "team_win_rate", games=1000, counts=(2, 3))
    assert len({advice.settings for advice in result.by_finding.values()}) == 1
    assert [e.after.value for e in result.together.effects] == pytest.approx([0.5] * 2, abs=0.12)
    assert result.together.rules.team_target.value_for(4) == 500


@pytest.mark.parametrize(
    ("formula", "factor", "changed"),
    [
        ("2 * tiles + 4 * flag", "1/2", "tiles + 2 * flag"),
        ("8 if flag else 0", "4", "32 if flag else 0"),
        ("tiles * 3 - 6", "2/3", "tiles * 2 - 4"),
        ("tiles + flag", "2", "2 * tiles + 2 * flag"),
        ("tiles + flag", "2/3", "2 * (tiles + flag) // 3"),
        ("9", "1/3", 3),
        ("was + 1", "1/2", "was // 2"),
    ],
)
def test_a_rows_own_numbers_change_where_they_can(formula, factor, changed):
    written = replace(shipped("midgard").scoring[0].finished, text=formula)
    assert scaled(written, Fraction(factor)) == changed


@pytest.mark.parametrize("points", [(3, 3, 3, 3), (0, 0, 4, 0), (1, 2, 0, 5)])
def test_a_formula_gives_each_count_its_number(points):
    formula = by_players(dict(enumerate(points, 2)))
    rules = loaded({"extends": "midgard", "start_points": [formula]}, version=2)
    assert tuple(rules.starting_points(players)[0] for players in range(2, 6)) == points


@pytest.mark.parametrize(
    ("game", "setting", "alters"),
    [
        ("midgard", "start_points.2=players", False),
        ("midgard-wardens", "winner.team=7", False),
        ("midgard", "scoring.dungeon.finished=8", True),
        ("saffron-road", "start_points.2=40", True),  # It ends at a score.
    ],
)
def test_bots_adapt_only_to_what_can_alter_their_play(game, setting, alters):
    assert alters_play(shipped(game), shipped(game, setting)) == alters
