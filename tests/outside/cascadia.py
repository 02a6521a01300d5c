"""Cascadia's games, as Foxwood. Their slots and tiles count from 0, and they turn anticlockwise."""

from tests.outside.following import Follower
from tilekit.model.grid import as_written

SIDES = 6


def habitats(rules):
    """Our name for each of their numbers. Like tiles have one name."""
    tiles = rules.tileset.tiles.values()
    return [tile.name for tile in tiles if not tile.group for _ in range(tile.count)]


def played(rules, game):
    names = habitats(rules)
    pile = [*(f"S{n + 1}" for n in game["starters"]), *(names[n] for n in game["pile"])]
    ours = Follower(rules, game["players"], pile, game["token_draws"])
    for _ in game["starters"]:
        ours.choose("lay", among=1)
    return ours.follow(game["decisions"], take)


def take(ours, step):
    ours.check(tokens_before=ours.kinds("animals"))
    replace_animals(ours, step)
    ours.check(tokens_at_draft=ours.kinds("animals"))
    draft(ours, step)
    (name,) = ours.kinds("new_tile")
    numbers = [n for n, its in enumerate(habitats(ours.table.rules)) if its == name]
    ours.check(tile=step["tile"] if step.get("tile") in numbers else numbers[0])
    ours.check(token=ours.kinds("new_animal")[0])
    place = name, tuple(step["cell"]), -step["rotation"] % SIDES
    ours.choose("lay", place.__eq__, step.get("legal_placements"))
    place_animal(ours, step)
    ours.check(nature_after=ours.table.counter("acorns", step["seat"]))


def in_slot(ours, slot):
    return lambda thing: ours.table.stock.slot_of(thing) == slot + 1


def replace_animals(ours, step):
    if step["replace_three"] is not None:
        (ours.choose if step["replace_three"] else ours.decline)("thin_out", among=2)
    for first, *others in step["wipes"]:
        ours.choose("clear_out", in_slot(ours, first))
        for slot in others:
            ours.choose("another", in_slot(ours, slot))
        if ours.is_asked("another"):
            ours.decline("another")
    if ours.is_asked("clear_out"):
        ours.decline("clear_out")


def draft(ours, step):
    paid = len(ours.choices("take_any")) * len(ours.stack("animals"))
    ours.check(legal_drafts=len(ours.choices("take_pair")) + paid)
    ours.choose("take_any" if step["paid"] else "take_pair", in_slot(ours, step["tile_slot"]))
    if step["paid"]:
        ours.choose("animal", in_slot(ours, step["token_slot"]), among=4)


def place_animal(ours, step):
    ours.check(legal_token_cells=len(ours.choices("place")))
    among = step.get("legal_token_cells") and step["legal_token_cells"] + 1
    if step["token_cell"]:
        ours.choose("place", lambda pair: list(as_written(pair[1])) == step["token_cell"], among)
    elif ours.is_asked("place"):
        ours.decline("place", among)
