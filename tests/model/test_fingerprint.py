from collections.abc import Mapping
from dataclasses import fields, is_dataclass, replace
from typing import get_args

import pytest

from tests.generate_tables import table_game
from tests.helpers import shipped
from tests.language.helpers import EVERY_KEY
from tilekit.files.load import load_ruleset
from tilekit.files.search import shipped_games
from tilekit.model.fingerprint import fingerprint, is_fingerprint_of
from tilekit.model.first_fingerprint import first_fingerprint
from tilekit.model.grid import Grid
from tilekit.model.move import Lay
from tilekit.model.phases import Phase
from tilekit.model.rows import Row
from tilekit.model.steps import Step
from tilekit.model.terms import Term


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


def fields_unread(monkeypatch, hashed, games):
    # Copies, since a ruleset keeps its fingerprint.
    games = [replace(rules) for rules in games]
    unread = set(rule_fields(tuple(games)))

    def reading(self, name):
        unread.discard((type(self), name))
        return object.__getattribute__(self, name)

    for kind in {kind for kind, _ in unread}:
        monkeypatch.setattr(kind, "__getattribute__", reading)
    assert len({hashed(rules) for rules in games}) == len(games)
    # A term's type follows from the rest of it.
    return {
        (kind, name) for kind, name in unread if not (issubclass(kind, Term) and name == "type")
    }


def test_the_fingerprint_reads_every_field_that_is_a_rule(monkeypatch):
    games = (*map(shipped, shipped_games()), load_ruleset(EVERY_KEY))
    games += (
        *map(table_game, range(5)),
        shipped("midgard", "rules.won={after: lay, do: {win: me}}"),
    )
    assert {kind for kind, _ in rule_fields(games)} >= {
        kind for union in (Step, Row, Phase) for kind in get_args(union) if fields(kind)
    }
    assert fields_unread(monkeypatch, fingerprint, games) == set()


def test_the_first_fingerprint_reads_every_field_of_the_first_games(monkeypatch):
    games = [rules for rules in map(shipped, shipped_games()) if not rules.rules]
    unread = fields_unread(monkeypatch, first_fingerprint, games)
    # Its formulas go by the words of rows, whatever terms those are made of.
    assert {(kind, name) for kind, name in unread if not issubclass(kind, Term)} == set()


LATER = [
    "pieces.adventurer.goes_on=[road]",
    "pieces.adventurer.where=feature.free",
    "pieces.adventurer.strength=feature.flag",
    "pieces.adventurer.count=7 + players - 5",
    "counters.gold={}",
    "counters.gold={each: seat}",
    "counters.gold={holds: seat}",
    "counters.gold={start: 1}",
    "stacks.bag={}",
    "stacks.bag={each: seat}",
    "stacks.bag={holds: pieces}",
    "stacks.bag={seen_by: nobody}",
    "rules.gift={after: lay, do: {score: 1}}",
    "rules.gift={after: claim, do: {score: 1}}",
    "rules.gift={after: lay, do: {score: 2}}",
    "rules.gift={after: lay, do: {score: 1}, optional: true}",
    "rules.gift={after: lay, do: {score: 1}, by: rivals}",
    "rules.gift={after: lay, do: {score: 1}, if: tile.flag}",
    'setup=["D 0,0 r0", {shuffle: pile}]',
    "phases.build.until=board.tiles > 9",
    "phases.build.laps=3",
    "phases.build={unplayable: null, turn: [{lay: first(pile)}, claim]}",
    "phases.after={turn: settle}",
    "scoring.road.if=tiles > 2",
    "scoring.road.feature=[road, fort]",
    "scoring.road.finished=cells",
    "scoring.more={for: board.tiles, at_end: 1}",
    "scoring.more={rank: my.score, prizes: [2]}",
    "board.span=[9, 9]",
    "stacks.bag={bag: true}",
    "stacks.bag={slots: 2}",
    "stacks.bag={slots: 2, closes_up: true}",
    "dice.sky={}",
    "cards.quests={idler: {}}",
    "phases.build.min_matches=1",
    "phases.build.wild=[field]",
    "phases.build.order=rivals",
    "winner.ties=[my.slot]",
]


def test_each_later_key_changes_the_fingerprint_in_its_own_way():
    games = [shipped("midgard"), *(shipped("midgard", setting) for setting in LATER)]
    assert len(set(map(fingerprint, games))) == len(games)


@pytest.mark.parametrize("setting", LATER)
def test_a_game_with_a_later_key_is_not_taken_for_a_first_one(setting):
    assert not is_fingerprint_of(first_fingerprint(shipped("midgard")), shipped("midgard", setting))


@pytest.mark.parametrize(
    "setting", ["rules.retire.says=Retire.", "phases.market.says=Sell.", "words.unused=1"]
)
def test_sentences_and_unused_words_do_not_count(setting):
    assert fingerprint(load_ruleset(EVERY_KEY, [setting])) == fingerprint(load_ruleset(EVERY_KEY))
