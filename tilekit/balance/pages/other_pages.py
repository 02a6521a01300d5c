"""The pages of a comparison and of a tuning."""

from tilekit.balance.comparison import Comparison, changes_tables, variant_name
from tilekit.balance.figures import wording
from tilekit.balance.pages import charts, tables, tradeoffs
from tilekit.balance.pages.rendering import render
from tilekit.balance.tune.tuning import Tuning
from tilekit.model.shells import command_line

FINDINGS_SHOWN = 6


def comparison_page(comparison: Comparison) -> str:
    a, b = comparison.before[0].rules, comparison.after[0].rules
    return render(
        "comparison.html",
        name=a.name,
        lines=[f"A: {variant_name(a)}", f"B: {variant_name(b)}", comparison.what_was_played],
        findings=comparison.findings[:FINDINGS_SHOWN],
        warning=comparison.warning,
        notes=comparison.notes,
        panels={
            tables.counted_players(run): changes_tables(comparison, run.players, main_only=False)
            for run in comparison.before
        },
    )


def tuning_page(tuning: Tuning) -> str:
    return render(
        "tuning.html",
        name=tuning.matches[0].rules.name,
        lines=[tradeoffs.what_was_tried(tuning)],
        outcome=tradeoffs.outcome(tuning),
        flags=command_line(wording.set_flags(tuning.settings(tuning.ranking[0].choice))),
        confirmed=tradeoffs.confirmed_table(tuning),
        player_counts=[match.players for match in tuning.matches],
        scatters=[charts.scatter(plot) for plot in tradeoffs.plots(tuning) if plot.dots],
        candidates=tradeoffs.candidates_table(tuning),
    )
