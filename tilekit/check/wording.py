"""What the check's messages have in common."""

from tilekit.model.findings import Finding, Source, TilekitError
from tilekit.model.ruleset import Ruleset
from tilekit.model.shells import command_line
from tilekit.model.words import counted

LOOK_HARDER = "If it is just very rare, --effort 10 looks harder."
USE_THE_PIECE = "Give it `goes_on`, add it to a phase's `claim`, or `place` it in a rule."


def warning(message: str, remedy: str, source: Source | None) -> Finding:
    return Finding(message, remedy, source, "warning")


def fault(message: str, remedy: str, source: Source | None) -> TilekitError:
    return TilekitError(Finding(message, remedy, source))


def games_tried(random: int, steered: int, aim: str = "it") -> str:
    return f"{counted(random, 'random game')} and {steered:,} steered towards {aim}"


def play_command(rules: Ruleset, *options: str) -> str:
    settings = (word for setting in rules.origin.settings for word in ("--set", setting))
    return command_line(["tilekit", "play", rules.origin.game, *settings, *options])
