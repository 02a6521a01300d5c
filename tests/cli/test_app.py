"""The program in rough surroundings."""

import os
import signal
import subprocess
import sys
from pathlib import Path
from unittest.mock import Mock

import pytest

from tilekit.cli.output import safe

TILEKIT = [sys.executable, "-m", "tilekit"]
PLAY = [*TILEKIT, "play", "midgard", "--seed", "1"]


def test_a_missing_game_is_one_message_and_exit_1(tilekit):
    ran = tilekit("show", "migdard")
    assert (ran.code, ran.out) == (1, "")
    assert "Did you mean midgard?" in ran.err


def test_what_a_chosen_encoding_lacks_is_spelt_out():
    plain = {**os.environ, "PYTHONIOENCODING": "ascii"}
    ran = subprocess.run([*PLAY, "--set", "name=Fjörd"], capture_output=True, env=plain)
    assert (ran.returncode, ran.stderr) == (0, b"")
    assert rb"Fj\xf6rd" in ran.stdout


def test_output_is_utf8_whatever_the_systems_code_page():
    ascii_system = {**os.environ, "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    ran = subprocess.run(PLAY, capture_output=True, env=ascii_system)
    assert " × " in ran.stdout.decode()


def test_control_characters_cannot_steer_a_terminal():
    assert safe("a\x1b[2J\rb") == r"a\x1b[2J\rb"


def run_unread(*command, unbuffered="1"):
    reader, writer = os.pipe()
    os.close(reader)
    env = {**os.environ, "PYTHONUNBUFFERED": unbuffered}
    ran = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE, env=env)
    os.close(writer)
    return ran.returncode, ran.stderr


@pytest.mark.parametrize("command", [PLAY, [*TILEKIT, "--version"]])
def test_a_closed_pipe_ends_quietly_and_blames_no_game(command):
    assert run_unread(*command) == (141, b"")


@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_a_closed_pipe_loses_no_file(tmp_path, tilekit, unbuffered):
    record, picture = tmp_path / "game.jsonl", tmp_path / "board.svg"
    assert run_unread(*PLAY, "--record", record, unbuffered=unbuffered) == (141, b"")
    assert "Total" in tilekit("replay", record).out
    replay = [*TILEKIT, "replay", record, "--picture", picture]
    assert run_unread(*replay, unbuffered=unbuffered) == (141, b"")
    assert picture.exists()
    check = [*TILEKIT, "check", "fjords", "--witness", tmp_path / "witness.jsonl"]
    assert run_unread(*check, unbuffered=unbuffered)[0] == 141
    assert check[-1].exists()


def test_streams_that_were_closed_from_the_start_do_no_harm(tilekit, monkeypatch):
    monkeypatch.setattr("sys.stdin", None)
    monkeypatch.setattr("sys.stdout", None)
    ran = tilekit("play", "midgard", "--bots", "human")
    sys.stdin.close()
    sys.stdout.close()
    assert (ran.code, ran.err) == (0, "")


def test_running_out_of_memory_is_one_message(tilekit, monkeypatch):
    monkeypatch.setattr("tilekit.files.load.load_any", Mock(side_effect=MemoryError))
    ran = tilekit("show", "midgard")
    assert ran.code == 1
    assert "the memory ran out" in ran.err


@pytest.mark.parametrize("moment", ["press()", "type('Class', (), {'field': Field()})"])
def test_ctrl_c_while_the_libraries_load_ends_quietly(moment):
    interrupted = f"""if True:
        import sys
        def press(*_):
            raise KeyboardInterrupt
        class Field:
            __set_name__ = press
        def interrupt(event, details):
            if event == "import" and details[0] in ("typing", "typer", "tilekit.model.findings"):
                {moment}
        sys.addaudithook(interrupt)
        from tilekit.cli.app import main
        main(["--help"])
    """
    ran = subprocess.run([sys.executable, "-c", interrupted], capture_output=True)
    assert (ran.returncode, ran.stderr) == (130, b"")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="there is no full device to write to")
def test_a_full_disk_is_one_message():
    with Path("/dev/full").open("w") as full:
        ran = subprocess.run(PLAY, stdout=full, stderr=subprocess.PIPE, text=True)
    assert ran.returncode == 1
    assert "No space left" in ran.stderr
    assert "Traceback" not in ran.stderr


@pytest.mark.skipif(os.name == "nt", reason="Ctrl-C is sent as a POSIX signal")
def test_ctrl_c_keeps_the_game_so_far(tmp_path, tilekit):
    command = [*PLAY, "--bots", "random,human", "--record", tmp_path / "game.jsonl"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, text=True, **pipes) as playing:
        assert any(line.startswith("[1]") for line in playing.stdout)
        playing.send_signal(signal.SIGINT)
        assert playing.wait(timeout=60) == 130
        assert "Traceback" not in playing.stderr.read()
    assert "Seat 1 lays" in tilekit("replay", tmp_path / "game.jsonl").out
