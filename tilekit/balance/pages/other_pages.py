"""The pages of a comparison and of a tuning."""

from tilekit.art.pieces import seat_colour
from tilekit.balance.comparison import Comparison, changes_tables, variant_name
from tilekit.balance.figures import wording
from tilekit.balance.pages import charts, markup, tables, tradeoffs
from tilekit.balance.pages.markup import card, columns, paragraph, section
from tilekit.balance.tune.tuning import Tuning
from tilekit.model.words import counted

FINDINGS_SHOWN = 6


def comparison_page(comparison: Comparison) -> str:
    a, b = comparison.before[0].rules, comparison.after[0].rules
    panels = {
        tables.counted_players(run): section(
            "Figure by figure",
            "",
            *(
                card(table.title, markup.table(table))
                for table in changes_tables(comparison, run.players, main_only=False)
            ),
        )
        for run in comparison.before
    }
    found = markup.findings_list(comparison.findings[:FINDINGS_SHOWN], comparison.notes)
    lines = [f"A: {variant_name(a)}", f"B: {variant_name(b)}", comparison.what_was_played]
    body = [section("What the change did", "", found), markup.tabs(panels)]
    return markup.document("Comparison", a.name, lines, body)


def tuning_page(tuning: Tuning) -> str:
    flags = wording.quoted(wording.set_flags(tuning.settings(tuning.ranking[0].choice)))
    confirmed, candidates = tradeoffs.confirmed_table(tuning), tradeoffs.candidates_table(tuning)
    key = " ".join(
        markup.swatch(seat_colour(match.players)) + counted(match.players, "player")
        for match in tuning.matches
    )
    plots = [card(p.y_label, charts.scatter(p)) for p in tradeoffs.plots(tuning) if p.dots]
    body = [
        section(
            "The result",
            "",
            card("", paragraph(tradeoffs.outcome(tuning)), markup.code(flags)),
            card(confirmed.title, markup.table(confirmed)),
        ),
        section(
            "The trade-offs",
            "A dot for each candidate, the best one ringed. The band is the goal.",
            f'<p class="key">{key}</p>',
            columns(*plots),
            card(candidates.title, markup.table(candidates)),
        ),
    ]
    name = tuning.matches[0].rules.name
    return markup.document("Tuning", name, [tradeoffs.what_was_tried(tuning)], body)
