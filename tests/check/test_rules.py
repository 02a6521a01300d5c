"""The check of games that have rules of their own."""

import json
import shlex

import pytest

from tests.check.helpers import ISLAND, QUICK, said, village, write_village
from tests.generate_rules import language_game
from tests.helpers import shipped
from tilekit.check.effort import USUAL, Effort
from tilekit.check.playing.coverage import Coverage
from tilekit.check.playing.idle import idle_rules
from tilekit.check.playing.playthrough import play_through
from tilekit.check.proofs.lints import lint
from tilekit.check.report import check_loaded
from tilekit.check.summary import details

ADD_ONS = ("builders", "abbot", "king", "dragon", "tower")


def faults(game, effort=QUICK):
    return [f for f in check_loaded(game, effort).findings if f.severity != "note"]


@pytest.mark.parametrize(
    ("rule", "what", "why"),
    [
        ("after: lay, if: players > 3, do: extra_turn", "rule odd never fires", "players is"),
        ("after: place, do: extra_turn", "rule odd never fires", "`after: place` never came"),
        (
            "instead_of: claim, if: my.score < 0, do: extra_turn",
            "action odd is never on offer",
            "my.score is",
        ),
        (
            "before: turn, optional: true, do: {choose: x, from: seats, where: x.score < 0}",
            "action odd is never on offer",
            "each time it has nothing to choose from",
        ),
        ("forbids: claim, if: feature.tiles > 2", "rule odd never forbids", "held for no claim"),
    ],
)
def test_an_idle_rule_is_a_warning_that_says_why_and_how_many_games(rule, what, why):
    game = village(f"rules: {{odd: {{{rule}}}}}")
    (found,) = faults(game)
    assert (found.severity, found.source) == ("warning", game.rules["odd"].source)
    assert what in found.message
    assert why in found.message
    assert " random games and " in found.message
    assert faults(village(f"rules: {{odd: {{may_be_idle: true, {rule}}}}}")) == []


def test_a_rule_that_waits_on_an_idle_one_gets_no_warning_of_its_own():
    rules = "rules: {a: {after: lay, if: players > 3, do: b}, b: {do: {score: 1}}}"
    (warning,) = said(village(rules), "warning")
    assert warning.startswith("the rule a never fires")


def test_a_rule_that_is_named_and_never_reached():
    rules = "rules: {a: {after: lay, do: {if: players > 3, do: b}}, b: {do: extra_turn}}"
    (warning,) = said(village(rules), "warning")
    assert warning.startswith("the rule b never fires")
    assert warning.endswith("the step that names it never came")


def test_a_score_step_that_never_pays():
    (warning,) = said(village("rules: {tip: {after: lay, do: {score: players > 3}}}"), "warning")
    assert warning.startswith("the scoring row tip never pays")


@pytest.mark.parametrize(
    "rule",
    [
        "after: finish, if: feature is fort and feature.tiles >= 12",
        "after: finish, if: feature is dungeon",
        "after: lay, if: tile.around == 8",
    ],
)
def test_a_rule_that_random_games_miss_is_found_by_steering(rule):
    rules = shipped("midgard", f"rules.rare={{{rule}, do: extra_turn}}")
    played = play_through(rules, Effort(0.01))
    played.coverage = Coverage(rules)
    assert list(idle_rules(played, USUAL)) == []
    assert played.coverage.worked == {"rare"}


@pytest.mark.parametrize("add_ons", [*ADD_ONS, ",".join(ADD_ONS)])
def test_the_add_ons_get_no_warning(add_ons):
    assert faults(shipped("midgard", f"with=[{add_ons}]"), Effort(0.25)) == []


def test_a_rule_that_never_stops_is_an_error_at_its_line(tilekit, tmp_path):
    rules = "rules: {spin: {after: finish, do: {while: players, do: settle}}}"
    path = write_village(tmp_path, rules, version=2)
    ran = tilekit("check", path, "--json")
    (found,) = json.loads(ran.out)["findings"]
    assert (ran.code, found["severity"]) == (1, "error")
    assert found["message"].startswith("the rule spin never stops")
    assert path.read_text().splitlines()[found["line"] - 1].strip() == "spin:"
    again = tilekit(*shlex.split(found["remedy"].partition("To see it: tilekit ")[2]))
    assert (again.code, "the rule spin never stops" in again.err) == (1, True)


