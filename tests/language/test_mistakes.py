"""Each mistake in a rule gets one message, with its cause and a remedy, at the place marked ^."""

import pytest

from tests.language.helpers import variant
from tilekit.files.diagnostics import render
from tilekit.files.load import inspect

THINGS = """\
params: {wage: 2}
pieces: {ghost: {each: table, count: 1}}
counters: {coins: {each: seat}, loot: {each: cell}, king: {holds: seat}, pot: {}}
"""


def rule(*lines):
    return "\n    ".join([f"{THINGS}rules:\n  gift:", *lines])


def assert_refused(marked, cause, remedy):
    (finding,) = variant(marked.replace("^", "")).findings
    above, _, start = f"\n{marked.partition('^')[0]}".rpartition("\n")
    assert (finding.source.line, finding.source.column) == (4 + above.count("\n"), len(start) + 1)
    assert cause in finding.message
    assert remedy in finding.remedy


TESTS = [
    ("^coins > 3", 'no name "coins"', "my.coins"),
    ("my ^coins > 3", "with a dot, not a space", "`my.coins > 3`"),
    ("me^'s score > 3", "with a dot", "`me.score > 3`"),
    ("my.^coin > 3", 'no part "coin"', "Did you mean coins?"),
    ("my.^gold", 'no part "gold"', "under `counters`, with `each: seat`"),
    ("my.^pot > 3", 'no part "pot"', "write pot by itself"),
    ("my.^ghost.placed", 'no part "ghost"', "write ghost by itself"),
    ("my.^points > 3", 'no part "points"', "Did you mean score?"),
    ("tile.^loot", 'no part "loot"', "tile.cell.loot"),
    ("board.^forts", 'no part "forts"', "board.features(fort)"),
    ("feature.^size > 3", 'no part "size"', "Did you mean tiles?"),
    ("feature.^fort", 'no part "fort"', "feature is fort"),
    ("^player.score > 3", 'no name "player"', "Did you mean me?"),
    ("^tiles > 3", 'no name "tiles"', "as in feature.tiles."),
    ("^adventurer.placed", 'no name "adventurer"', "my.adventurer"),
    ("^piece.mine", 'no name "piece"', "`after` `claim` or `place`"),
    ("^fort", 'no name "fort"', "feature is fort"),
    ("^wizard", 'no name "wizard"', "Define it under"),
    ("tile.flag == ^yes", 'no name "yes"', "Did you mean 1?"),
    ("^True", 'can\'t have "True"', "1 for true"),
    ("feature == ^fort", "a kind, not one thing", "`is fort`"),
    ("feature is ^forts", 'no terrain "forts"', "Did you mean fort?"),
    ("feature ^is a fort", 'not "is a"', "`feature is fort`"),
    ("^feature.tiles is 3", "asks about one thing", "Write ==."),
    ("tile is ^7", "only a name", "'7'"),
    ("round ^= 1", 'not "="', "`round == 1`"),
    ("round ^=> 3", 'not "=>"', "`round >= 3`"),
    ("round ^<> 3", 'not "<>"', "`round != 3`"),
    ("pot ^AND round", 'not "AND"', "`pot and round`"),
    ("pot ^|| round", 'not "||"', "`pot or round`"),
    ("tile ^has flag", "not a formula", "A dot takes a part"),
    ("board.pieces^(mine", "not a formula", "Give each ( its )."),
    ("^if tile.flag", "not a formula", "only the test"),
    ("^1 if tile.flag", "not a formula", "otherwise"),
    ("^my.pieces[0].placed", "can't have", "first(LIST)"),
    ("^len(my.pieces) > 2", 'no function "len"', "Did you mean count?"),
    ("^my.adventurer.placed", "a list of numbers", "any(my.adventurer.placed)"),
    ("ghost.cell == ^tile", "a tile, not a cell", "tile.cell"),
    ("ghost.cell == ^nothing", "can't ask for `nothing`", "`not THING`"),
    ("distance(^ghost, tile.cell) < 3", "a piece, not a cell", "ghost.cell"),
    ("^distance(tile.cell) < 3", "needs 2 things", "distance(CELL, CELL)"),
    ("board.features(^tiles > 3)", "only a name", "[x for x in LIST if TEST]"),
    ("board.features(^fort and finished)", "only a name", "a comma in place of `and`"),
    ("^feature.leaders == me", "lists can't be compared", "`a in list`"),
    ("^[s for s in rivals if s.coins]", "must be a formula", '"[s for s in rivals if s.coins]"'),
]


