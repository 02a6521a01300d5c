from collections.abc import Mapping
from dataclasses import fields, is_dataclass, replace

import pytest

from tests.helpers import shipped
from tilekit.files.load import load_ruleset
from tilekit.files.search import shipped_games
from tilekit.model.fingerprint import fingerprint, is_fingerprint_of
from tilekit.model.first_fingerprint import first_fingerprint
from tilekit.model.grid import Grid
from tilekit.model.move import Lay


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


def backwards(mapping):
    return dict(reversed(mapping.items()))


def test_the_order_of_tiles_terrains_pieces_and_rows_counts():
    rules = shipped("midgard-taverns")
    tileset = rules.tileset
    reordered = [
        replace(rules, tileset=replace(tileset, tiles=backwards(tileset.tiles))),
        replace(rules, tileset=replace(tileset, terrains=backwards(tileset.terrains))),
        replace(rules, pieces=backwards(rules.pieces)),
        replace(rules, scoring=rules.scoring[::-1]),
    ]
    assert len({fingerprint(each) for each in [rules, *reordered]}) == 5


def test_a_stored_fingerprint_of_either_kind_is_known():
    rules, changed = shipped("midgard"), shipped("midgard", "tiles.U.count=4")
    for stored in (fingerprint(rules), "63b96f4bef1f34f9"):
        assert is_fingerprint_of(stored, rules)
        assert not is_fingerprint_of(stored, changed)


def rule_fields(value):
    """The class and name of each field, at any depth, that isn't marked as having no say."""
    if isinstance(value, Mapping | tuple):
        for item in value.values() if isinstance(value, Mapping) else value:
            yield from rule_fields(item)
    elif is_dataclass(value) and not isinstance(value, Grid | Lay):
        for field in fields(value):
            if field.compare and field.metadata.get("rule", True):
                yield type(value), field.name
                yield from rule_fields(getattr(value, field.name))


@pytest.mark.parametrize("hashed", [fingerprint, first_fingerprint])
def test_a_fingerprint_reads_every_field_that_is_a_rule(monkeypatch, hashed):
    games = [shipped(name) for name in shipped_games()]
    unread = set(rule_fields(tuple(games)))

    def reading(self, name):
        unread.discard((type(self), name))
        return object.__getattribute__(self, name)

    for kind in {kind for kind, _ in unread}:
        monkeypatch.setattr(kind, "__getattribute__", reading)
    assert len({hashed(rules) for rules in games}) == len(games)
    assert unread == set()
