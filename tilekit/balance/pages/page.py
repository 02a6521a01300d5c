"""The balance report as one page that needs nothing else."""

from collections.abc import Iterator
from html import escape

from tilekit.art.board import board_picture
from tilekit.art.colours import ink_on, lighter
from tilekit.art.pieces import seat_colour
from tilekit.art.svg import svg_fragment, to_svg
from tilekit.art.tiles import tile_picture
from tilekit.balance.figures import wording
from tilekit.balance.figures.estimates import RISK
from tilekit.balance.figures.labels import game_heading
from tilekit.balance.figures.measures import Run
from tilekit.balance.figures.samples import is_as_tallied, notable_games
from tilekit.balance.pages import charts, markup, tables
from tilekit.balance.pages.markup import card, columns, paragraph, section
from tilekit.balance.report import Report, on_scores
from tilekit.balance.running.match import Match
from tilekit.balance.running.tallies import margins
from tilekit.engine.game import Game
from tilekit.engine.random_play import random_game
from tilekit.engine.replay import replay
from tilekit.model.rows import FeatureRow
from tilekit.model.ruleset import Ruleset
from tilekit.model.words import listed

_FAIRNESS = ("team_win_rate", "seat_advantage", "tie_rate", "mean_score", "winning_margin")
_PIECES = ("no_piece_rate", "claims_per_turn")
_ON_SKILL = {
    True: "A better bot should win more. The one that is measured takes each seat in turn.",
    False: "A better bot should score more. To win here is to score more from the same pile.",
}
_GAME_TITLES = {
    "typical": "A typical game",
    "closest": "The closest",
    "most_lopsided": "The most lopsided",
}


def report_page(report: Report) -> str:
    rules, first = report.rules, report.runs[0]
    settings = wording.quoted(wording.set_flags(rules.origin.settings))
    notes = ["Nothing stands out."] * (not report.findings) + report.notes
    skill = [card(table.title, markup.table(table)) for table in tables.skill_tables(report.study)]
    pictures = _TilePictures(rules)
    body = [
        section("What the games show", "", markup.findings_list(report.findings, notes)),
        section("Your targets", "", card("", markup.table(tables.targets_table(report.targets)))),
        markup.tabs({tables.counted_players(run): _details(run, pictures) for run in report.runs}),
        section(
            "Skill",
            _ON_SKILL[bool(report.study.duels) and report.study.duels[0].is_contest],
            *skill,
        ),
        section(
            "Some of the games",
            f"{wording.capital(wording.with_players([first.players]))}. Each command replays one.",
            *_boards(first),
        ),
        pictures.definitions(),
    ]
    lines = [report.what_was_played, *([f"Under {settings}"] if settings else [])]
    return markup.document("Balance report", rules.name, lines, body)


class _TilePictures:
    """Each tile is drawn once, however many tables show it."""

    def __init__(self, rules: Ruleset) -> None:
        tiles = rules.tileset.tiles
        self._pictures = {name: tile_picture(rules.tileset, tile) for name, tile in tiles.items()}
        self._ids = {name: f"tile{i}" for i, name in enumerate(tiles)}

    def definitions(self) -> str:
        groups = "".join(
            f'<g id="{self._ids[name]}">{svg_fragment(picture.drawing)}</g>'
            for name, picture in self._pictures.items()
        )
        return f'<svg class="unseen" aria-hidden="true"><defs>{groups}</defs></svg>'

    def of(self, tile: str) -> str:
        box = " ".join(f"{edge:.1f}" for edge in self._pictures[tile].box)
        return f'<svg class="tile" viewBox="{box}"><use href="#{self._ids[tile]}"/></svg>'


def _details(run: Run, pictures: _TilePictures) -> str:
    drama = [name for name in run.overall if name not in (*_FAIRNESS, *_PIECES)]
    return "".join(
        [
            section(
                "Fairness" if run.match.is_contest else "Results",
                "",
                _key_figures(run, *_FAIRNESS),
                _seats(run),
            ),
            section("Scores", on_scores(run), _spreads(run), _rows(run)),
            section(
                "Pieces",
                "For each kind of claim: how many a player makes, what each earns, how many turns "
                "the piece is away, and how often its feature is finished.",
                _key_figures(run, *_PIECES),
                card("", markup.table(tables.claims_table(run))),
            ),
            section("Drama", "", _key_figures(run, *drama), _settling(run)),
            section("Tiles", _on_tiles(run), _tiles(run, pictures)),
        ]
    )


def _key_figures(run: Run, *names: str) -> str:
    figures = "".join(
        f"<div><dt>{escape(game_heading(run, name))}</dt>"
        f"<dd>{markup.figure(tables.cell(run.overall[name]))}</dd></div>"
        for name in names
        if name in run.overall
    )
    return f'<dl class="figures">{figures}</dl>' if figures else ""