@pytest.mark.parametrize(("test", "cause", "remedy"), TESTS, ids=[test[0] for test in TESTS])
def test_in_a_formula(test, cause, remedy):
    assert_refused(rule("after: finish", f"if: {test}", "do: extra_turn"), cause, remedy)


STEPS = [
    ("{score: ^rivals.score}", "a list of numbers", "sum(rivals.score)"),
    ("{score: ^me}", "a seat, not a number", "one of its numbers"),
    ("{score: ^1.5}", "whole numbers", "// 2"),
    ("{score: ^max(1, 2)}", "the comma splits", '"max(1, 2)"'),
    ("{score: by_table(pot, [1, 3]^)}", "YAML can't read", "square brackets in quotes"),
    ("{score: ^{wage}}", "must be a formula", "without braces"),
    ("{^score: }", "has no formula", "Write one"),
    ("^score 3", 'no step or rule "score 3"', "`score: 3`"),
    ("^extra turn", "no step or rule", "Did you mean extra_turn?"),
    ("{^scores: 3}", 'unknown key "scores"', "Did you mean score?"),
    ("{^gain: 3}", "can't have `gain`", "`score`"),
    ("{^extra_turn: true}", "can't have `extra_turn`", "`do: extra_turn`"),
    ("{if: pot, ^then: extra_turn}", "can't have `then`", "`do`"),
    ("^{if: pot}", "does nothing", "Give it one of"),
    ("{score: 3, ^to: me}", "can't have `to`", "`by`"),
    ("{score: 3, ^where: pot}", "can't have `where`", "`if`"),
    ("{score: 3, ^else: settle}", "always happens", "goes with `if`"),
    ("{score: 3, ^move: ghost}", "does one thing", "a dash of its own"),
    ("{score: 3, by: ^everyone}", 'no name "everyone"', "Did you mean seats?"),
    ("{score: 3, by: ^tile}", "a tile, not a seat", "or a list of them"),
    ("{add: 1, to: ^my.score}", "not a counter", "write `score`"),
    ("{add: my.coins, to: ^1}", "not a counter", "{add: NUMBER, to: COUNTER}"),
    ("{add: 1, to: ^king}", "holds a seat", "`set: king`"),
    ("{set: king, to: ^1}", "a number, not a seat", "takes a seat"),
    ("{set: ^wage, to: 3}", "not a counter", "A param never changes"),
    ("^{set: my.coins = 3}", "has no `to`", "{set: COUNTER, to: VALUE}"),
    ("{move: ghost, to: ^board.cells}", "a list of cells", "`choose`"),
    ("{move: ghost, to: ^pile}", "holds tiles, not pieces", "`holds: pieces`"),
    ("{move: ghost, to: ^supply}", 'no stack "supply"', "`home`"),
    ("{move: first(pile), to: ^home}", "a tile has no home", "`box`"),
    ("{place: ghost, ^to: tile}", "can't have `to`", "`onto`"),
    ("{place: ghost, onto: ^board.features}", "not a segment, cell, piece or tile", "`onto` takes"),
    ("{cash_in: ^tile}", "a tile, not a feature", "tile.features"),
    ("{shuffle: ^board.tiles}", "not a stack", "pile, box or my.hand"),
    ("^{choose: rivals}", "has no `from`", "{choose: NAME, from: LIST}"),
    ("{choose: ^a rival, from: rivals}", "can't name what is chosen", "a_rival"),
    ("{choose: n, from: ^[1, 2]}", "must be a formula", '"[1, 2]"'),
    ("{choose: who, from: rivals, ^if: pot}", "can't have `if`", "with a `do`"),
    ("[{do: {choose: who, from: rivals}}, {score: 1, by: ^who}]", 'no name "who"', "its own steps"),
    ("^{for: x in rivals, score: 1}", "has no `in`", "{for: NAME, in: LIST"),
    ("{^repeat: 3, for: x, in: rivals, score: 1}", "both `for` and `repeat`", "the other's `do`"),
    ("{one_of: ^[{score: 1}, {score: 2}]}", "names of rules, not steps", "under `rules`"),
    ("{one_of: [^gifts]}", 'no rule "gifts"', "Did you mean gift?"),
    ("{end: ^turn}", 'can\'t be "turn"', "phase, round and game"),
]


