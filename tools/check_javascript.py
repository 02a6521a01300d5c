"""Hold the studio's scripts to ESLint and to `tsc --checkJs`. It needs Node.js, and installs both.

python3 tools/check_javascript.py
"""

import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TOOLS = ROOT / "tools" / "javascript"
STATIC = ROOT / "tilekit" / "studio" / "static"
INSTALL = ("install", "--no-package-lock", "--no-audit", "--no-fund", "--loglevel=error")
TYPES = ("--checkJs", "--noEmit", "--strict", "--target", "es2023", "--module", "preserve")


def main() -> None:
    npm = shutil.which("npm") or sys.exit("The checks of the scripts need Node.js 18.18 or newer.")
    subprocess.run([npm, *INSTALL], cwd=TOOLS, check=True, stdout=subprocess.DEVNULL)
    unchecked = (TOOLS / "unchecked.txt").read_text(encoding="utf-8").splitlines()[1:]
    every = (path.relative_to(STATIC).as_posix() for path in STATIC.rglob("*.js"))
    scripts = sorted(script for script in every if script not in unchecked)
    linted = run("eslint", "--config", str(TOOLS / "eslint.config.js"), *scripts)
    if faults := [*linted.splitlines(), *type_faults(scripts, unchecked)]:
        sys.exit("\n".join(faults))
    print(f"{len(scripts)} scripts pass ESLint and tsc")


def type_faults(scripts: list[str], unchecked: list[str]) -> list[str]:
    """tsc also reports on whatever they import. A fault's further lines are indented."""
    faults, is_wanted = [], True
    for line in run("tsc", *TYPES, "--pretty", "false", *scripts).splitlines():
        if not line.startswith(" "):
            is_wanted = line.partition("(")[0] not in unchecked
        if is_wanted:
            faults.append(line)
    return faults


def run(tool: str, *arguments: str) -> str:
    """What the tool has to complain of."""
    program = shutil.which(tool, path=TOOLS / "node_modules" / ".bin") or tool
    done = subprocess.run([program, *arguments], cwd=STATIC, capture_output=True, text=True)
    said = done.stdout + done.stderr
    return said or (f"{tool} ended with {done.returncode}" if done.returncode else "")


if __name__ == "__main__":
    main()
