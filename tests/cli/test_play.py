import io
import json
import re
from contextlib import contextmanager
from random import Random
from unittest.mock import Mock

import pytest
from PIL import Image

from tests.generate_rules import language_game
from tests.helpers import midgard_with, play, shipped
from tests.sim.helpers import record_of
from tilekit.cli.board_text import Lettering, lettering_of
from tilekit.cli.human import ask_move
from tilekit.cli.table_text import show_other_boards, show_table
from tilekit.engine.events import in_brief
from tilekit.engine.game import Game
from tilekit.files.records import read_records
from tilekit.model.findings import TilekitError
from tilekit.model.record import Luck
from tilekit.sim.bots import Bot, Learning
from tilekit.sim.learning import valuations
from tilekit.sim.simulator import Simulator

WITH_BOARDS_OR_CARDS = "crownland", "windpaths", "foxwood", "allotment", "night-mail", "saltmarsh"


def test_a_game_is_told_move_by_move_and_a_seed_repeats_it(tilekit):
    ran = tilekit("play", "midgard", "--seed", 1, "--players", 3)
    assert ran.code == 0
    assert len(re.findall(r"^Seat \d lays", ran.out, re.M)) + ran.out.count("discards") == 71
    assert re.search(r"Seat \d's Knight: .*fort of \d+ tiles?", ran.out)
    assert tilekit("play", "midgard", "--seed", 1, "--players", 3).out == ran.out
    assert tilekit("play", "midgard", "--seed", 1, "--players", 3, "--game", 1).out != ran.out


def test_a_record_keeps_what_is_needed_to_play_the_game_again(tilekit, tmp_path):
    path = tmp_path / "día uno.jsonl"
    tilekit("play", "fjords", "--seed", 7, "--set", "rounds.count=2", "--record", path)
    record = json.loads(path.read_text())
    assert (record["seed"], record["bots"], record["set"]) == (
        7,
        ["random"] * 2,
        ["rounds.count=2"],
    )
    assert len(record["rounds"]) == 2
    assert json.loads(tilekit("replay", path, "--json").out)["ok"]


def test_a_picture_of_the_board_is_written(tilekit, tmp_path):
    assert tilekit("play", "fjords", "--seed", 1, "--picture", tmp_path / "b.png").code == 0
    assert len(Image.open(tmp_path / "b.png").convert("RGB").getcolors(2**24)) > 100


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--players 6", "2 to 5 players"),
        ("--bots gredy", "greedy"),
        ("--bots random,random --players 3", "2 bots can't fill 3 seats"),
        ("--learn lots", "not an amount of learning"),
        ("--picture board.gif", ".png"),
        ("--record mine.yaml", "a record isn't YAML"),
        (f"--game {2**64}", str(2**53 - 1)),
    ],
)
def test_wrong_usage_exits_2_before_any_move(tilekit, words, cause):
    ran = tilekit("play", "midgard", *words.split())
    assert (ran.code, ran.out) == (2, "")
    assert cause in ran.err


def test_the_bots_learn_as_much_as_is_asked_before_the_game(tilekit, tmp_path, monkeypatch):
    path, shown = tmp_path / "game.jsonl", []

    @contextmanager
    def bar(label, _):
        yield lambda done: shown.append((label, done))

    monkeypatch.setattr("tilekit.cli.play.progress", bar)
    monkeypatch.setattr(valuations, "work_left", lambda *_: 1)
    tilekit("play", "midgard", "--seed", 1)
    assert shown == []
    tilekit("play", "midgard", "--bots", "greedy", "--learn", 0.02, "--seed", 1, "--record", path)
    assert shown[-1] == ("Learning", 1)
    simulator = Simulator(shipped("midgard"), 2, [Bot("greedy", learning=Learning(0.02))], 1)
    assert read_records(path)[0].rounds == record_of(simulator, 0).rounds


def test_a_person_plays_by_number_or_notation_and_may_leave(tilekit, tmp_path, monkeypatch):
    only_u = [f"tiles.{name}.count=0" for name in "ABCEFGHIJKLMNOPQRSTVWX"] + ["tiles.D.count=1"]
    typed = ["U 5,5 r0", "what", "99", "U 1,0 r0", "road", "1", "", "quit"]
    monkeypatch.setattr("sys.stdin", io.StringIO("\n".join(typed)))
    settings = [word for setting in only_u for word in ("--set", setting)]
    ran = tilekit("play", "midgard", "--bots", "human", "--record", tmp_path / "r", *settings)
    assert ran.code == 0
    for answer in ("must touch another", '"what" is not a move', "Choose from 1 to 3"):
        assert answer in ran.out
    moves = json.loads((tmp_path / "r").read_text())["rounds"][0]["moves"]
    assert moves == ["U 1,0 r0 road", "U 0,1 r0"]