def _seats(run: Run) -> str:
    swatches = [markup.swatch(seat_colour(seat)) for seat in run.seats]
    fair, rates = (
        1 / run.players,
        {seat: figures["win_rate"] for seat, figures in run.seats.items()},
    )
    reach = charts.reach_of(rates.values(), RISK, fair, 0.05)
    whiskers = [charts.whisker(r, RISK, fair, reach, seat_colour(s)) for s, r in rates.items()]
    head = f"Wins, against a fair {wording.number(fair, 'rate')}"
    return card(
        "",
        markup.table(
            tables.seats_table(run), swatches, whiskers if run.match.is_contest else (), head
        ),
    )


def _spreads(run: Run) -> str:
    sample, target = run.tally.sample, run.rules.team_target
    cards = [card("Final scores", charts.histogram(sample, "points"))]
    if target:
        label, mark = "points; the line is the target", target.value_for(run.players)
        cards.append(card("The total", charts.histogram(sample.sum(axis=1), label, mark)))
    elif run.match.is_contest:
        margin = charts.histogram(margins(run.match, sample), "points ahead of the second")
        cards.append(card("Winning margins", margin))
    return columns(*cards)


def _rows(run: Run) -> str:
    colours = _row_colours(run.rules)
    sides = {"Winners": "winners_share", "Losers": "losers_share"}
    bars = [
        charts.share_bar(
            label,
            [
                (
                    row,
                    figures[name].value,
                    f"background:{colours[row]};color:{ink_on(colours[row])}",
                )
                for row, figures in run.rows.items()
            ],
        )
        for label, name in (sides if "winning_margin" in run.overall else {"All": "share"}).items()
    ]
    table = markup.table(tables.rows_table(run), list(map(markup.swatch, colours.values())))
    return card("Where the points come from", *bars, table)


def _row_colours(rules: Ruleset) -> dict[str, str]:
    """A row takes the colour of the terrain that it scores, unless an earlier row has."""
    colours: dict[str, str] = {}
    for i, row in enumerate(rules.scoring, 1):
        own = rules.tileset.terrains[row.feature].colour if isinstance(row, FeatureRow) else None
        colours[row.name] = (
            own if own and own not in colours.values() else lighter(seat_colour(i), 0.3)
        )
    return colours


def _settling(run: Run) -> str:
    if not run.match.is_contest:
        return ""
    settled = run.settled_by_tenth
    return columns(
        card(
            "Games whose winner already leads for good",
            charts.curve(settled, "% of the moves played"),
        ),
        card(
            "How to read this",
            paragraph(
                f"By halfway the winner is ahead for good in {settled[4]:.0%} of games. The other "
                f"end of the curve leaves {1 - settled[-1]:.0%} that are settled only by the last "
                "move, the final scoring or a tie."
            ),
            paragraph(
                "The lead is the one on the score track, so points that are still to come from "
                "pieces on the board don't count until they are paid."
            ),
        ),
    )


def _on_tiles(run: Run) -> str:
    lead = "How often each fits nowhere when drawn or is never laid, and how many places it has."
    if any("draw_effect" in figures for figures in run.tiles.values()):
        lead += " The last is what drawing it, in place of another, does to the chance of winning."
    return lead


def _tiles(run: Run, pictures: _TilePictures) -> str:
    effects = {name: f["draw_effect"] for name, f in run.tiles.items() if "draw_effect" in f}
    names = sorted(
        run.tiles, key=lambda n: -effects[n].value if n in effects and effects[n].known else 0
    )
    risk = RISK / max(len(names), 1)
    reach = charts.reach_of(effects.values(), risk, 0, 0.03)
    whiskers = [charts.whisker(effects[name], risk, 0, reach) for name in names if effects]
    table = tables.tiles_table(run, names)
    return card(
        "", markup.table(table, list(map(pictures.of, names)), whiskers, "Unlucky or lucky")
    )


def _boards(run: Run) -> Iterator[str]:
    for name, number in notable_games(run).items():
        game = _played_again(run.match, number)
        if not is_as_tallied(run, number, game.scores):
            continue
        shown = f" This is round {game.round}." if game.round > 1 else ""
        board = to_svg(board_picture(run.rules, game.position))
        told = paragraph(f"It ended on {listed(game.scores)} points.{shown}")
        told += markup.code(wording.replay_command(run.match, number))
        title = f"<h3>{_GAME_TITLES[name]}</h3>"
        yield card("", f'<div class="game">{board}<div>{title}{told}</div></div>')


def _played_again(match: Match, number: int) -> Game:
    if match.engine == "networkx":
        return random_game(match.rules, match.players, match.seed, number)
    return replay(match.simulator().record(number), match.rules).game
