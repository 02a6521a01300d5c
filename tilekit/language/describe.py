"""A ruleset in plain sentences, from which people can play it."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from tilekit.language.formula_wording import RowPhrases, in_words, quoted_unless_plain
from tilekit.language.lower_decisions import claiming_of
from tilekit.language.wording.forms import word_of
from tilekit.language.wording.nouns import spaced
from tilekit.language.wording.phrases import Phrases
from tilekit.language.wording.steps import Line, StepWording, rule_line
from tilekit.model.formula import Formula
from tilekit.model.grid import Bounds, cell_text
from tilekit.model.phases import Claiming, LayTiles, Phase, SpreadPieces
from tilekit.model.pile import pile_counts
from tilekit.model.rows import (
    SCORED_FEATURE,
    SCORED_PIECE,
    FeatureRow,
    GoodsRow,
    ListRow,
    PieceRow,
    RankRow,
    Row,
    TileRow,
)
from tilekit.model.ruleset import Counter, Piece, Ruleset, Stack
from tilekit.model.steps import ClaimStep
from tilekit.model.terms import ME, NEW_TILE, NUMBER, Term
from tilekit.model.words import capital, counted, listed, one, plural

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
    return [Section(title, tuple(it.in_one() for it in lines)) for title, lines in outline(rules)]


def outline(rules: Ruleset) -> list[tuple[str, list[Line]]]:
    """The same with steps on lines of their own, and our reading under each designer's sentence."""
    phrases = Phrases.of(rules)
    sections: list[tuple[str, Iterable[str | Line]]] = [
        ("Setting up", _setting_up(rules)),
        *_phases(rules),
        ("Special rules", (rule_line(rule, phrases) for rule in rules.rules.values())),
        ("Features", _features(rules)),
        ("Rounds", _rounds(rules)),
        ("Winning", _winning(rules)),
    ]
    told = [
        (title, [Line(it) if isinstance(it, str) else it for it in lines])
        for title, lines in sections
    ]
    return [(title, lines) for title, lines in told if lines]


def scoring_lines(rules: Ruleset) -> list[ScoringLine]:
    """The scoring table. A row has a line for each moment at which it scores."""
    end = "at the round's end" if rules.rounds > 1 else "at the end"
    return [line for row in rules.scoring for line in _lines(rules, row, end)]


def _setting_up(rules: Ruleset) -> Iterator[str | Line]:
    tiles = _how_many(rules, lambda it: it.tileset.tile_count, "tile")
    yield f"For {rules.players_in_words}, with {tiles}."
    for name in rules.tileset.tiles:
        if not _is_fixed(
            copies := _each_count(rules, lambda it, n=name: it.tileset.tiles[n].count)
        ):
            yield f"Of tile {name}, use {_varied(copies)}."
    yield from _supplies(rules)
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
    sizes = _each_count(rules, lambda it: pile_counts(it).total())
    noun = "other tile" if rules.setup else "tile"
    pile = counted(sizes[rules.min_players], noun) if _is_fixed(sizes) else plural(noun)
    if rules.pile:
        order = ", then ".join([*rules.pile, "any others"])
        yield f"Shuffle the {pile} group by group, and pile them face down: on top {order}."
    else:
        yield f"Shuffle the {pile} into a face-down pile."
    yield from map(_stack, rules.stacks.values())
    yield from (_counter(rules, counter) for counter in rules.counters.values())
    if starts := list(_head_starts(rules)):
        yield f"Head starts: {listed(starts)}."
    if rules.setup_steps:
        steps = StepWording(Phrases.of(rules)).steps(rules.setup_steps)
        yield Line("Then the first player does this:", tuple(steps))


def _supplies(rules: Ruleset) -> Iterator[str]:
    def counts(pieces: Iterable[Piece]) -> list[str]:
        told = (_how_many(rules, lambda it, p=p: it.pieces[p.name].count, p.name) for p in pieces)
        return [text for text in told if not text.startswith("0 ") or "(" in text]

    owned = [piece for piece in rules.pieces.values() if not piece.is_neutral]
    if pieces := counts(owned):
        yield f"Each player takes {listed(pieces)}."
    if neutral := counts(piece for piece in rules.pieces.values() if piece.is_neutral):
        yield f"Put {listed(neutral)} beside the map. Nobody owns such a piece."
    terms = (term for formula in rules.formulas for term in formula.terms())
    if any(word_of(term)[0] == "piece.follower" for term in terms):
        followers = [plural(piece.name) for piece in owned if piece.strength]
        yield f"{capital(listed(followers) or 'no pieces')} are followers."
    if rules.rules and owned:
        yield "A piece is at home while it is in its supply."


def _stack(stack: Stack) -> str:
    whose = "Each player has" if stack.each_seat else "There is"
    seen = {"all": "", "owner": ", which only its owner sees", "nobody": ", face down"}
    called = f"called “{spaced(stack.name)}”{seen[stack.seen_by]}"
    return f"{whose} a stack of {plural(stack.holds)} {called}. It starts empty."


