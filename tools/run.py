"""Run a command in the project's own virtual environment, installing first what it needs.

python3 tools/run.py tilekit check midgard
python3 tools/run.py pytest -n auto

On Windows, write py for python3.
"""

from __future__ import annotations

import hashlib
import os
import re
import shutil
import signal
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from enum import IntEnum
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
SCRIPTS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = SCRIPTS / ("python.exe" if os.name == "nt" else "python")
STAMP = VENV / "installed-from"
OLDEST_PYTHON = (3, 11)

BALANCING_COMMANDS = ("balance", "compare", "tune")
NOT_FOR_BALANCING = {
    *("pypdf", "pypdfium2", "typst"),
    *("ifaddr", "segno", "starlette", "uvicorn", "watchfiles", "websockets"),
    *("openpyxl", "python-calamine"),
}
FOR_COMPILING = {"filelock", "numba", "numpy", "platformdirs"}
COMPILE = "from tilekit.sim.calling import warm_up; warm_up()"


class Need(IntEnum):
    """Each includes those before it."""

    BALANCING = 1
    EVERY_COMMAND = 2
    CLUSTER = 3
    DEVELOPING = 4


EXTRAS = {Need.CLUSTER: "[cluster]", Need.DEVELOPING: "[dev]"}


def need_of(command: list[str]) -> Need:
    if command[0] != "tilekit":
        return Need.DEVELOPING
    if any(word.startswith("--scheduler") for word in command):
        return Need.CLUSTER
    return Need.BALANCING if "".join(command[1:2]) in BALANCING_COMMANDS else Need.EVERY_COMMAND


def install(need: Need) -> None:
    # The path counts too: a virtual environment stops working when its folder moves.
    digest = hashlib.sha256((ROOT / "pyproject.toml").read_bytes()).hexdigest()
    place = hashlib.sha256(os.fsencode(ROOT)).hexdigest()
    installed = STAMP.read_text().split() if STAMP.exists() and PYTHON.exists() else []
    if {digest, place, need.name} <= set(installed):
        return
    if place not in installed:
        prepare("making .venv", sys.executable, "-m", "venv", "--clear", str(VENV))
    if need == Need.BALANCING:
        install_for_balancing()
    else:
        what = "the developers' tools" if need == Need.DEVELOPING else "its libraries"
        pip(f"installing tilekit and {what}", "--editable", f"{ROOT}{EXTRAS.get(need, '')}")
        write_bytecode()
    STAMP.write_text(" ".join([digest, place, *(met.name for met in Need if met <= need)]))


def install_for_balancing() -> None:
    needed = [library for library in libraries() if name_of(library) not in NOT_FOR_BALANCING]
    pip("installing the simulator's compiler", *(x for x in needed if name_of(x) in FOR_COMPILING))
    with compiling_meanwhile():
        pip("installing the libraries that this command needs", *needed)
        pip("installing tilekit", "--no-deps", "--editable", str(ROOT))
        write_bytecode()


def libraries() -> list[str]:
    import tomllib  # Not at the top, since a Python that is too old must get its message.

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return list(project["dependencies"])


def name_of(library: str) -> str:
    return re.split(r"[^\w.-]", library)[0]


@contextmanager
def compiling_meanwhile() -> Iterator[None]:
    """Should it fail, the command itself will compile, and report the fault."""
    say("compiling the simulator in the background")
    with subprocess.Popen(
        [str(PYTHON), "-P", "-c", COMPILE],
        env={**os.environ, "PYTHONPATH": str(ROOT)},
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    ) as compiling:
        try:
            yield
            say("waiting for the simulator, the first time only")
            compiling.wait()
        finally:
            compiling.kill()


def pip(doing: str, *what: str) -> None:
    options = "--quiet", "--disable-pip-version-check", "--no-warn-conflicts", "--prefer-binary"
    prepare(doing, str(PYTHON), "-m", "pip", "install", *options, "--no-compile", *what)


def write_bytecode() -> None:
    """Python does this for what it imports, which is far less, unless it has been told not to."""
    if sys.dont_write_bytecode:
        but_tests = "-x", r"site-packages.*\Wtests\W"
        subprocess.run([PYTHON, "-m", "compileall", "-j0", *but_tests, VENV], capture_output=True)


def prepare(doing: str, *command: str) -> None:
    """Run one step of the setup. What it writes is shown only if it fails."""
    say(doing)
    done = subprocess.run(
        command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    )
    if done.returncode:
        sys.stderr.buffer.write(done.stdout)
        sys.exit(f"run.py: {doing} failed. Mend what is reported above and run this again.")


def say(text: str) -> None:
    print(f"run.py: {text}", file=sys.stderr, flush=True)  # stdout belongs to the command.


def main(command: list[str]) -> int:
    if not command or command[0] in ("-h", "--help"):
        print(__doc__, file=sys.stderr)
        return 0 if command else 2
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("run.py: tilekit needs Python 3.11 or newer. Get it from python.org.")
    install(need_of(command))
    os.environ["VIRTUAL_ENV"] = str(VENV)
    os.environ["PATH"] = f"{SCRIPTS}{os.pathsep}{os.environ.get('PATH', '')}"
    program = shutil.which(command[0])
    if program is None:
        say(f"there is no command called {command[0]!r}.")
        return 2
    if sys.platform != "win32":  # There, exec hands the prompt back while the command still runs.
        os.execv(program, [program, *command[1:]])
    signal.signal(signal.SIGINT, lambda *_: None)  # Or Ctrl-C would kill it before it has saved.
    return subprocess.call([program, *command[1:]])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
