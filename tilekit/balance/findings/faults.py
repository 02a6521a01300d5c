"""The faults that a run can show. Each search divides its risk among the things that it tests."""

from collections.abc import Callable
from dataclasses import replace
from statistics import median_low

from tilekit.balance.figures.estimates import which_is_furthest
from tilekit.balance.figures.measures import Run, claims_allowed, is_credited, spreads
from tilekit.balance.figures.sums import Figures
from tilekit.balance.figures.wording import number, stated
from tilekit.balance.findings.finding import MODERATE, BalanceFinding, Found
from tilekit.model.rows import ListRow, Row
from tilekit.model.words import listed

Search = Callable[[Run, float], Found]

LEAST_ADVANTAGE = 0.01
RARE_ROW, SILENT_ROW, SLIGHT_ROW, DOMINANT_ROW = 0.05, 0.2, 0.02, 0.6
SLIGHT_AMONG_MANY = 0.15
"""Of an even share, which is the limit where there are many rows."""
MISFIT = 0.1
LUCKY_DRAW = 0.03
RARE_CLAIM = 0.02
EASY_TEAM = 0.85


def unfair_seats(run: Run, risk: float) -> Found:
    for finding in _unfair(run, "seat_advantage", run.seats, "Seat {}", risk):
        hint = "Play a game for each seat to start."
        yield replace(finding, message=finding.message + _on_turns(run), hint=hint)


def unfair_order(run: Run, risk: float) -> Found:
    for finding in _unfair(run, "order_advantage", run.places, "Place {} in the turn order", risk):
        yield replace(finding, hint="Give the places that lose something, such as the next pick.")


def _unfair(run: Run, kind: str, results: dict[int, Figures], called: str, risk: float) -> Found:
    advantage = run.overall.get(kind)
    if not (advantage and advantage.above(0, risk)) or advantage.value < LEAST_ADVANTAGE:
        return
    fair, rates = 1 / run.players, {which: f["win_rate"] for which, f in results.items()}
    worst = which_is_furthest(rates, fair)
    risk /= run.players if run.players > 2 else 1
    who, rate = called.format(worst), rates[worst]
    yield BalanceFinding(
        kind,
        "",
        min(10 + 400 * advantage.value, 90),
        f"{who} has {'an advantage' if rate.value > fair else 'a disadvantage'}",
        f"{who} wins {stated(rate)} of games, where {number(fair, 'rate')} would be fair.",
        rate,
        risk,
    )


def _on_turns(run: Run) -> str:
    turns = [figures["turns"].value for figures in run.seats.values()]
    unequal = f" The seats get from {min(turns):.1f} to {max(turns):.1f} turns."
    # Where seats go out, those that lose have fewer turns for that.
    return unequal if max(turns) - min(turns) > 0.5 and not run.traits.has_fates else ""


def idle_rows(run: Run, risk: float) -> Found:
    for name, figures in run.rows.items():
        paid, share, each = figures["paid_rate"], figures["share"], risk / len(run.rows) / 2
        slight = min(SLIGHT_ROW, SLIGHT_AMONG_MANY / len(run.rows))
        hint = "Make it easier to earn."
        if paid.value == 0 and paid.below(SILENT_ROW, each):
            weight, title, estimate = 70, "never pays", paid
            most = number(paid.interval(each)[1], "rate")
            told = f"paid nothing in {run.games:,} games, so it pays in {most} of games at most"
            claimed = " and its feature claimed" * bool(claims_allowed(run.rules))
            hint = f"See that its formula can be met{claimed}."
        elif paid.below(RARE_ROW, each):
            weight, title, estimate = 55, "hardly ever pays", paid
            told = f"pays in only {stated(paid)} of games"
        elif share.below(slight, each) and _swing(run, name) < slight:
            weight, title, estimate = 18, "hardly matters", share
            told = f"gives only {stated(share)} of all points"
        else:
            continue
        title, message = f"The {name} row {title}", f"The {name} row {told}."
        yield BalanceFinding("idle_row", name, weight, title, message, estimate, each, hint)


def _swing(run: Run, row: str) -> float:
    """A row's share if its gains and losses didn't cancel out."""
    points = abs(run.sum("row_swing" if run.has("row_swing") else "row_points")[0])
    return float(points[run.rules.row_names.index(row)] / points.sum())


def dominant_rows(run: Run, risk: float) -> Found:
    """Of two ways to score, one must have half, so it takes more to stand out."""
    bonuses = {row.name for row in run.rules.scoring if _is_a_bonus(row)}
    # A row that seldom pays is no rival, and it is that one which may need mending.
    ways = [
        n for n, f in run.rows.items() if n not in bonuses and f["paid_rate"].value > SILENT_ROW
    ]
    if len(ways) < 2:
        return
    limit, risk = max(DOMINANT_ROW, 1.6 / len(ways)), risk / len(run.rows)
    # Many games have one main row, and one on the side.
    most, heaviest = (1, 100) if ways[2:] else (1 - SLIGHT_ROW, MODERATE - 1)
    for name, figures in run.rows.items():
        share = figures["share"]
        if share.above(limit, risk) and share.value < most and _swing(run, name) > limit:
            yield BalanceFinding(
                "dominant_row",
                name,
                min(35 + 55 * min((share.value - limit) / (1 - limit) * 2, 1), heaviest),
                f"The {name} row outweighs all the others",
                f"The {name} row gives {stated(share)} of all points.",
                share,
                risk,
            )


