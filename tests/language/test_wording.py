"""Rules, steps and the whole language's formulas, read back in plain words."""

import pytest

from tests.generate_rules import language_game
from tests.helpers import shipped
from tests.language.helpers import EVERY_KEY, variant
from tilekit.files.load import load_ruleset
from tilekit.language.describe import describe, scoring_lines
from tilekit.language.wording.phrases import Phrases
from tilekit.language.wording.steps import StepWording
from tilekit.language.words import WORDS
from tilekit.model.terms import NUMBER

THINGS = """
pieces: {imp: {each: table, count: 1}, mayor: {count: 1}}
counters: {coins: {each: seat}, loot: {each: cell}, king: {holds: seat}}
stacks: {jail: {each: seat, holds: pieces}, sack: {holds: pieces, bag: true}}
cards: {omens: {storm: {values: {cost: 2}}, calm: {}}}
dice: {weather: {}}
words:
  feature.held: pieces(mine, follower)
  feature.five: 5
  near(a, b): distance(a, b) <= 2
"""


def reading(keys):
    rules = variant(f"{THINGS}rules:\n  gift: {{{keys}}}").game
    return StepWording(Phrases.of(rules)).rule(rules.rules["gift"]).in_one()


def clause_for(test):
    told = reading(f'after: lay, if: "{test}", do: settle')
    return told.removeprefix("After a tile is laid, if ").rpartition(": score every")[0]


@pytest.mark.parametrize(
    ("test", "words"),
    [
        ("not tile.flag", "the new tile has no flag"),
        ("me != king", "you are not the king"),
        ("not imp.cell", "the imp is not on the board"),
        (
            "not (tile.free and in_extra_turn)",
            "the new tile has a piece or this is not an extra turn",
        ),
        (
            "round > 1 and (pile or my.coins < 0)",
            "the round's number is more than 1 and "
            "(the pile is not empty or your “coins” is less than 0)",
        ),
        ("tile.around.pieces > 4", "there are more than 4 pieces on the tiles around the new tile"),
        ("not tile.around >= 3", "there are fewer than 3 tiles around the new tile"),
        ("my.mayor.feature.held", "there is a follower of yours on the feature under your mayor"),
        (
            "my.mayor.feature.five == 5",
            "(5 if there is a feature under your mayor, otherwise 0) is 5",
        ),
        (
            "near(imp.cell, tile.cell)",
            "the distance from the tile under the imp to the new tile is at most 2",
        ),
        (
            "board.features(fort, flag, not finished)",
            "there is an unfinished fort with a flag on the board",
        ),
        (
            "all(f.finished for f in tile.features)",
            "there is no unfinished feature on the new tile",
        ),
        (
            "any(s.score > my.score for s in rivals)",
            "there is a rival (such that this rival's score is more than your score)",
        ),
        (
            "tile.kind == first(pile).kind",
            "the kind of the new tile is the kind of the first tile in the pile",
        ),
        (
            "sum(tile.around.loot) > 2",
            "(the total, over every tile around the new tile, of “loot” on it) is more than 2",
        ),
        ("weather > 3", "the last roll of the “weather” die is more than 3"),
        (
            "first(omens).cost > 1",
            "the “cost” of the first card in the “omens” deck is more than 1",
        ),
        (
            "count(g for g in groups(board.pieces(mayor)) if g >= 3)",
            "there is a group of at least 3 connected mayors on the board",
        ),
        (
            "count(g for g in groups(board.pieces) if g == 1) > 2",
            "there are more than 2 lone pieces on the board",
        ),
        (
            "max(run for run in lines(board.cells(flag))) >= 4",
            "there are at least 4 tiles in the longest line of tiles with a flag on the board",
        ),
        (
            "reach(my.mayor.segment, [board.segments(road), board.segments(fort)]) > 5",
            "there are more than 5 segments connected to the segment under your mayor "
            "by way of road or fort segments on the board",
        ),
        ("any(rivals.coins)", "there is a rival (such that “coins” of this rival is not 0)"),
        (
            "my.mayor.segment.spaces",
            "there is a space across an edge of the segment under your mayor",
        ),
        ("first(rivals.score)", "`first(rivals.score)`"),
    ],
)
def test_a_test_reads_as_a_clause(test, words):
    assert clause_for(test) == words