@pytest.mark.parametrize(
    ("rules", "messages"),
    [
        ("rules: {a: {do: b}, b: {do: extra_turn}}", ["the rule a never runs"]),
        ("words: {feature.big: tiles > 5}", ["no formula uses the word feature.big"]),
        ("{words: {few: 2}, pieces: {scout: {count: few}}}", []),
        ("{params: {few: 2}, pieces: {scout: {count: few}}}", []),
        ("counters: {coins: {}}", ["no formula reads the counter coins"]),
        ("{counters: {c: {}}, scoring: {r: {laid: c}}}", ["no step changes the counter c"]),
        ("{counters: {c: {start: players}}, scoring: {r: {laid: c}}}", []),
        ("stacks: {bag: {}}", ["no rule uses the stack bag"]),
        (
            "{stacks: {bag: {}}, scoring: {r: {laid: count(bag)}}}",
            ["no step puts anything in the stack bag"],
        ),
        ("pieces: {ghost: {each: table, count: 1}}", ["no phase or rule uses the piece ghost"]),
    ],
)
def test_what_nothing_uses(rules, messages):
    found = lint(village(rules))
    assert [finding.message.partition(":")[0] for finding in found] == messages
    assert all(finding.source.line > 1 for finding in found)


def test_a_piece_that_steps_might_move_is_looked_for_in_play():
    rules = """
        pieces: {hut: {count: 1}, ghost: {each: table, count: 1}}
        phases: {build: {claim: {pieces: [scout]}}}
        rules: {build: {after: lay, do: {place: my.pieces(home), onto: tile.segments}}}
    """
    (warning,) = said(village(rules), "warning")
    assert warning.startswith("no rule names the piece ghost, and none was moved in ")


def test_a_row_is_not_proved_unpaid_where_a_step_puts_a_piece_there():
    rules = """
        phases: {build: {claim: {features: [lane, town]}}}
        scoring: {farm: {feature: grass, at_end: 1}}
    """
    sow = "    rules: {sow: {after: lay, do: {place: my.pieces(home), onto: tile.segments}}}"
    assert "no piece can be put on a grass" in said(village(rules), "warning")[0]
    assert said(village(rules + sow), "warning") == []


def test_a_row_of_0_is_not_proved_unpaid_where_a_step_pays_it():
    rules = "{scoring: {tip: {laid: 0}}, rules: {tip: {after: lay, do: {score: 1}}}}"
    assert said(village(rules), "warning") == []


def test_an_early_tile_is_not_proved_unlayable_where_a_rule_holds_it_back():
    shore = "shore: {group: late, edges: [sea, grass, grass, grass], segments: [sea: [N]]}"
    tiles = ISLAND.replace("tiles: {isle: {", f"tiles: {{{shore}, isle: {{group: early, ")
    rules = "pile: [early]\nrules: {wait: {before: turn, do: {move: pile(%s), to: pile}}}"
    assert said(village("pile: [early]", tiles), "error")
    assert faults(village(rules % "early", tiles), Effort(0.1)) == []
    (found,) = faults(village(rules % "late", tiles))
    assert (found.severity, found.message[:33]) == ("warning", "tile isle was laid in none of the")
    assert "not proved" in found.remedy


def test_a_tile_that_a_rule_always_forbids():
    (warning,) = said(village("rules: {no: {forbids: lay, if: tile is lawn}}"), "warning")
    assert warning.startswith("tile lawn was laid in none of the ")


def test_a_game_of_its_own_decisions_needs_no_pile():
    rules = """
        tiles: {cap: {count: 0}, end: {count: 0}, lawn: {count: 1}}
    """
    vote = "    phases: {vote: {laps: 1, turn: [{choose: friend, from: %s}]}}"
    assert "the game can't start" in said(village(rules), "error")[0]
    assert said(village(rules + vote % "seats"), "error") == []
    stuck = said(village(rules + vote % "board.pieces"), "warning")
    assert any(message.startswith("nobody had a move in any of") for message in stuck)


