"""What the games so far have shown of the rows, the cards, the rules and the pieces."""

from collections import Counter, defaultdict

from tilekit.check.proofs.unused import rules_in_play
from tilekit.engine.events import RuleTried, Scored
from tilekit.engine.game import Game, TracedGame
from tilekit.language import log
from tilekit.model.ruleset import Ruleset


class Coverage:
    def __init__(self, rules: Ruleset) -> None:
        self._rules = rules.rules
        self.scored: Counter[str] = Counter()
        """How often each row came up, even for no points."""
        self.paid: set[str] = set()
        self.rows_of: defaultdict[str, Counter[str]] = defaultdict(Counter)
        """For each card, how often each row scored it."""
        self.paid_cards: set[str] = set()
        self.idle_rules = rules_in_play(rules)
        """Those that have not yet fired, been on offer or forbidden anything."""
        self.worked: set[str] = set()
        self.failures: defaultdict[str, Counter[tuple[str, str]]] = defaultdict(Counter)
        """For each idle rule, how often it was tried with each outcome and reason."""
        self.moved: set[str] = set()
        """Kinds of piece."""

    @property
    def game_class(self) -> type[Game]:
        """A trace takes time, and is no use once every rule has been seen to work."""
        is_wanted = (not self._rules[name].may_be_idle for name in self.idle_rules)
        return TracedGame if any(is_wanted) else Game

    def add(self, game: Game) -> None:
        for event in game.events:
            if isinstance(event, Scored):
                self.scored[event.row] += 1
                if event.points:
                    self.paid.add(event.row)
            elif isinstance(event, RuleTried) and event.rule in self.idle_rules:
                if event.is_idle:
                    self.failures[event.rule][event.outcome, event.reason] += 1
                else:
                    self.worked.add(event.rule)
        cards = list(game.rules.cards)
        for entry in game.log if cards else ():
            if entry.kind == log.PAID and entry.place != log.NONE:
                self.rows_of[cards[entry.place]][game.rules.row_names[entry.name]] += 1
                self.paid_cards.update([cards[entry.place]] if entry.amount else [])
        moves, names = (log.PLACED, log.MOVED, log.DREW), list(self._rules)
        for table in game.rounds if any(game.rules.steps()) else ():
            self.worked.update(names[entry.name] for entry in table.log if entry.kind == log.FIRED)
            things = {entry.thing for entry in table.log if entry.kind in moves}
            self.moved.update(table.stock.kinds[t] for t in things if t < table.stock.first_card)
        self.idle_rules = [name for name in self.idle_rules if name not in self.worked]
