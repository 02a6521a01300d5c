import json
from pathlib import Path

PINNED = json.loads(Path(__file__).with_name("surface.json").read_text(encoding="utf-8"))
# Under these stand the designer's own names, or the same runs as `balance` gives.
NOT_LOOKED_INTO = (".points", ".best", ".values", ".discarded", ".left_over", ".a.runs", ".b.runs")


def key_paths(value, path=""):
    """Such as `runs`, `runs.seats` and `runs.seats.win_rate`."""
    paths = {path.removeprefix(".")}
    if path.endswith(NOT_LOOKED_INTO):
        return paths
    if isinstance(value, list):
        return paths.union(*(key_paths(item, path) for item in value))
    if isinstance(value, dict):
        return paths.union(*(key_paths(item, f"{path}.{key}") for key, item in value.items()))
    return paths
