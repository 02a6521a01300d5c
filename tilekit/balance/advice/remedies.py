"""What a designer would try for a figure that is out of range, the mildest change first."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from statistics import median_low

import numpy as np

from tilekit.balance.advice.aims import Aim
from tilekit.balance.advice.remedy import Remedy, by_players
from tilekit.balance.advice.scaling import (
    as_much,
    params_in,
    plain_factor,
    scaled,
    scaled_number,
    scaled_row,
)
from tilekit.balance.figures import wording
from tilekit.balance.figures.measures import Run, claims_allowed, run_with
from tilekit.balance.variants.new_tiles import hole_fillers
from tilekit.files.writer import flow
from tilekit.model.pile import pile_counts
from tilekit.model.rows import FeatureRow
from tilekit.model.ruleset import Card, Ruleset
from tilekit.model.steps import formulas_in, steps_within
from tilekit.model.words import counted, listed

Remedies = Iterator[Remedy]

MORE, LESS = (Fraction(2), Fraction(4)), (Fraction(2, 3), Fraction(1, 2))
HALF_OR_DOUBLE = Fraction(1, 2), Fraction(2)
LEAST_OF_A_MAIN_ROW = Fraction(1, 4)
"""Cut any further, it would round to nothing. The game's one other row can be raised instead."""
HARDLY_EVER_LAID = 0.95
"""Any other tile does something for the game, which its going would hide and not mend."""
LATER_SEAT = "my.slot"
KINDS_OF_TILE = 2
"""Of those that might be wanted more, and of those that fit worst, so many are tried."""


def remedies_for(aims: Sequence[Aim], runs: Sequence[Run]) -> Remedies:
    """For any figure but the seats' wins. The first aim says what is to change, and which way."""
    aim = aims[0]
    run, subject = run_with(aim.players, runs), aim.figure.subject
    rules = run.rules
    match aim.figure.part, aim.figure.name, aim.is_too_low:
        case "row", "share", _:
            yield from _other_share(rules, aim)
        case "row", "paid_rate", _:
            yield from _other_pay(rules, subject, MORE)
            if not aim.figure.estimate.value and any(row.name == subject for row in rules.scoring):
                yield Remedy(
                    f"take out the {subject} row", (f"scoring.{subject}=null",), removes=True
                )
        case "claim", _, _:
            terrain = next(kind.terrain for kind in run.claims if str(kind) == subject)
            for row in _rows_of(rules, terrain):
                yield from _other_pay(rules, row, MORE)
        case "tile", "draw_effect", is_unlucky:
            for row in _rows_of(rules, _rarest_terrain(rules, subject)):
                yield from _other_pay(rules, row, MORE if is_unlucky else LESS)
        case "tile", _, _:
            yield from _looser_laying(run)
            yield from _other_counts(run, but=subject)
            if aim.figure.estimate.value > HARDLY_EVER_LAID:
                without = _count(rules, subject, -pile_counts(rules)[subject])
                yield Remedy(f"take out tile {subject}", (without,), removes=True)
        case "card", _, _:
            yield from _for_a_card(rules, rules.cards[subject])
        case "action", _, _:
            yield from _for_an_action(rules, subject)
        case "game", "team_win_rate", _ if run.traits.points_decide:
            yield _other_target(runs, (max(aim.least, 0) + min(aim.most, 1)) / 2)
        case "game", "stall_rate" | "unlaid_tiles", False:
            yield from _looser_laying(run)
            yield from _other_counts(run)
        case "game", "tie_rate", False:
            yield from tie_breaks(rules).values()
        case ("game", "forced_move_rate", False) | ("game", "choices_per_turn", True):
            yield from _more_choice(rules)
        case "game", "no_piece_rate", False:
            yield from _more_pieces(rules)
        case "game", "comeback_rate", True:
            for factor in MORE:
                late = (
                    scaled_row(rules, r.name, factor, ["at_end", "each"]) for r in rules.scoring
                )
                words = f"make the end of a round pay {as_much(factor)}"
                yield Remedy(words, tuple(setting for row in late for setting in row))


def _other_pay(rules: Ruleset, row: str, factors: Sequence[Fraction]) -> Remedies:
    for factor in factors:
        words = f"make the {row} row pay {as_much(factor)}"
        yield Remedy(words, tuple(scaled_row(rules, row, factor)))


def _other_share(rules: Ruleset, aim: Aim) -> Remedies:
    """The bots will chase what pays more, so the factor that the sums give is only a start."""
    row, share = aim.figure.subject, aim.figure.estimate.value
    goal = 1.1 * aim.least if aim.is_too_low else 0.9 * aim.most
    if not (0 < share < 1 and 0 < goal < 1):
        return
    needed = goal / (1 - goal) * (1 - share) / share
    factors = plain_factor(needed), plain_factor(needed * 2 if aim.is_too_low else needed / 2)
    least = LEAST_OF_A_MAIN_ROW if len(rules.row_names) == 2 else 0
    yield from _other_pay(rules, row, [factor for factor in factors if factor >= least])
    if not aim.is_too_low:
        factor, others = 1 / factors[0], [name for name in rules.row_names if name != row]
        settings = (setting for name in others for setting in scaled_row(rules, name, factor))
        yield Remedy(f"make every row but {row} pay {as_much(factor)}", tuple(settings))


def _rows_of(rules: Ruleset, terrain: str) -> list[str]:
    rows = (row for row in rules.scoring if isinstance(row, FeatureRow))
    return [row.name for row in rows if terrain in row.terrains]


def _rarest_terrain(rules: Ruleset, tile: str) -> str:
    """It is what sets the tile apart from the others."""
    tiles = rules.tileset.tiles
    shown = [segment.terrain for other in tiles.values() for segment in other.all_segments]
    return min((segment.terrain for segment in tiles[tile].all_segments), key=shown.count)


