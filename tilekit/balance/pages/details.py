"""What the report's page shows of the games at one player count."""

from collections.abc import Mapping
from dataclasses import dataclass

from tilekit.art.colours import lighter
from tilekit.art.pieces import seat_colour
from tilekit.balance.figures import wording
from tilekit.balance.figures.estimates import RISK, Estimate
from tilekit.balance.figures.labels import game_heading
from tilekit.balance.figures.measures import Run
from tilekit.balance.figures.sums import Figures
from tilekit.balance.pages import charts, tables
from tilekit.balance.pages.charts import Curve, Histogram, Whisker
from tilekit.balance.pages.tables import FigureTable, TableEntry
from tilekit.balance.report import on_scores
from tilekit.balance.running.tallies import margins
from tilekit.model.rows import FeatureRow

_FAIRNESS = (
    "team_win_rate", "seat_advantage", "order_advantage", "tie_rate", "mean_score",
    "winning_margin",
)  # fmt: skip
_PIECES = ("no_piece_rate", "claims_per_turn")


@dataclass(frozen=True)
class Details:
    run: Run

    @property
    def is_contest(self) -> bool:
        return self.run.match.is_contest

    def fairness_figures(self) -> Mapping[str, TableEntry]:
        return self._figures(*_FAIRNESS)

    def fair_share(self) -> str:
        return wording.number(1 / self.run.players, "rate")

    def seat_whiskers(self) -> list[Whisker | None]:
        return self._win_whiskers(self.run.seats) if self.is_contest else []

    def place_whiskers(self) -> list[Whisker | None]:
        return self._win_whiskers(self.run.places)

    def on_scores(self) -> str:
        return on_scores(self.run)

    def histograms(self) -> list[tuple[str, str, Histogram]]:
        """Each with its title and its label."""
        run, sample = self.run, self.run.tally.sample
        totals, has_margin = sample.sum(axis=1), "winning_margin" in run.overall
        if (target := run.rules.team_target) and has_margin:
            chart = charts.histogram(totals, target.value_for(run.players))
            return [("The total", "points; the line is the target", chart)]
        found = [("Final scores", "points", charts.histogram(totals if target else sample))]
        if has_margin:
            ahead = charts.histogram(margins(run.match, sample))
            found.append(("Winning margins", "points ahead of the second", ahead))
        return found

    def shares(self) -> Mapping[str, Mapping[str, float]]:
        """Each row's share of the points of the winners and of the losers, or of all."""
        sides = {"Winners": "winners_share", "Losers": "losers_share"}
        if not self.run.has_losers:
            sides = {"All": "share"}
        rows = self.run.rows.items()
        return {
            side: {row: figures[name].value for row, figures in rows if figures[name].value > 0}
            for side, name in sides.items()
        }

    def row_colours(self) -> Mapping[str, str]:
        """A row takes the colour of the terrain that it scores, unless an earlier row has."""
        terrains = self.run.rules.tileset.terrains
        colours: dict[str, str] = {}
        rows = (row for row in self.run.rules.scoring if isinstance(row, FeatureRow))
        of_terrain = {row.name: terrains[row.terrains[0]].colour for row in rows}
        for i, name in enumerate(self.run.rules.row_names, 1):
            own = of_terrain.get(name)
            colours[name] = (
                own if own and own not in colours.values() else lighter(seat_colour(i), 0.3)
            )
        return colours

    def piece_figures(self) -> Mapping[str, TableEntry]:
        return self._figures(*_PIECES)

    def decks(self) -> list[tuple[FigureTable, list[Whisker | None]]]:
        """Each one's table, and how holding each of its cards goes with winning."""
        decks = []
        for table in tables.cards_tables(self.run):
            cards = (self.run.cards[row[0].text] for row in table.rows)
            effects = [figures["hold_effect"] for figures in cards if "hold_effect" in figures]
            decks.append((table, charts.whiskers(effects, RISK, 0, 0.1)))
        return decks

    def drama_figures(self) -> Mapping[str, TableEntry]:
        return self._figures(*(n for n in self.run.overall if n not in (*_FAIRNESS, *_PIECES)))

    def settling(self) -> Curve:
        return charts.curve(self.run.settled_by_tenth)

    def tiles(self) -> list[str]:
        """The luckiest first."""
        luck = {tile: luck.value for tile, luck in self._tile_effects().items() if luck.known}
        return sorted(tables.tiles_in_play(self.run), key=lambda tile: -luck.get(tile, 0))

    def tiles_table(self) -> FigureTable:
        return tables.tiles_table(self.run, self.tiles())

    def tile_whiskers(self) -> list[Whisker | None]:
        effects = self._tile_effects()
        in_order = [effects[tile] for tile in self.tiles() if effects]
        return charts.whiskers(in_order, RISK / max(len(in_order), 1), 0, 0.03)

    def tile_figures(self) -> list[str]:
        return list(next(iter(self.run.tiles.values()), {}))

    def _tile_effects(self) -> Mapping[str, Estimate]:
        names = [name for name in self.tile_figures() if name.endswith("_effect")]
        return {tile: figures[name] for tile, figures in self.run.tiles.items() for name in names}

    def _win_whiskers(self, results: Mapping[int, Figures]) -> list[Whisker | None]:
        rates = (figures["win_rate"] for figures in results.values())
        return charts.whiskers(rates, RISK, 1 / self.run.players, 0.05)

    def _figures(self, *names: str) -> Mapping[str, TableEntry]:
        run = self.run
        return {game_heading(run, n): tables.game_cell(run, n) for n in names if n in run.overall}