def _is_a_bonus(row: Row) -> bool:
    """A fixed sum that a seat earns once isn't meant to rival the game's main row."""
    return isinstance(row, ListRow) and not (row.items.type.many or row.at_end.measures)


def misfit_tiles(run: Run, risk: float) -> Found:
    """A tile that fits nowhere may be set aside and laid later, which is the lesser fault."""
    risk /= 2 * len(run.tiles) or 1
    usual, usual_nowhere = (_typical(run, name) for name in ("unlaid_rate", "fits_nowhere"))
    for name, figures in run.tiles.items():
        unlaid, nowhere = figures.get("unlaid_rate"), figures.get("fits_nowhere")
        if unlaid and unlaid.above(_misfit_limit(usual), risk):
            rate, typical, told, weight = unlaid, usual, "goes unlaid", 30
        elif nowhere and not unlaid and nowhere.above(_misfit_limit(usual_nowhere), risk):
            rate, typical, told, weight = nowhere, usual_nowhere, "fits nowhere", 30
        elif nowhere and nowhere.above((1 + usual_nowhere) / 2, risk):
            rate, typical, told, weight = nowhere, usual_nowhere, "fits nowhere when drawn", 15
        else:
            continue
        yield BalanceFinding(
            "misfit_tile",
            name,
            weight + 60 * (rate.value - typical),
            f"Tile {name} {'rarely fits' if rate.value > 0.5 else 'is often left out'}",
            f"Tile {name} {told} {stated(rate, run.tiles_risk)} of the time, against "
            f"{number(typical, 'rate')} for a typical tile.",
            rate,
            risk,
            "Give it edges that more tiles have.",
        )


def _misfit_limit(usual: float) -> float:
    return min(2 * usual + MISFIT, (1 + usual) / 2)


def _typical(run: Run, name: str) -> float:
    rates = [f[name].value for f in run.tiles.values() if name in f and f[name].known]
    return median_low(rates or [0.0])


def lucky_tiles(run: Run, risk: float) -> Found:
    """Only the strongest is told, since tiles that are alike would crowd out all else."""
    effects = {n: f["draw_effect"] for n, f in run.tiles.items() if "draw_effect" in f}
    risk /= len(effects) or 1
    clear = [
        n for n, e in effects.items() if e.above(LUCKY_DRAW, risk) or e.below(-LUCKY_DRAW, risk)
    ]
    if clear:
        name, *others = sorted(clear, key=lambda name: -abs(effects[name].value))
        effect = effects[name]
        also = "".join(
            f" Drawing {listed(alike, 'or')} {verb} it."
            for verb, is_lucky in (("raises", True), ("lowers", False))
            if (alike := [n for n in others[:4] if (effects[n].value > 0) == is_lucky])
        )
        yield BalanceFinding(
            "lucky_tile",
            "",
            min(5 + 200 * abs(effect.value), 45),
            f"Tile {name} is {'a lucky' if effect.value > 0 else 'an unlucky'} draw",
            f"Drawing tile {name} in place of another changes the chance of winning by "
            f"{stated(effect, run.tiles_risk, signed=True)}.{also}",
            effect,
            risk,
        )


def idle_claims(run: Run, risk: float) -> Found:
    kinds = claims_allowed(run.rules)
    # Pieces that others spread from earn through those others.
    seeds = {piece for phase in spreads(run.rules) for piece in phase.from_pieces}
    for kind in kinds:
        made, points = run.claims[kind]["made"], run.claims[kind]["points"]
        each = risk / len(kinds) / 2
        if made.below(RARE_CLAIM, each):
            title, estimate = "is hardly ever played", made
            message = f"A player puts a piece there {stated(made)} times a game."
            hint = f"Let more tiles have {kind.terrain}."
        elif kind.piece not in seeds and is_credited(run.rules, kind) and points.below(0.1, each):
            title, estimate = "doesn't pay", points
            message = f"Each such claim returns {stated(points)} points."
            hint = f"Let a row pay more for the {kind.terrain}."
        else:
            continue
        title = f"The claim of {kind} {title}"
        yield BalanceFinding("idle_claim", str(kind), 22, title, message, estimate, each, hint)


def lopsided_team(run: Run, risk: float) -> Found:
    """A designer's own target takes the place of this."""
    won = run.overall.get("team_win_rate")
    if won is None or "team_win_rate" in run.rules.targets:
        return
    if won.above(EASY_TEAM, risk) or won.below(1 - EASY_TEAM, risk):
        what = "target" if run.traits.points_decide else "game"
        yield BalanceFinding(
            "team_win_rate",
            str(run.players),
            20 + 80 * abs(won.value - 0.5),
            f"The {what} is too {'easy' if won.value > 0.5 else 'hard'}",
            f"These bots win {stated(won)} of their games.",
            won,
            risk,
            "Change what it takes to win outright, or to go out." * run.traits.has_fates,
        )


SEARCHES: tuple[Search, ...] = (
    idle_rows,
    dominant_rows,
    misfit_tiles,
    lucky_tiles,
    idle_claims,
    lopsided_team,
)
