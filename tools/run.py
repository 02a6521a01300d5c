"""Run a command in the project's own virtual environment, making that first if need be.

python3 tools/run.py tilekit check midgard
python3 tools/run.py pytest
"""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
SCRIPTS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = SCRIPTS / ("python.exe" if os.name == "nt" else "python")
STAMP = VENV / "installed-from"
OLDEST_PYTHON = (3, 11)


def prepare(doing: str, *command: str) -> None:
    """Run one step of the setup. Its output goes to stderr: stdout belongs to the command."""
    print(f"run.py: {doing}", file=sys.stderr, flush=True)
    if subprocess.call(command, stdin=subprocess.DEVNULL, stdout=sys.stderr):
        sys.exit(f"run.py: {doing} failed. Mend what is reported above and run this again.")


def install() -> None:
    # The path counts too: a virtual environment stops working when its folder moves.
    digest = hashlib.sha256((ROOT / "pyproject.toml").read_bytes()).hexdigest()
    place = hashlib.sha256(os.fsencode(ROOT)).hexdigest()
    installed = STAMP.read_text().split() if STAMP.exists() and PYTHON.exists() else []
    if installed == [digest, place]:
        return
    if place not in installed:
        prepare("making .venv", sys.executable, "-m", "venv", "--clear", str(VENV))
    pip = (str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check")
    prepare("installing tilekit and its libraries", *pip, "--editable", f"{ROOT}[dev]")
    STAMP.write_text(f"{digest} {place}")


def main(command: "list[str]") -> int:
    if not command:
        print(__doc__, file=sys.stderr)
        return 2
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("run.py: tilekit needs Python 3.11 or newer. Get it from python.org.")
    install()
    os.environ["VIRTUAL_ENV"] = str(VENV)
    os.environ["PATH"] = f"{SCRIPTS}{os.pathsep}{os.environ.get('PATH', '')}"
    program = shutil.which(command[0])
    if program is None:
        print(f"run.py: there is no command called {command[0]!r}.", file=sys.stderr)
        return 2
    if os.name != "nt":  # On Windows, exec hands the prompt back while the command still runs.
        os.execv(program, [program, *command[1:]])
    return subprocess.call([program, *command[1:]])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
