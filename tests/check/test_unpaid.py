import pytest

from tests.check.helpers import QUICK, said, village
from tests.helpers import shipped
from tilekit.check.effort import USUAL
from tilekit.check.playing.playthrough import play_through
from tilekit.check.playing.unpaid import unpaid_rows


@pytest.mark.parametrize(
    ("rules", "why"),
    [
        ("scoring: {odd: {feature: town, finished: 0}}", "its formula is always 0"),
        (
            "phases: {build: {claim: {features: [lane, town]}}}\n"
            "scoring: {odd: {feature: grass, at_end: 1}}",
            "no piece can be put on a grass",
        ),
        (
            "pieces: {hut: {count: 0}}\nscoring: {odd: {piece: hut, each: 1}}",
            "no hut can be put on the board",
        ),
        ("scoring: {odd: {feature: town, at_end: tiles > 2}}", "always for 0 points"),
        ("scoring: {odd: {laid: around > 8}}", "always for 0 points"),
    ],
)
def test_a_row_that_never_pays_is_a_warning_that_says_why(rules, why):
    (warning,) = said(village(rules), "warning")
    assert warning.startswith("the scoring row odd never pays")
    assert why in warning


def test_a_penalty_is_a_payment():
    assert said(village("scoring: {toll: {laid: -1}}"), "warning") == []


@pytest.mark.parametrize(
    ("game", "row"),
    [
        ("midgard", "{feature: dungeon, finished: 9}"),
        ("midgard", "{feature: fort, finished: tiles >= 12}"),
        ("midgard", "{feature: road, at_end: tiles >= 20}"),
        ("midgard", "{feature: fort, finished: pieces >= 2}"),
        ("midgard", "{laid: around == 8}"),
        ("midgard-taverns", "{feature: fort, finished: 10 * citadel}"),
    ],
)
def test_a_row_that_random_games_miss_is_not_called_unpaid(game, row):
    played = play_through(shipped(game, f"scoring.rare={row}"), QUICK)
    played.coverage.paid.discard("rare")
    assert list(unpaid_rows(played, USUAL)) == []
