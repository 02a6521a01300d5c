"""A ruleset in plain sentences, from which people can play it."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tilekit.language.formula_wording import amount_in_words, in_words
from tilekit.model.formula import Formula
from tilekit.model.grid import Bounds, cell_text
from tilekit.model.phases import Claiming, LayTiles, SpreadPieces
from tilekit.model.pile import pile_counts
from tilekit.model.rows import FeatureRow, GoodsRow, PieceRow, Row, TileRow
from tilekit.model.ruleset import Ruleset
from tilekit.model.words import counted, listed, plural

_FINISHES = {
    "closed": "no part of it faces an empty cell",
    "surrounded": "every cell around it has a tile",
}
_TIES = {
    "full": "Players who tie for a majority each score in full.",
    "split": "Players who tie for a majority split its points, rounding down.",
    "none": "If players tie for a majority, nobody scores it.",
}
_PAID = {
    "majority": "the majority",
    "everyone": "everyone on it",
    "finisher": "whoever finished it",
}


class Section(NamedTuple):
    title: str
    sentences: tuple[str, ...]


class ScoringLine(NamedTuple):
    row: str
    subject: str
    when: str
    who: str
    points: str

    @property
    def title(self) -> str:
        """What is scored, with the row's name where that says more."""
        name = self.row.replace("_", " ")
        same = plural(name) in map(plural, [self.subject, *self.subject.split()])
        return self.subject if same else f"{name} ({self.subject})"


def describe(rules: Ruleset) -> list[Section]:
    """All the rules but the scoring table, in the order in which players need them."""
    sections = [
        ("Setting up", _setting_up(rules)),
        *_phases(rules),
        ("Features", _features(rules)),
        ("Rounds", _rounds(rules)),
        ("Winning", _winning(rules)),
    ]
    told = (Section(title, tuple(sentences)) for title, sentences in sections)
    return [section for section in told if section.sentences]


def scoring_lines(rules: Ruleset) -> list[ScoringLine]:
    """The scoring table. A row has a line for each moment at which it scores."""
    end = "at the round's end" if rules.rounds > 1 else "at the end"
    return [line for row in rules.scoring for line in _lines(rules, row, end)]


def _setting_up(rules: Ruleset) -> Iterator[str]:
    yield f"For {rules.players_in_words}, with {counted(rules.tileset.tile_count, 'tile')}."
    if pieces := [counted(p.count, p.name) for p in rules.pieces.values() if p.count]:
        yield f"Each player takes {listed(pieces)}."
    if len(rules.setup) == 1 and rules.board == Bounds():
        yield f"Lay tile {rules.setup[0].tile} face up to start the map."
    elif rules.setup:
        lays = (
            f"{lay.tile} at {cell_text(lay.cell)}"
            + (f" turned {counted(lay.rotation, 'step')} clockwise" if lay.rotation else "")
            for lay in rules.setup
        )
        yield f"Start the map with {listed(lays)}."
    else:
        yield "The first tile laid starts the map, and need touch no other."
    yield from _board(rules)
    pile = counted(pile_counts(rules).total(), "other tile" if rules.setup else "tile")
    if rules.pile:
        order = ", then ".join([*rules.pile, "any others"])
        yield f"Shuffle the {pile} group by group, and pile them face down: on top {order}."
    else:
        yield f"Shuffle the {pile} into a face-down pile."
    head_starts = enumerate(rules.start_points[: rules.max_players], 1)
    if starts := [f"seat {seat} with {counted(n, 'point')}" for seat, n in head_starts if n]:
        yield f"Head starts: {listed(starts)}."


def _board(rules: Ruleset) -> Iterator[str]:
    board = rules.board
    spans = (("x", board.x), ("y", board.y))
    limits = [f"{axis} from {span[0]} to {span[1]}" for axis, span in spans if span]
    if board.radius is not None:
        limits.append(f"at most {counted(board.radius, 'ring')} of cells around 0,0")
    if limits:
        yield f"The board has {listed(limits)}. Cells beyond it don't exist."
    if board.x or board.y or any(lay.cell != (0, 0) for lay in rules.setup):
        down = "south-east" if rules.grid.name == "hex" else "south"
        yield f"Cells are written x,y: x counts east, and y counts {down}."


