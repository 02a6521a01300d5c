"""Arguments that several commands share."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tilekit.model.findings import TilekitError
from tilekit.model.words import did_you_mean, listed

if TYPE_CHECKING:
    from tilekit.model.ruleset import Ruleset
    from tilekit.sim.bots import Learning

GREATEST_SEED = 2**53 - 1
"""JSON readers hold whole numbers exactly up to here."""

GameArgument = Annotated[
    str, typer.Argument(metavar="GAME", help="A shipped game's name, or a ruleset's path.")
]
GameOrTilesArgument = Annotated[
    str,
    typer.Argument(
        metavar="GAME", help="A shipped game's name, or a ruleset's or tile set's path."
    ),
]
SetOption = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="KEY=VALUE", help="Change one rule, such as tiles.U.count=4."),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON and nothing else.")]
PlayersOption = Annotated[
    int | None, typer.Option("--players", min=1, metavar="N", help="How many play.")
]
SeedOption = Annotated[
    int | None,
    typer.Option(
        "--seed", min=0, max=GREATEST_SEED, metavar="N", help="The same seed gives the same games."
    ),
]
LearnOption = Annotated[
    str | None,
    typer.Option(
        "--learn",
        metavar="X",
        help="Let the bots learn the game for X times as long as usual.",
        show_default="1",
    ),
]
TraceOption = Annotated[
    bool, typer.Option("--trace", help="Tell which rules fired, which didn't, and why.")
]
RuleOption = Annotated[
    list[str] | None,
    typer.Option("--rule", metavar="NAME", help="Trace only this rule. It may be given again."),
]


def _picture_path(path: Path | None) -> Path | None:
    from tilekit.printing.pictures import PICTURE_SUFFIXES

    if path and path.suffix.lower() not in PICTURE_SUFFIXES:
        raise typer.BadParameter(f"its name must end in {listed(PICTURE_SUFFIXES, 'or')}")
    return path


PictureOption = Annotated[
    Path | None,
    typer.Option(
        "--picture",
        "-o",
        metavar="FILE",
        help="Write a picture, as SVG, PNG or PDF.",
        callback=_picture_path,
    ),
]


def record_path(path: Path | None) -> Path | None:
    """A record must never be written over the game itself."""
    from tilekit.files.search import SUFFIXES

    if path and path.suffix.lower() in SUFFIXES:
        raise typer.BadParameter("a record isn't YAML; call it NAME.jsonl.")
    return path


@contextmanager
def blamed_on(flag: str) -> Iterator[None]:
    """A fault in a flag's value is wrong usage."""
    try:
        yield
    except TilekitError as error:
        raise typer.BadParameter(str(error), param_hint=flag) from None


def checked_players(rules: "Ruleset", players: int) -> int:
    """A count that the game doesn't allow is wrong usage, not a fault of the game."""
    with blamed_on("--players"):
        rules.check_players(players)
    return players


def chosen_learning(amount: str | None) -> "Learning":
    from tilekit.sim.bots import Learning, parse_learning

    with blamed_on("--learn"):
        return Learning() if amount is None else Learning(parse_learning(amount))


def check_rule_names(wanted: Sequence[str] | None, known: Collection[str]) -> None:
    for name in wanted or ():
        if name not in known:
            remedy = did_you_mean(name, known) or "The game has no `rules`."
            raise typer.BadParameter(f'there is no rule "{name}". {remedy}', param_hint="--rule")