@pytest.mark.parametrize(
    ("step", "words"),
    [
        ("{score: -1}", "lose 1 point."),
        ("{score: 2 * tile.neighbours + 1}", "score 2 per tile next to the new tile + 1."),
        ("{add: -2, to: my.coins}", "take 2 from your “coins”."),
        ("{set: board.cells.loot, to: 0}", "set “loot” on every tile on the board to 0."),
        (
            "{move: tile.around.pieces, to: my.jail}",
            "put every piece on any tile around the new tile into your “jail” stack.",
        ),
        (
            "{place: imp, onto: board.cells(free), optional: true}",
            "you may take the imp, and put it on an empty tile on the board.",
        ),
        ("{rotate: tile}", "turn the new tile one side clockwise."),
        (
            "{place: imp, onto: board.cells(free), repeat: any}",
            "for as long as you can: take the imp, and put it on an empty tile on the board.",
        ),
        ("{roll: weather}", "roll the “weather” die."),
        ("{out: me}", "you are out."),
        ("{win: king}", "the king wins outright, and the game ends once this turn is over."),
        ("{remove: imp.tile}", "take the tile under the imp off the board, into the box."),
        (
            "{draw: 1, from: sack, to: my.jail}",
            "draw 1 piece from the “sack” bag into your “jail” stack.",
        ),
        (
            "{draw: pile - 9 * players, to: box}",
            "draw from the pile into the box, to leave "
            "18 tiles for 2 players (27 for 3, 36 for 4, 45 for 5).",
        ),
        (
            "[{score: 1}, {spend: 2, from: my.coins}, extra_turn]",
            "Score 1 point. Pay 2 from your “coins”. If you can't pay, leave out the rest of "
            "these steps. Take an extra turn after this one.",
        ),
        ("{score: 1, by: rivals}", "With “you” as each rival in turn: score 1 point."),
        (
            "{if: pile, end: game, else: extra_turn}",
            "If the pile is not empty: end the game once "
            "this turn is over. Otherwise: take an extra turn after this one.",
        ),
        (
            "[{choose: foe, from: rivals}, {add: 1, to: foe.coins}]",
            "Choose the foe: a rival. "
            "If you can't: leave out the rest of these steps. Add 1 to “coins” of the foe.",
        ),
        (
            "{repeat: 2, draw: 1, to: box}",
            "do this 2 times: draw 1 tile from the pile into the box.",
        ),
    ],
)
def test_a_step_reads_as_an_instruction(step, words):
    assert reading(f"after: lay, do: {step}") == f"After a tile is laid: {words}"


THING_OF = {
    "": "",
    "seat": "mover.",
    "board": "board.",
    "tile": "tile.",
    "cell": "imp.cell.",
    "space": "first(board.spaces).",
    "segment": "my.mayor.segment.",
    "feature": "my.mayor.feature.",
    "piece": "imp.",
    "card": "first(omens).",
}


@pytest.mark.parametrize("key", WORDS)
def test_every_word_has_plain_words_that_differ_when_it_is_denied(key):
    word = WORDS[key]
    test = THING_OF[word.subject] + word.name + "(imp.cell, tile.cell)" * bool(word.takes)
    test = f"(1 in {test})" if word.gives == NUMBER.several else test
    holds, fails = clause_for(test), clause_for(f"not {test}")
    assert holds != fails
    assert not set("`{}") & set(holds + fails)
    if word.gives != NUMBER and not word.gives.many:
        assert " no " in fails or " not " in fails


def told(rules):
    sentences = [sentence for section in describe(rules) for sentence in section.sentences]
    return " ".join([*sentences, *(" | ".join(line) for line in scoring_lines(rules))])


