from pathlib import Path

import pytest

from tests.balance.helpers import FEW_TILES, QUICK, advised, as_json, flags, run_of
from tests.helpers import shipped
from tilekit.balance.report import BalanceReport
from tilekit.balance.study import Study
from tilekit.files.writer import flow

ONLY_LUCK = [
    *(f"scoring.{row}=null" for row in ("road", "fort", "dungeon", "field")),
    "scoring.flags={laid: flag}",
]
PRIZES = [
    f"with={flow(str(Path(__file__).parents[2] / 'tools/benchmarks/prizes.yaml'))}",
    "cards.prizes.crown.values.worth=200",
]
MISFIT = """\
format: 1
kind: tileset
adds_to: midgard
edges: {ford: [road, fort, road]}
tiles:
  Z: {count: 2, edges: [ford, ford, ford, ford], segments: [
       fort: [N, E, S, W], road: [N3, E1], road: [E3, S1], road: [S3, W1], road: [W3, N1]]}
"""


@pytest.fixture
def findings(tilekit):
    """From the default kind of run: greedy bots, at every player count."""
    return lambda *words: as_json(tilekit("balance", *words, "--games", 100, "--json"))["findings"]


@pytest.mark.parametrize(
    ("settings", "kind", "subject"),
    [
        (["start_points.2=10"], "seat_advantage", ""),
        (["scoring.field.at_end=30 * touching(fort, finished)"], "dominant_row", "field"),
        (["scoring.moat={feature: fort, finished: 5 if tiles > 60 else 0}"], "idle_row", "moat"),
    ],
)
def test_a_planted_fault_comes_first(findings, settings, kind, subject):
    first = findings("midgard", *flags(*settings))[0]
    assert (first["kind"], first["subject"], first["severity"]) == (kind, subject, "major")
    assert first["size_ci"][0] <= first["size"] <= first["size_ci"][1]
    assert first["advice"]


def test_a_game_of_luck_alone_is_told_so_first(findings, probing):
    first = findings("midgard", "--players", 2, *flags(*FEW_TILES, *ONLY_LUCK))[0]
    assert (first["kind"], first["severity"]) == ("luck", "major")


@pytest.mark.parametrize(
    ("settings", "kind", "subject"),
    [
        (PRIZES, "dominant_card", "crown"),
        (["rules.tithe={after: lay, optional: true, do: {score: -9}}"], "idle_action", "tithe"),
        (["rules.pray={after: lay, optional: true, do: {score: 0}}"], "useless_action", "pray"),
    ],
)
def test_a_planted_card_or_action_comes_first(tilekit, probing, settings, kind, subject):
    even_turns = *FEW_TILES, "tiles.U.count=2"
    words = "balance", "midgard", "--players", 2, "--games", 256, *flags(*even_turns, *settings)
    report = as_json(tilekit(*words, "--json"))
    assert (report["findings"][0]["kind"], report["findings"][0]["subject"]) == (kind, subject)
    assert report["strategies"][0]["name"] == subject


def test_a_tile_that_rarely_fits_comes_first(findings, tmp_path):
    (tmp_path / "odd.yaml").write_text(MISFIT)
    game = tmp_path / "game.yaml"
    game.write_text("format: 1\nkind: ruleset\nextends: midgard\ntileset: [midgard, odd]\n")
    first = findings(game)[0]
    assert (first["kind"], first["subject"]) == ("misfit_tile", "Z")


def test_a_tile_that_is_never_laid_is_taken_out_if_nothing_else_helps(tilekit, trying, tmp_path):
    (tmp_path / "odd.yaml").write_text(MISFIT)
    words = "midgard", *QUICK, "--games", 400, *flags(f"tileset=[midgard, '{tmp_path}/odd.yaml']")
    first = as_json(tilekit("balance", *words, "--json"))["findings"][0]
    assert first["set"] == ["tiles.Z.count=0"]
    assert first["trial"]["failed"]


@pytest.mark.parametrize(
    ("game", "setting", "kind"),
    [
        ("midgard", "start_points=[0,15]", "seat_advantage"),
        ("midgard", "scoring.field.at_end=90 * touching(fort, finished)", "dominant_row"),
        ("midgard", "scoring.toll={laid: 3}", "dominant_row"),
        ("midgard", "scoring.moat={laid: 0}", "idle_row"),
        ("midgard", "phases.build.min_neighbours=2", "stall_rate"),
        ("midgard", "pieces.adventurer.count=7", "no_piece_rate"),
        ("midgard-wardens", "targets=null", "team_win_rate"),
    ],
)
def test_the_suggested_setting_cures_the_fault(trying, game, setting, kind):
    rules = advised(shipped(game, setting), kind, games=400).together.rules
    findings = BalanceReport(Study([run_of(rules, 400, players=2)])).findings
    assert kind not in [finding.kind for finding in findings]


def test_nobody_runs_away_with_a_game_that_scores_only_at_its_end(tilekit):
    words = "fjords", *QUICK, "--games", 300, "--json", *flags("rounds.count=1")
    report = as_json(tilekit("balance", *words))
    assert report["runs"][0]["comeback_rate"] is None
    assert "comeback_rate" not in [finding["kind"] for finding in report["findings"]]


def test_a_few_games_are_too_few_to_tell(tilekit):
    report = as_json(tilekit("balance", "midgard", "--games", 8, "--json"))
    assert report["findings"] == []
    assert report["notes"][0].startswith("Too few games to tell whether the seats are fair")


def test_a_better_bots_seat_is_not_called_an_advantage(tilekit):
    report = as_json(
        tilekit("balance", "midgard", "--bots", "random,greedy", "--games", 60, "--json")
    )
    assert report["runs"][0]["seats"][1]["win_rate"] > 0.9
    assert "seat_advantage" not in [finding["kind"] for finding in report["findings"]]
    assert "different bots" in report["notes"][0]


def test_check_fails_only_on_a_clear_miss(tilekit):
    def check(target, games=400):
        return tilekit("balance", "midgard", *QUICK, "--games", games, "--check", *flags(target))

    assert check("targets.mean_score={min: 15, max: 25}").code == 0
    assert check("targets.share.fort={max: 60}").code == 0
    unsure = check("targets.seat_advantage={max: 1}", 40)
    assert (unsure.code, "too few games to tell" in unsure.out) == (0, True)
    missed = check("targets.share.fort={max: 20}")
    assert missed.code == 1
    assert "share.fort is 4" in missed.err
    assert "should be at most 20%" in missed.err


def test_check_without_targets_says_so(tilekit):
    assert (
        "no targets to check" in tilekit("balance", "midgard", *QUICK, "--games", 2, "--check").err
    )
