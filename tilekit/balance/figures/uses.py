"""The use and worth of a game's cards, actions and counters."""

from collections.abc import Iterator

import numpy as np

from tilekit.balance.figures.sums import Figures, TalliedMatch
from tilekit.balance.rules.sources import CounterSource, sources_of


def card_figures(sums: TalliedMatch) -> Iterator[tuple[str, Figures]]:
    """A deck has only the figures of what is ever done with its cards."""
    cards = list(sums.traits.rules.cards.values())
    if not (cards and sums.has("card_dealt")):
        return
    dealt, taken, games, games_paid, scored, points = (
        sums.sum(f"card_{name}")
        for name in ("dealt", "taken", "games", "games_paid", "scored", "points")
    )
    held, wins = sums.sum("card_holds").sum(axis=2), sums.wins("card_holders_wins")
    decks = np.array([card.deck for card in cards])
    effects = sums.effects("card_holds", "card_holders_wins", decks.tolist())
    for i, card in enumerate(cards):
        deck = decks == card.deck
        figures: Figures = {"dealt": sums.count(dealt[:, i], sums.sum("games"))}
        if taken[0, deck].any():
            figures["taken_rate"] = sums.rate(taken[:, i], dealt[:, i])
        if scored[0, deck].any():
            figures["paid_rate"] = sums.rate(games_paid[:, i], games[:, i])
            figures["points"] = sums.mean(points[:, i], scored[:, i])
        if held[0, deck].any() and sums.has_losers:
            figures |= {"win_rate": sums.rate(wins[:, i], held[:, i]), "hold_effect": effects[i]}
        if card.count:
            yield card.name, figures


def action_figures(sums: TalliedMatch) -> Iterator[tuple[str, Figures]]:
    if not (sums.traits.actions and sums.has("action_taken")):
        return
    taken, takers, by_winners = (
        sums.sum(f"action_{name}") for name in ("taken", "takers", "winners_taken")
    )
    seats, winners = sums.sum("games") * sums.players, sums.sum("winners")
    for i, name in enumerate(sums.traits.actions):
        figures: Figures = {
            "taken": sums.count(taken[:, i], seats),
            "taker_rate": sums.rate(takers[:, i], seats),
        }
        if sums.has_losers:
            figures["win_rate"] = sums.rate(sums.wins("action_takers_wins")[:, i], takers[:, i])
            figures["winners_taken"] = sums.count(by_winners[:, i], winners)
            figures["losers_taken"] = sums.count((taken - by_winners)[:, i], seats - winners)
        yield name, figures


def counter_figures(sums: TalliedMatch) -> Iterator[tuple[str, Figures]]:
    """For a player in a round, since each round starts a counter afresh."""
    if not sums.has("counter_left"):
        return
    counters, sources, _ = sources_of(sums.rules, sums.players)
    seats = sums.sum("rounds") * sums.players
    for i, name in enumerate(counters):
        own = [source.counter == name for source in sources]
        figures: Figures = {
            way: sums.count(sums.sum(f"source_{way}")[:, own].sum(axis=1), seats)
            for way in ("earned", "spent")
        }
        yield name, figures | {"left": sums.mean(sums.sum("counter_left")[:, i], seats)}


def source_figures(sums: TalliedMatch) -> Iterator[tuple[CounterSource, Figures]]:
    """Those that changed a counter in some game."""
    if not sums.has("counter_left"):
        return
    seats = sums.sum("rounds") * sums.players
    flows = {way: sums.sum(f"source_{way}") for way in ("earned", "spent")}
    for i, source in enumerate(sources_of(sums.rules, sums.players).sources):
        if any(flow[0, i] for flow in flows.values()):
            yield source, {way: sums.count(flow[:, i], seats) for way, flow in flows.items()}
