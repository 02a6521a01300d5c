"""The report's figures as tables of plain text, which the terminal and the page both show."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from statistics import mean
from typing import Any, NamedTuple

from tilekit.balance.advice.outcomes import CombinedAdvice
from tilekit.balance.comparison import Comparison
from tilekit.balance.duels import Duel
from tilekit.balance.figures import wording
from tilekit.balance.figures.estimates import RISK, Estimate
from tilekit.balance.figures.labels import LABELS, game_heading, heading
from tilekit.balance.figures.measures import Run
from tilekit.balance.figures.sums import Figures
from tilekit.balance.findings.targets import JudgedTarget
from tilekit.balance.levels import Level
from tilekit.balance.strategies import Strategy
from tilekit.balance.study import Study
from tilekit.model.words import capital, listed

NOT_CAUSE = "This is association, not cause: players who are ahead may choose differently."


class TableEntry(NamedTuple):
    text: str
    interval: str = ""


@dataclass(frozen=True)
class FigureTable:
    title: str
    heads: Sequence[str]
    rows: Sequence[Sequence[TableEntry]]
    """The first cell of each says what it is about."""


def cell(estimate: Estimate | None, risk: float = RISK, *, signed: bool = False) -> TableEntry:
    if estimate is None or not estimate.known:
        return TableEntry(wording.UNKNOWN)
    shown = wording.value(estimate, signed=signed) + " pp" * (estimate.unit == "gap")
    interval = wording.interval(estimate, risk, signed=signed)
    low, _, high = interval.partition(" to ")
    return TableEntry(shown, "" if low == high else interval)


def game_cell(run: Run, name: str) -> TableEntry:
    figure = run.overall.get(name)
    return cell(figure and run.as_shown(name, figure))


def seats_table(run: Run) -> FigureTable:
    names = [name for name in run.seats[1] if name == "turns" or not run.match.is_team]
    seats = {
        f"Seat {seat}" + f" ({bot})" * (not run.match.is_even): figures
        for (seat, figures), bot in zip(run.seats.items(), run.match.names, strict=True)
    }
    return _table("Seats", "seat", seats, names)


def advice_table(together: CombinedAdvice) -> FigureTable:
    several = len({effect.aim.players for effect in together.effects}) > 1
    rows = [
        [
            TableEntry(f"{effect.aim.players}p: " * several + effect.aim.figure.short_label),
            cell(effect.before),
            cell(effect.after),
            cell(effect.change, signed=True),
        ]
        for effect in together.effects
    ]
    title = f"All the advice together, in {together.what_was_played}"
    return FigureTable(title, ["", "Before", "After", "Change"], rows)


def changes_tables(comparison: Comparison, players: int, *, main_only: bool) -> list[FigureTable]:
    """What changed, and which of the main figures didn't."""
    changed: list[list[TableEntry]] = []
    same: list[list[TableEntry]] = []
    for change in comparison.changes:
        if change.players == players and (change.is_main or (change.clear and not main_only)):
            figures = (TableEntry(cell(e).text) for e in (change.before.estimate, change.after))
            difference = cell(change.difference, change.risk, signed=True)
            row = [TableEntry(change.before.short_label), *figures, difference]
            (changed if change.clear else same).append(row)
    where, heads = wording.with_players([players]), ["", "A", "B", "Change"]
    titles = f"What changed {where}", f"What showed no clear change {where}"
    return [
        FigureTable(t, heads, rows) for t, rows in zip(titles, (changed, same), strict=True) if rows
    ]


def places_table(run: Run) -> FigureTable:
    places = {f"Place {place}": figures for place, figures in run.places.items()}
    return _table("By place in the first turn order", "place", places)


def rows_table(run: Run) -> FigureTable:
    names = ["points", "share"]
    if run.has_losers:
        names += ["winners_points", "losers_points"]
    rows = {row: {n: run.as_shown(n, f[n]) for n in f} for row, f in run.rows.items()}
    table = _table("Scoring rows", "row", rows, [*names, "paid_rate"])
    if not (run.rows and any(starts := run.rules.starting_points(run.players))):
        return table
    start = sum(starts) if run.match.is_team else mean(starts)
    given = ["Starting points", wording.number(start, "number"), *[""] * len(names)]
    return replace(table, rows=[*table.rows, list(map(TableEntry, given))])


def claims_table(run: Run) -> FigureTable:
    return _table("Claims", "claim", run.claims)


def tiles_table(run: Run, tiles: Iterable[str]) -> FigureTable:
    chosen = {name: run.tiles[name] for name in tiles}
    return _table("Tiles", "tile", chosen, risk=run.tiles_risk)


def tiles_in_play(run: Run) -> list[str]:
    """Without those that only the setup lays, or that are never meant for the board."""
    return [name for name, figures in run.tiles.items() if any(f.known for f in figures.values())]


def cards_tables(run: Run) -> list[FigureTable]:
    """One for each deck."""
    decks: dict[str, dict[str, Figures]] = {}
    for name, figures in run.cards.items():
        decks.setdefault(run.rules.cards[name].deck, {})[name] = figures
    return [_table(f"The {deck} deck", "card", cards) for deck, cards in decks.items()]


def actions_table(run: Run) -> FigureTable:
    return _table("Actions", "action", run.actions)


def counters_table(run: Run) -> FigureTable:
    """Under each counter stand the rules that change it."""
    rows = []
    for name, totals in run.counters.items():
        start = TableEntry(f"{run.traits.program.starts.get(name, 0):,}")
        rows.append([TableEntry(name), start, *map(cell, totals.values())])
        for source, figures in run.sources.items():
            if source.counter == name:
                by, blank = TableEntry(f"↳ {listed(source.origins, 'or')}"), TableEntry("")
                flows = (cell(flow) if flow.value else blank for flow in figures.values())
                rows.append([by, blank, *flows, blank])
    heads = ["", "At the start", *(heading("counter", name) for name in LABELS["counter"])]
    return FigureTable("Counters and goods", heads, rows)


