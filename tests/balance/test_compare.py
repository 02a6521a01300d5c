import pytest

from tests.balance.helpers import QUICK, as_json, flags
from tests.helpers import shipped
from tilekit.balance import readings
from tilekit.balance.readings import quick_reading

RICHER_ROADS = "scoring.road={finished: 3 * tiles, at_end: 3 * tiles}"


def changes(tilekit, *words):
    report = as_json(tilekit("compare", "midgard", *words, *QUICK, "--games", 300, "--json"))
    return report, {change["figure"]: change for change in report["changes"]}


def test_it_says_what_changed_by_how_much_and_what_did_not(tilekit):
    """Random bots ignore the scoring, so on the same piles they play the very same games."""
    report, found = changes(tilekit, *flags(RICHER_ROADS))
    road = found["row.road.points"]
    assert road["clear"]
    assert road["b"] == pytest.approx(3 * road["a"])
    assert road["change"] == pytest.approx(2 * road["a"])
    for figure in ("row.fort.points", "choices_per_turn", "tile.U.places"):
        assert (found[figure]["clear"], found[figure]["change"]) == (False, 0)
    assert "road" in report["findings"][0]["message"]


def test_the_same_piles_show_a_change_that_other_piles_hide(tilekit):
    head_start = flags("start_points=[1]")
    assert changes(tilekit, *head_start)[1]["seat.1.win_rate"]["clear"]
    assert not changes(tilekit, *head_start, "--seed-b", 1)[1]["seat.1.win_rate"]["clear"]


def test_two_games_are_compared_where_they_overlap(tilekit):
    ran = tilekit("compare", "midgard", "fjords", "--games", 40, "--bots", "random")
    assert "40 games with 2 players" in ran.out
    assert "Only B has these rows: fields." in ran.out
    assert "What changed with 2 players" in ran.out


@pytest.mark.parametrize("words", [["midgard"], ["fjords", "willowmere"]])
def test_nothing_to_compare_is_wrong_usage(tilekit, words):
    assert tilekit("compare", *words).code == 2


def test_a_quick_reading_says_what_an_edit_did():
    before, after = shipped("midgard"), shipped("midgard", "start_points=[200]")
    first = quick_reading(after, before, seconds=0.01)["figures"][0]
    assert (first["label"], first["text"]) == ("Seat 1 wins", "100.0%")
    assert first["change"]["clear"]
    assert quick_reading(before, before, seconds=0.01)["figures"][0]["change"] is None


def test_a_quick_reading_gives_only_the_seats_wins(monkeypatch):
    monkeypatch.setattr(readings, "FEWEST_GAMES", 1)
    keys = [f["key"] for f in quick_reading(shipped("night-mail"), seconds=0.01)["figures"]]
    assert [key for key in keys if key.endswith("win_rate")] == ["seat.1.win_rate"]


def test_progress_can_cancel_a_reading():
    def cancel(_):
        raise TimeoutError

    with pytest.raises(TimeoutError):
        quick_reading(shipped("midgard"), seconds=1000, progress=cancel)
