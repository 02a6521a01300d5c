"""The balance report as one page that needs nothing else."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from markupsafe import Markup

from tilekit.art.board import board_picture
from tilekit.art.svg import svg_fragment, to_svg
from tilekit.art.tiles import tile_picture
from tilekit.balance.figures import wording
from tilekit.balance.figures.measures import Run
from tilekit.balance.figures.samples import is_as_tallied, notable_games
from tilekit.balance.pages import tables
from tilekit.balance.pages.details import Details
from tilekit.balance.pages.rendering import render
from tilekit.balance.report import BalanceReport
from tilekit.balance.running.match import Match
from tilekit.engine.game import Game
from tilekit.engine.random_play import random_game
from tilekit.model.ruleset import Ruleset
from tilekit.model.shells import command_line
from tilekit.model.words import capital
from tilekit.players.simulated import played_again


class TilePicture(NamedTuple):
    """Drawn once, however many tables show it."""

    id: str
    box: str
    shapes: Markup


class NotableGame(NamedTuple):
    kind: str
    board: Markup
    scores: Sequence[int]
    """None are given for a game that has no points."""
    winners: Sequence[int]
    """None are given where the scores tell."""
    round: int
    command: str | None


def report_page(report: BalanceReport) -> str:
    rules, first, duels = report.rules, report.runs[0], report.study.duels
    together = report.advising.together
    settings = command_line(wording.set_flags(rules.origin.settings))
    return render(
        "report.html",
        name=rules.name,
        lines=[report.what_was_played, *([f"Under {settings}"] if settings else [])],
        warning=report.warning,
        findings=report.findings,
        notes=[report.without_findings] * (not report.findings) + report.notes,
        advice=together and tables.advice_table(together),
        on_advice=together and f"{capital(together.remedy.words)}.",
        advice_flags=together and command_line(wording.set_flags(together.remedy.settings)),
        targets=tables.targets_table(report.targets),
        panels={tables.counted_players(run): Details(run) for run in report.runs},
        levels=tables.levels_table(report.study.levels),
        strategies=tables.strategies_table(report.study.strategies),
        on_strategies=tables.on_strategies(report.study.strategies),
        skill=tables.skill_tables(report.study),
        duels_are_contests=bool(duels) and duels[0].is_contest,
        not_cause=tables.NOT_CAUSE,
        games=list(_notable_games(first)),
        games_with=capital(wording.with_players([first.players])),
        pictures=dict(_tile_pictures(rules)),
    )


def _tile_pictures(rules: Ruleset) -> Iterator[tuple[str, TilePicture]]:
    for i, (name, tile) in enumerate(rules.tileset.tiles.items()):
        picture = tile_picture(rules.tileset, tile)
        box = " ".join(f"{edge:.1f}" for edge in picture.box)
        yield name, TilePicture(f"tile{i}", box, Markup(svg_fragment(picture.drawing)))


def _notable_games(run: Run) -> Iterator[NotableGame]:
    for kind, number in notable_games(run).items():
        game = _played_again(run.match, number)
        if not is_as_tallied(run, number, game.scores):
            continue
        board = Markup(to_svg(board_picture(run.rules, game.position)))
        command = wording.replay_command(run.match, number)
        scores = game.scores if run.traits.has_points else ()
        winners = game.winners if run.traits.has_fates else ()
        yield NotableGame(kind, board, scores, winners, game.round, command)


def _played_again(match: Match, number: int) -> Game:
    if match.engine == "networkx":
        return random_game(match.rules, match.players, match.seed, number)
    return played_again(match.simulator(), number)[0]
