"""How a table keeps a game's goods and counters: in heaps of tokens, on tracks or with a marker."""

from collections import Counter as Tally

from tilekit.model.ruleset import Counter, Ruleset
from tilekit.model.steps import SetStep
from tilekit.model.terms import NUMBER, Number, Operation

FIVE = 5

_ONES_TO_EARN = 5
_FIVES_TO_EARN = 2
"""Both are for each player."""
_MOST_ONES = 10
_TRACK = 21
_MOST_COUNTED = 100
"""No kit has the tokens or the track for more."""


def collected_goods(rules: Ruleset) -> Tally[str]:
    """Every symbol that could be collected in a round."""
    counts: Tally[str] = Tally()
    for tile in rules.tileset.tiles.values():
        for segment in tile.all_segments:
            feature = rules.features.get(segment.terrain)
            for name in segment.symbols:
                if feature and name in feature.goods:
                    counts[name] += tile.count
    return counts


def shown_counters(rules: Ruleset) -> list[Counter]:
    return [it for it in rules.counters.values() if it.is_shown and it.tokens != 0 and not it.faces]


def tracked_counters(rules: Ruleset) -> list[Counter]:
    """The table's numbers, unless the designer wants tokens for them."""
    numbers = (it for it in shown_counters(rules) if it.holds == NUMBER)
    return [it for it in numbers if it.each is None and it.tokens is None]


def heaped_counters(rules: Ruleset) -> list[Counter]:
    tracked = tracked_counters(rules)
    return [it for it in shown_counters(rules) if it.holds == NUMBER and it not in tracked]


def track_of(rules: Ruleset, counter: Counter) -> range:
    """It always shows where the counter starts."""
    start = _start(rules, counter)
    if counter.limit <= _MOST_COUNTED:
        return range(0 if start >= 0 else -counter.limit, counter.limit + 1)
    first = 0 if 0 <= start <= _TRACK else start - _TRACK // 2
    return range(first, first + _TRACK + 1)


def tokens_for(rules: Ruleset, counter: Counter) -> tuple[int, int]:
    """How many ones and fives. Without a `max`, how much can be earned is a guess."""
    owners = rules.max_players if counter.each else 1
    if counter.tokens is not None:
        return counter.tokens, 0
    if counter not in heaped_counters(rules):
        return owners, 0
    start, limit = min(abs(_start(rules, counter)), _MOST_COUNTED), counter.limit
    fives = start // FIVE if start > _MOST_ONES else 0
    ones = start - FIVE * fives
    if not _can_grow(rules, counter):
        return owners * ones, owners * fives
    if counter.each not in (None, "seat") or limit > _MOST_COUNTED:
        # How many tiles or pieces will have some is a guess, even with a `max`.
        ones, fives = ones + _ONES_TO_EARN, fives + _FIVES_TO_EARN * (limit >= FIVE)
    elif limit <= _MOST_ONES:
        ones = limit
    else:
        ones, fives = max(ones, FIVE - 1), limit // FIVE
    return owners * ones, owners * fives


def _start(rules: Ruleset, counter: Counter) -> int:
    return max(map(counter.start.value_for, rules.player_counts)) if counter.start else 0


def _can_grow(rules: Ruleset, counter: Counter) -> bool:
    def is_a_loss(step: SetStep) -> bool:
        is_plain = all(isinstance(it, Number | Operation) for it in step.value.terms())
        return is_plain and step.value.value_for(rules.max_players) <= 0

    changes = (step for step in rules.steps() if isinstance(step, SetStep))
    return not all(is_a_loss(step) for step in changes if step.counter == counter.name)
