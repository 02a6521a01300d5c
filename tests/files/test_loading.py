"""What sound files load to."""

import pickle

import pytest

from tests.files.helpers import GAME, TILES, edited, only_finding, ruleset, tileset, write
from tilekit.files.load import inspect, load_any, load_ruleset
from tilekit.files.search import shipped_folder, shipped_games
from tilekit.model.findings import Source, TilekitError
from tilekit.model.grid import Bounds
from tilekit.model.move import Lay
from tilekit.model.phases import Claiming, Drawing
from tilekit.model.ruleset import Origin, Target
from tilekit.model.tileset import Back


def game_with(folder, more):
    return load_ruleset(write(folder, game=GAME + more))


def tiles_with(folder, old, new):
    return load_any(write(folder, tiles=edited(TILES, old, new)).with_name("tiles.yaml"))


def test_keys_that_are_left_out_have_their_defaults(tmp_path):
    claim = "    claim:\n      pieces: [walker]\n      features: [lane, town]\n"
    rules = load_ruleset(write(tmp_path, game=edited(GAME, claim, "    claim: {}\n")))
    assert rules.laying.claim == Claiming(("walker",), ("lane", "town"), only_unclaimed=True)
    assert (rules.laying.min_neighbours, rules.laying.unplayable) == (1, "discard")
    assert (rules.rounds, rules.majority_ties, rules.winner_ties) == (1, "full", ("shared",))
    assert (rules.pieces["walker"].strength, rules.tileset.tiles["pump"].count) == (1, 1)


@pytest.mark.parametrize("nothing", ["null", "~", ""])
def test_a_key_with_nothing_is_as_if_left_out(tmp_path, nothing):
    claim = "    claim:\n      pieces: [walker]\n      features: [lane, town]\n"
    game = edited(GAME, claim, f"    claim: {nothing}\n    must_match: {nothing}\n")
    laying = load_ruleset(write(tmp_path, game=game)).laying
    assert (laying.claim, laying.must_match) == (None, None)


def test_the_keys_of_a_whole_game(tmp_path):
    rules = game_with(
        tmp_path,
        "board: {x: [-3, 4], radius: 5}\nstart_points: {3: -2}\nend: {score: 10 * players}\n"
        "winner: {team: bonus + 1}\nrounds: {count: 2, starts: loser}\npile: [late]\n"
        "targets: {tie_rate: {max: 2.5}, share: {town: {min: 10, max: 50}}}\n",
    )
    assert rules.board == Bounds(x=(-3, 4), radius=5)
    assert rules.start_points == (0, 0, -2)
    assert (rules.end_score.value_for(3), rules.team_target.value_for(3)) == (30, 3)
    assert (rules.rounds, rules.next_starter, rules.pile) == (2, "loser", ("late",))
    assert rules.targets == {"tie_rate": Target(None, 2.5), "share.town": Target(10, 50)}
    assert pickle.loads(pickle.dumps(rules)) == rules


def test_a_count_of_0_takes_a_tile_out_of_play(tmp_path):
    rules = game_with(tmp_path, "tiles: {keep: {count: 0}, bend: {count: 3, group: first}}")
    tiles = rules.tileset.tiles
    assert {name: tile.count for name, tile in tiles.items()} == {"gate": 4, "bend": 3, "pump": 1}
    assert tiles["bend"].group == "first"


@pytest.mark.parametrize("name", ["no", "on", "010", "null", "1.10", "1:30", "~", "0x1F", "2e3"])
def test_a_name_stays_as_typed(tmp_path, name):
    tiles = (
        TILES.replace("gate:", f"{name}:")
        .replace("late", name)
        .replace("  town:  [", f"  {name}: [")
    )
    tiles = tiles.replace("[town, lane", f"[{name}, lane").replace(
        "[town, town, grass, town]", f"[{name}, {name}, grass, {name}]"
    )
    game = GAME.replace("gate", name) + f"pile: [{name}]\n"
    rules = load_ruleset(write(tmp_path, tiles=tiles, game=game), [f"tiles.{name}.count=7"])
    assert rules.tileset.tiles[name].count == 7
    assert rules.tileset.edges[name] == ("town",)
    assert rules.tileset.tiles["keep"].group == name
    assert (rules.pile, rules.setup) == ((name,), (Lay(name, (0, 0), 0),))


def test_an_accent_is_the_same_however_it_is_encoded(tmp_path):
    tiles, game = TILES.replace("flag", "e\u0301cu"), GAME.replace("flag", "\xe9cu")
    assert list(load_ruleset(write(tmp_path, tiles=tiles, game=game)).tileset.symbols) == ["écu"]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("[S, W]", "[south, w]"),
        ("[S, W]", "[West, s2]"),
        ("lane: [S, W]", "{terrain: lane, reaches: [S, W]}"),
        ("well: []", "{terrain: well}"),
        ("well: []", "well: "),
        ('colour: "#cf9f62"', 'color: "#CF9F62"'),
        ("fills: true", "fills: yes"),
        ("count: 9", "count: 09"),
        ("count: 9", "count: 9.0"),
        ("size: 45mm", "size: 4.5 cm"),
        ("    count: 2", "\xa0\xa0\xa0\xa0count:\t2"),
        ("format: 1", "---\nformat: 1"),
        ("  pump: {edges: [grass, grass,", "  pump: {edges: [&g grass, *g,"),
        ("{count: 9, edges", "{<<: {count: 9, edges: []}, edges"),
    ],
)
def test_other_ways_to_write_the_same_thing(tmp_path, old, new):
    assert tiles_with(tmp_path, old, new) == load_any(write(tmp_path).with_name("tiles.yaml"))


