from pathlib import Path
from textwrap import dedent, indent

import pytest

from tests.check.helpers import write_village
from tilekit.check.rule_tests.running import results_of
from tilekit.files.rule_tests import path_of_tests, read_rule_tests
from tilekit.files.search import shipped_folder, shipped_games
from tilekit.model.findings import TilekitError

RULESETS = shipped_folder() / "rulesets"
FIRST_LINE = 6


def text_of(test, game="midgard"):
    """A file whose one test has its first key after `name` on FIRST_LINE."""
    head = f"format: 2\nkind: tests\nruleset: {game}\ntests:\n  - name: The rule\n"
    return head + indent(dedent(test).strip(), "    ")


def failures_of(test, game="midgard"):
    try:
        (result,) = results_of(read_rule_tests(Path("x.tests.yaml"), text_of(test, game)))
    except TilekitError as error:
        return list(error.findings)
    return result.failures


@pytest.mark.parametrize("game", shipped_games())
def test_each_shipped_game_has_rule_tests(game):
    assert path_of_tests(RULESETS / f"{game}.yaml").is_file()


@pytest.mark.parametrize("path", sorted(RULESETS.glob("*.tests.yaml")), ids=lambda path: path.name)
def test_the_shipped_rule_tests_pass(path):
    results = list(results_of(read_rule_tests(path)))
    assert results
    assert [f"{it.test.name}: {finding}" for it in results for finding in it.failures] == []


ROAD = 'moves: ["U 1,0 r0 road"]\n'


@pytest.mark.parametrize(
    ("test", "line", "words"),
    [
        (ROAD + "expect: {scores: [2, 0]}", 1, "expected scores [2, 0], but the rules give [0, 0]"),
        (ROAD + "at_end: {scores: [0, 0]}", 1, "but the rules give [2, 0]"),
        (ROAD + "at_end: {points: {fort: [2, 0]}}", 1, "expected points of fort [2, 0]"),
        (ROAD + "at_end: {winners: []}", 1, "expected winners [], but the rules give [1]"),
        (ROAD + "expect: {in_hand: {adventurer: [7, 7]}}", 1, "give [6, 7]"),
        (ROAD + "expect: {to_move: 1}", 1, "expected to_move 1, but the rules give 2"),
        (ROAD + "refused: U 2,0 r0", 1, "should be refused, but the rules allow it"),
        (ROAD + "pile: [U]\nrefused: U 2,0 r0", 2, "the pile has run out"),
        (ROAD + "refused: U 9,0 r0\nbecause: match", 2, "must touch another"),
        (ROAD + "expect: {scores: [0, 0, 0]}", 1, "3 numbers, but the test has 2 players"),
        (ROAD + "expect: {points: {raod: [0, 0]}}", 1, "Did you mean road?"),
        (ROAD + "expect: {in_hand: {knight: [0, 0]}}", 1, 'no piece "knight"'),
        (ROAD + "expect: {winners: [1]}", 1, "the game is not over"),
        (ROAD + "at_end: {to_move: 1}", 1, "nobody is to move"),
        (ROAD + "pile: [U, U]\nat_end: {scores: [2, 0]}", 2, "round 1 is not over"),
        (ROAD + "pile: [UU]\nat_end: {scores: [2, 0]}", 1, 'a tile "UU"'),
        (ROAD + "players: 9\nexpect: {to_move: 2}", 1, "2 to 5 players, not 9"),
        (ROAD + "set: [pieces.adventurer.cuont=1]\nexpect: {to_move: 2}", 1, "count"),
        (ROAD + "rounds: [{}]\nexpect: {to_move: 2}", 0, "both `rounds` and `moves`"),
        (ROAD + "expcet: {to_move: 2}", 1, "expect"),
        (ROAD + "expect: {}", -1, "expects nothing"),
        (ROAD + "because: match", -1, "no `refused`"),
        ("rounds: [{}, {}]\nexpect: {to_move: 1}", 0, "the test has 2 rounds"),
        ("moves: [U 1,0 r0]\nexpect: {to_move: 2}", 0, "the comma splits"),
        ("moves:\n- U 1,0 r0\n- U 0,-1 r0\nexpect: {to_move: 1}", 2, "sides must match"),
        ("moves:\n- E 0,-1 r2\n- C 0,1 r0\nexpect: {to_move: 1}", 2, "sides must match"),
        ("moves:\n- C 0,-1 r0\n- C 0,-2 r0\nexpect: {to_move: 1}", 2, "only 1 tile C"),
        ("refused: lay it", 0, "is not a move"),
        ("refused: UU 1,0 r0", 0, 'no tile "UU"'),
        ("refused: U 1,0 r0 raod", 0, "Did you mean road?"),
        ("refused: U 1,0", 0, "Write U 1,0 r0."),
        ("refused: U 1,0 r0 field", 0, "more than one field"),
    ],
)
def test_a_failure_gives_the_line_and_the_cause(test, line, words):
    (found,) = failures_of(test)
    assert words in str(found)
    assert (found.source.file, found.source.line) == ("x.tests.yaml", FIRST_LINE + line)


