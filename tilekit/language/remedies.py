"""What to tell a designer whose formula has a name, a part or a sign that can't be there."""

import re
from collections.abc import Iterator

from tilekit.language.hooks import EVENTS
from tilekit.language.meanings import Meanings
from tilekit.language.words import FUNCTIONS, WORDS
from tilekit.model.terms import STACKED, Type
from tilekit.model.words import did_you_mean, listed, plural

_LANGUAGE = (
    "Use whole numbers, names and their parts, + - * // %, comparisons, `and`, `or`, `not`, `is`, "
    "`a if c else b`, min and max."
)
_FOR_SYNTAX = {
    r"^if\b|\bthen\b": "Write only the test. For one of two values, write `a if TEST else b`.",
    r"^(?!.*\b(for|else)\b).*\bif\b": "Say what it is otherwise: `a if TEST else b`.",
    r"\d ?%(?! ?[\w(])": "For a share, multiply and divide: `points * 50 // 100`.",
    r"\w\[": "For a list's first item, write first(LIST). To keep some, write LIST(KIND).",
    r"\(\s*\)": "Leave out the empty brackets.",
    r"\b(True|False)\b": "Write 1 for true and 0 for false.",
    r"\bhas\b": "A dot takes a part, which holds unless it is 0 or empty: `tile.pieces`.",
    r"\d points?\b": "Write the number alone.",
}
_OTHER_NAMES = {
    "me": ("player", "you", "i", "self", "current_player", "active_player"),
    "my": ("your",),
    "seats": ("everyone", "everybody", "all", "all_players"),
    "rivals": ("opponent", "opponents", "others", "other_players"),
    "count": ("len", "length", "number", "size"),
    "1": ("true", "yes", "always"),
    "0": ("false", "no", "never"),
}
_OTHER_PARTS = {
    "seat.points": "score",
    "feature.size": "tiles",
    "feature.length": "tiles",
    "feature.owner": "leaders",
    "feature.owners": "holders",
    "feature.closed": "finished",
    "feature.complete": "finished",
    "piece.player": "owner",
    "piece.neighbours": "beside",
    "tile.gaps": "spaces",
    "cell.gaps": "spaces",
    "feature.gaps": "spaces",
    "board.holes": "spaces",
    "space.segments": "faced_by",
    "space.facing": "faced_by",
    "cell.facing": "faced_by",
    "segment.facing": "neighbours",
    "seat.eliminated": "out",
    "tile.position": "slot",
    "card.position": "slot",
    "card.name": "kind",
}


def for_syntax(text: str) -> str:
    for opening, closing in ("()", "[]"):
        if text.count(opening) != text.count(closing):
            return f"Give each {opening} its {closing}."
    return next((say for slip, say in _FOR_SYNTAX.items() if re.search(slip, text)), _LANGUAGE)


def for_function(name: str, meanings: Meanings) -> str:
    functions = [*FUNCTIONS, *(word.key for word in WORDS.values() if word.takes)]
    guess = did_you_mean(name, [*functions, *meanings.bare_names()])
    return _meant(name) or (guess if guess.endswith("?") else did_you_mean(name, functions))


def for_name(name: str, meanings: Meanings) -> str:
    scope, guess = meanings.scope, did_you_mean(name, meanings.bare_names())
    if not scope.in_play:
        fixed = "This is fixed before play, so it knows only `players` and the params."
        return guess if guess.endswith("?") else fixed
    events = [f"`{event}`" for event, known in EVENTS.items() if name in known.gives]
    if events and scope.within:
        return f"A word doesn't see a rule's names. Make it a part, as in `{name}.NAME: ...`."
    if events and not scope.subject:
        return (
            f"A rule knows it `after` {listed(events, 'or')}. Elsewhere, say which or `choose` one."
        )
    if owners := meanings.owners_of(name):
        wholes = ["my" if owner == "seat" else owner for owner in owners]
        ways = [whole for whole in wholes if meanings.bare(whole)] or wholes
        return f"Say whose it is, as in {listed((f'{whole}.{name}' for whole in ways), 'or')}."
    if name in meanings.names.cards:
        return f"A kind stands after `is` or in brackets: card is {name}, STACK({name})."
    if meanings.is_kind(name):
        whole = "feature" if name in meanings.names.terrains else "tile"
        return (
            f"A kind stands after `is` or in brackets: {whole} is {name}, board.{whole}s({name})."
        )
    if guess.endswith("?") or scope.subject:
        return _meant(name) or guess
    return _meant(name) or (
        "Define it under `params`, `counters`, `stacks` or `words`. "
        "A name from `choose` or `for` is known only in its own steps."
    )


def for_part(text: str, kind: Type, name: str, meanings: Meanings) -> str:
    """`text` is the whole that lacks the part."""
    sort, names = kind.sort, meanings.names
    if name in meanings.kinds_of(sort):
        return f"Write {text}({name})." if kind.many else f"Write {text} is {name}."
    if name in (*names.counters, *names.stacks, *names.pieces, *names.params) and meanings.bare(
        name
    ):
        return f"It is the table's, so write {name} by itself."
    if "empty" in name and f"{sort}.spaces" in WORDS:
        return "Did you mean spaces?"
    if other := _OTHER_PARTS.get(f"{sort}.{name}"):
        return f"Did you mean {other}?"
    for terrain in names.terrains if f"{sort}.features" in WORDS else ():
        if name in (terrain, plural(terrain)):
            return f"Write {text}.features({terrain})."
    guess = did_you_mean(name, meanings.part_names(sort))
    if name in names.counters:
        for part in _parts_giving(sort, Type(names.counters[name].each or "board")):
            return f"Write {text}.{part}.{name}."
    if guess.endswith("?") or sort in ("board", "feature", "space"):
        return guess
    printed = " If it is printed, put it under `values`." * (sort in STACKED)
    return f"{guess} Or define it under `counters`, with `each: {sort}`.{printed}"


def way_to(text: str, kind: Type, *wanted: Type) -> str:
    """The part to write, where one sort was given for another. It is empty if there is none."""
    parts = (part for other in wanted for part in _parts_giving(kind.sort, other))
    return next((f"Did you mean {text}.{part}?" for part in parts if not kind.many), "")


def _parts_giving(sort: str, wanted: Type) -> Iterator[str]:
    """Only those that are named after what they give."""
    names = (wanted.sort, plural(wanted.sort), "owner")
    words = (WORDS.get(f"{sort}.{name}") for name in names)
    return (word.name for word in words if word and word.gives == wanted)


def _meant(name: str) -> str:
    meant = (own for own, others in _OTHER_NAMES.items() if name.lower() in others)
    return next((f"Did you mean {own}?" for own in meant), "")
