"""Install tilekit outside the checkout, from a wheel and from a git URL, and use it there.

The wheel is built from the files as they are, and the git URL gives the last commit.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

COMMANDS = (
    "check midgard",
    "show fjords -o fjords.png",
    "play fjords --seed 1 --record game.jsonl",
    "replay game.jsonl",
    "test fjords",
    "new mine",
    "check mine",
    "export midgard -o tiles.xlsx",
    "print midgard -o midgard.pdf --kit",
    "balance midgard --games 200 --players 2 --html report.html",
)
EVERY_FILE_IS_THERE = """
import pathlib, sys, tilekit
source, installed = pathlib.Path(sys.argv[1]), pathlib.Path(tilekit.__file__).parent
assert not installed.is_relative_to(source.parent), installed
wanted = [p.relative_to(source) for p in source.rglob("*") if "__pycache__" not in p.parts]
missing = [str(path) for path in wanted if not (installed / path).exists()]
assert not missing, missing
"""


def run(*command: str | Path, folder: Path) -> None:
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"{' '.join(map(str, command))} failed:\n{done.stdout}{done.stderr}")


def use(scripts: Path, folder: Path, commands: tuple[str, ...]) -> None:
    folder.mkdir()
    run(scripts / "python", "-c", EVERY_FILE_IS_THERE, ROOT / "tilekit", folder=folder)
    for command in commands:
        run(scripts / "tilekit", *command.split(), folder=folder)
    print(f"{folder.name}: {len(commands)} commands work", flush=True)


def main() -> None:
    with tempfile.TemporaryDirectory() as temporary:
        here = Path(temporary)
        scripts = here / "venv" / ("Scripts" if os.name == "nt" else "bin")
        pip = (scripts / "python", "-m", "pip")
        run(sys.executable, "-m", "venv", "venv", folder=here)
        run(*pip, "wheel", "--no-deps", ROOT, folder=here)
        run(*pip, "install", "--no-compile", *here.glob("tilekit-*.whl"), folder=here)
        use(scripts, here / "from a wheel", COMMANDS)
        run(*pip, "uninstall", "--yes", "tilekit", folder=here)
        run(*pip, "install", "--no-compile", f"git+{ROOT.as_uri()}", folder=here)
        use(scripts, here / "from git", COMMANDS[:2])  # The same files need no second trial.


if __name__ == "__main__":
    main()
