"""Which of a game's own rules brought each event about."""

from collections.abc import Iterable
from dataclasses import dataclass

from tilekit.engine.effects import Effect
from tilekit.engine.events import Event, Names
from tilekit.engine.game import Game
from tilekit.engine.interpreter import Interpreter
from tilekit.engine.moving import Mover
from tilekit.engine.table import Table
from tilekit.language.lower_steps import origin_of
from tilekit.language.program import Program
from tilekit.model.ruleset import Ruleset
from tilekit.model.steps import Rule


@dataclass(frozen=True)
class _Caused(Event):
    """The last so many events were a rule's doing."""

    rule: str
    count: int

    def told(self, name: Names) -> str:
        return f"That was the rule {self.rule}"


class _NotingCauses(Interpreter):
    def __init__(self, rules: Ruleset, players: int) -> None:
        super().__init__(rules, players)
        for at, effect in enumerate(self._effects):
            if at not in self.deciders and (rule := rule_at(self.program, at)):
                self._effects[at] = _noting(effect, rule.name)


def note_causes(game: Game) -> Game:
    """From now on its events can go through `with_causes`."""
    game.mover = Mover(game.rules.derived(_NotingCauses, game.players))
    return game


def with_causes(events: Iterable[Event]) -> list[tuple[Event, str | None]]:
    caused: list[tuple[Event, str | None]] = []
    for event in events:
        if isinstance(event, _Caused):
            caused[-event.count :] = [(it, event.rule) for it, _ in caused[-event.count :]]
        else:
            caused.append((event, None))
    return caused


def rule_at(program: Program, at: int) -> Rule | None:
    """The rule among whose steps an instruction was written."""
    rules = program.rules.rules.values()
    return next((rule for rule in rules if origin_of(rule) == program.origins[at]), None)


def _noting(effect: Effect, rule: str) -> Effect:
    def noted(table: Table) -> None:
        told = len(table.events)
        effect(table)
        if count := len(table.events) - told:
            table.events.append(_Caused(rule, count))

    return noted
