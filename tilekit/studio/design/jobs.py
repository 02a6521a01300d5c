"""The long jobs of the design view. Each runs in a worker process."""

import secrets
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import starmap
from pathlib import Path

from tilekit.model.fingerprint import fingerprint
from tilekit.model.ruleset import Ruleset
from tilekit.sim.bots import Learning, parse_bot
from tilekit.sim.limits import LimitError
from tilekit.studio.design.describing import findings_view
from tilekit.studio.learning import LEARNING, learn_base
from tilekit.studio.requests import Json, RefusedError, given
from tilekit.studio.worker import Progress, stop_if_unwanted

COMPILING = "Compiling the simulator. This happens once, and takes up to a minute."
ADAPTING = "The bots are learning your change"
NOTICEABLE_LEARNING = 0.05
"""About half a second."""


@dataclass(frozen=True)
class MadeFile:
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


def read_balance(
    report: Progress, rules: Ruleset, previous: Ruleset | None, base: Ruleset | None, *, early: bool
) -> Json | None:
    """An `early` reading is by the base game's bot, if adapting it would keep the page waiting."""
    from tilekit.balance.readings import quick_reading
    from tilekit.sim.learning.valuations import work_left
    from tilekit.studio.design.firing import firing

    _say_if_compiling(report)
    players, variants = rules.min_players, [rules]
    if (
        previous
        and players in previous.player_counts
        and fingerprint(previous) != fingerprint(rules)
    ):
        variants.append(previous)
    # Any later edit needs this too, so it is never given up.
    learning = learn_base(base, variants, players, partial(_tell, report, LEARNING))
    stop_if_unwanted()
    read = partial(quick_reading, *variants, progress=partial(_tell_or_stop, report, "Playing"))
    if early:
        work = sum(work_left(each, players, learning) for each in variants)
        if not learning.base or work < NOTICEABLE_LEARNING:
            return None
        return read(learning=replace(learning, adapting=0)) | {"early": True}
    doing = ADAPTING if learning.base else LEARNING
    _teach(report, doing, [(each, players, learning) for each in variants])
    reading = read(learning=learning)
    if rules.rules:
        bots = [replace(parse_bot(name), learning=learning) for name in reading["bots"]]
        reading["firing"] = firing(rules, players, bots, reading["games"])
    return reading


def make_report(report: Progress, rules: Ruleset, _: Json) -> MadeFile:
    from tilekit.balance.readings import full_report

    _say_if_compiling(report)
    _teach(report, LEARNING, [(rules, players, Learning()) for players in rules.player_counts])
    page = full_report(rules, progress=lambda done: report("Playing", done))
    return MadeFile(f"{Path(rules.origin.game).stem}-balance.html", "text/html", page.encode())


def make_sheets(report: Progress, rules: Ruleset, request: Json) -> MadeFile:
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
    return MadeFile(name, "application/pdf", printout.files[name], notes, choices)


def _teach(report: Progress, doing: str, lessons: Sequence[tuple[Ruleset, int, Learning]]) -> None:
    from tilekit.balance.running.teaching import Lesson, teach

    with suppress(LimitError):  # Then `random` plays.
        teach(list(starmap(Lesson, lessons)), 1, partial(_tell_or_stop, report, doing))


def _tell(report: Progress, doing: str, done: float) -> None:
    if done < 1:
        report(doing, done)


def _tell_or_stop(report: Progress, doing: str, done: float) -> None:
    stop_if_unwanted()
    report(doing, done)


def _say_if_compiling(report: Progress) -> None:
    from tilekit.sim.jit.compiling import on_compile

    on_compile(lambda _: report(COMPILING, None))