def _counter(rules: Ruleset, counter: Counter) -> str:
    name, start = f"“{spaced(counter.name)}”", counter.start
    each = {"seat": "player", "cell": "laid tile", None: ""}.get(counter.each, counter.each)
    whose = f"For each {each}, keep" if each else "Keep"
    if counter.holds == NUMBER:
        first = _varied({n: start.value_for(n) if start else 0 for n in rules.player_counts})
        return f"{whose} a count called {name}, which starts at {first}."
    if counter.holds.sort == "seat" and not each:
        return f"At first nobody is the {spaced(counter.name)}."
    held = {"seat": "player", "cell": "laid tile"}.get(counter.holds.sort, counter.holds.sort)
    return f"{whose} a note of one {held}, called {name}. At first there is none."


def _head_starts(rules: Ruleset) -> Iterator[str]:
    for seat in range(1, rules.max_players + 1):
        points = {n: rules.starting_points(n)[seat - 1] for n in rules.player_counts if n >= seat}
        if any(points.values()):
            yield f"seat {seat} with {_counted_by_players(points, 'point')}"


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


def _phases(rules: Ruleset) -> Iterator[tuple[str, Iterable[str | Line]]]:
    for number, phase in enumerate(rules.phases, 1):
        title = f"Phase {number}: {phase.name.replace('_', ' ')}".rstrip(": ")
        told = _phase(rules, phase)
        carried = ["The turn carries over from the last phase."] * (number > 1)
        yield title if len(rules.phases) > 1 else "A turn", [*carried, *told]


def _phase(rules: Ruleset, phase: Phase) -> Iterator[str | Line]:
    wording = StepWording(Phrases.of(rules))
    if phase.turn is not None:
        turn = Line("On your turn:", tuple(wording.steps(phase.turn)) or (Line("Do nothing."),))
        yield Line(phase.says, (turn,), is_designers=True) if phase.says else turn
    elif phase.says:
        yield phase.says
    if isinstance(phase, LayTiles):
        yield from _laying(rules, phase)
    elif isinstance(phase, SpreadPieces):
        yield from _spreading(phase)
    ends = [wording.test(phase.until)] if phase.until else []
    if phase.laps:
        ends.append(f"everyone has had {counted(phase.laps, 'turn')}")
    if isinstance(phase, LayTiles) and phase.turn is None:
        ends.append("nobody can lay a tile" if phase.draw else "the pile is empty")
    elif not phase.laps and phase.turn is not None:
        ends.append("everyone has had a turn without making a move or drawing")
    if isinstance(phase, SpreadPieces) and ends:
        yield f"Stop sooner once {', or once '.join(ends)}."
    elif ends:
        go_on = "Take turns" if rules.max_players > 1 else "Go on"
        yield f"{go_on} until {', or until '.join(ends)}."


def _laying(rules: Ruleset, phase: LayTiles) -> Iterator[str]:
    is_usual = phase.turn is None
    if is_usual:
        yield _drawing(rules, phase)
    tile = "It" if is_usual else "A tile that you lay"
    touch = f"{tile} must touch at least {counted(phase.min_neighbours, 'tile')}"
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
    if is_usual:
        yield from _unplayable(rules, phase)
    if is_usual and phase.claim:
        yield from _claiming(rules, "Then you may put", "that tile's")
    elif any(isinstance(step, ClaimStep) for step in rules.steps()):
        yield from _claiming(rules, "To claim, put", "the")


def _drawing(rules: Ruleset, phase: LayTiles) -> str:
    if phase.draw is None:
        return "Draw a tile and lay it."
    tiles = _how_many(rules, lambda it: it.laying.draw.size if it.laying.draw else 0, "tile")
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


def _claiming(rules: Ruleset, opening: str, whose: str) -> Iterator[str]:
    """A sentence for each lot of pieces that claim alike."""
    claim, alike = claiming_of(rules), dict[tuple[str, str], list[str]]()
    for piece in (rules.pieces[name] for name in claim.pieces):
        if terrains := claim.features if piece.goes_on is None else piece.goes_on:
            where = listed(terrains, "or"), _claim_limit(rules, claim, piece)
            alike.setdefault(where, []).append(piece.name)
    for (terrain, limit), names in alike.items():
        yield f"{opening} one {listed(names, 'or')} on {whose} {terrain}, {limit}."
        opening = "Or put"


