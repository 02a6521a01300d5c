"""Reports, comparisons and tunings in the terminal."""

import shutil
import sys
import textwrap
from collections.abc import Callable, Sequence
from itertools import groupby
from pathlib import Path

from tilekit.balance.advice.outcomes import CombinedAdvice
from tilekit.balance.comparison import Comparison, variant_name
from tilekit.balance.figures import wording
from tilekit.balance.figures.measures import Run
from tilekit.balance.findings.finding import BalanceFinding
from tilekit.balance.pages import tables, tradeoffs
from tilekit.balance.pages.tables import FigureTable, TableEntry
from tilekit.balance.report import BalanceReport, on_scores
from tilekit.balance.tune.tuning import Tuning
from tilekit.balance.variants.writing import write_variant
from tilekit.cli.balance_plot import plot_lines
from tilekit.cli.output import say, say_table
from tilekit.files.atomic import write_text
from tilekit.model.words import capital

FINDINGS_SHOWN, TILES_SHOWN, WIDEST_TEXT = 6, 5, 100
_STYLES = {"major": "bold red", "moderate": "bold yellow", "minor": "bold"}
_LEGEND = (
    "Brackets hold 95% intervals, widened where many things are tested at once; pp is percentage "
    "points. "
    "--html and --json have every figure at every player count."
)


def say_report(report: BalanceReport) -> None:
    _say_head(report.rules.name, report.what_was_played)
    if report.warning:
        _paragraph(report.warning, before=True)
    if not report.findings:
        _paragraph(report.without_findings, before=True)
    _say_findings(report.findings)
    if together := report.advice.together:
        said = [finding.settings for finding in report.findings[:FINDINGS_SHOWN]]
        _say_advice(together, is_said=together.remedy.settings in said)
    for i, note in enumerate(report.notes):
        _paragraph(note, before=not i)
    _table(tables.targets_table(report.targets))
    _table(tables.levels_table(report.study.levels))
    _say_seats(report.runs, tables.seats_table)
    _say_seats(report.runs, tables.places_table)
    # Several player counts' intervals don't fit side by side.
    _table(tables.overall_table(report.runs), intervals=len(report.runs) < 3)
    _say_parts(report.runs[0], f", {tables.counted_players(report.runs[0])}")
    if strategies := report.study.strategies:
        _table(tables.strategies_table(strategies), intervals=["Chased: wins", "Shunned: wins"])
        _paragraph(tables.on_strategies(strategies))
    if report.study.rungs or report.study.bars:
        for table in tables.skill_tables(report.study):
            _table(table)
    _paragraph(_LEGEND, before=True)


def say_comparison(comparison: Comparison) -> None:
    a, b = (variant_name(runs[0].rules) for runs in (comparison.before, comparison.after))
    _say_head(f"A: {a}\nB: {b}", comparison.what_was_played)
    if comparison.warning:
        _paragraph(comparison.warning, before=True)
    for i, finding in enumerate(comparison.findings[:FINDINGS_SHOWN], 1):
        _paragraph(finding.message, f"{i}. ", before=i == 1)
    _say_how_many_more(comparison.findings)
    for i, note in enumerate(comparison.notes):
        _paragraph(note, before=not i)
    for table in tables.changes_tables(comparison, comparison.before[0].players, main_only=True):
        _table(table)
    _paragraph(_LEGEND, before=True)


def say_tuning(tuning: Tuning) -> None:
    _say_head(tuning.matches[0].rules.name, tradeoffs.what_was_tried(tuning))
    _table(tradeoffs.candidates_table(tuning))
    for plot in [plot for plot in tradeoffs.plots(tuning) if plot.dots][:1]:
        say("\n".join(["", *plot_lines(plot)]))
    _table(tradeoffs.confirmed_table(tuning))
    _paragraph(tradeoffs.outcome(tuning), before=True)
    say(wording.as_flags(tuning.settings(tuning.ranking[0].choice)), "cyan")


def write_page(path: Path, page: str) -> None:
    write_text(path, page)
    say(f"Wrote {path}", stderr=True)


