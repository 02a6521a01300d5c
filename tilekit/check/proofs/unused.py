"""What the files define and nothing uses."""

from collections.abc import Iterator

from tilekit.check.assumptions import moves_pieces
from tilekit.check.formulas import Mentions, mentions
from tilekit.check.wording import USE_THE_PIECE, warning
from tilekit.language.lower_decisions import claiming_of
from tilekit.model.findings import Finding, Source
from tilekit.model.formula import Formula
from tilekit.model.phases import SpreadPieces
from tilekit.model.rows import GoodsRow, PieceRow
from tilekit.model.ruleset import Ruleset
from tilekit.model.steps import (
    DoStep,
    DrawStep,
    MoveStep,
    OneOfStep,
    RemoveStep,
    RollStep,
    SetStep,
    SpendStep,
    Steps,
    steps_within,
)
from tilekit.model.terms import PLAYERS, Call


def unused(rules: Ruleset) -> Iterator[Finding]:
    named = mentions(rules.formulas)
    yield from _symbols(rules, named)
    yield from _params_and_words(rules, named)
    yield from _values(rules, named)
    yield from _counters(rules, named)
    yield from _stacks(rules, named)
    for name in () if moves_pieces(rules) else unnamed_pieces(rules):
        message = f"no phase or rule uses the piece {name}"
        yield warning(message, USE_THE_PIECE, rules.pieces[name].source)
    yield from _rules(rules)


def symbols_shown(rules: Ruleset) -> set[str]:
    on_tiles = {name for tile in rules.tileset.tiles.values() for name in tile.all_symbols}
    return on_tiles.union(*(card.symbols for card in rules.cards.values()))


def named_in(steps: Steps) -> Iterator[str]:
    """The rules that some steps run or offer."""
    for step in steps_within(steps):
        if isinstance(step, DoStep | OneOfStep):
            yield from [step.rule] if isinstance(step, DoStep) else step.rules


def named_by_the_game(rules: Ruleset) -> set[str]:
    """The rules that the setup and the phases' own turns name."""
    lists = rules.setup_steps, *(phase.turn or () for phase in rules.phases)
    return {name for steps in lists for name in named_in(steps)}


def rules_in_play(rules: Ruleset) -> list[str]:
    """Those that an event or a step leads to."""
    found = [*named_by_the_game(rules), *(name for name, r in rules.rules.items() if r.hooks)]
    for name in found:
        found += set(named_in(rules.rules[name].steps)).difference(found)
    return [name for name in rules.rules if name in found]


def unnamed_pieces(rules: Ruleset) -> list[str]:
    """Those that no phase puts on the board, and that no row or formula names."""
    used = mentions(rules.formulas).pieces
    used.update(row.piece for row in rules.scoring if isinstance(row, PieceRow))
    used.update(phase.piece for phase in rules.phases if isinstance(phase, SpreadPieces))
    used.update(claiming_of(rules).pieces if rules.laying.claim else ())
    return [name for name, piece in rules.pieces.items() if piece.count and name not in used]


def _rules(rules: Ruleset) -> Iterator[Finding]:
    """One that only such a rule names is no news, unless they name each other."""
    in_play = rules_in_play(rules)
    idle = [name for name in rules.rules if name not in in_play]
    named = {name for rule in rules.rules.values() for name in named_in(rule.steps)}
    for name in [name for name in idle if name not in named] or idle[:1]:
        yield warning(
            f"the rule {name} never runs: it hooks no event, and no step in play names it",
            f"Say when it runs, as in `after: lay`, or name it in a step: `do: {name}`.",
            rules.rules[name].source,
        )


