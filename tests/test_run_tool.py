"""tools/run.py, in a project of its own whose installer only takes notes."""

import importlib.util
import shutil
import signal
import subprocess
import sys
from contextlib import nullcontext
from importlib.metadata import packages_distributions
from pathlib import Path
from types import SimpleNamespace

import pytest

ROOT = Path(__file__).parents[1]
FIRST_COMMAND = "tilekit balance midgard"


@pytest.fixture
def tool():
    spec = importlib.util.spec_from_file_location("run", ROOT / "tools/run.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


@pytest.fixture
def steps(tool, tmp_path, monkeypatch):
    """What is done to make ready for a command."""
    tool.ROOT, tool.PYTHON, tool.STAMP = tmp_path, tmp_path / "python", tmp_path / "stamp"
    project, done = Path(shutil.copy(ROOT / "pyproject.toml", tmp_path)), []

    def run(command, **streams):
        done.append(" ".join(map(str, command[2:])).replace(str(tmp_path), "ROOT"))
        tool.PYTHON.touch()
        return SimpleNamespace(returncode="# broken" in project.read_text(), stdout=b"No way.")

    def start(command, **streams):
        done.append("compile")
        return nullcontext(SimpleNamespace(wait=lambda: done.append("wait"), kill=lambda: None))

    def steps_for(command):
        done.clear()
        tool.install(tool.need_of(command.split()))
        return [step for step in done if not step.startswith("compileall")]

    monkeypatch.setattr(subprocess, "run", run)
    monkeypatch.setattr(subprocess, "Popen", start)
    return steps_for


def edit(tool, line):
    with (tool.ROOT / "pyproject.toml").open("a") as project:
        project.write(line)


def test_it_installs_once_and_again_when_the_project_changes(tool, steps, capsys):
    assert [step.split()[0] for step in steps("pytest")] == ["venv", "pip"]
    assert steps("pytest") == steps(FIRST_COMMAND) == []
    edit(tool, "# changed")
    assert [step.split()[0] for step in steps("pytest")] == ["pip"]
    assert capsys.readouterr().out == ""


def test_a_failed_install_is_shown_and_tried_again(tool, steps, capsys):
    steps("pytest")
    edit(tool, "# broken")
    for _ in range(2):
        with pytest.raises(SystemExit, match="failed"):
            steps("pytest")
        assert "No way." in capsys.readouterr().err


def test_the_first_command_installs_what_it_needs_while_the_simulator_compiles(steps):
    _, compiler, compiling, libraries, itself, waiting = steps(FIRST_COMMAND)
    assert (compiling, waiting) == ("compile", "wait")
    assert "numba" in compiler and "networkx" not in compiler
    assert "networkx" in libraries and "typst" not in libraries and "uvicorn" not in libraries
    assert itself.endswith("--no-deps --editable ROOT")
    assert steps("tilekit tune midgard") == []


def test_later_commands_add_what_they_need(steps):
    steps(FIRST_COMMAND)
    for command, project in [
        ("tilekit print midgard", "ROOT"),
        (f"{FIRST_COMMAND} --scheduler=here", "ROOT[cluster]"),
        ("pytest", "ROOT[dev]"),
    ]:
        (step,) = steps(command)
        assert step.endswith(f"--editable {project}")
        assert "--no-deps" not in step


def without(libraries, code, *words):
    modules = [
        module
        for module, sources in packages_distributions().items()
        if libraries & {source.lower().replace("_", "-") for source in sources}
    ]
    hidden = f"import sys; sys.modules.update(dict.fromkeys({modules}))\n{code}"
    command = [sys.executable, "-c", hidden, *map(str, words)]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True)


def test_the_simulator_compiles_with_the_first_few_libraries(tool):
    ran = without(set(map(tool.name_of, tool.libraries())) - tool.FOR_COMPILING, tool.COMPILE)
    assert ran.returncode == 0, ran.stderr


@pytest.mark.parametrize(
    "command",
    [
        "balance midgard --games 20 --players 2 --csv {0}/games.csv --out {0}/run",
        "compare midgard midgard-hand --games 20 --players 2",
        "tune midgard --vary start_points.2=0..1 --goal seat_advantage=..3 --games 20 --players 2"
        " -o {0}/tuned.yaml",
    ],
)
def test_balancing_needs_none_of_the_libraries_that_are_left_out(tool, tmp_path, command):
    words = [word.format(tmp_path) for word in f"{command} --html {{0}}/page.html".split()]
    ran = without(tool.NOT_FOR_BALANCING, "from tilekit.cli.app import main; main()", *words)
    assert ran.returncode == 0, ran.stderr


def test_a_command_whose_library_is_missing_says_how_to_get_it(tool):
    ran = without(tool.NOT_FOR_BALANCING, "from tilekit.cli.app import main; main()", "studio")
    assert ran.returncode == 1
    assert "tools/run.py" in ran.stderr and "Traceback" not in ran.stderr


def test_on_windows_ctrl_c_is_left_to_the_command(tool, monkeypatch):
    """It has games to save and a report to give."""
    monkeypatch.setattr(tool, "install", lambda need: None)
    monkeypatch.setattr(tool, "sys", SimpleNamespace(platform="win32", version_info=(3, 11)))
    monkeypatch.setattr(tool, "os", SimpleNamespace(environ={}, pathsep=";"))
    slow_to_end = "import os, time; os.kill(os.getppid(), 2); time.sleep(0.5); exit(7)"
    usual = signal.getsignal(signal.SIGINT)
    try:
        assert tool.main([sys.executable, "-c", slow_to_end]) == 7
    except KeyboardInterrupt:
        pytest.fail("Ctrl-C ended the runner")
    finally:
        signal.signal(signal.SIGINT, usual)
