"""The long jobs of the design view. Each runs in a worker process."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from tilekit.model.ruleset import Ruleset
from tilekit.studio.design.describing import findings_view
from tilekit.studio.requests import Json, RefusedError, given
from tilekit.studio.worker import Progress

COMPILING = "Compiling the simulator. This happens once, and takes up to a minute."


@dataclass(frozen=True)
class Made:
    """A file for the designer to fetch."""

    name: str
    media_type: str
    content: bytes
    notes: Sequence[str] = ()
    choices: Json = field(default_factory=dict)
    """Those of the page that it was made with."""
    token: str = field(default_factory=lambda: secrets.token_hex(16))


def check_game(_: Progress, rules: Ruleset) -> list[Json]:
    from tilekit.check.report import check_loaded

    return findings_view(check_loaded(rules).findings)


def read_balance(report: Progress, rules: Ruleset, previous: Ruleset | None) -> Json:
    from tilekit.balance.readings import quick_reading
    from tilekit.studio.design.firing import firing

    _say_if_compiling(report)
    reading = quick_reading(rules, previous, progress=lambda done: report("Playing", done))
    if rules.rules:
        reading["firing"] = firing(rules, reading["players"], reading["bots"], reading["games"])
    return reading


def make_report(report: Progress, rules: Ruleset, _: Json) -> Made:
    from tilekit.balance.readings import full_report

    _say_if_compiling(report)
    page = full_report(rules, progress=lambda done: report("Playing", done))
    return Made(f"{Path(rules.origin.game).stem}-balance.html", "text/html", page.encode())


def make_sheets(report: Progress, rules: Ruleset, request: Json) -> Made:
    from tilekit.check.scenes import scenes_of
    from tilekit.printing.options import PAPERS, Backs, PrintOptions
    from tilekit.printing.printout import print_game

    backs: dict[str, Backs | None] = {"": None, "long-edge": "long-edge", "fold": "fold"}
    paper, back = given(request, "paper", str), given(request, "backs", str)
    if paper not in PAPERS or back not in backs:
        raise RefusedError("the studio can't print that way", "Reload the page.")
    options = PrintOptions(
        paper=PAPERS[paper],
        backs=backs[back],
        kit=given(request, "kit", bool),
        style="ink" if given(request, "ink", bool) else "colour",
    )
    name = f"{Path(rules.origin.game).stem}.pdf"
    scenes = scenes_of(rules) if options.kit else None
    printout = print_game(rules, name, options, lambda n, of: report("Drawing", n / of), scenes)
    notes = [printout.summary, *(warning.message for warning in printout.warnings)]
    choices = {key: request[key] for key in ("paper", "backs", "kit", "ink")}
    return Made(name, "application/pdf", printout.files[name], notes, choices)


def _say_if_compiling(report: Progress) -> None:
    from tilekit.sim.jit.compiling import on_compile

    on_compile(lambda _: report(COMPILING, None))