@pytest.mark.parametrize("option", ["--record", "--picture"])
@pytest.mark.parametrize("place", ["file/game.svg", "folder.svg"])
def test_a_place_that_cannot_be_written_is_refused_before_any_move(
    tilekit, tmp_path, option, place
):
    (tmp_path / "file").touch()
    (tmp_path / "folder.svg").mkdir()
    ran = tilekit("play", "midgard", option, tmp_path / place)
    assert (ran.code, ran.out) == (1, "")
    assert "can't be written" in ran.err


def test_a_save_that_fails_does_not_end_a_persons_game(tilekit, tmp_path, monkeypatch):
    full_once = Mock(side_effect=[TilekitError("the disk is full"), None, None])
    monkeypatch.setattr("tilekit.files.records.write_records", full_once)
    monkeypatch.setattr("sys.stdin", io.StringIO("1\n\nquit\n"))
    ran = tilekit("play", "midgard", "--bots", "human", "--record", tmp_path / "game.jsonl")
    assert (ran.code, ran.err) == (0, "warning: the disk is full\n")
    _, (saved,) = full_once.call_args.args
    assert len(saved.rounds[0].moves) == 1


def test_bytes_that_are_no_text_are_just_no_move(tilekit, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"\xff\n"), "utf-8"))
    assert "is not a move" in tilekit("play", "midgard", "--bots", "human").out


def test_the_board_in_letters():
    game = play("midgard", "A 1,0 r1 dungeon")
    assert Lettering(game.rules).board(game.position, [(0, 1)]).splitlines() == [
        " +fff+   +...+",
        " r   r   r1d .",
        " +...+   +...+",
        "",
        "  0,1",
    ]


def test_a_hex_in_letters_shows_each_corner():
    rules = shipped("fjords")
    start = rules.tileset.tiles["start1"]
    assert Lettering(rules).cell(start) == ["/mm.ss\\", "m     s", "\\mm.../"]


def test_a_person_takes_actions_and_passes(tilekit, tmp_path, monkeypatch):
    others = [*"ABCEFGHIJKLMNOPQRSTUVWX", *(f"T{n:02}" for n in range(1, 18) if n != 2)]
    counts = [*(f"{name}.count=0" for name in others), "D.count=1", "T02.count=3"]
    typed = ["T02 0,1 r0 field", "T02 0,2 r0", "do guard", "do add_floor 0,1", "1", "1", "pass"]
    monkeypatch.setattr("sys.stdin", io.StringIO("\n".join(typed)))
    words = [f"--set=tiles.{count}" for count in counts]
    ran = tilekit("play", "midgard-tower", "--bots", "human", "--record", tmp_path / "r", *words)
    for shown in ("a floor to an open tower.", "guard is not on offer", "Floors: 10 : 9."):
        assert shown in ran.out
    assert json.loads((tmp_path / "r").read_text())["rounds"][0]["moves"][2:5] == [
        "do add_floor tower 0,1",
        "do victim seat 1's adventurer on field 0,1",
        "do ransom seat 1's adventurer in seat 2's prison",
    ]


def test_a_pass_says_what_was_declined(tilekit, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("1\n\npass\n"))
    rule = "--set=rules.say_grace={after: lay, optional: true, do: {score: 1}}"
    ran = tilekit("play", "midgard", "--bots", "human", "--seed", 1, rule)
    assert "Seat 1 passes (declined: say grace)" in ran.out


@pytest.mark.parametrize("seed", range(4))
def test_a_person_can_take_the_first_choice_of_any_decision(monkeypatch, capsys, seed):
    monkeypatch.setattr("builtins.input", lambda _: "1")
    game = Game(language_game(seed), seed=seed)
    while not game.over and game.moves_played < 60:
        first = game.legal_moves()[0]
        move = ask_move(game)
        assert f"[1] {first}" in capsys.readouterr().out
        assert str(move).startswith(str(first))
        game.play(move)


def test_the_board_shows_neutral_pieces_and_its_axes():
    moves = "U 1,0 r0 road", "D01 0,1 r0", "U 2,0 r0", "do call_fairy"
    game = play("midgard-dragon", *moves, then=["U"])
    letters = Lettering(game.rules)
    assert letters.board(game.position, [], axes=True).strip("\n").splitlines() == [
        "          x=0     x=1     x=2",
        "         +fff+   +...+   +...+",
        "    y=0  r   r   r1rFr   r   r",
        "         +...+   +...+   +...+",
        "         +...+",
        "    y=1  . D .",
        "         +...+",
    ]
    assert letters.legend.endswith("; D dragon; F fairy)")