@pytest.mark.parametrize(
    ("written", "colour"),
    [('"#0aF"', "#00aaff"), ("red", "#ff0000"), ("Forest Green", "#228b22")],
)
def test_colours(tmp_path, written, colour):
    assert tiles_with(tmp_path, '"#cf9f62"', written).terrains["town"].colour == colour


def test_a_size_in_inches(tmp_path):
    assert tiles_with(tmp_path, "45mm", "2in").size == 50.8


def test_a_group_changes_only_what_it_says_of_the_back(tmp_path):
    backs = "back: {colour: red, text: Meadows}\ngroups: {late: {back: {colour: blue}}}"
    tiles = tiles_with(tmp_path, "size: 45mm", backs)
    assert tiles.back_of(tiles.tiles["gate"]) == Back("#ff0000", "Meadows")
    assert tiles.back_of(tiles.tiles["keep"]) == Back("#0000ff", "Meadows")


def test_everything_knows_where_it_was_written(tmp_path):
    game = write(tmp_path)
    rules, tiles_file = load_ruleset(game, ["rounds.count=2"]), str(tmp_path / "tiles.yaml")
    tiles, keep = rules.tileset, rules.tileset.tiles["keep"]
    things = [tiles.terrains["lane"], tiles.symbols["flag"], keep, *keep.segments]
    assert [(thing.source.file, thing.source.line) for thing in things] == [
        (tiles_file, line) for line in (9, 16, 26, 31, 26)
    ]
    things = [rules.pieces["walker"], rules.features["town"], rules.params["bonus"], rules.laying]
    things += [rules.scoring[1], rules.scoring[1].at_end]
    assert [thing.source.line for thing in things] == [8, 12, 14, 20, 28, 30]
    assert rules.sources["setup"] == Source(str(game), 16, 1)
    assert rules.origin == Origin(str(game), ("rounds.count=2",), (str(game), tiles_file))


class TestExtends:
    def extended(self, folder, changes):
        return load_ruleset(write(folder, base=GAME, game=ruleset(f"extends: base\n{changes}")))

    def test_mappings_merge(self, tmp_path):
        rules = self.extended(tmp_path, "players: {max: 6}\nphases: {build: {draw: {hand: 3}}}")
        assert (rules.min_players, rules.max_players) == (2, 6)
        assert rules.laying.draw == Drawing("hand", 3)
        assert rules.laying.claim.pieces == ("walker",)

    def test_lists_replace(self, tmp_path):
        rules = self.extended(tmp_path, "phases: {build: {claim: {features: [well]}}}")
        assert rules.laying.claim.features == ("well",)

    def test_null_removes(self, tmp_path):
        rules = self.extended(tmp_path, "setup: null\nscoring: {lane: null, town: {at_end: ~}}")
        assert rules.setup == ()
        assert [(row.name, row.at_end) for row in rules.scoring] == [("town", None)]

    def test_a_param_changes_the_formulas_that_it_inherits(self, tmp_path):
        formula = self.extended(tmp_path, "params: {bonus: 10}").scoring[1].finished
        assert formula.value(dict.fromkeys(formula.measures, 1)) == 12

    @pytest.mark.parametrize(
        ("changes", "cause"),
        [
            ("scoring: {lain: null}", 'no "lain" to remove'),
            ("bord: null", 'no "bord" to remove'),
            ("scoring:", "has no value"),
        ],
    )
    def test_a_slip_never_passes_in_silence(self, tmp_path, changes, cause):
        game = write(tmp_path, base=GAME, game=ruleset(f"extends: base\n{changes}"))
        assert cause in only_finding(game).message

    def test_a_cycle_is_shown(self, tmp_path):
        game = write(tmp_path, base=ruleset("extends: game"), game=ruleset("extends: base"))
        finding = only_finding(game)
        assert "game.yaml -> base.yaml -> game.yaml" in finding.message
        assert finding.source == Source(str(tmp_path / "base.yaml"), 3, 10)