@pytest.mark.parametrize(("step", "cause", "remedy"), STEPS, ids=[step[0] for step in STEPS])
def test_in_a_step(step, cause, remedy):
    assert_refused(rule("after: lay", f"do: {step}"), cause, remedy)


HOOKS = [
    ("after: ^laying", 'no event "laying"', "Did you mean lay?"),
    ("after: ^lay, claim", "no event", "[lay, claim]"),
    ("^after:", "has no event", "Choose from turn"),
    ("^when: lay", "can't have `when`", "`after`"),
    ("before: ^draw", "can't come `before`", "takes turn, lap, settle"),
    ("instead_of: ^turn", "can't come `instead_of`", "lay, claim or place"),
    ("^instead of: claim", "unknown key", "Did you mean instead_of?"),
    ("^else: settle", "can't have `else`", "into a step"),
    ("says: Score {^wages}.", 'no param "wages"', "Did you mean wage?"),
]


@pytest.mark.parametrize(("line", "cause", "remedy"), HOOKS, ids=[hook[0] for hook in HOOKS])
def test_in_a_rules_keys(line, cause, remedy):
    assert_refused(rule(line, "do: extra_turn"), cause, remedy)


def chain(length, times):
    calls = (f"  r{n}: {{do: [{', '.join([f'r{n + 1}'] * times)}]}}\n" for n in range(length))
    return f"rules:\n  r: {{after: lay, do: r0}}\n{''.join(calls)}  ^r{length}: {{do: extra_turn}}"


DOUBLINGS = "".join(f"  w{n + 1}: w{n} + w{n}\n" for n in range(11))
LOOPS = "sum(" * 4 + "1" + "".join(f" for {name} in board.segments)" for name in "abcd")
OTHERS = [
    ("rules: {gift: {forbids: lay, if: round, ^do: settle}}", "can't have `do`", "only an `if`"),
    ("rules: {^gift: {forbids: lay}}", "has no `if`", "which choices"),
    ("rules: {^gift: {after: lay}}", "has no `do`", "under `do`"),
    ("rules: {gift: {instead_of: lay, ^by: me, do: settle}}", "can't have `by`", "one more choice"),
    ("rules: {^my gift: {after: lay, do: settle}}", "can't name the rule", "my_gift"),
    ("rules: ^[{after: lay, do: settle}]", "not a list", "with no dash"),
    ("rules: {^a: {after: lay, do: a}}", "inside itself: a -> a", "`repeat`"),
    ("rules: {^a: {after: lay, do: b}, b: {do: a}}", "inside itself: a -> b -> a", "`repeat`"),
    (chain(11, 1), "inside 12 others", "`repeat`"),
    (chain(9, 9), "the limit is 20,000 steps", "fewer rules"),
    (f"rules: {{a: {{^do: [{'settle, ' * 201}]}}}}", "the limit is 200", "steps"),
    (f"words:\n  ^all: {LOOPS}", "over 100,000,000 things", "fewer loops"),
    (f"words:\n  w0: round\n{DOUBLINGS}".replace("w11:", "^w11:"), "the limit is 5,000", "Split"),
    ("words: {a: b, b: ^a}", "defined by itself", "without itself"),
    ("words: {big: ^feature.tiles > 3}", 'no name "feature"', "Make it a part"),
    ("words: {^player.rich: 1}", 'part of "player"', "Choose from seat"),
    ("counters: {coins: ^3}", "must be keys with values", "{start: ..."),
    ("counters: {coins: {each: ^player}}", 'can\'t be "player"', "`seat`"),
    ("counters: {coins: {each: ^feature}}", 'can\'t be "feature"', "on a `segment`"),
    ("counters: {coins: {start: ^round}}", 'no name "round"', "fixed before play"),
    ("counters: {^flag: {}}", "both a counter and a symbol", "Rename the counter"),
    ("counters: {king: {holds: seat, ^start: 1}}", "starts with nothing", "`set` step"),
    ("stacks: {^hand: {each: seat}}", "called hand already", "rename"),
    ("stacks: {bag: {seen_by: ^owner}}", "has no owner", "`each: seat`"),
    ("pieces: {imp: {each: table, count: 1, ^goes_on: [road]}}", "never claims", "`place`"),
    ("pieces: {imp: {count: 1, where: ^unfinished}}", "no name", "feature.unfinished"),
    ("pieces: {imp: {count: ^3 - players}}", "comes to -1 for 4 players", "from 0"),
    ("pieces: {imp: {count: ^was + 1}}", "no earlier formula", "`was` is for"),
    ("scoring: {new: {feature: road, finished: ^was + 1}}", "no earlier formula", "`was` is for"),
    ("scoring: {new: {for: board.tiles, ^finished: 1}}", "can't have `finished`", "`at_end`"),
    ("phases: {build: {^turn: [claim]}}", "`unplayable` is for the usual", "`unplayable: null`"),
    ("phases: {^more: {until: round}}", "has no `do`", "a `turn` of your own"),
    ("with: [^dragons]", 'no add-on "dragons"', "Did you mean dragon?"),
    ("with: [^midgard-river]", "a ruleset, not an add-on", "`extends`"),
    ("with: ^dragon, tower", "must name an add-on", "square brackets"),
    ("with: ^{dragon: true}", "must name an add-on", "square brackets"),
]