def overall_table(runs: Sequence[Run]) -> FigureTable:
    names = dict.fromkeys(name for run in reversed(runs) for name in run.overall)
    rows = [
        [TableEntry(game_heading(runs[0], name)), *(game_cell(run, name) for run in runs)]
        for name in names
    ]
    return FigureTable("The game", ["", *(counted_players(run) for run in runs)], rows)


def counted_players(run: Run) -> str:
    return wording.with_players([run.players]).removeprefix("with ")


def targets_table(targets: Sequence[JudgedTarget], title: str = "Targets") -> FigureTable:
    rows = [
        [
            TableEntry(judged.name),
            TableEntry(str(judged.players)),
            TableEntry(judged.wanted),
            cell(judged.estimate, judged.risk),
            TableEntry(judged.in_words),
        ]
        for judged in targets
    ]
    return FigureTable(title, ["", "Players", "Wanted", "Found", "Verdict"], rows)


def skill_tables(study: Study) -> list[FigureTable]:
    duels = {f"{duel.challenger} against {duel.rival}": duel for duel in study.duels}
    if study.search:
        duels[f"{study.search.challenger} against greedy"] = study.search
    if study.half:
        duels["greedy against half the learning"] = study.half
    bars = {f"without {kind}": duel for kind, duel in study.bars.items()}
    tables = [
        _duels_table("How good the bots were", duels),
        _rungs_table(study.rungs),
        _duels_table("A greedy bot barred from a claim", bars),
    ]
    return [table for table in tables if table.rows]


def levels_table(levels: Sequence[Level]) -> FigureTable:
    has_goals = any(level.even_goal is not None for level in levels)
    names_counts = len({level.run.players for level in levels}) > 1
    rows = [
        [
            TableEntry(level.name + f", {counted_players(level.run)}" * names_counts),
            TableEntry(f"{level.run.games:,}"),
            cell(level.win_rate),
            *[_even_goal(level)] * has_goals,
        ]
        for level in levels
    ]
    heads = ["", "Games", "Games won", *["Goal reached half the time"] * has_goals]
    return FigureTable("The goal, by skill", heads, rows)


def _even_goal(level: Level) -> TableEntry:
    ends = level.even_goal_interval or ()
    return TableEntry(f"{level.even_goal or 0:,}", " to ".join(f"{end:,}" for end in ends))


def strategies_table(strategies: Sequence[Strategy]) -> FigureTable:
    has_points = any(strategy.chased.points for strategy in strategies)

    def cells(duel: Duel) -> list[TableEntry]:
        return [cell(duel.win_rate), *[cell(duel.points, signed=True)] * has_points]

    rows = [
        [TableEntry(f"{each.sort} {each.name}"), *cells(each.chased), *cells(each.shunned)]
        for each in strategies
    ]
    points = ["Points ahead"] * has_points
    return FigureTable("What wins", ["", "Chased: wins", *points, "Shunned: wins", *points], rows)


def on_strategies(strategies: Sequence[Strategy]) -> str:
    if not strategies:
        return ""
    duel = strategies[0].chased
    where, par = capital(wording.with_players([duel.players])), wording.number(duel.par, "rate")
    if duel.is_contest:
        how = "one bot chases or shuns each, against plain ones."
    else:
        how = "bots chase or shun each. To win is to score more than plain ones from the same pile."
    return f"{where}, {how} Chance alone would give {par}."


def _duels_table(title: str, duels: Mapping[str, Duel]) -> FigureTable:
    has_points = any(duel.points for duel in duels.values())
    rows = [
        [
            TableEntry(name),
            TableEntry(f"{duel.piles:,}"),
            cell(duel.win_rate),
            TableEntry(wording.number(duel.par, "rate")),
            *[cell(duel.points, signed=True)] * has_points,
        ]
        for name, duel in duels.items()
    ]
    return FigureTable(
        title, ["", "Piles", "Wins", "By chance", *["Points ahead"] * has_points], rows
    )


def _rungs_table(rungs: Sequence[Run]) -> FigureTable:
    shown = ("team_win_rate", "seat_advantage", "mean_score")
    names = [name for name in shown if rungs and name in rungs[0].overall]
    first_seat = bool(rungs) and rungs[0].match.is_contest
    rows = [
        [
            TableEntry(f"{run.match.names[0]}, {counted_players(run)}"),
            TableEntry(f"{run.games:,}"),
            *[cell(run.seats[1]["win_rate"])] * first_seat,
            *(game_cell(run, name) for name in names),
        ]
        for run in rungs
    ]
    heads = ["", "Games", *["Seat 1 wins"] * first_seat]
    heads += (game_heading(rungs[0], name) for name in names)
    return FigureTable("Each bot in every seat", heads, rows)


def _table(
    title: str,
    part: str,
    subjects: Mapping[Any, Figures],
    names: Sequence[str] = (),
    risk: float = RISK,
) -> FigureTable:
    """With no names, it has all the figures."""
    names = names or list(next(iter(subjects.values()), {}))
    rows = [
        [
            TableEntry(str(subject)),
            *(cell(figures[n], risk, signed=n.endswith("_effect")) for n in names),
        ]
        for subject, figures in subjects.items()
    ]
    return FigureTable(title, ["", *(heading(part, name) for name in names)], rows)
