"""Check every shipped game, allowing no warning, and confirm the sizes of the two classic sets.

python3 tools/run.py python tools/check_playthrough.py
"""

import sys

from tilekit.check.report import CheckReport, check
from tilekit.cli.check import say_report
from tilekit.files.search import shipped_games

TILES = {"midgard": 72, "fjords": 40}


def main() -> int:
    reports: dict[str, CheckReport] = {}
    for name in shipped_games():
        report = check(name)
        say_report(report, list(reports.values()), with_notes=False)
        reports[name] = report
    print()
    passed = all(f.severity == "note" for report in reports.values() for f in report.findings)
    for name, expected in TILES.items():
        found = reports[name].tile_count
        print(f"{name} has {found} tiles, and should have {expected}")
        passed &= found == expected
    return int(not passed)


if __name__ == "__main__":
    sys.exit(main())
