import json

import pytest

MOVES = ["E 0,-1 r2 fort", "V 1,0 r0"]


def record(moves=MOVES, pile=("E", "V"), **keys):
    rounds = [{"pile": list(pile), "moves": moves}]
    return {"format": 1, "ruleset": "midgard", "players": 2, "rounds": rounds, **keys}


@pytest.fixture
def replay(tilekit, tmp_path):
    def run(*records, flags=("--json",)):
        path = tmp_path / "games.jsonl"
        path.write_text("".join(f"{json.dumps(each)}\n" for each in records))
        return tilekit("replay", path, *flags)

    return run


def test_the_result_has_every_key_that_a_record_may_expect(replay):
    ran = replay(record(expect={"scores": [4, 0]}))
    assert (ran.code, ran.err) == (0, "")
    assert json.loads(ran.out) == {
        "finished": True,
        "scores": [4, 0],
        "winners": [1],
        "points": {"road": [0, 0], "fort": [4, 0], "dungeon": [0, 0], "field": [0, 0]},
        "placements": [4, 12],
        "claims": [2, 3],
        "running": [[4, 0], [4, 0]],
        "ok": True,
        "errors": [],
    }


def test_a_game_whose_moves_end_first_is_unfinished(replay):
    result = json.loads(replay(record(MOVES[:1])).out)
    assert (result["finished"], result["scores"], result["winners"]) == (False, [4, 0], [])


def test_a_failed_expectation_names_its_line_and_the_rest_still_replay(replay):
    ran = replay(record(), record(expect={"running": [[4, 0], [4, 1]]}), record())
    assert ran.code == 1
    assert [json.loads(line)["ok"] for line in ran.out.splitlines()] == [True, False, True]
    assert "games.jsonl:2:1: error: expected running [4, 1] at move 2" in ran.err


@pytest.mark.parametrize(
    ("faulty", "cause"),
    [
        (record([MOVES[0], "V 1,0 r2"]), "move 2 (V 1,0 r2): V can't be laid at 1,0 r2: sides"),
        (record([*MOVES, "U 5,5 r0"]), "move 3 (U 5,5 r0): the game is over"),
        (record(pile=["E", "Z"]), 'the pile has a tile "Z"'),
        (record(players=6), "2 to 5 players"),
        (record(ruleset="migdard"), "midgard"),
        (record(rounds=record()["rounds"] * 2), "the record has 2 rounds"),
    ],
)
def test_a_record_that_cannot_be_played_says_why(replay, faulty, cause):
    ran = replay(faulty)
    assert ran.code == 1
    assert "games.jsonl:1:1: error:" in ran.err
    assert cause in ran.err


def test_changed_rules_get_a_warning_and_the_replay_goes_on(replay):
    ran = replay(record(fingerprint="0123456789abcdef"))
    assert (ran.code, json.loads(ran.out)["scores"]) == (0, [4, 0])
    assert "warning: the rules of midgard have changed" in ran.err


def test_a_move_that_changed_rules_refuse_gets_that_warning_too(replay):
    ran = replay(record(["E 0,-1 r0"], fingerprint="0123456789abcdef"))
    assert ran.code == 1
    assert "warning: the rules of midgard have changed" in ran.err


def test_a_rulesets_path_starts_from_the_record(replay, tmp_path):
    rules = "format: 1\nkind: ruleset\nextends: midgard\nscoring: {fort: {finished: 7}}\n"
    (tmp_path / "mine.yaml").write_text(rules)
    assert json.loads(replay(record(ruleset="mine.yaml")).out)["scores"] == [7, 0]


def test_one_record_is_told_in_full_under_any_settings(replay):
    ran = replay(record(), flags=("--set", "scoring.fort.finished=3*tiles"))
    assert "Seat 1's Knight: fort of 2 tiles, 3 × 2 = 6" in ran.out


def test_a_trace_gives_the_values_that_decided_each_rule(replay):
    king = record(ruleset="midgard-king")
    assert "- robbery doesn't fire: feature is fort 0,0\n" in replay(king, flags=["--trace"]).out
    result = json.loads(replay(king, flags=["--json", "--rule", "robbery"]).out)
    assert result.pop("trace") == [
        {
            "move": 1,
            "rule": "robbery",
            "seat": 1,
            "outcome": "doesn't fire",
            "reason": "feature is fort 0,0",
        }
    ]
    assert result == json.loads(replay(king).out)