def test_a_witness_may_end_with_the_phase():
    report = check_loaded(village("phases: {build: {laps: 2}}"), QUICK)
    assert (report.witness.shows, report.witness.game.moves_played) == ("ended_by_rule", 4)


EVEN_TURNS = "rules: {even_turns: {after: lap, if: pile < players, do: {move: pile, to: box}}}"


def test_tiles_that_a_rule_boxes_on_purpose_are_not_discards():
    """Of the pile's 9 tiles, which all fit, 2 players lay 8."""
    rules = "players: {max: 2}\nphases: {build: {must_match: []}}\n"
    report = check_loaded(village(rules + EVEN_TURNS), QUICK)
    played = report.played
    assert (played.dealt.total(), played.most_unlaid) == (8 * played.games.total(), 0)
    assert str(report.witness) == "a game in which every tile in play is laid"


def test_a_tile_that_fits_nowhere_is_a_discard_beside_such_a_rule():
    played = play_through(village(EVEN_TURNS, ISLAND), QUICK)
    assert played.rates(played.discarded)["isle"] == 1


def test_tiles_with_no_room_on_the_board_are_left_over():
    rules = "board: {x: [0, 1], y: [0, 1]}\nphases: {build: {must_match: []}}"
    played = play_through(village(rules), QUICK)
    assert (played.discarded.total(), played.left_over.total()) == (0, 6 * played.games.total())


def test_a_missing_witness_is_no_news_where_discarding_is_the_game():
    turn = "[{lay: first(pile)}, {move: first(pile), to: box}]"
    game = village(f"phases: {{build: {{claim: null, turn: {turn}}}}}\npieces: null\nscoring: null")
    assert faults(game, Effort(0.1)) == []
    assert not any("witness" in note for note in said(game, "note"))


def test_a_turn_that_keeps_tiles_from_the_board_gets_a_note_in_place_of_a_witness():
    turn = "[{lay: first(pile)}, {draw: 1, to: kept}]"
    phases = f"phases: {{build: {{claim: null, turn: {turn}}}}}"
    game = village(f"{phases}\nstacks: {{kept: {{}}}}\npieces: null\nscoring: null")
    assert any("own rules say which tiles are laid" in note for note in said(game, "note"))


def test_a_fault_of_some_player_counts_says_which():
    game = village("tiles: {end: {count: 1 if players == 2 else 4}}")
    assert [finding.message.partition(":")[0] for finding in lint(game)] == [
        'with 2 players, the edge "lane" has no mate',
        "with 2 players, no lane can ever be finished",
    ]
    game = village("tiles: {isle: {count: 2 * (players == 3)}}", ISLAND)
    (error,) = said(game, "error")
    assert error.startswith("with 3 players, tile isle can never be laid")
    report = check_loaded(game, QUICK)
    assert report.played.rates(report.played.discarded)["isle"] == 1
    assert "10 for 2 and 12 for 3 players" in " ".join(details(report, 100))


@pytest.mark.parametrize("seed", range(8))
def test_the_engine_keeps_the_invariants_in_games_with_rules(seed):
    assert play_through(language_game(seed), Effort(0.01)).games.total()


def test_what_is_left_of_a_side_pile_is_not_unlaid():
    rules = """
    stacks: {spare: {}}
    setup: ["lawn 0,0 r0", {move: pile(cap), to: spare}]
    rules: {bonus: {after: turn, if: not pile and spare == 4, do: {lay: spare}}}
    """
    report = check_loaded(village(rules), Effort(0.03))
    assert (report.played.left_over, report.witness.shows) == ({}, "all_laid")
    assert report.played.in_reserve == {"cap": 3 * report.played.games.total()}


def test_nothing_is_said_of_sides_or_holes_where_tiles_rotate():
    report = check_loaded(village("rules: {spin: {after: lay, do: {rotate: tile}}}"), Effort(0.03))
    assert report.ok
    assert "clashed" not in " ".join(details(report, 100))
    assert not report.played.holes.commonest()