class TestExpansions:
    MORE = "adds_to: tiles\ntiles: {city: {corners: [town, town, town, town]}}\n"

    def both(self, folder, more):
        game = edited(GAME, "tileset: tiles", "tileset: [tiles, more]")
        return write(folder, game=game, more=tileset(more))

    def test_by_itself_an_expansion_has_only_its_own_tiles(self, tmp_path):
        more = load_any(self.both(tmp_path, self.MORE).with_name("more.yaml"))
        assert list(more.tiles) == ["city"]
        assert list(more.symbols) == ["flag"]

    def test_listed_sets_become_one(self, tmp_path):
        game = self.both(tmp_path, self.MORE + "terrains: {grass: {colour: white}}")
        tiles = load_ruleset(game).tileset
        assert list(tiles.tiles) == ["gate", "bend", "keep", "pump", "city"]
        assert (tiles.terrains["grass"].colour, tiles.terrains["grass"].fills) == ("#ffffff", True)

    @pytest.mark.parametrize(
        ("more", "cause"),
        [
            (MORE.replace("city", "keep"), "have a tile keep"),
            (MORE + "grid: hex", "grid is hex"),
            (MORE + "terrains: {lane: {shape: area}}", "another `shape`"),
            (
                "grid: hex\nterrains: {a: {}}\ntiles: {a: {corners: [a, a, a, a, a, a]}}",
                "hex tiles",
            ),
        ],
    )
    def test_sets_that_clash(self, tmp_path, more, cause):
        assert cause in only_finding(self.both(tmp_path, more)).message


class TestSearch:
    def test_a_name_is_looked_for_beside_then_in_tilesets_then_among_the_shipped(self, tmp_path):
        game = tmp_path / "rulesets/game.yaml"
        write(game.parent, game=ruleset("extends: fjords\ntileset: fjords"))
        shipped = (shipped_folder() / "tilesets/fjords.yaml").read_text(encoding="utf-8")
        assert load_ruleset(game).tileset.name == "Fjords"
        for folder in ("tilesets", "rulesets"):
            write(
                tmp_path / folder,
                game=game.read_text(),
                fjords=shipped.replace("name: Fjords", f"name: {folder}"),
            )
            assert load_ruleset(game).tileset.name == folder

    def test_the_file_that_asks_is_skipped(self, tmp_path):
        write(tmp_path, midgard=ruleset("extends: midgard\nplayers: {max: 3}"))
        assert load_ruleset(tmp_path / "midgard.yaml").max_players == 3

    def test_the_search_starts_from_the_file_that_wrote_the_name(self, tmp_path):
        write(tmp_path / "far")
        game = write(tmp_path, tiles="not: used", game=ruleset("extends: far/game.yaml"))
        assert load_ruleset(game).origin.files[-1] == str(tmp_path / "far/tiles.yaml")

    @pytest.mark.parametrize("asked", ["my gäme/game.yaml", "my gäme/game", "my gäme"])
    def test_a_game_is_a_path_or_a_folder(self, tmp_path, asked):
        game = write(tmp_path / "my gäme")
        assert load_ruleset(asked, beside=tmp_path).origin.game == str(game)

    def test_a_shipped_name_wins_over_a_file_and_says_so(self, tmp_path, monkeypatch):
        monkeypatch.chdir(write(tmp_path, midgard=GAME).parent)
        assert load_ruleset("midgard").origin.game == "midgard"
        assert "ships with tilekit" in only_finding("midgard").message
        assert load_ruleset("midgard.yaml").name == "Meadows"

    def test_an_unknown_game(self):
        assert only_finding("midgrad").remedy.startswith("Did you mean midgard?")

    def test_rule_tests_are_not_games(self):
        assert "midgard" in shipped_games()
        assert not [name for name in shipped_games() if "." in name]

    def test_a_tile_set_is_no_ruleset(self, tmp_path):
        with pytest.raises(TilekitError, match="this is a tile set, but a ruleset is needed"):
            load_ruleset(write(tmp_path).with_name("tiles.yaml"))

    def test_the_files_of_a_broken_game_are_known(self, tmp_path):
        game = write(tmp_path, tiles="[")
        assert inspect(game).files == (str(game), str(tmp_path / "tiles.yaml"))


class TestImages:
    def with_icon(self, folder, icon):
        return write(folder, tiles=edited(TILES, "pennant", icon))

    @pytest.mark.parametrize("icon", ["../art/flag.svg", "..\\art\\flag.svg"])
    def test_the_folder_above_tilesets_is_the_games(self, tmp_path, icon):
        (tmp_path / "art").mkdir()
        (tmp_path / "art/flag.svg").touch()
        rules = load_ruleset(self.with_icon(tmp_path / "tilesets", icon))
        assert rules.tileset.symbols["flag"].icon == tmp_path / "art/flag.svg"

    @pytest.mark.parametrize("icon", ["../flag.svg", "link.svg", "up/flag.svg", "{}/flag.svg"])
    def test_nothing_outside_it_can_be_reached(self, tmp_path, icon):
        (tmp_path / "flag.svg").touch()
        game = self.with_icon(tmp_path / "game", icon.format(tmp_path))
        (tmp_path / "game/link.svg").symlink_to(tmp_path / "flag.svg")
        (tmp_path / "game/up").symlink_to(tmp_path)
        assert "outside the game's folder" in only_finding(game).message


def test_a_set_that_is_listed_twice_is_two_boxes(tmp_path):
    game = edited(GAME, "tileset: tiles", "tileset: [tiles, tiles.yaml]\ntiles: {keep: {count: 1}}")
    tiles = load_ruleset(write(tmp_path, game=game)).tileset.tiles
    counts = {name: tile.count for name, tile in tiles.items()}
    assert counts == {"gate": 8, "bend": 18, "keep": 1, "pump": 2}