@pytest.mark.parametrize(
    "words",
    [
        "7 adventurers for 2 players (6 for 3, 5 for 4, 4 for 5)",
        "Of tile U, use 6 for 2 players, 5 for 3 players",
        "Play 3 rounds for 2 players (2 for 3, 2 for 4, 1 for 5)",
        "Put 2 ghosts beside the map",
        "an empty stack for tiles called “hand”, which only its owner sees",
        "“coins”, which starts at 4 for 2 players, 6 for 3 players",
        "the first player does this: With “you” as each player in turn: draw 2 tiles",
        "one mayor on the fort, if that feature has no piece",
        "a mayor counts as so many pieces: 1 per flag in the feature under it",
        "until the pile is empty",
        "until everyone has had 1 turn",
        "Each may sell up, at 2 points a coin.",
        "You may not claim a segment or place a piece if there are more than 4 pieces",
        "road or fort | when finished | the majority, if there is a ghost",
        "every finished fort on the board | at the round's end | you, if you are the king | 1",
    ],
)
def test_every_key_is_told(words):
    assert words in told(load_ruleset(EVERY_KEY))


def test_players_get_the_designers_sentence_and_show_has_ours_under_it(tilekit):
    theirs = "Crowning: Finish a fort with more tiles than any before it, and you are the king."
    assert theirs in told(shipped("midgard-king"))
    assert "Become the king" not in told(shipped("midgard-king"))
    lines = [line.strip() for line in tilekit("show", "midgard-king").out.splitlines()]
    ours = lines[lines.index(theirs) + 1 :][:3]
    assert ours[0].startswith("As played: After a finished feature is scored, if")
    assert ours[2] == "Become the king."


def test_no_shipped_addon_needs_a_formula_quoted(tilekit):
    ran = tilekit("show", "midgard", "--set", "with=[abbot, builders, dragon, king, tower]")
    assert ran.out.count("As played") == 15
    assert "`" not in ran.out


@pytest.mark.parametrize(
    ("game", "words"),
    [
        ("crownland", "Each player has a board of their own"),
        ("crownland", "must always fit in 5 columns and 5 rows"),
        ("crownland", "A side that is all keep matches any other"),
        ("crownland", "In a lap, the owner of each piece in the “queue” stack takes a turn"),
        ("crownland", "compare the number of cells in the largest feature on your board; then"),
        ("windpaths", "with 35 tiles"),
        ("windpaths", "a printed rim of shore"),
        ("windpaths", "There are no points"),
        ("foxwood", "groups of exactly 2 connected bears on your board: 4 for 1, 11 for 2"),
        ("foxwood", "with 2 playing: 2; with 3 or 4 playing: 3, then 1"),
        ("foxwood", "pool the prizes of their places"),
        ("allotment", "It has 3 slots for 2 players (4 for 3, 5 for 4)"),
        ("allotment", "You may not turn tiles"),
    ],
)
def test_boards_drafts_and_prizes_are_told(game, words):
    assert words in told(shipped(game))
    assert words not in told(shipped("midgard"))


@pytest.mark.parametrize(
    "game", ["crownland", "windpaths", "foxwood", "allotment", "night-mail", "saltmarsh"]
)
def test_no_game_with_boards_or_cards_needs_a_formula_quoted(game, tilekit):
    assert "`" not in tilekit("show", game).out


def test_a_cards_formula_is_read_with_its_own_numbers(tilekit):
    card = "{says: Hoard., values: {rate: 3, worth: rate * my.pieces(home)}}"
    shown = tilekit("show", "midgard", "--set", f"cards.goals.miser={card}").out
    assert "Miser (rate 3): Hoard." in shown
    assert "As played: Its “worth”: 3 per piece of yours at home." in shown


def test_words_that_multiply_are_named_and_not_written_out():
    words = "".join(f"  w{n + 1}(a): w{n}(a + a)\n" for n in range(40))
    rules = variant(f"words:\n  w0(a): a > 1\n{words}scoring: {{road: {{if: w40(round)}}}}").game
    assert "the majority, if “w40” holds for the round's number" in told(rules)
    assert told(rules).count("“W39” holds for a number A if “w38” holds for (A + A).") == 1


@pytest.mark.parametrize("seed", range(30))
def test_any_generated_game_can_be_told(seed):
    rules = language_game(seed)
    text = told(rules)
    assert all(f"{name.replace('_', ' ')}: ".capitalize() in text for name in rules.rules)
    assert not set("{}") & set(text)
