import pytest

from tests.helpers import shipped
from tilekit.files.load import load_ruleset
from tilekit.model.fingerprint import fingerprint


@pytest.mark.parametrize(
    "setting",
    [
        "tiles.U.count=4",
        "pieces.adventurer.count=6",
        "scoring.dungeon.finished=8",
        "scoring.fort.finished=2 * tiles + 2 * tiles",
        "scoring.fort.finished=2 * tiles + 2 * touching_symbols(flag)",
        "scoring.road.pays=everyone",
        "features.road.finished=surrounded",
        "phases.build.must_match=[]",
        "phases.build.claim.only_unclaimed=false",
        "board.radius=0",
        "start_points=[0, 1]",
    ],
)
def test_a_change_to_play_changes_the_fingerprint(setting):
    assert fingerprint(shipped("midgard", setting)) != fingerprint(shipped("midgard"))


@pytest.mark.parametrize(
    "setting", ["name=Other", "features.road.role=Bandit", "scoring.road.finished=(tiles)"]
)
def test_names_and_spelling_do_not(setting):
    assert fingerprint(shipped("midgard", setting)) == fingerprint(shipped("midgard"))


@pytest.mark.parametrize("name", ["midgard", "midgard-river", "midgard-taverns", "fjords"])
def test_the_shipped_games_differ_from_their_drafts_only_in_looks(shared, name):
    draft = load_ruleset(shared / "drafts" / "rulesets" / f"{name}.yaml")
    assert fingerprint(shipped(name)) == fingerprint(draft)
