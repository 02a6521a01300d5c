"""How chance falls in one round: as a record gives it, or else as the seed decides."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from tilekit.model.findings import Finding, TilekitError
from tilekit.model.pile import MASK, deal_cards, picked, shuffled
from tilekit.model.record import Luck, Order
from tilekit.model.ruleset import Ruleset
from tilekit.model.words import counted, did_you_mean


@dataclass(frozen=True)
class Chance:
    seed: int = 0
    given: Luck = field(default=Luck())
    is_pile_given: bool = True
    """If so, a shuffle puts things back in the order in which they were dealt."""

    def cards(self, rules: Ruleset) -> list[str]:
        """Deck by deck, with the given ones on top."""
        left = Counter({name: card.count for name, card in rules.cards.items()})
        left.subtract(self.given.cards)
        for name in self.given.cards:
            if name not in rules.cards:
                message = f'the decks have a card "{name}", which {rules.name} does not'
                raise TilekitError(Finding(message, did_you_mean(name, rules.cards)))
            if left[name] < 0:
                message = f"there is only {rules.cards[name].count} of the card {name}"
                raise TilekitError(Finding(message, "Take some out, or raise its count."))
        cards, decks = list(self.given.cards), list(rules.decks)
        for name in deal_cards(rules, self.seed):
            left[name] -= 1
            cards += [name] * (left[name] >= 0)
        return sorted(cards, key=lambda name: decks.index(rules.cards[name].deck))

    def order(self, number: int, things: Sequence[int]) -> Order:
        """The numbered shuffle."""
        places = range(1, len(things) + 1)
        if number < len(self.given.shuffles):
            if sorted(self.given.shuffles[number]) != list(places):
                message = f"shuffle {number + 1} is not an order of {counted(len(things), 'thing')}"
                raise TilekitError(Finding(message, f"Give each of 1 to {len(things)} once."))
            return tuple(self.given.shuffles[number])
        if self.is_pile_given:
            return tuple(sorted(places, key=lambda place: things[place - 1]))
        return tuple(shuffled(places, self.seed, number))

    def pick(self, number: int, names: Sequence[str], source: str) -> int:
        """The numbered draw from a bag or a die: the place of the first that has the name."""
        if number >= len(self.given.draws):
            return names.index(names[picked(~self.seed & MASK, number, len(names))])
        if (name := self.given.draws[number]) not in names:
            message = f'draw {number + 1} is "{name}", which {source} doesn\'t have'
            raise TilekitError(Finding(message, did_you_mean(name, dict.fromkeys(names))))
        return names.index(name)
