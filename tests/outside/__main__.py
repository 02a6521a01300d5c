import json
import sys

from tests.outside import ADAPTERS, games_in
from tilekit.files.load import load_ruleset
from tilekit.model.findings import TilekitError

BY_EITHER_NAME = ADAPTERS | {adapter[0]: adapter for adapter in ADAPTERS.values()}


def main(name, path):
    ours, played = BY_EITHER_NAME[name]
    rules = load_ruleset(ours)
    for game in games_in(path):
        try:
            result = played(rules, game)
        except TilekitError as error:
            result = {"scores": [], "winners": [], "errors": [{"step": 0, "found": str(error)}]}
        print(json.dumps(result))


if len(sys.argv) != 3 or sys.argv[1] not in BY_EITHER_NAME:
    sys.exit(f"Usage: python -m tests.outside NAME FILE, with NAME one of {', '.join(ADAPTERS)}")
main(*sys.argv[1:])
