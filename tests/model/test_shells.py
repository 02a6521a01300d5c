"""The expected spellings follow each shell's rules for quotes."""

import subprocess

import pytest

from tilekit.model import shells
from tilekit.model.shells import command_line

FORMULA = 'name="$5 or 5%" it\'s'


@pytest.fixture
def windows(monkeypatch):
    def spelt(shell, *words):
        with monkeypatch.context() as patch:
            patch.setattr("sys.platform", "win32")
            patch.setattr(shells, "_windows_shell", lambda: shell)
            return command_line(words)

    return spelt


def test_a_posix_shell_gets_back_every_word():
    words = ["a b", "tiles>2", FORMULA, "[0,3]", "", "é*"]
    line = command_line(["printf", r"%s\n", *words])
    assert subprocess.check_output(line, shell=True, encoding="utf-8").splitlines() == words


@pytest.mark.parametrize("shell", ["cmd", "powershell", "pwsh", "bash"])
def test_on_windows_usual_words_have_one_spelling(windows, shell):
    words = "tilekit", "My Game.yaml", "--set", "row=tiles>2", "--bots", "random,mcts:5", "@a"
    line = 'tilekit "My Game.yaml" --set "row=tiles>2" --bots "random,mcts:5" "@a"'
    assert windows(shell, *words) == line


@pytest.mark.parametrize(
    ("shell", "word", "spelt"),
    [
        ("cmd", FORMULA, '"name=""$5 or 5"^%""" it\'s"'),
        ("cmd", "%PATH%", '^%"PATH"^%'),
        ("cmd", "my games\\", r'"my games\\"'),
        ("cmd", "", '""'),
        ("pwsh", FORMULA, "'name=\"$5 or 5%\" it''s'"),
        ("pwsh", "$it’s", "'$it’’s'"),
        ("powershell", FORMULA, "'name=\"\"$5 or 5%\"\" it''s'"),
        ("powershell", 'a="b"', r"""'a=\"b\"'"""),
        ("bash", "$5", "'$5'"),
    ],
)
def test_on_windows_other_words_are_spelt_for_the_shell(windows, shell, word, spelt):
    assert windows(shell, word) == spelt


def test_the_next_steps_of_a_new_game_are_quoted_for_windows(tilekit, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(shells, "sys", type("Windows", (), {"platform": "win32"}))
    assert '  cd "salt & sea"\n' in tilekit("new", "salt & sea").out
