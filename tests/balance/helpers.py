import json
from functools import cache

from tests.helpers import shipped
from tilekit.balance.advice.advising import advise
from tilekit.balance.figures.measures import Run
from tilekit.balance.report import BalanceReport
from tilekit.balance.running.batch import BatchOrder, play_batch
from tilekit.balance.running.match import matches_of
from tilekit.balance.running.workers import start_workers
from tilekit.balance.study import Study

QUICK = ("--bots", "random", "--players", 2)

FEW_TILES = tuple(
    f"tiles.{name}.count={count}"
    for name, count in {**dict.fromkeys("ACFGHIJKLNOQRSTWX", 0), "U": 3, "V": 3, "E": 3}.items()
)
"""Midgard with 21 tiles in the pile, for tests that need many games."""


def run_of(rules, games, bots=("random",), players=None, seed=0, engine="simulator", start=0):
    (match,) = matches_of(rules, [players or rules.min_players], bots, seed, engine)
    (tally,) = play_batch(BatchOrder((match,), range(start, start + games))).tallies
    return Run(match, tally)


@cache
def shipped_run(name, *settings, games=200, bots=("random",), players=None):
    return run_of(shipped(name, *settings), games, bots, players)


def flags(*settings):
    return [word for setting in settings for word in ("--set", setting)]


def as_json(ran):
    assert ran.code == 0, ran.err
    return json.loads(ran.out)


def gap_game(folder):
    """The setup leaves a gap between two towns, and the only other cell takes one tile."""
    (folder / "tiles.yaml").write_text(
        "format: 1\nkind: tileset\ngrid: square\nterrains: {grass: {fills: true}, town: {}}\n"
        "edges: {g: [grass], t: [town]}\ntiles:\n"
        "  gate: {count: 2, edges: [g, t, g, g], segments: [town: [E]]}\n"
        "  lawn: {count: 2, edges: [g, g, g, g]}\n"
    )
    (folder / "game.yaml").write_text(
        "format: 1\nkind: ruleset\ntileset: tiles\nplayers: {min: 1, max: 1}\n"
        'board: {x: [0, 3], y: [0, 0]}\nsetup: ["gate 0,0 r0", "gate 2,0 r2"]\n'
        "phases: {build: {do: lay_tiles}}\n"
    )
    return folder / "game.yaml"


def advised(rules, *kinds, games=2000, counts=(2,), jobs=1):
    runs = [run_of(rules, games, players=players) for players in counts]
    findings = [f for f in BalanceReport(Study(runs)).findings if f.kind in kinds]
    assert {finding.kind for finding in findings} == set(kinds)
    with start_workers(runs[0].match, jobs) as workers:
        return advise(findings, runs, workers)