@pytest.mark.parametrize(("text", "cause", "remedy"), OTHERS, ids=[other[1] for other in OTHERS])
def test_elsewhere(text, cause, remedy):
    assert_refused(text, cause, remedy)


@pytest.mark.parametrize(
    ("key", "text"),
    [
        ("rules", "rules: {gift: {after: lay, do: extra_turn}}"),
        ("counters", "counters: {pot: {}}"),
        ("with", "with: [king]"),
        ("goes_on", "pieces: {imp: {count: 1, goes_on: [road]}}"),
        ("shuffle", "setup: [{shuffle: pile}]"),
        ("if", "scoring: {road: {if: tiles}}"),
    ],
)
def test_format_1_has_none_of_the_new_keys(key, text):
    text = f"format: 1\nkind: ruleset\nextends: midgard\n{text}"
    (finding,) = inspect("old.yaml", text=text).findings
    assert f"`{key}` needs format 2" in finding.message
    assert (finding.remedy, finding.source.line) == ("Write `format: 2` at the top.", 4)


def test_a_fault_is_shown_with_its_line_and_a_caret(tmp_path):
    (tmp_path / "gift.yaml").write_text(
        "format: 2\nkind: addon\nrules:\n  gift: {after: lay, do: {score: tile.flags}}\n"
    )
    (finding,) = inspect("midgard", [f"with={tmp_path / 'gift.yaml'}"]).findings
    head, line, caret, remedy = render(finding).splitlines()
    assert head.endswith('gift.yaml:4:39: error: a tile has no part "flags"')
    assert line[caret.index("^") :] == "flags}}"
    assert remedy.strip() == "Did you mean flag?"


def after_lay(step):
    return f"rules: {{gift: {{after: lay, do: {{{step}}}}}}}"


WITH_BOARDS_AND_CARDS = [
    ("board: {^rim: U}", "can have a `rim`", "Give it `x` and `y`"),
    ("board: {x: [0, 3], y: [0, 3], rim: ^Q9}", 'no tile "Q9"', "Did you mean Q?"),
    ("stacks: {sack: {bag: true, ^slots: 3}}", "a bag has no order", "Drop one."),
    ("stacks: {stall: {^closes_up: true}}", "goes with `slots`", "Add `slots`."),
    ("cards: {quests: {a: {values: {worth: ^worth}}}}", "defined by itself", "without itself"),
    ("cards: {quests: {a: {symbols: [^gem]}}}", 'no symbol "gem"', "flag"),
    ("cards: {quests: {a: {}}, omens: {^a: {}}}", "has a card a too", "write `count`"),
    ("phases: {build: {order: ^board.tiles}}", "not a seat or piece", "`order` takes"),
    ("scoring: {fame: {for: me, at_end: ^groups(board.cells)}}", "like this", "count(groups("),
    ("winner: {ties: [my.^coins]}", 'no part "coins"', "under `counters`"),
    (after_lay("roll: ^sky"), 'no die "sky"', "No die has been defined"),
    (after_lay("spend: 1, from: ^my.score"), "not a counter", "For points, write `score`"),
    (after_lay("out: ^tile"), "not a seat", "`out` takes a seat"),
    (after_lay("remove: ^me"), "not a tile or cell", "`remove` takes"),
    (after_lay("lay: first(pile), ^keeps: [road]"), "goes with `over`", "Add `over`."),
]


@pytest.mark.parametrize(("marked", "cause", "remedy"), WITH_BOARDS_AND_CARDS)
def test_a_mistake_with_boards_and_cards(marked, cause, remedy):
    assert_refused(marked, cause, remedy)