def _symbols(rules: Ruleset, named: Mentions) -> Iterator[Finding]:
    read = named.symbols | named.counters
    read.update(row.goods for row in rules.scoring if isinstance(row, GoodsRow))
    read.update(step.counter for step in rules.steps() if isinstance(step, SpendStep))
    unread = symbols_shown(rules) - read
    for name, symbol in rules.tileset.symbols.items():
        if name in unread and not symbol.is_decorative:
            yield warning(
                f"no rule of {rules.name} uses the symbol {name}",
                f"Count it in a scoring row, as in `tiles + {name}`, or take it off the tiles. "
                "If it is only a picture, give it `decorative: true`.",
                symbol.source,
            )


def _params_and_words(rules: Ruleset, named: Mentions) -> Iterator[Finding]:
    used = rules.params_used
    for name, param in rules.params.items():
        if name not in used:
            remedy = "Changing it changes nothing. Use it in a formula, or remove it."
            yield warning(f"no formula uses the param {name}", remedy, param.source)
    for name, word in rules.words.items():
        if name not in named.words:
            remedy = "Use it in a row, a rule or a count, or remove it."
            yield warning(f"no formula uses the word {name}", remedy, word.source)


def _values(rules: Ruleset, named: Mentions) -> Iterator[Finding]:
    """Each is told once, at the first thing that has it."""
    places: dict[tuple[str, str], Source | None] = {}
    for sort, name, source in (
        *(("tile", n, t.source) for t in rules.tileset.tiles.values() for n, _ in t.values),
        *(("piece", n, p.source) for p in rules.pieces.values() for n, _ in p.values),
        *(("card", n, c.source) for c in rules.cards.values() for n, _ in (*c.values, *c.formulas)),
    ):
        places.setdefault((sort, name), source)
    for (sort, name), source in places.items():
        if (sort, name) not in named.values and f"{sort}.{name}" not in named.words:
            remedy = "It changes nothing in play. Use it in a row or a rule, or remove it."
            yield warning(f"no formula reads the value {name} of any {sort}", remedy, source)


def _counters(rules: Ruleset, named: Mentions) -> Iterator[Finding]:
    spent = {step.counter for step in rules.steps() if isinstance(step, SpendStep)}
    changed = spent | {step.counter for step in rules.steps() if isinstance(step, SetStep)}
    rolled = {step.die for step in rules.steps() if isinstance(step, RollStep)}
    for name, counter in rules.counters.items():
        follows_players = counter.start and PLAYERS in counter.start.terms()
        what = "die" if counter.faces else "counter"
        if name not in named.counters | spent:
            remedy = "It changes nothing in play. Ask about it in an `if` or a row, or remove it."
            yield warning(f"no formula reads the {what} {name}", remedy, counter.source)
        elif counter.faces:
            if name not in rolled:
                remedy = f"It is always 0. Roll it with the step `roll: {name}`."
                yield warning(f"no step rolls the die {name}", remedy, counter.source)
        elif name not in changed and not follows_players:
            remedy = "Change it with a `set` or an `add` step. A fixed number is one of `params`."
            yield warning(f"no step changes the counter {name}", remedy, counter.source)


def _stacks(rules: Ruleset, named: Mentions) -> Iterator[Finding]:
    targets = [
        *(step.target for step in rules.steps() if isinstance(step, DrawStep)),
        *(step.to for step in rules.steps() if isinstance(step, MoveStep | RemoveStep)),
    ]
    terms = (target.term for target in targets if isinstance(target, Formula))
    filled = {term.name for term in terms if isinstance(term, Call) and term.word == "stack"}
    for name, stack in rules.stacks.items():
        if name in rules.decks:
            if name not in named.stacks:
                remedy = f"Its cards never come into play. Add a `draw` step with `from: {name}`."
                yield warning(f"no rule draws from the deck {name}", remedy, stack.source)
        elif name not in named.stacks:
            remedy = "Use it in a rule, or remove it."
            yield warning(f"no rule uses the stack {name}", remedy, stack.source)
        elif name not in filled:
            remedy = f"It is always empty. Fill it with a `move` or a `draw` that goes `to` {name}."
            yield warning(f"no step puts anything in the stack {name}", remedy, stack.source)
