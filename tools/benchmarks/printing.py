"""The time and size of a PDF, as the command makes it from a cold start."""

import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml

from benchmarks.figure import Figure, cpu_seconds
from tilekit.files.load import load_ruleset
from tilekit.files.search import shipped_folder, shipped_games
from tilekit.files.writer import dump_yaml

TIMES = 10
CARDS = 54


def run() -> Iterator[Figure]:
    tiles = load_ruleset("midgard").tileset.tiles
    copies = [f"--set=tiles.{name}.count={TIMES * tile.count}" for name, tile in tiles.items()]
    with TemporaryDirectory() as folder:
        pdf = Path(folder, "tiles.pdf")

        def printing(*words: str) -> float:
            command = [sys.executable, "-m", "tilekit", "print", *words, "-o", str(pdf)]
            return cpu_seconds(lambda: subprocess.run(command, check=True, capture_output=True))

        usual = printing("midgard")
        yield Figure("Midgard to PDF", usual, "CPU-seconds", at_most=3)
        yield Figure("its size", pdf.stat().st_size / 1e6, "MB", at_most=2)
        slowest = max(printing(game, "--kit") for game in shipped_games())
        yield Figure("the slowest shipped kit", slowest, "CPU-seconds", at_most=10)
        more = printing("midgard", *copies) / usual
        yield Figure("ten times the copies", more, "times the time", at_most=TIMES)
        more = printing(str(_more_kinds(Path(folder)))) / usual
        yield Figure("ten times the kinds of tile", more, "times the time", at_most=TIMES)
        few, many = (printing(str(_with_cards(Path(folder), n))) for n in (CARDS, TIMES * CARDS))
        yield Figure("ten times the cards", many / few, "times the time", at_most=TIMES)


def _with_cards(folder: Path, cards: int) -> Path:
    """No two are alike, and the game has a single tile, so that the time is the cards'."""
    deck = {
        f"card{n}": {"says": f"Score {n} for each of your pieces on a road.", "values": {"cost": n}}
        for n in range(cards)
    }
    others = {name: {"count": 0} for name in load_ruleset("midgard").tileset.tiles if name != "D"}
    data = {"format": 2, "kind": "ruleset", "extends": "midgard", "tiles": others}
    path = folder / "cards.yaml"
    path.write_text(dump_yaml(data | {"cards": {"deck": deck}}), encoding="utf-8")
    return path


def _more_kinds(folder: Path) -> Path:
    """A tile's picture is seeded by its name, so each of these has to be drawn anew."""
    data = yaml.safe_load((shipped_folder() / "tilesets" / "midgard.yaml").read_bytes())
    data["tiles"] = {f"{name}{n}": it for name, it in data["tiles"].items() for n in range(TIMES)}
    path = folder / "more.yaml"
    path.write_text(dump_yaml(data), encoding="utf-8")
    return path