def _phases(rules: Ruleset) -> Iterator[tuple[str, Iterable[str]]]:
    for number, phase in enumerate(rules.phases, 1):
        title = f"Phase {number}: {phase.name.replace('_', ' ')}".rstrip(": ")
        told = _laying(rules, phase) if isinstance(phase, LayTiles) else _spreading(phase)
        carried = ["The turn carries over from the last phase."] * (number > 1)
        yield title if len(rules.phases) > 1 else "A turn", [*carried, *told]


def _laying(rules: Ruleset, phase: LayTiles) -> Iterator[str]:
    yield _drawing(phase)
    touch = f"It must touch at least {counted(phase.min_neighbours, 'tile')}"
    if phase.must_match is None:
        yield f"{touch}, and all touching sides must match."
    elif phase.must_match:
        yield f"{touch}. Only {listed(phase.must_match)} must match where sides touch."
    else:
        yield f"{touch}. Sides need not match."
    if phase.keep_connected:
        yield f"All {listed(phase.keep_connected)} must stay connected as one whole."
    if phase.continuing:
        terrain = phase.continuing.terrain
        yield f"A tile that has {terrain} must join it to the {terrain} on the map."
        if phase.continuing.bends == "alternate":
            yield f"Each bend of the {terrain} must turn the other way from the last."
    yield from _unplayable(rules, phase)
    if phase.claim and phase.claim.pieces and phase.claim.features:
        yield _claiming(phase.claim)
    last = "nobody can lay a tile" if phase.draw else "the pile is empty"
    yield f"Take turns until {last}." if rules.max_players > 1 else f"Go on until {last}."


def _drawing(phase: LayTiles) -> str:
    if phase.draw is None:
        return "Draw a tile and lay it."
    tiles = counted(phase.draw.size, "tile")
    if phase.draw.kind == "hand":
        return f"Hold a hidden hand of {tiles}. Lay one, and draw a new one."
    return f"A market of {tiles} lies face up. Lay one, and turn up a new one from the pile."


def _unplayable(rules: Ruleset, phase: LayTiles) -> Iterator[str]:
    set_aside = phase.unplayable == "set_aside"
    fate = "is set aside face up" if set_aside else "is discarded"
    if phase.draw:
        yield f"While no tile of the {phase.draw.kind} fits, the oldest {fate} and replaced."
        if rules.max_players > 1:
            yield "If none fits and the pile is empty, you miss your turn."
    else:
        yield f"A drawn tile that fits must be laid. One that fits nowhere {fate}; draw again."
    if set_aside:
        instead = f"a tile of the {phase.draw.kind}" if phase.draw else "drawing"
        yield f"You may lay a set-aside tile that fits instead of {instead}."


def _claiming(claim: Claiming) -> str:
    limit = (
        "if no piece stands anywhere on that feature"
        if claim.only_unclaimed
        else "whoever else is on that feature"
    )
    pieces, terrains = listed(claim.pieces, "or"), listed(claim.features, "or")
    return f"Then you may put one {pieces} on that tile's {terrains}, {limit}."


def _spreading(phase: SpreadPieces) -> Iterator[str]:
    own = listed(map(plural, phase.from_pieces), "or")
    yield (
        f"In turn, put one {phase.piece} on empty {phase.over} that joins, across a side, "
        f"the {phase.over} under one of your {own}."
    )
    yield "You must if you can, and miss your turn if you can't. Go on until nobody can."


def _features(rules: Ruleset) -> Iterator[str]:
    features = rules.features.values()
    ending = [feature for feature in features if feature.finished != "never"]
    if any(isinstance(row, FeatureRow) for row in rules.scoring):
        yield "Parts of a terrain that join are one feature. Each of its tiles counts once."
    for finish, test in _FINISHES.items():
        if names := [feature.terrain for feature in ending if feature.finished == finish]:
            yield f"Each {listed(names, 'or')} is finished when {test}."
    if ending and rules.pieces:
        yield "A finished feature scores at once, and its pieces go home. Other pieces stay."
    for feature in ending:
        if feature.goods:
            yield f"Whoever finishes the {feature.terrain} collects its {listed(feature.goods)}."
    if roles := [f"{feature.role} on {feature.terrain}" for feature in features if feature.role]:
        yield f"A piece is called {listed(roles)}."
    yield from _majorities(rules)


