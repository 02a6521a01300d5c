"""Formulas, steps and rules as plain data, for the fingerprint. No string here may ever change."""

from collections.abc import Collection
from dataclasses import dataclass, field

from tilekit.model import steps as s
from tilekit.model.formula import Formula
from tilekit.model.terms import (
    Call,
    Choice,
    Each,
    Listed,
    Name,
    Named,
    Number,
    Operation,
    Term,
    Variable,
)


@dataclass(frozen=True)
class Speller:
    own_words: Collection[str]
    variables: dict[Variable, int] = field(default_factory=dict)
    """Numbered as they come, so that their names don't count."""

    def formula(self, formula: Formula | None) -> object:
        return formula and self.term(formula.term)

    def term(self, term: Term) -> object:
        spell = self.term
        match term:
            case Number(value):
                return value
            case Name(name, kind):
                return "name", kind.sort, name
            case Variable():
                return "variable", self.variables.setdefault(term, len(self.variables))
            case Call(word, args, name=name):
                return word, name, *map(spell, args)
            case Operation(sign, left, right):
                return sign, spell(left), spell(right)
            case Choice(condition, then, otherwise):
                return "if", spell(condition), spell(then), spell(otherwise)
            case Each(fold, variable, items, value, test):
                return fold, spell(variable), spell(items), spell(value), test and spell(test)
            case Listed(items):
                return "list of", *map(spell, items)
            case Named(word, given, body) if word in self.own_words or word == "by_table":
                return "with", [(spell(name), spell(value)) for name, value in given], spell(body)
            case Named(word, given):
                # A later release may write a built-in word's meaning in another way.
                return word, None, *(spell(value) for _, value in given)

    def rule(self, rule: s.Rule) -> object:
        hooks = [(hook.timing, hook.event) for hook in rule.hooks]
        given = {name: self.term(variable) for name, variable in rule.given.items()}
        tests = self.formula(rule.by), self.formula(rule.condition), rule.optional
        return rule.name, hooks, given, *tests, self.steps(rule.steps)

    def steps(self, steps: s.Steps) -> list[object]:
        return [(*self._step(step), *self._decision(step)) for step in steps]

    def _decision(self, step: s.Step) -> tuple[object, ...]:
        if not isinstance(step, s.DecisionStep):
            return ()
        return step.optional, self.steps(step.otherwise), self.formula(step.avoid)

    def _step(self, step: s.Step) -> tuple[object, ...]:
        formula, term, steps = self.formula, self.term, self.steps
        match step:
            case s.LayStep(tiles, where, onto, over, keeps):
                return "lay", *map(formula, (tiles, where, onto, over)), keeps
            case s.ClaimStep(pieces, onto, where):
                return "claim", formula(pieces), formula(onto), formula(where)
            case s.PlaceStep(pieces, onto, where):
                return "place", formula(pieces), formula(onto), formula(where)
            case s.ChooseStep(variable, items, where):
                return "choose", term(variable), formula(items), formula(where)
            case s.OneOfStep(rules):
                return "one_of", rules
            case s.MayStep(inner):
                return "may", steps(inner)
            case s.DrawStep(count, source, target):
                return "draw", formula(count), formula(source), formula(target)
            case s.MoveStep(things, to):
                return "move", formula(things), to if isinstance(to, str) else formula(to)
            case s.RemoveStep(tiles, to):
                return "remove", formula(tiles), formula(to)
            case s.SlideStep(tile, to):
                return "slide", formula(tile), formula(to)
            case s.RotateStep(tiles):
                return "rotate", formula(tiles)
            case s.SpendStep(counter, owner, amount):
                return "spend", counter, formula(owner), formula(amount)
            case s.RollStep(die):
                return "roll", die
            case s.OutStep(seats):
                return "out", formula(seats)
            case s.WinStep(seats):
                return "win", formula(seats)
            case s.ShuffleStep(stack):
                return "shuffle", formula(stack)
            case s.SetStep(counter, owners, value, adds):
                return "add" if adds else "set", counter, formula(owners), formula(value)
            case s.ScoreStep(points, row):
                return "score", formula(points), row
            case s.SettleStep():
                return ("settle",)
            case s.CashInStep(features, was, pay):
                return "cash_in", formula(features), term(was), formula(pay)
            case s.ExtraTurnStep():
                return ("extra_turn",)
            case s.EndStep(what):
                return "end", what
            case s.DoStep(rule):
                return "do", rule
            case s.GroupStep(inner):
                return "group", steps(inner)
            case s.IfStep(test, inner, otherwise):
                return "if", formula(test), steps(inner), steps(otherwise)
            case s.ByStep(seats, inner):
                return "by", formula(seats), steps(inner)
            case s.ForStep(variable, items, inner, where):
                return "for", term(variable), formula(items), formula(where), steps(inner)
            case s.RepeatStep(times, while_, inner, in_turn):
                return "repeat", formula(times), formula(while_), in_turn, steps(inner)
