"""Resolve all the libraries for Windows and for both kinds of Mac, with nothing to compile.

python3 tools/run.py python tools/check_platforms.py
"""

import subprocess
import sys
from pathlib import Path

PROJECT = Path(__file__).resolve().parent.parent / "pyproject.toml"
PYTHONS = {
    "x86_64-pc-windows-msvc": ("3.11", "3.12", "3.13", "3.14"),
    "aarch64-apple-darwin": ("3.11", "3.12", "3.13", "3.14"),
    "x86_64-apple-darwin": ("3.11", "3.12", "3.13"),
}


def main() -> None:
    resolve = [sys.executable, "-m", "uv", "pip", "compile", str(PROJECT), "--all-extras"]
    for platform, pythons in PYTHONS.items():
        for python in pythons:
            target = ["--python-platform", platform, "--python-version", python]
            done = subprocess.run(
                [*resolve, *target, "--only-binary", ":all:"], capture_output=True, text=True
            )
            if done.returncode:
                sys.exit(f"{platform}, Python {python}:\n{done.stderr}")
        print(f"{platform}: there are wheels for Python {', '.join(pythons)}", flush=True)


if __name__ == "__main__":
    main()