def test_a_trace_adds_to_the_same_game(tilekit):
    words = "play", "midgard-king", "--seed", 3
    plain, traced, one = (
        tilekit(*words, *more).out for more in ([], ["--trace"], ["--rule=robbery"])
    )
    trace = re.compile(r"^(Rule |    [-+] ).*\n", re.M)
    assert trace.sub("", traced) == trace.sub("", one) == plain
    assert "Rule crowning: after finish, if feature is fort and" in traced
    assert ("+ robbery fires" in one, "crowning" in one) == (True, False)
    ran = tilekit(*words, "--rule", "robery")
    assert (ran.code, "Did you mean robbery?" in ran.err) == (2, True)


def shown_to_the_mover(game, capsys):
    show_table(game)
    show_other_boards(game)
    return capsys.readouterr().out


@pytest.mark.parametrize("name", WITH_BOARDS_OR_CARDS)
def test_the_table_shows_nothing_that_the_seat_has_not_seen(name, capsys):
    game, chance = Game(shipped(name), 3, seed=5), Random(5)
    while not game.over and game.moves_played < 30:
        if game.moves_played % 5 == 0:
            redealt = game.as_seen_by(game.seat)
            assert shown_to_the_mover(game, capsys) == shown_to_the_mover(redealt, capsys)
        game.play(chance.choice(game.legal_moves()))


def test_a_person_reads_their_own_cards_and_only_counts_the_others(capsys):
    luck = Luck(cards=("ashby_brigg", "colne_dent", "dent_frome", "brigg_frome"))
    shown = shown_to_the_mover(Game(shipped("night-mail"), seed=1, luck=[luck]), capsys)
    assert "ashby_brigg – Ashby to Brigg: Score" in shown
    assert "Seat 2's wallet: 2 cards, face down." in shown
    assert "dent_frome" not in shown
    assert "ashby 3,-3" in shown


def test_a_person_sees_their_own_board_and_asks_for_the_others(tilekit, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("1\nboards\nquit\n"))
    before, _, after = tilekit("play", "allotment", "--bots", "human,random").out.rpartition("Your")
    assert "(slot 3)" in before
    assert "Seat 2's board" not in before
    assert "Seat 2's board" in after


def test_a_large_tile_in_letters_marks_the_cell_that_a_move_names():
    rules = shipped("crownland")
    wheat_with_a_crown_and_forest = rules.tileset.tiles["D19"]
    assert lettering_of(rules).whole(wheat_with_a_crown_and_forest.turned(2)) == [
        " +fff+  *+www+",
        " f   f   w c w",
        " +fff+   +www+",
    ]


def test_where_all_sides_are_alike_each_path_has_a_letter():
    rules = shipped("windpaths")
    straight_across = rules.tileset.tiles["T4"]
    assert lettering_of(rules).whole(straight_across) == [" +a b+", " c   c", " d   d", " +a b+"]


@pytest.mark.parametrize("name", WITH_BOARDS_OR_CARDS)
def test_a_record_replays_exactly_without_its_seed(name, tilekit, tmp_path):
    path = tmp_path / "game.jsonl"
    played = tilekit("play", name, "--seed", 2, "--record", path).out
    record = json.loads(path.read_text())
    path.write_text(json.dumps({k: v for k, v in record.items() if k not in ("seed", "game")}))
    replayed = tilekit("replay", path)
    assert replayed.code == 0
    assert played.partition("\n")[2] in replayed.out


def test_like_pieces_that_go_together_are_told_once():
    game = Game(shipped("foxwood"), seed=1)
    while game.decision == "lay":
        game.play(game.legal_moves()[0])
    told = [str(event) for event in in_brief(game.events)]
    assert told.count("20 bears go to the bag") == 1


def test_a_counter_holds_nothing_once_its_tile_has_left_the_board(capsys):
    steps = "[{set: mark, to: first(tile.segments)}, {set: mark.loot, to: 2}, {remove: tile}]"
    rules = shipped(
        "midgard",
        "counters={mark: {holds: segment}, loot: {each: segment}}",
        f"rules.flood={{after: turn, do: {steps}}}",
    )
    game = Game(rules, piles=[["U", "U"]])
    game.play("U 1,0 r0")
    shown = shown_to_the_mover(game, capsys)
    assert "Mark: nothing." in shown
    assert "Loot" not in shown


def test_the_table_leaves_out_a_counter_that_is_not_shown(capsys):
    show_table(Game(midgard_with("counters: {tide: {}, scratch: {shown: false}}"), 2, seed=1))
    shown = capsys.readouterr().out
    assert "Tide: 0." in shown and "Scratch" not in shown