def write_advice(path: Path, together: CombinedAdvice | None) -> None:
    if together:
        write_variant(path, together.rules, "as advised", together.remarks())
    say(f"Wrote {path}" if together else f"There is no advice to write to {path}.", stderr=True)


def _say_head(title: str, played: str) -> None:
    say(title, "bold")
    _paragraph(played)


def _say_findings(findings: Sequence[BalanceFinding]) -> None:
    for i, finding in enumerate(findings[:FINDINGS_SHOWN], 1):
        say()
        say(f"{i}. {finding.title} ({finding.severity})", _STYLES[finding.severity])
        _paragraph(finding.message, "   ")
        _paragraph(finding.advice, "   ")
        if finding.settings:
            say(f"   Try: {finding.flags}", "cyan")
    _say_how_many_more(findings)


def _say_advice(together: CombinedAdvice, *, is_said: bool) -> None:
    _table(tables.advice_table(together), intervals=["After", "Change"])
    if not is_said:
        _paragraph(f"{capital(together.remedy.words)}.")
        say(wording.as_flags(together.remedy.settings), "cyan")
    _paragraph("--advice FILE writes it as a small ruleset.")


def _say_how_many_more(findings: Sequence[BalanceFinding]) -> None:
    if len(findings) > FINDINGS_SHOWN:
        _paragraph(f"And {len(findings) - FINDINGS_SHOWN} lesser ones.", before=True)


def _say_seats(runs: Sequence[Run], table_of: Callable[[Run], FigureTable]) -> None:
    """All player counts share a table, but for a solo game, which has fewer columns."""
    for (title, heads), alike in groupby(map(table_of, runs), lambda t: (t.title, t.heads)):
        rows = [
            [
                TableEntry(f"{len(table.rows)}p: {row[0].text}" if runs[1:] else row[0].text),
                *row[1:],
            ]
            for table in alike
            for row in table.rows
        ]
        _table(FigureTable(title, heads, rows), intervals=["Wins"])


def _say_parts(run: Run, where: str) -> None:
    _table(tables.rows_table(run), where, intervals=False)
    if run.rows:
        _paragraph(on_scores(run))
    _table(tables.claims_table(run), where, intervals=False)
    for table in tables.cards_tables(run):
        _table(table, where, intervals=["Holder wins"] if "Holder wins" in table.heads else True)
    _table(tables.actions_table(run), where, intervals=["Their wins"])
    if run.actions and run.has_losers:
        _paragraph(tables.NOT_CAUSE)
    _table(tables.counters_table(run), f"{where} (for a player in a round)", intervals=False)

    def oddness(tile: str) -> float:
        figures = (f for name, f in run.tiles[tile].items() if name != "places" and f.known)
        return sum(abs(figure.value) for figure in figures if figure.is_enough)

    odd = sorted(filter(oddness, run.tiles), key=oddness, reverse=True)[:TILES_SHOWN]
    table = tables.tiles_table(run, odd)
    _table(table, f" that stand out most{where}", intervals=["Drawing it", "Taking it"])
    if table.rows and "Taking it" in table.heads:
        _paragraph(tables.NOT_CAUSE)


def _table(table: FigureTable, where: str = "", *, intervals: bool | list[str] = True) -> None:
    """`intervals` says whether to show them, or under which headings."""

    def text(cell: TableEntry, head: str) -> str:
        is_shown = cell.interval and (
            head in intervals if isinstance(intervals, list) else intervals
        )
        return f"{cell.text} ({cell.interval})" if is_shown else cell.text

    if table.rows:
        say()
        say(table.title + where, "bold")
        say_table(table.heads, (list(map(text, row, table.heads)) for row in table.rows))


def _paragraph(text: str, lead: str = "", *, before: bool = False) -> None:
    width = min(shutil.get_terminal_size().columns, WIDEST_TEXT) if sys.stdout.isatty() else 0
    lines = textwrap.wrap(
        text,
        width or WIDEST_TEXT,
        initial_indent=lead,
        subsequent_indent=" " * len(lead),
        break_on_hyphens=False,
        break_long_words=False,
    )
    say("\n".join([""] * before + lines))
