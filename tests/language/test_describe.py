import pytest

from tests.helpers import shipped
from tests.language.helpers import NAMES, row_formula
from tilekit.language.describe import describe, scoring_lines
from tilekit.language.formula_wording import RowPhrases, in_words
from tilekit.language.wording.phrases import Phrases
from tilekit.model.rows import SCORED_FEATURE

PHRASES = RowPhrases.about(SCORED_FEATURE, Phrases(goods=NAMES.symbols))


@pytest.mark.parametrize(
    ("formula", "words"),
    [
        ("9", "9"),
        ("tiles - tiles", "0"),
        ("2 * (tiles + flag)", "2 per tile + 2 per flag"),
        ("bonus + around", "4 + 1 per tile around it"),
        ("-2 * open_ends - 1", "−2 per open end − 1"),
        ("3 * touching(fort, finished)", "3 per finished fort beside it"),
        ("touching_symbols(flag)", "1 per flag in features beside it"),
        ("4 * min(flag, inn, gem)", "4 per set of one flag, one inn and one gem"),
        ("max(flag, inn, gem)", "the greatest of flags, inns and gems"),
        ("2 * feature.pieces", "2 per piece on it"),
        ("tile.flag", "1 per flag on the new tile"),
        ("3 * finished", "if it is finished: 3; otherwise 0"),
        ("my.score // 10", "your score ÷ 10, rounded down"),
        ("min(2 * tiles, 10)", "2 per tile, but at most 10"),
        ("max(0, tiles - 3)", "1 per tile − 3, but at least 0"),
        ("tiles * (1 + pieces)", "tiles × (1 + own pieces)"),
        ("tiles * tiles - (flag - inn)", "tiles × tiles − (flags − inns)"),
        ("3 * (tiles // 2)", "3 × (tiles ÷ 2, rounded down)"),
        ("min(flag, inn)", "the lesser of flags and inns"),
        ("(3 if inn else 2) * tiles", "with any inn: 3 per tile; otherwise 2 per tile"),
        ("5 if not flag else 0", "with no flag: 5; otherwise 0"),
        ("5 if tiles >= 3 or flag else 0", "with at least 3 tiles or any flag: 5; otherwise 0"),
        (
            "1 if inn else 2 if flag else 3",
            "with any inn: 1; otherwise with any flag: 2; otherwise 3",
        ),
        ("4 * (flag == tiles)", "with flags equal to tiles: 4; otherwise 0"),
    ],
)
def test_a_formula_reads_as_a_rulebook_would_put_it(formula, words):
    assert in_words(row_formula(formula), PHRASES) == words


def told(game, *settings):
    rules = shipped(game, *settings)
    sentences = [sentence for section in describe(rules) for sentence in section.sentences]
    return " ".join([*sentences, *(" | ".join(line) for line in scoring_lines(rules))])


@pytest.mark.parametrize(
    ("setting", "words"),
    [
        ("players.max=3", "For 2 to 3 players"),
        ("pieces.adventurer.count=6", "takes 6 adventurers"),
        ("pieces.adventurer.strength=2", "one adventurer counts as 2 pieces"),
        ("setup=[]", "The first tile laid starts the map"),
        ("board.radius=3", "at most 3 rings"),
        ("board.x=[-2, 4]", "x from -2 to 4"),
        ("start_points.2=3", "seat 2 with 3 points"),
        ("phases.build.draw.hand=3", "hidden hand of 3 tiles"),
        ("phases.build.draw.market=4", "market of 4 tiles lies face up"),
        ("phases.build.unplayable=set_aside", "may lay a set-aside tile that fits"),
        ("phases.build.must_match=[road]", "Only road must match"),
        ("phases.build.keep_connected=[road]", "All road must stay connected"),
        ("phases.build.claim.only_unclaimed=false", "whoever else is on that feature"),
        ("features.fort.goods=[flag]", "Whoever finishes the fort collects its flag"),
        ("scoring.fort.pays=everyone", "fort | when finished | everyone on it"),
        ("scoring.x={feature: road, finished: 1, pays: finisher}", "whoever finished it | 1"),
        ("scoring.road.largest=tiles", "only for the road with most tiles"),
        ("scoring.x={laid: 2 * matches}", "when laid | whoever laid it | 2 per matched side"),
        ("majority.ties=split", "split its points, rounding down"),
        ("majority.ties=none", "nobody scores it"),
        ("rounds.count=2", "The next seat starts each new round"),
        ("end.score=50", "anyone's total reaches 50,"),
        ("winner={team: 10 * players, ties: null}", "reach 20 for 2 players, 30 for 3 players"),
    ],
)
def test_each_rule_is_told_where_it_holds_and_nowhere_else(setting, words):
    assert words in told("midgard", setting)
    assert words not in told("midgard")


def test_fjords_is_told_as_its_rules_have_it():
    for words in (
        "4 farms and 20 fields",
        "start2 at -1,1",
        "touch at least 2 tiles",
        "All farmland and mountain must stay connected",
        "under one of your farms or fields",
        "each field | at the round's end | its owner | 1",
        "Play 3 rounds",
        "loser starts the next",
        "whoever won more rounds",
    ):
        assert words in told("fjords")


def test_the_river_comes_first_and_bends_by_turns():
    assert "on top river, then lake, then any others" in told("midgard-river")
    assert "must turn the other way from the last" in told("midgard-river")


def test_goods_pay_whoever_has_the_most():
    settings = "features.fort.goods=[flag]", "scoring.x={goods: flag, at_end: 10}"
    line = "flag collected | at the end | whoever has the most, and at least one | 10"
    assert line in told("midgard", *settings)