@pytest.mark.parametrize("draw", ["{hand: 1}", "{hand: 3}", "{market: 2}"])
def test_hands_and_markets_hold_the_tiles_of_the_moves(draw):
    test = f"""
        players: 3
        set: ["phases.build.draw={draw}"]
        moves: ["U 1,0 r0 road", "E 0,-1 r2 fort", "A 2,0 r1", "B 0,1 r0 dungeon", "A -1,0 r3"]
        expect: {{scores: [4, 4, 0]}}
        at_end: {{scores: [8, 4, 0]}}
    """
    assert failures_of(test) == []


def test_a_tile_that_fits_nowhere_is_refused_for_its_own_reason():
    assert failures_of('moves: ["E 0,-1 r2"]\nrefused: C 0,1 r0\nbecause: Must  Match') == []


def test_a_failure_shows_its_line_and_explains_the_score(tilekit, tmp_path):
    path = tmp_path / "fort.tests.yaml"
    path.write_text(text_of('moves: ["E 0,-1 r2 fort"]\nexpect: {scores: [5, 0]}'))
    ran = tilekit("test", path)
    assert ran.code == 1
    assert "Failed: The rule" in ran.out
    assert "7 |     expect: {scores: [5, 0]}" in ran.out
    assert "Seat 1's Knight: fort of 2 tiles and 0 flags, 2 × 2 + 2 × 0 = 4" in ran.out
    assert ran.out.endswith("1 of 1 test failed\n")


