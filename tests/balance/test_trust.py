"""A report says no more than its games have shown, and says each thing one way."""

import math

import pytest

from tests.balance.helpers import FEW_TILES, run_of, shipped_run
from tests.check.helpers import village
from tilekit.balance.advice.aims import Aim, figures_by_key
from tilekit.balance.advice.effects import Trial
from tilekit.balance.advice.outcomes import Advice
from tilekit.balance.advice.remedies import remedies_for
from tilekit.balance.advice.remedy import Remedy
from tilekit.balance.findings.faults import dominant_rows
from tilekit.balance.pages import tables
from tilekit.balance.report import BalanceReport, on_scores
from tilekit.balance.study import Study
from tilekit.cli import output


def with_start(points):
    return shipped_run("midgard", *FEW_TILES, f"start_points.2={points}")


def test_advice_that_overshoots_names_what_it_may_have_made_worse():
    before, after = with_start(0), with_start(6)
    aims = [Aim(2, figures_by_key(before)["seat.2.win_rate"], 0.5, 0.5)]
    trial = Trial([before], [after])
    doubts = trial.doubts(aims, [])
    said = str(Advice("helps", (), Remedy("try", ()), trial.effects(aims), 200, doubts=doubts))
    assert "But it also took seat 2's win rate" in said
    assert "nothing clearly worse" not in said
    assert Trial([after], [before]).doubts(aims, []) == []


def test_a_finding_has_the_interval_that_the_table_has():
    run = with_start(6)
    finding = next(f for f in BalanceReport(Study([run])).findings if f.kind == "seat_advantage")
    wins = tables.seats_table(run).rows[1][1]
    assert f"{wins.text} ({wins.interval})" in finding.message


@pytest.mark.parametrize(("main", "severities"), [(200, []), (9, ["minor"])])
def test_one_main_row_is_no_great_fault(main, severities):
    rows = f"scoring: {{lane: null, town: null, main: {{laid: {main}}}, side: {{laid: 1}}}}"
    found = dominant_rows(run_of(village(rows), 100), 0.05)
    assert [finding.severity for finding in found] == severities


def test_one_main_row_is_not_cut_to_nothing():
    rows = "scoring: {lane: null, town: null, main: {laid: 30}, side: {laid: 1}}"
    run = run_of(village(rows), 40)
    (remedy,) = remedies_for([Aim(2, figures_by_key(run)["row.main.share"], 0, 0.75)], [run])
    assert remedy.words.startswith("make every row but main pay")


def test_a_team_is_shown_its_total():
    rules = village("{winner: {team: 5}, scoring: {lane: null, town: null, all: {laid: 2}}}")
    run = run_of(rules, 40, players=3)
    total = f"{run.tally.sample.sum() / 40:.1f}"
    assert {row[0].text: row[1].text for row in tables.overall_table([run]).rows}[
        "Mean total"
    ] == total
    assert tables.rows_table(run).rows[0][1].text == total
    assert tables.seats_table(run).heads == ["", "Turns"]
    assert on_scores(run).endswith("to 18.")  # All nine tiles of the pile.


def test_what_happens_between_laps_is_not_given_as_a_seats_turns():
    rules = """{stacks: {spare: {}}, setup: ["lawn 0,0 r0", {move: pile(cap), to: spare}],
    rules: {extra: {after: lap, do: {lay: spare}}}}"""
    # Of the five tiles that are left, seat 3 lays one. The second lap's cap isn't its turn.
    assert run_of(village(rules), 40, players=3).seats[3]["turns"].value == 1


def test_long_work_gives_a_sign_of_life_where_there_is_no_terminal(monkeypatch, capsys):
    for seconds, said in ((math.inf, ""), (0, "Playing: 25%\n")):
        monkeypatch.setattr(output, "QUIET_SECONDS", seconds)
        with output.progress("Playing", 4) as show:
            show(1)
        assert capsys.readouterr() == ("", said)
