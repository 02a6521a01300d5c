from tests.files.helpers import TILES, edited, only_finding, write
from tilekit.files.diagnostics import render
from tilekit.model.findings import Finding, Source


def rendered(folder, line, column):
    (folder / "a.yaml").write_text(line, encoding="utf-8")
    return render(Finding("cause", "", Source(str(folder / "a.yaml"), 1, column))).split("\n")[1:]


def test_a_finding_says_where_what_and_what_to_do(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    game = write(".", tiles=edited(TILES, "[N, E, W]", "[N, E, S]"))
    assert render(only_finding(game)) == (
        'tiles.yaml:31:23: error: tile keep\'s town reaches S, but its S edge is "grass"\n'
        "   31 |       - {town: [N, E, S], symbols: [flag]}\n"
        "      |                       ^\n"
        "  The edges have town on N, E and W. Did you mean W?"
    )


def test_a_setting_is_shown_in_place_of_a_line(tmp_path):
    assert render(only_finding(write(tmp_path), "rounds.count=x")).split("\n")[1:3] == [
        "    1 | --set rounds.count=x",
        "      |                    ^",
    ]


def test_the_caret_allows_for_wide_letters_and_accents(tmp_path):
    assert rendered(tmp_path, "森e\u0301: x", 6)[1] == "      |      ^"


def test_a_long_line_is_cut_around_the_caret(tmp_path):
    line, caret = rendered(tmp_path, "a" * 5000 + "X" + "a" * 5000, 5001)
    assert len(line) < 160
    assert line[caret.index("^")] == "X"


def test_nothing_can_steer_the_terminal(tmp_path):
    assert rendered(tmp_path, "\x1b[2J\u202ex", 6) == [
        r"    1 | \x1b[2J\u202ex",
        r"      |              ^",
    ]
    assert render(Finding("a\x07\nb", "c\x9b")) == "error: a\\x07\\nb\n  c\\x9b"


def test_a_file_that_has_gone_is_only_named():
    finding = Finding("cause", "Remedy.", Source("gone.yaml", 3, 4), "warning")
    assert render(finding) == "gone.yaml:3:4: warning: cause\n  Remedy."