def test_tests_are_found_by_game_by_file_and_by_folder(tilekit, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert tilekit("test", "midgard").out.endswith("tests passed\n")
    # Beside a file of tests, a game of one's own wins over a shipped one of its name.
    write_village(tmp_path).rename("fjords.yaml")
    ran = tilekit("test")
    assert (ran.code, "has no rule tests" in ran.out) == (1, True)
    assert "is a tile set" in tilekit("test", "tiles.yaml").out
    Path("fjords.tests.yaml").write_text(text_of("refused: cap 5,5 r0").replace("ruleset", "#"))
    for words in ([], ["fjords.yaml"], ["fjords.tests.yaml"], ["."]):
        ran = tilekit("test", *words)
        assert (ran.code, ran.out.endswith("1 test passed\n")) == (0, True)


def test_a_missing_game_is_blamed_on_the_line_that_names_it():
    (found,) = failures_of("refused: draw", game="midgrad")
    assert (found.source.line, "Did you mean midgard?" in found.remedy) == (3, True)


TOWER = 'moves: ["B 0,1 r0 dungeon", "T02 0,2 r0"]\n'
PORTAL = 'moves: ["W 1,0 r0", "D08 2,0 r0"]\n'
HUNT = 'moves: ["D01 0,1 r0", "D16 1,0 r0"]\n'


@pytest.mark.parametrize(
    ("game", "test", "words"),
    [
        ("tower", TOWER + "refused: do add_floor 0,2", "the rules allow it"),
        ("tower", TOWER + "refused: U 1,0 r0", "the rules allow it"),
        ("tower", TOWER + "refused: pass", "the rules allow it"),
        ("tower", TOWER + "refused: do add_flor 0,2", "Did you mean add_floor?"),
        ("tower", TOWER + "refused: add_floor 0,2", "Write do add_floor 0,2."),
        ("tower", TOWER + "refused: do add_floor towr 0,2", "Did you mean tower?"),
        ("tower", TOWER + "refused: do add_floor 0;2", 'is called "0;2"'),
        ("tower", TOWER + "refused: do add_floor 0,2 tower", '"do add_floor tower 0,2"'),
        ("tower", TOWER + "refused: U 9,9 r0\nbecause: decide", "must touch another"),
        ("dragon", PORTAL + "refused: do portal road 1,0", "not how a choice is written"),
        ("dragon", PORTAL + "refused: do portal 1,0", "could mean"),
        ("dragon", HUNT + "refused: do hunt 0,0", 'no action "hunt"'),
        ("dragon", HUNT + "refused: U 2,0 r0", "has to decide on prey first"),
        ("dragon", HUNT + "at_end: {scores: [0, 0]}", "such as do prey 0,0"),
        ("dragon", "expect: {in_hand: {dragon: [1, 1]}}", "belongs to no seat"),
        ("tower", "expect: {counters: {floors: [9, 9]}}", "the rules give [10, 10]"),
        ("tower", "expect: {counters: {floor: [9, 9]}}", "Did you mean floors?"),
        ("tower", "expect: {counters: {height: [1]}}", "can't expect height"),
        ("king", "expect: {counters: {king: [0, 0]}}", "there is one king"),
        ("abbot", 'moves: ["U 1,0 r0", do recall]\nexpect: {to_move: 2}', "is not on offer"),
        (
            "tower",
            'moves: ["T02 0,1 r0", "do add_floor 0,0"]\nexpect: {to_move: 2}',
            "not among the choices of add_floor",
        ),
    ],
)
def test_a_failure_in_a_game_with_actions(game, test, words):
    (found,) = failures_of(test, f"midgard-{game}")
    assert words in str(found)


def test_where_every_turn_is_optional_only_at_end_declines_them_all(tmp_path):
    rules = """
        phases: {fair: {turn: [{one_of: [tip], optional: true}]}}
        rules: {tip: {if: my.score < 2, do: {score: 1}}}
        scoring: {bonus: {for: seats, at_end: 5}}
    """
    test = """
        moves: ["cap 1,0 r0", do tip]
        expect: {scores: [0, 1], to_move: 1}
        at_end: {scores: [10, 11]}
    """
    assert failures_of(test, write_village(tmp_path, rules, version=2)) == []


def test_a_refused_action_is_tried_for_the_first_seat_that_is_asked(tmp_path):
    rules = """
        phases: {fair: {turn: [{one_of: [tip, rest], optional: true}]}}
        rules: {tip: {if: my.slot == 1, do: {score: 1}}, rest: {do: {score: -1}}}
    """
    test = 'moves: ["cap 1,0 r0"]\nrefused: do tip\nbecause: my.slot is 2'
    assert failures_of(test, write_village(tmp_path, rules, version=2)) == []


def test_a_test_can_be_picked_by_name_and_traced(tilekit):
    ran = tilekit("test", "midgard-king", "--name", "EQUAL SIZE", "--trace")
    assert "+ crowning fires: feature is fort 0,0, feature.tiles is 2 and greatest" in ran.out
    assert "- crowning doesn't fire: feature.tiles is 2 and greatest_fort is 2\n" in ran.out
    assert (ran.code, ran.out.endswith("1 test passed\n")) == (0, True)
    assert tilekit("test", "midgard-king", "--name", "queen").code == 1


ROW = "players: 3\npile: [D30, D4, D17]\n"
KITES = 'moves: ["do place wind@S1 0,-1", "do place wind@S1 3,-1"'


@pytest.mark.parametrize(
    ("game", "test", "line", "words"),
    [
        ("crownland", ROW + "expect: {stacks: {next_row: [D30]}}", 2, "give [D4, D17, D30]"),
        ("crownland", ROW + "expect: {stacks: {next_row: [[D4], []]}}", 2, "is one next_row"),
        ("crownland", ROW + "expect: {stacks: {next_row: [[D4], D5]}}", 2, "mixes names"),
        ("crownland", ROW + "expect: {stacks: {nextrow: []}}", 2, "Did you mean next_row?"),
        ("crownland", ROW + "expect: {sizes: {pile: [1]}}", 2, "size of pile [1], but"),
        ("crownland", ROW + "expect: {choices: 4}", 2, "choices 4, but the rules give 3"),
        ("crownland", ROW + "expect: {out: [1]}", 2, "out [1], but the rules give []"),
        ("crownland", ROW + "draws: [queen]\nexpect: {out: []}", 2, 'draw 1 is "queen"'),
        ("crownland", ROW + "cards: [ace]\nexpect: {out: []}", 2, 'a card "ace"'),
        ("windpaths", "expect: {stacks: {hand: [T1]}}", 0, "1 list, but the test has 2 players"),
        ("windpaths", KITES + ', "T4 0,0 r0", "T9 3,0 r0"]\nat_end: {out: []}', 0, "a `pile`"),
    ],
)
def test_a_failure_about_stacks_or_chance_says_where_and_why(game, test, line, words):
    (found,) = failures_of(test, game)
    assert found.source.line == FIRST_LINE + line
    assert words in f"{found.message} {found.remedy}"


@pytest.mark.parametrize(
    ("game", "moves"),
    [
        ("windpaths", KITES + ', "T4 0,0 r0", "T9 3,0 r0"]'),
        ("crownland", "moves: [do place D48, do place D1, do place D7, do place tile D3]"),
        ("foxwood", 'moves: ["S4 0,0 r0", "S2 0,0 r0", do take_pair slot 3, "H9 -1,0 r0"]'),
    ],
)
def test_with_no_pile_the_tiles_of_the_moves_come_up_however_they_are_dealt(game, moves):
    assert failures_of(moves + "\nexpect: {out: []}", game) == []


def test_cards_and_dice_come_up_as_the_test_says(tmp_path):
    rules = """
    cards: {jobs: {sweep: {}, mow: {}, rake: {}}}
    stacks: {held: {each: seat, holds: cards}}
    dice: {luck: {}}
    rules:
      gift: {after: lay, do: [{draw: 1, from: jobs, to: my.held}, {roll: luck}, {score: luck}]}
    """
    test = """
    cards: [rake, sweep]
    draws: [6, 1]
    moves: ["cap 1,0 r0", "cap -1,0 r0"]
    expect: {scores: [6, 1], stacks: {held: [[rake], [sweep]], jobs: [mow]}}
    """
    assert failures_of(test, write_village(tmp_path, dedent(rules), version=2)) == []


def test_at_once_sees_the_middle_of_a_turn():
    test = "moves: ['T02 0,1 r0']\nat_once: {to_move: %d}\nexpect: {to_move: 2}"
    assert failures_of(test % 1, "midgard-tower") == []
    (failure,) = failures_of(test % 2, "midgard-tower")
    assert failure.message == "expected to_move 2, but the rules give 1"


def test_the_count_that_is_advised_for_a_short_pile_is_enough():
    moves = ", ".join(f"'U {x},0 r0'" for x in range(1, 11))
    test = f"moves: [{moves}]\nexpect: {{scores: [0, 0]}}"
    (failure,) = failures_of(test)
    assert "`set: [tiles.U.count=10]`" in failure.remedy
    assert failures_of(f"{test}\nset: [tiles.U.count=10]") == []


def test_a_tile_that_has_left_the_board_may_be_laid_again(tmp_path):
    again = "{after: lay, if: tile is cap, do: [{remove: tile, to: pile}]}"
    rules = f"{{tiles: {{cap: {{count: 1}}}}, rules: {{again: {again}}}}}"
    game = write_village(tmp_path, rules, version=2)
    test = "moves: ['cap 1,0 r0', 'cap 1,0 r0']\nat_once: {to_move: 1}"
    (failure,) = failures_of(test, game)
    assert "give the test a `pile`" in failure.remedy
    assert failures_of(f"{test}\npile: [cap]", game) == []


def test_a_trace_tells_why_the_refused_move_was_refused(tilekit, tmp_path):
    path = tmp_path / "x.tests.yaml"
    path.write_text(text_of("refused: U 5,5 r0"), encoding="utf-8")
    assert "U 5,5 r0 is refused: U can't be laid at 5,5" in tilekit("test", path, "--trace").out
