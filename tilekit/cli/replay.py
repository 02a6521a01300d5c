"""`tilekit replay`: play records again, and hold them to what they expect."""

from __future__ import annotations

from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tilekit.cli.options import (
    JsonOption,
    PictureOption,
    RuleOption,
    SetOption,
    TraceOption,
    check_rule_names,
)
from tilekit.cli.output import complain, outlasting_the_reader, say, say_json
from tilekit.model.findings import Finding, TilekitError
from tilekit.model.words import counted

if TYPE_CHECKING:
    from tilekit.engine.replay import Replay
    from tilekit.model.record import Record
    from tilekit.model.ruleset import Ruleset

_TRACE_KEYS = ("rule", "seat", "outcome", "reason")


def command(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="Records, a game to a line.")],
    as_json: JsonOption = False,
    picture: PictureOption = None,
    settings: SetOption = None,
    trace: TraceOption = False,
    only: RuleOption = None,
) -> None:
    """Replay records and check what they expect.

    A picture shows the last game's board.
    """
    from tilekit.cli.pictures import write_board
    from tilekit.engine.game import Game, TracedGame
    from tilekit.engine.replay import replay
    from tilekit.files.atomic import check_closed
    from tilekit.files.load import load_ruleset
    from tilekit.files.records import read_records

    @cache
    def rules_of(game: str, own_settings: tuple[str, ...]) -> Ruleset:
        return load_ruleset(game, [*own_settings, *(settings or ())], beside=file.parent)

    if picture:
        check_closed(picture)
    records = read_records(file)
    failed, last, kind = 0, None, TracedGame if trace or only else Game
    said: set[Finding] = set()
    with outlasting_the_reader(picture is not None):
        for record in records:
            result: dict[str, object] = {}
            try:
                rules = rules_of(record.ruleset, record.settings)
                check_rule_names(only, rules.rules)
                last = replay(record, rules, kind)
            except TilekitError as error:
                findings = [replace(f, source=f.source or record.source) for f in error.findings]
            else:
                findings, result = list(last.findings()), last.result
                if not as_json:
                    _tell(record, last, only, in_full=len(records) == 1 or kind.is_traced)
                elif kind.is_traced:
                    result["trace"] = _trace_as_json(last, only)
            errors = [finding.message for finding in findings if finding.severity == "error"]
            failed += bool(errors)
            if as_json:
                say_json({**result, "ok": not errors, "errors": errors})
            # A broken ruleset is the same fault for every record that names it.
            complain(*(finding for finding in findings if finding not in said))
            said.update(findings)
        if picture and last:
            write_board(picture, last.game)
    if not as_json:
        say(f"\n{counted(len(records), 'record')} replayed, {failed} with a fault.")
    raise typer.Exit(1 if failed else 0)


def _tell(record: Record, replayed: Replay, only: list[str] | None, *, in_full: bool) -> None:
    from tilekit.cli.narration import Narrator, tell_scores

    game = replayed.game
    if in_full:
        say(f"{game.rules.name}, {counted(game.players, 'player')}", "bold")
        Narrator(game, only).begin(game.events)
        tell_scores(game)
    else:
        line = record.source.line if record.source else ""
        outcome = game.events[-1] if game.over else "Unfinished"
        say(f"Line {line}: {outcome} ({' : '.join(map(str, game.scores))})")


def _trace_as_json(replayed: Replay, only: list[str] | None) -> list[dict[str, object]]:
    from tilekit.engine.events import Moved, RuleTried

    trace: list[dict[str, object]] = []
    moves = 0
    for event in replayed.game.events:
        moves += isinstance(event, Moved)
        if isinstance(event, RuleTried) and event.rule in (only or [event.rule]):
            trace.append({"move": moves} | {key: getattr(event, key) for key in _TRACE_KEYS})
    return trace
