"""A report, a comparison or a tuning as one page that needs nothing else."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from tilekit.art.board import board_picture
from tilekit.art.colours import ink_on
from tilekit.art.pieces import seat_colour
from tilekit.art.svg import svg_fragment, to_svg
from tilekit.art.tiles import tile_picture
from tilekit.balance.comparison import Comparison, variant_name
from tilekit.balance.figures import wording
from tilekit.balance.figures.measures import Run
from tilekit.balance.figures.samples import is_as_tallied, notable_games
from tilekit.balance.pages import charts, tables, tradeoffs
from tilekit.balance.pages.details import Details
from tilekit.balance.report import BalanceReport
from tilekit.balance.tune.tuning import Tuning
from tilekit.model.ruleset import Ruleset
from tilekit.model.words import capital, counted, listed, printable

FINDINGS_SHOWN = 6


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
    together = report.advice.together
    settings = wording.as_flags(rules.origin.settings)
    return _render(
        "report.html",
        name=rules.name,
        lines=[report.what_was_played, *([f"Under {settings}"] if settings else [])],
        warning=report.warning,
        findings=report.findings,
        notes=[report.without_findings] * (not report.findings) + report.notes,
        advice=together and tables.advice_table(together),
        on_advice=together and f"{capital(together.remedy.words)}.",
        advice_flags=together and wording.as_flags(together.remedy.settings),
        targets=tables.targets_table(report.targets),
        panels={tables.counted_players(run): Details(run) for run in report.runs},
        levels=tables.levels_table(report.study.levels),
        strategies=tables.strategies_table(report.study.strategies),
        on_strategies=tables.on_strategies(report.study.strategies),
        skill=tables.skill_tables(report.study),
        duels_are_contests=bool(duels) and duels[0].is_contest,
        games=list(_notable_games(first)),
        games_with=capital(wording.with_players([first.players])),
        pictures=dict(_tile_pictures(rules)),
    )


def comparison_page(comparison: Comparison) -> str:
    a, b = comparison.before[0].rules, comparison.after[0].rules
    return _render(
        "comparison.html",
        name=a.name,
        lines=[f"A: {variant_name(a)}", f"B: {variant_name(b)}", comparison.what_was_played],
        findings=comparison.findings[:FINDINGS_SHOWN],
        warning=comparison.warning,
        notes=comparison.notes,
        panels={
            tables.counted_players(run): tables.changes_tables(
                comparison, run.players, main_only=False
            )
            for run in comparison.before
        },
    )


def tuning_page(tuning: Tuning) -> str:
    return _render(
        "tuning.html",
        name=tuning.matches[0].rules.name,
        lines=[tradeoffs.what_was_tried(tuning)],
        outcome=tradeoffs.outcome(tuning),
        flags=wording.as_flags(tuning.settings(tuning.ranking[0].choice)),
        confirmed=tradeoffs.confirmed_table(tuning),
        player_counts=[match.players for match in tuning.matches],
        scatters=[charts.scatter(plot) for plot in tradeoffs.plots(tuning) if plot.dots],
        candidates=tradeoffs.candidates_table(tuning),
    )


def _tile_pictures(rules: Ruleset) -> Iterator[tuple[str, TilePicture]]:
    for i, (name, tile) in enumerate(rules.tileset.tiles.items()):
        picture = tile_picture(rules.tileset, tile)
        box = " ".join(f"{edge:.1f}" for edge in picture.box)
        yield name, TilePicture(f"tile{i}", box, Markup(svg_fragment(picture.drawing)))


def _notable_games(run: Run) -> Iterator[NotableGame]:
    numbers = notable_games(run)
    games = run.match.on_the_engine(numbers.values())
    for (kind, number), game in zip(numbers.items(), games, strict=True):
        if not is_as_tallied(run, number, game.scores):
            continue
        board = Markup(to_svg(board_picture(run.rules, game.position)))
        command = wording.replay_command(run.match, number)
        scores = game.scores if run.traits.has_points else ()
        winners = game.winners if run.traits.has_fates else ()
        yield NotableGame(kind, board, scores, winners, game.round, command)


def _spelt_out(value: object) -> object:
    is_text = isinstance(value, str) and not isinstance(value, Markup)
    return printable(str(value)) if is_text else value


_TEMPLATES = Environment(
    loader=PackageLoader("tilekit.balance.pages"),
    autoescape=True,
    finalize=_spelt_out,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.filters.update(
    counted=counted,
    ink_on=ink_on,
    listed=listed,
    percent="{:.0%}".format,
    seat_colour=seat_colour,
)
_TEMPLATES.globals["tables"] = tables


def _render(template: str, **values: object) -> str:
    """Every value is text, unless it is wrapped in `Markup`."""
    return _TEMPLATES.get_template(template).render(values) + "\n"
