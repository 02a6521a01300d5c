import pytest

from tests.check.helpers import write_village


def lines(ran):
    return [" ".join(line.split()) for line in ran.out.splitlines()]


def test_a_game_shows_counts_segments_derived_fill_and_scoring(tilekit):
    shown = lines(tilekit("show", "midgard", "--set", "tiles.U.count=4"))
    assert shown[0].startswith("Midgard Roads: 68 square tiles")
    assert "D 4 fort N, road E W field E1 W3, field E3 S W1" in shown
    assert "fort fort when finished the majority 2 per tile + 2 per flag" in shown


def test_one_tile_shows_its_bands_and_borders(tilekit):
    shown = lines(tilekit("show", "midgard", "E"))
    assert shown[-2:] == ["fort N1 field", "field (derived) E1 S1 W1 fort"]


def test_an_unknown_tile_gets_a_suggestion(tilekit):
    ran = tilekit("show", "fjords", "start")
    assert ran.code == 2
    assert "start" in ran.err.partition("Did you")[2]


def test_a_tiles_accent_may_be_a_character_of_its_own(tilekit, tmp_path):
    game = write_village(tmp_path, tiles="tiles: {pré: {edges: [grass, grass, grass, grass]}}")
    assert "Tile pré" in tilekit("show", game, "pre\N{COMBINING ACUTE ACCENT}").out


def test_markup_in_a_name_stays_text(tilekit):
    assert (
        "[red]x[/] :smile:" in tilekit("show", "midgard", "--set", 'name="[red]x[/] :smile:"').out
    )


def test_a_picture_of_a_set_names_its_tiles(tilekit, tmp_path):
    assert tilekit("show", "fjords", "--picture", tmp_path / "set.svg").code == 0
    assert "FMFSSS" in (tmp_path / "set.svg").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("path", "meant"),
    [
        ("contract.inn.values.price", "contracts"),
        ("contracts.innn.values.price", "inn"),
        ("contracts.inn.values.prise", "price"),
    ],
)
def test_a_misspelt_setting_adds_no_deck_card_or_value(tilekit, path, meant):
    ran = tilekit("show", "saltmarsh", "--set", f"cards.{path}=9")
    assert (ran.code, f"Did you mean {meant}?" in ran.err) == (1, True)


def test_a_tile_of_several_cells_is_shown_cell_by_cell(tilekit):
    assert "0,0: wheat +crown; 1,0: forest" in tilekit("show", "crownland").out
    shown = tilekit("show", "crownland", "D19").out
    assert "Number 19" in shown
    assert "forest" in shown.partition("Cell 1,0")[2]
