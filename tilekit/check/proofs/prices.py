"""Proofs that a price can never be paid."""

from collections.abc import Iterator

from tilekit.check.tiles import loose_tiles
from tilekit.check.wording import warning
from tilekit.language.kinds import value_for
from tilekit.model.findings import Finding
from tilekit.model.ruleset import Card, Ruleset
from tilekit.model.steps import SetStep, SpendStep
from tilekit.model.tile import Tile


def beyond_means(rules: Ruleset) -> Iterator[Finding]:
    spends = [step for step in rules.steps() if isinstance(step, SpendStep)]
    for name in dict.fromkeys(step.counter for step in spends):
        most, prices = _most_held(rules, name), [s.amount for s in spends if s.counter == name]
        if most == 0:
            yield warning(
                f"{name} is spent, but never earned",
                "Give the counter a `start`, or `add` to it in a rule.",
                prices[0].source,
            )
        elif most is not None:
            things: list[Tile | Card] = [*loose_tiles(rules), *rules.cards.values()]
            for thing in things:
                costs = [cost for p in prices if (cost := value_for(p, thing)) is not None]
                if costs and min(costs) > most:
                    yield _too_dear(thing, f"{min(costs):,} {name}", most)


def _too_dear(thing: Tile | Card, price: str, most: int) -> Finding:
    sort = "tile" if isinstance(thing, Tile) else "the card"
    return warning(
        f"{sort} {thing.name} can never be afforded: it costs {price}, and nobody can have more "
        f"than {most:,}",
        "Lower its price, or let the seats earn more.",
        thing.source,
    )


def _most_held(rules: Ruleset, name: str) -> int | None:
    """None where there is no telling."""
    if any(isinstance(step, SetStep) and step.counter == name for step in rules.steps()):
        return None
    if counter := rules.counters.get(name):
        if counter.faces:
            return max(counter.faces)
        starts = (counter.start.value_for(n) if counter.start else 0 for n in rules.player_counts)
        return max(0, *starts)
    # Goods are collected when a feature is finished, which is once unless tiles are taken away.
    tiles = rules.tileset.tiles.values()
    return None if rules.removes_tiles else sum(t.count * t.all_symbols.count(name) for t in tiles)
