import pytest

from tests.files.helpers import GAME, only_finding, ruleset, write
from tilekit.files.load import load_any, load_ruleset
from tilekit.files.ruleset.changes import changes_of
from tilekit.files.writer import dump_yaml
from tilekit.model.findings import Source

SETTINGS = [
    ("pieces.walker.count=6", "pieces: {walker: {count: 6}}"),
    (" pieces.walker.count = 6 ", "pieces: {walker: {count: 6}}"),
    ("tiles.bend.count=0", "tiles: {bend: {count: 0}}"),
    ("scoring.town.finished=min(tiles, 5)", 'scoring: {town: {finished: "min(tiles, 5)"}}'),
    ("scoring.town.finished=tiles == 2", "scoring: {town: {finished: tiles == 2}}"),
    ("scoring.town.at_end=null", "scoring: {town: {at_end: null}}"),
    ("scoring.well.at_end=around", "scoring: {well: {at_end: around}}"),
    ("scoring.towns={feature: town, at_end: 1}", "scoring: {towns: {feature: town, at_end: 1}}"),
    ("players={max: 3}", "players: {max: 3}"),
    ("params.spare=-4", "params: {spare: -4}"),
    ("phases.build.claim.features=[well]", "phases: {build: {claim: {features: [well]}}}"),
    ("phases.build.draw.market=2", "phases: {build: {draw: {market: 2}}}"),
    ("start_points.2=3", "start_points: [1, 3, 5]"),
    ("targets.share.town.max=50.5", "targets: {share: {town: {max: 50.5}}}"),
    ("board=null", ""),
]


@pytest.fixture
def game(tmp_path):
    base = GAME.replace("bonus: 2", "bonus: 2, spare: 0") + "start_points: [1, 2, 5]"
    return write(tmp_path, game=base)


def extending(game, changes):
    path = game.with_name("changed.yaml")
    path.write_text(ruleset(f"extends: game\n{changes}"), encoding="utf-8")
    return load_ruleset(path)


@pytest.mark.parametrize(("setting", "changes"), SETTINGS)
def test_a_setting_does_what_a_file_would(game, setting, changes):
    rules = load_ruleset(game, [setting])
    assert rules == extending(game, changes)
    assert (rules != load_ruleset(game)) == bool(changes)


def test_settings_can_be_written_into_a_file(game):
    settings = [setting for setting, _ in SETTINGS]
    written = extending(game, dump_yaml(changes_of(game, settings)))
    assert written == load_ruleset(game, settings)


def test_the_last_setting_wins(game):
    assert load_ruleset(game, ["rounds.count=2", "rounds.count=3"]).rounds == 3


def test_a_tile_set_by_itself_takes_settings(game):
    tiles = game.with_name("tiles.yaml")
    assert load_any(tiles, ["tiles.bend.count=1", "size=5cm"]).size == 50
    assert "Did you mean bend?" in only_finding(tiles, "tiles.bent.count=1").remedy


@pytest.mark.parametrize(
    ("marked", "said"),
    [
        ("^peices.walker.count=6", "Did you mean pieces?"),
        ("^peices.walker.count=null", "Did you mean pieces?"),
        ("pieces.^waker.count=6", "Did you mean walker?"),
        ("pieces.^meeple.count=6", 'nothing in the game uses a piece "meeple"'),
        ("pieces.walker.^cont=6", "Did you mean count?"),
        ("pieces.walker.count=^six", "whole number"),
        ("pieces.walker=^6", "keys with values"),
        ("pieces.walker.^count.more=6", 'has no "more" inside it'),
        ("params.^bonsu=3", "Did you mean bonus?"),
        ("tiles.^bent.count=3", "Did you mean bend?"),
        ("features.^twon.role=Sir", "Did you mean town?"),
        ("scoring.^twon.finished=3", "Did you mean town?"),
        ("scoring.^twon=null", "Did you mean town?"),
        ("scoring.town.finished=3*^tile", "Did you mean tiles?"),
        ("phases.^biuld.min_neighbours=2", "Did you mean build?"),
        ("phases.build.claim.pieces=[walker, ^waker]", "Did you mean walker?"),
        ("phases.build.claim.pieces=[walker^", "never closed"),
        ("players.min=^5", "below its `min`"),
        ("start_points.^0=1", "Seats count from 1"),
        ("tileset=^nowhere", "no tile set"),
        ("^setup.1=gate 0,0 r1", "Set the whole of `setup`"),
        ("^extends=midgard", "can't change"),
        ("^rounds.count", "needs a key, an = and a value"),
        ("^rounds.count=", "needs a key, an = and a value"),
        ("^rounds..count=2", "needs a key, an = and a value"),
    ],
)
def test_a_fault_points_into_the_setting(game, marked, said):
    setting = marked.replace("^", "")
    finding = only_finding(game, setting)
    assert finding.source == Source(f"--set {setting}", 1, len("--set ") + marked.index("^") + 1)
    assert said in str(finding)
