"""`--trace` and `--rule`, which `play`, `replay` and `test` share."""

from collections.abc import Collection, Sequence
from typing import Annotated

import typer

from tilekit.model.words import did_you_mean

TraceOption = Annotated[
    bool, typer.Option("--trace", help="Tell which rules fired, which didn't, and why.")
]
RuleOption = Annotated[
    list[str] | None,
    typer.Option("--rule", metavar="NAME", help="Trace only this rule. It may be given again."),
]


def check_rule_names(wanted: Sequence[str] | None, known: Collection[str]) -> None:
    for name in wanted or ():
        if name not in known:
            remedy = did_you_mean(name, known) or "The game has no `rules`."
            raise typer.BadParameter(f'there is no rule "{name}". {remedy}', param_hint="--rule")