def _looser_laying(run: Run) -> Remedies:
    laying = run.rules.laying
    if (neighbours := laying.min_neighbours - 1) > 0:
        words = f"let a tile touch just {counted(neighbours, 'other')}"
        yield Remedy(words, (f"phases.{laying.name}.min_neighbours={neighbours}",))
    fillers = hole_fillers(run.match)
    for some in (fillers[:1], fillers) if fillers[1:] else [fillers]:
        tiles = f"each of {len(some)} new tiles" if some[1:] else "a new tile"
        words = f"add 2 of {tiles}, to fill the commonest hole{'s' * bool(some[1:])}"
        yield Remedy(words, tuple(tile.setting(2) for tile in some))


def _other_counts(run: Run, but: str = "") -> Remedies:
    """Tiles with many bands leave most ends open for others."""
    rules, copies = run.rules, pile_counts(run.rules)
    tiles = [name for name, f in run.tiles.items() if name != but and f["places"].known]
    by_fit = sorted(tiles, key=lambda name: run.tiles[name]["places"].value)
    by_bands = sorted(tiles, key=lambda name: sum(map(len, rules.tileset.tiles[name].edges)))
    for name in dict.fromkeys([*by_bands[::-1][:KINDS_OF_TILE], *by_fit[::-1][:1]]):
        more = max(copies[name], 2)
        yield Remedy(f"add {more} more of tile {name}", (_count(rules, name, more),))
    for name in by_fit[:KINDS_OF_TILE]:
        if fewer := copies[name] // 2:
            yield Remedy(f"take out {fewer} of tile {name}", (_count(rules, name, -fewer),))


def _count(rules: Ruleset, tile: str, more: int) -> str:
    if ("tiles", tile) in rules.varying:
        return f"tiles.{tile}.count=max(was {'+' if more > 0 else '-'} {abs(more)}, 0)"
    return f"tiles.{tile}.count={rules.tileset.tiles[tile].count + more}"


def _for_a_card(rules: Ruleset, card: Card) -> Remedies:
    """A number may be a price or a prize, so each is tried both ways."""
    key, deck = f"cards.{card.deck}.{card.name}", rules.decks[card.deck]
    for name, value in card.values:
        usual = median_low(v for other in deck for n, v in other.values if n == name)
        for new in (usual, *(scaled_number(value, factor) for factor in HALF_OR_DOUBLE)):
            words = f"change card {card.name}'s {name} from {value:,} to {new:,}"
            yield Remedy(words, (f"{key}.values.{name}={new}",))
    for name, formula in card.formulas:
        for factor in HALF_OR_DOUBLE:
            words = f"make card {card.name}'s {name} {as_much(factor)}"
            yield Remedy(words, (f"{key}.values.{name}={scaled(formula, factor)}",))
    yield Remedy(f"take out card {card.name}", (f"{key}.count=0",), removes=True)


def _for_an_action(rules: Ruleset, action: str) -> Remedies:
    rule = rules.rules[action]
    parts = (rule, *steps_within(rule.steps))
    for param in params_in(formula for part in parts for formula in formulas_in(part)):
        value = rules.params[param].value
        for new in (scaled_number(value, factor) for factor in (*HALF_OR_DOUBLE, Fraction(4))):
            yield Remedy(f"change {param} from {value:,} to {new:,}", (f"params.{param}={new}",))


def _other_target(runs: Sequence[Run], rate: float) -> Remedy:
    rules, new = runs[0].rules, {}
    assert rules.team_target
    for run in runs:
        totals = np.sort(run.tally.sample.sum(axis=1))
        reached = 1 - np.searchsorted(totals, totals) / len(totals)
        new[run.players] = int(totals[np.argmin(abs(reached - rate))])
    targets = {players: rules.team_target.value_for(players) for players in rules.player_counts}
    is_named = len(targets) > 1
    each = (f"{n:,}" + f" {wording.with_players([p])}" * is_named for p, n in new.items())
    words = f"make the target {listed(each)}"
    return Remedy(words, (f"winner.team={by_players(targets | new)}",), keeps_play=True)


def tie_breaks(rules: Ruleset) -> dict[str, Remedy]:
    remedies = {}
    present = [str(tie) for tie in rules.winner_ties if tie != "shared"]
    for tie, words, applies in (
        ("rounds_won", "whoever won most rounds", rules.rounds > 1),
        ("my.pieces(home)", "whoever has most pieces left", bool(claims_allowed(rules))),
        (LATER_SEAT, "the later seat", True),
    ):
        if applies and tie not in present:
            setting = f"winner.ties={flow([*present, tie, 'shared'])}"
            remedies[tie] = Remedy(f"give a tie to {words}", (setting,), keeps_play=True)
    return remedies


def _more_choice(rules: Ruleset) -> Remedies:
    laying = rules.laying
    kind, size = (laying.draw.kind, laying.draw.size) if laying.draw else ("hand", 1)
    for more in (1, 2) if laying.turn is None else ():
        words = f"let players choose from a {kind} of {size + more} tiles"
        yield Remedy(words, (f"phases.{laying.name}.draw={{{kind}: {size + more}}}",))


def _more_pieces(rules: Ruleset) -> Remedies:
    piece = rules.pieces[claims_allowed(rules)[0].piece]
    for more in sorted({2, max(piece.count // 2, 2), max(piece.count, 2)}):
        count = f"was + {more}" if ("pieces", piece.name) in rules.varying else piece.count + more
        words = f"give each player {counted(more, f'more {piece.name}')}"
        yield Remedy(words, (f"pieces.{piece.name}.count={count}",))
