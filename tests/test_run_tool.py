"""tools/run.py, in a project of its own whose installer only takes notes."""

import importlib.util
from pathlib import Path

import pytest


@pytest.fixture
def runner(tmp_path, monkeypatch):
    spec = importlib.util.spec_from_file_location("run", Path(__file__).parents[1] / "tools/run.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    module.ROOT, module.PYTHON, module.STAMP = tmp_path, tmp_path / "python", tmp_path / "stamp"
    module.steps = []

    def call(command, **streams):
        module.steps.append(command[2])
        module.PYTHON.touch()
        return int("broken" in (tmp_path / "pyproject.toml").read_text())

    monkeypatch.setattr(module.subprocess, "call", call)
    (tmp_path / "pyproject.toml").write_text("first")
    return module


def test_it_installs_once_and_again_when_the_project_changes(runner, capsys):
    runner.install()
    runner.install()
    assert runner.steps == ["venv", "pip"]
    (runner.ROOT / "pyproject.toml").write_text("second")
    runner.install()
    assert runner.steps == ["venv", "pip", "pip"]
    assert capsys.readouterr().out == ""


def test_a_failed_install_is_tried_again(runner):
    runner.install()
    (runner.ROOT / "pyproject.toml").write_text("broken")
    for _ in range(2):
        with pytest.raises(SystemExit, match="failed"):
            runner.install()
