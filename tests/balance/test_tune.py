import pytest

from tests.balance.helpers import FEW_TILES, QUICK, as_json, flags, gap_game
from tests.helpers import shipped
from tilekit.balance.tune import tuning
from tilekit.balance.tune.goals import parse_goal, parse_varied
from tilekit.balance.variants import matches as variants
from tilekit.files.load import load_ruleset
from tilekit.model.ruleset import Target

NO_STALLS = "--goal", "stall_rate<10", "--games", 40, "--bots", "random"
MINE = "format: 1\nkind: ruleset\nextends: midgard\nstart_points: [12, 0]\n"


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_it_finds_the_points_that_level_the_seats_and_leaves_the_file_alone(tilekit, tmp_path):
    game = tmp_path / "my game.yaml"
    game.write_text(MINE)
    words = "--vary", "start_points.2=0..24:6", "--goal", "seat_advantage<8", "--games", 500
    result = as_json(tilekit("tune", game, *QUICK, *words, "-o", "new/fair.yaml", "--json"))
    assert result["best"] == {"start_points.2": 12}
    assert [result[side][0]["verdict"] for side in ("unchanged", "confirmed")] == ["missed", "met"]
    assert load_ruleset("new/fair.yaml").start_points == (12, 12)
    assert "extends: ../my game.yaml" in (tmp_path / "new/fair.yaml").read_text()
    assert game.read_text() == MINE
    games = [candidate["games"] for candidate in result["candidates"]]
    assert games[0] == 500 > games[-1]
    assert tilekit("tune", game, *words, "-o", game).code == 2


def test_a_large_search_sets_a_teams_target_and_confirms_it_on_fresh_piles(tilekit):
    target = "winner.team=base + each * players", "params={base: 1, each: 1}"
    game = "midgard-wardens", "--players", 3, "--bots", "random", *flags(*FEW_TILES, *target)
    varied = "--vary", "params.base=-100..300", "--vary", "params.each=-20..20"
    result = as_json(tilekit("tune", *game, *varied, "--games", 200, "--json"))
    confirmed = [judged["value"] for judged in result["confirmed"]]
    assert confirmed == pytest.approx([0.5], abs=0.12)
    assert len(result["candidates"]) < 80
    assert result["fresh_seed"] != result["seed"]
    again = (
        "--bots",
        "random",
        "--players",
        3,
        "--games",
        200,
        "--seed",
        result["fresh_seed"],
        "--json",
    )
    runs = as_json(tilekit("balance", result["file"], *again))["runs"]
    assert [run["team_win_rate"] for run in runs] == confirmed


def test_it_searches_new_tiles(tilekit, tmp_path):
    result = as_json(tilekit("tune", gap_game(tmp_path), "--new-tiles", *NO_STALLS, "--json"))
    assert result["best"]["tiles.new1.count"] > 0
    assert [result[side][0]["value"] for side in ("unchanged", "confirmed")] == [1, 0]
    assert load_ruleset(result["file"]).tileset.tiles["new1"].count > 0


@pytest.mark.parametrize(
    ("key", "adapts"), [("scoring.dungeon.finished", 1), ("start_points.2", 0)]
)
def test_bots_adapt_more_as_they_survive_and_the_unchanged_games_as_much(
    tilekit, monkeypatch, key, adapts
):
    taught = []

    def matches_under(rules, matches, adapting):
        taught.append((rules is matches[0].rules, adapting))
        return variants.matches_under(rules, matches, adapting)

    monkeypatch.setattr(tuning, "matches_under", matches_under)
    words = "--vary", f"{key}=1,2", "--goal", "tie_rate<1", "--games", 10, "--learn", 0.002
    assert tilekit("tune", "midgard", "--players", 2, *flags(*FEW_TILES), *words).code == 0
    first, _, second, _, third, _, best, unchanged = (adapting for _, adapting in taught)
    assert first == 0
    assert (0 < second < third) if adapts else (second == third == 0)
    assert (best, unchanged, taught[-1][0]) == (third, third, True)


def test_the_terminal_shows_the_trade_off_and_an_earlier_result_stays(tilekit, tmp_path):
    (tmp_path / "midgard-tuned.yaml").write_text("mine")
    goals = "--goal", "mean_score=500..", "--goal", "share.fort=..30"
    ran = tilekit("tune", "midgard", *QUICK, "--vary", "tiles.D.count=0..2", *goals, "--time", 0.3)
    assert "1 more made no game" in " ".join(ran.out.split())
    assert "share.fort (* the best, --- the goal)" in ran.out
    assert "Even the best misses a goal" in ran.out
    assert (tmp_path / "midgard-tuned.yaml").read_text() == "mine"
    assert load_ruleset("midgard-tuned-2.yaml").name == "Midgard Roads, tuned"


@pytest.mark.parametrize(
    ("words", "code", "told"),
    [
        (["--vary", "tiles.U.count=4..10"], 2, "has no targets"),
        (["--goal", "tie_rate<1"], 2, "or --new-tiles"),
        (
            ["--new-tiles", "--goal", "tie_rate<1", "--set", "phases.build.must_match=[]"],
            1,
            "no hole",
        ),
        (["--vary", "tiles.U.count=9..4", "--goal", "tie_rate<1"], 2, "values to choose from"),
        (["--vary", "tiles.U.count=4..6", "--goal", "tie_rat<1"], 2, "Did you mean tie_rate"),
        (["--vary", "tiles.U.count=4..6", "--goal", "tie_rate=9..1"], 2, "is not a goal"),
        (["--vary", "tiles.UU.count=4..6", "--goal", "tie_rate<1"], 1, "UU"),
        (["--vary", "tiles.U.count=4..6", "--goal", "team_win_rate=50"], 1, "no team_win_rate"),
    ],
)
def test_a_search_that_cannot_begin(tilekit, tmp_path, words, code, told):
    ran = tilekit("tune", "midgard", *QUICK, *words)
    assert ran.code == code
    assert told in " ".join(ran.err.replace("│", "").split())
    assert not list(tmp_path.iterdir())


def test_ranges_and_lists():
    assert list(parse_varied("a.b=-2..4:3").values) == [-2, 1, 4]
    assert parse_varied("a=tiles, min(tiles, 5)").values == ["tiles", "min(tiles, 5)"]


@pytest.mark.parametrize(
    ("text", "ends"),
    [("=45..55", (45, 55)), ("=..2.5", (None, 2.5)), (" >= 3%", (3, None)), ("=50", (50, 50))],
)
def test_goals(text, ends):
    assert parse_goal(f"tie_rate{text}", shipped("midgard")) == ("tie_rate", Target(*ends))


def test_the_tuned_file_leaves_out_an_add_on_too(tilekit, tmp_path):
    words = "--set", "without=dragon", "--vary", "start_points.2=0,1", "--goal", "tie_rate=..9"
    path = tmp_path / "tuned.yaml"
    assert tilekit("tune", "midgard-dragon", *QUICK, *words, "--games", 2, "-o", path).code == 0
    assert not load_ruleset(path).rules