def _majorities(rules: Ruleset) -> Iterator[str]:
    rows = [
        r for r in rules.scoring if isinstance(r, FeatureRow | GoodsRow) if r.pays == "majority"
    ]
    if any(isinstance(row, FeatureRow) for row in rows):
        yield "Whoever has the most pieces on a feature has its majority."
        for piece in rules.pieces.values():
            if piece.strength != 1:
                yield f"There, one {piece.name} counts as {counted(piece.strength, 'piece')}."
    if rows and rules.max_players > 1:
        yield _TIES[rules.majority_ties]


def _rounds(rules: Ruleset) -> Iterator[str]:
    if rules.rounds == 1:
        return
    goods = any(feature.goods for feature in rules.features.values())
    parts = listed(["tiles", *["pieces"] * bool(rules.pieces), *["goods"] * goods])
    yield f"Play {rules.rounds} rounds, each on a new map with all {parts} back. Points add up."
    if rules.max_players > 1 and rules.next_starter == "loser":
        yield "A round's loser starts the next. If losers tie, the next of them in seat order."
    elif rules.max_players > 1:
        yield "The next seat starts each new round."


def _winning(rules: Ruleset) -> Iterator[str]:
    if rules.end_score:
        whose = "the team's total" if rules.team_target else "anyone's total"
        yield (
            f"As soon as {whose} reaches {_by_players(rules, rules.end_score)}, "
            "score the round's end, and the game is over."
        )
    if rules.team_target and rules.max_players == 1:
        yield f"You win if your total reaches {_by_players(rules, rules.team_target)}."
    elif rules.team_target:
        target = _by_players(rules, rules.team_target)
        yield f"You are one team. All win if your totals together reach {target}."
    elif rules.max_players == 1:
        yield "Score as many points as you can."
    elif rules.winner_ties[:1] == ("rounds_won",):
        yield "The highest total wins."
        yield "On a tie, whoever won more rounds outright wins. If that ties too, share the win."
    else:
        yield "The highest total wins. Tied players share the win."


def _by_players(rules: Ruleset, formula: Formula) -> str:
    values = {players: formula.value_for(players) for players in rules.player_counts}
    if len(set(values.values())) == 1:
        return str(values[rules.min_players])
    return listed((f"{value} for {counted(n, 'player')}" for n, value in values.items()), "or")


def _lines(rules: Ruleset, row: Row, end: str) -> Iterator[ScoringLine]:
    match row:
        case FeatureRow():
            yield from _feature_lines(rules, row, end)
        case PieceRow():
            yield ScoringLine(row.name, f"each {row.piece}", end, "its owner", in_words(row.each))
        case TileRow():
            points = in_words(row.laid)
            yield ScoringLine(row.name, "each tile", "when laid", "whoever laid it", points)
        case GoodsRow():
            who = "whoever has the most" if row.pays == "majority" else "everyone who has any"
            yield ScoringLine(row.name, f"{row.goods} collected", end, who, in_words(row.at_end))


def _feature_lines(rules: Ruleset, row: FeatureRow, end: str) -> Iterator[ScoringLine]:
    unfinished = end if rules.finish_of(row.terrains[0]) == "never" else f"unfinished {end}"
    for formula, when in ((row.finished, "when finished"), (row.at_end, unfinished)):
        if formula is None:
            continue
        points = in_words(formula)
        if row.largest:
            most = amount_in_words(row.largest)
            points += f"; paid {end}, once a player, and only for the {listed(row.terrains, 'or')} with most {most}"
        yield ScoringLine(row.name, listed(row.terrains, "or"), when, _PAID[row.pays], points)