def _claim_limit(rules: Ruleset, claim: Claiming, piece: Piece) -> str:
    if piece.where:
        return f"if {StepWording(Phrases.of(rules)).test(piece.where)}"
    if not claim.only_unclaimed:
        return "whoever else is on that feature"
    owned = "player's " * any(other.is_neutral for other in rules.pieces.values())
    return f"if no {owned}piece stands anywhere on that feature"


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
            if piece.varying_strength:
                phrases = Phrases.of(rules).calling(SCORED_PIECE, "it")
                strength = in_words(piece.varying_strength, phrases)
                yield f"There, {one(piece.name)} counts as so many pieces: {strength}."
            elif piece.strength == 0:
                yield f"There, {one(piece.name)} counts for nothing."
            elif piece.strength != 1:
                yield f"There, one {piece.name} counts as {counted(piece.strength, 'piece')}."
    if rows and rules.max_players > 1:
        yield _TIES[rules.majority_ties]


def _rounds(rules: Ruleset) -> Iterator[str]:
    if rules.rounds == 1:
        return
    rounds = _how_many(rules, lambda it: it.rounds, "round")
    goods = any(feature.goods for feature in rules.features.values())
    parts = listed(["tiles", *["pieces"] * bool(rules.pieces), *["goods"] * goods])
    yield f"Play {rounds}, each on a new map with all {parts} back. Points add up."
    if rules.counters or rules.stacks or rules.setup_steps:
        yield "Set up anew for each round."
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
    return _varied({players: formula.value_for(players) for players in rules.player_counts})


def _each_count(rules: Ruleset, count: Callable[..., int]) -> dict[int, int]:
    """A count in the rules as they are for each number of players."""
    return {players: count(rules.for_players(players)) for players in rules.player_counts}


def _is_fixed(values: dict[int, int]) -> bool:
    return len(set(values.values())) == 1


def _varied(values: dict[int, int]) -> str:
    if _is_fixed(values):
        return str(min(values.values()))
    return listed((f"{value} for {counted(n, 'player')}" for n, value in values.items()), "or")


def _counted_by_players(values: dict[int, int], noun: str) -> str:
    if _is_fixed(values):
        return counted(min(values.values()), noun)
    (fewest, first), *rest = values.items()
    others = ", ".join(f"{value} for {players}" for players, value in rest)
    return f"{counted(first, noun)} for {counted(fewest, 'player')} ({others})"


def _how_many(rules: Ruleset, count: Callable[..., int], noun: str) -> str:
    return _counted_by_players(_each_count(rules, count), noun)


def _lines(rules: Ruleset, row: Row, end: str) -> Iterator[ScoringLine]:
    phrases = RowPhrases.about(_scored_by(row), Phrases.of(rules))
    test = row.condition and quoted_unless_plain(row.condition, phrases, phrases.clause)

    def line(subject: str, when: str, who: str, points: str) -> ScoringLine:
        return ScoringLine(row.name, subject, when, f"{who}, if {test}" if test else who, points)

    match row:
        case FeatureRow():
            for when, points in _feature_points(rules, row, end, phrases):
                yield line(_terrains(rules, row), when, _PAID[row.pays], points)
        case PieceRow():
            yield line(f"each {row.piece}", end, "its owner", in_words(row.each, phrases))
        case TileRow():
            yield line("each tile", "when laid", "whoever laid it", in_words(row.laid, phrases))
        case GoodsRow():
            who = "whoever has the most" if row.pays == "majority" else "everyone who has any"
            yield line(f"{row.goods} collected", end, who, in_words(row.at_end, phrases))
        case ListRow():
            plain = Phrases.of(rules)
            items = quoted_unless_plain(row.items, plain, plain.anything)
            yield line(items, end, "you", in_words(row.at_end, phrases))
        case RankRow():
            measure = quoted_unless_plain(row.measure, phrases, phrases.number)
            prizes = ", then ".join(in_words(prize, phrases) for prize in row.prizes)
            yield line(measure, end, "by rank", prizes)


def _scored_by(row: Row) -> Term:
    if isinstance(row, ListRow):
        return row.item
    subjects = {FeatureRow: SCORED_FEATURE, PieceRow: SCORED_PIECE, TileRow: NEW_TILE}
    return subjects.get(type(row), ME)


def _terrains(rules: Ruleset, row: FeatureRow) -> str:
    is_any = len(row.terrains) > 1 and set(row.terrains) == set(rules.tileset.terrains)
    return "any feature" if is_any else listed(row.terrains, "or")


def _feature_points(
    rules: Ruleset, row: FeatureRow, end: str, phrases: Phrases
) -> Iterator[tuple[str, str]]:
    ever_ends = any(rules.finish_of(terrain) != "never" for terrain in row.terrains)
    moments = (row.finished, "when finished"), (row.at_end, f"{'unfinished ' * ever_ends}{end}")
    for formula, when in moments:
        if formula is None:
            continue
        points = in_words(formula, phrases)
        if row.largest:
            most = quoted_unless_plain(row.largest, phrases, phrases.number)
            most = most.removeprefix("the number of ")
            only = f"only for the {_terrains(rules, row).removeprefix('any ')} with most {most}"
            points += f"; paid {end}, once a player, and {only}"
        yield when, points
