"""Cards, to a sheet and back, and from a designer's own list."""

from pathlib import Path

import pytest
from openpyxl import load_workbook

from tests.files.spreadsheet.helpers import SHEET, as_workbook, faults, imported, rows_of
from tests.helpers import shipped
from tilekit.files.load import load_ruleset

OWN_LIST = """\
Quests (draft 3),,,,,
Deck,Card,Qty,Effect,Icons,Victory Points
Side Quests,Old\xa0Mill,2,"Pay, then rest.","2 flag, inn",3
Side Quests,Ambush,1,,flag x2,-2
,,,,,
Total,,3,,,1
"""
AS_DATA = {
    "side_quests": {
        "Old Mill": {
            "count": 2,
            "says": "Pay, then rest.",
            "symbols": ["flag", "flag", "inn"],
            "values": {"victory_points": 3},
        },
        "Ambush": {"symbols": ["flag", "flag"], "values": {"victory_points": -2}},
    }
}


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def printed(rules):
    return [(card, card.title, card.says, card.art) for card in rules.cards.values()]


@pytest.mark.parametrize(
    ("game", "sheet"), [("saltmarsh", "c.csv"), ("allotment", "c.xlsx"), ("night-mail", "c.csv")]
)
def test_a_games_cards_come_back_in_place_of_its_own_or_over_them(tilekit, game, sheet):
    assert tilekit("export", game, "--cards", "-o", sheet).code == 0
    ran = tilekit("import", sheet)
    assert (ran.code, ran.err) == (0, "")
    for settings in (["cards=null", "with=c.yaml"], ["with=c.yaml"]):
        assert printed(load_ruleset(game, settings)) == printed(shipped(game))


@pytest.mark.parametrize("sheet", ["c.csv", "c.xlsx"])
def test_a_cards_text_never_becomes_a_formula(tilekit, sheet):
    card = "{count: players + 1, title: '3-4', says: '=1+1', values: {cost: -3, worth: -cost}}"
    setting = f"cards.Odd.+x={card}"
    tilekit("export", "midgard", "--cards", "-o", sheet, "--set", setting)
    if sheet == "c.xlsx":
        assert {cell.data_type for row in load_workbook(sheet).active for cell in row} == {"s", "n"}
    else:
        assert "'+x," in Path(sheet).read_text()
        assert ",'3-4,'=1+1,,'-3,'-cost" in Path(sheet).read_text()
    assert tilekit("import", sheet).code == 0
    back, original = load_ruleset("midgard", ["with=c.yaml"]), shipped("midgard", setting)
    assert printed(back) == printed(original)
    assert back.for_players(2).cards["+x"].count == 3


@pytest.mark.parametrize("content", [OWN_LIST, as_workbook(Cards=rows_of(OWN_LIST))], ids=type)
def test_a_designers_own_list(tmp_path, content):
    read = imported(tmp_path, content)
    assert (read.decks, read.warnings) == (AS_DATA, ())


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("2 flag, inn", "x2 flag, inn"),
        ("flag x2", "flag + x1 flag"),
        ("then rest", "then\xa0rest"),
        ("Side Quests,Ambush", "\uff33ide Quests,Ambush"),
        ("Total", "Deck,Card,Qty,Effect,Icons,Victory Points\nTotal"),
    ],
)
def test_a_list_reads_the_same_however_it_is_typed(tmp_path, old, new):
    assert imported(tmp_path, OWN_LIST.replace(old, new)).decks == AS_DATA


def test_a_space_may_part_the_thousands(tmp_path):
    decks = imported(tmp_path, "deck,name,cost\nomens,storm,1\xa0200\n").decks
    assert decks["omens"]["storm"]["values"] == {"cost": 1200}


def test_a_list_without_decks_is_one_deck_and_like_rows_are_copies(tilekit):
    Path("Omens.csv").write_text("Name;Cost\nstorm;2\ncalm;0\nstorm;2\n")
    assert "add --cards" in tilekit("import", "Omens.csv").err
    assert tilekit("import", "Omens.csv", "--cards").code == 0
    storm = load_ruleset("midgard", ["with=Omens.yaml"]).cards["storm"]
    assert (storm.deck, storm.count, storm.values) == ("omens", 2, (("cost", 2),))


def test_a_workbook_with_both_gives_its_tiles_unless_asked(tmp_path):
    book = as_workbook(Cards=rows_of(OWN_LIST), Tiles=rows_of(SHEET))
    assert imported(tmp_path, book).tileset.tile_count == 16
    assert imported(tmp_path, book, tab="Cards").decks == AS_DATA
    assert imported(tmp_path, book, cards=True).decks == AS_DATA


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (",-2", ",2 VP", 'row 4, column F: "2 VP" is not a number'),
        (",-2", ",1.5", '"1.5" is not a whole number'),
        (",-2", ",2.000", "could be 2 or 2000"),
        (",-2", ",1.200", "could be 1.2 or 1200"),
        (",-2", ",9999999", "row 4, column F"),
        ("Ambush,1", "Ambush,some", '"some" is not a whole number'),
        ("Ambush", "Old Mill", "the card Old Mill is on row 3 too"),
        ("Side Quests,Ambush", ",Ambush", "this card has no deck"),
        ("Ambush", "", "this card has no name"),
        ("Effect", "Copies", '"Copies" means count, and so does column C'),
    ],
)
def test_a_fault_names_its_cell_and_its_cause(tmp_path, old, new, cause):
    [fault] = faults(tmp_path, OWN_LIST.replace(old, new))
    assert cause in fault.message


def test_a_column_of_words_is_left_out_with_a_warning(tmp_path):
    [warning] = imported(tmp_path, "deck,name,Rarity\nomens,storm,common\n").warnings
    assert '"value: rarity" if it holds formulas' in warning.remedy


def test_not_even_force_puts_cards_over_an_addon_with_rules(tilekit):
    Path("mine.csv").write_text(OWN_LIST)
    Path("mine.yaml").write_text(precious := "format: 2\nkind: addon\nrules: {}\n")
    ran = tilekit("import", "mine.csv", "--force")
    assert (ran.code, Path("mine.yaml").read_text()) == (1, precious)
    assert "has rules too" in ran.err
