"""Kingdomino's games, as Crownland."""

from tests.outside.following import Follower
from tilekit.engine import words


def played(rules, game):
    pile, kings = (f"D{n}" for n in game["pile"]), (f"seat {n}'s king" for n in game["start_order"])
    return Follower(rules, game["players"], list(pile), kings).follow(game["decisions"], take)


def take(ours, step):
    name, kinds = f"D{step['tile']}", ours.table.stock.kinds
    if step["type"] == "pick":
        ours.check(**{"from": [int(kinds[tile][1:]) for _, tile in ours.choices("place")]})
        ours.choose("place", lambda choice: kinds[choice[1]] == name, step.get("legal"))
    elif step["type"] == "place":
        place = name, *ours.rules.tileset.tiles[name].earliest_like(step["cells"][0], turn_of(step))
        ours.choose("lay", place.__eq__, step.get("legal"))
    else:
        ours.check(type="discard" if name in ours.kinds("box") else "place")
    ours.check(areas_after=areas(ours.table, step["seat"]))


def turn_of(step):
    (x, y), (other_x, other_y) = step["cells"]
    return [(1, 0), (0, 1), (-1, 0), (0, -1)].index((other_x - x, other_y - y))


def areas(table, seat):
    features = map(table.graph.feature_of, words.board_features(table, seat))
    return sum(len(feature.cells) * feature.count("crown") for feature in features)
