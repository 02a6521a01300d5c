"""What a change did: two variants on the same piles, figure by figure."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from tilekit.balance.figures import wording
from tilekit.balance.figures.estimates import FEWEST_CASES, RISK, Estimate
from tilekit.balance.figures.labels import Figure, figures_of, repeats_another
from tilekit.balance.figures.measures import Run
from tilekit.balance.figures.run_json import FORMAT, origin_as_json, run_as_json
from tilekit.balance.findings import understanding
from tilekit.balance.findings.finding import BalanceFinding, ranked
from tilekit.balance.report import left_out, played
from tilekit.balance.running.match import Match
from tilekit.balance.running.runner import RunLength, play, split
from tilekit.balance.running.saved import Saving, open_folder
from tilekit.balance.running.workers import Workers
from tilekit.balance.study import Study, measure_bots
from tilekit.model.fingerprint import fingerprint
from tilekit.model.ruleset import Ruleset
from tilekit.model.shells import command_line
from tilekit.model.words import capital
from tilekit.sim.learning.valuations import Progress

_IMPORTANCE = {
    "game": 1.5, "team_win_rate": 5, "tie_rate": 5, "stall_rate": 3, "lead_settled": 0.3,
    "seat.win_rate": 5, "seat.mean_score": 0.1, "seat.turns": 0.1,
    "row.share": 3, "row.points": 1, "row.paid_rate": 0.5,
    "place.win_rate": 5, "place.mean_score": 0.1,
    "claim": 0.4, "tile": 0.15, "draw_effect": 0, "take_effect": 0,
    "card.win_rate": 0.9, "card.points": 0.9, "card.taken_rate": 0.9, "card.paid_rate": 0.5,
    "card.dealt": 0.3, "action.taken": 1, "action.taker_rate": 0.4, "counter": 1,
}  # fmt: skip
"""By a figure's name, its part and name, or its part. Any other figure isn't compared."""
MAIN = 1
"""Figures of this importance and above are the main ones, which have half of the risk."""
LEAST_GAP, LEAST_FRACTION = 0.005, 0.01
SKILL_SHARE = 0.25
"""Of a limited time."""


@dataclass(frozen=True)
class Change:
    players: int
    before: Figure
    after: Estimate
    risk: float

    @cached_property
    def difference(self) -> Estimate:
        return self.after.minus(self.before.estimate)

    @property
    def is_main(self) -> bool:
        return importance(self.before) >= MAIN

    @property
    def size(self) -> float:
        """A gap between rates as it is, and any other as a fraction of the figure."""
        scale = max(abs(self.before.estimate.value), abs(self.after.value), 2)
        return abs(self.difference.value) / (scale if self.after.unit == "number" else 1)

    @cached_property
    def clear(self) -> bool:
        """More than chance, and large enough to matter."""
        least = LEAST_FRACTION if self.after.unit == "number" else LEAST_GAP
        return self.size >= least and self.difference.differs(0, self.risk)

    def as_finding(self) -> BalanceFinding:
        difference, label = self.difference, capital(self.before.label)
        title = f"{label} rose" if difference.value > 0 else f"{label} fell"
        message = (
            f"{title} from {wording.value(self.before.estimate)} to {wording.value(self.after)}, "
            f"a change of {wording.stated(difference, self.risk, signed=True)}."
        )
        weight = 100 * (1 - 0.5 ** (4 * self.size * importance(self.before)))
        key, players = self.before.key, (self.players,)
        return BalanceFinding(
            "change", key, weight, title, message, difference, self.risk, players=players
        )

    def as_json(self) -> dict[str, Any]:
        return {
            "figure": self.before.key,
            "players": self.players,
            "clear": self.clear,
            **wording.as_json({"a": self.before.estimate, "b": self.after}),
            **wording.as_json({"change": self.difference}, self.risk),
        }


def importance(figure: Figure) -> float:
    keys = (figure.name, f"{figure.part}.{figure.name}", figure.part)
    return next((_IMPORTANCE[key] for key in keys if key in _IMPORTANCE), 0)


@dataclass(frozen=True)
class Comparison:
    before: Sequence[Run]
    after: Sequence[Run]
    interrupted: bool = False
    bots: Study | None = None
    """How good B's were."""

    @property
    def what_was_played(self) -> str:
        a, b = self.before[0].match, self.after[0].match
        piles = "the same piles" if a.seed == b.seed else f"the piles of seed {b.seed}"
        return f"{played(self.before, self.interrupted)} B played as many, on {piles}."

    @cached_property
    def changes(self) -> list[Change]:
        pairs = list(self._pairs())
        main = sum(importance(figure) >= MAIN for _, figure, _ in pairs)
        tests = {True: main, False: len(pairs) - main}
        return [
            Change(players, figure, after, RISK / 2 / tests[importance(figure) >= MAIN])
            for players, figure, after in pairs
        ]

    @cached_property
    def findings(self) -> list[BalanceFinding]:
        clear = (change.as_finding() for change in self.changes if change.clear)
        return ranked(clear, name_counts=len(self.before) > 1)

    @cached_property
    def notes(self) -> list[str]:
        return list(self._notes())

    @cached_property
    def warning(self) -> str | None:
        return understanding.warning(self.bots) if self.bots else None

    def as_json(self) -> dict[str, Any]:
        variants = {
            name: {**origin_as_json(runs[0]), "runs": [run_as_json(run) for run in runs]}
            for name, runs in (("a", self.before), ("b", self.after))
        }
        return {
            "format": FORMAT,
            "interrupted": self.interrupted,
            "findings": [finding.as_json() for finding in self.findings],
            "warning": self.warning,
            "notes": self.notes,
            "skill": self.bots and understanding.as_json(self.bots),
            "changes": [change.as_json() for change in self.changes],
            **variants,
        }

    def _pairs(self) -> Iterator[tuple[int, Figure, Estimate]]:
        for a, b in zip(self.before, self.after, strict=True):
            after = {figure.key: figure.estimate for figure in figures_of(b)}
            for figure in figures_of(a):
                other = after.get(figure.key)
                known = other and other.known and figure.estimate.known
                if other and known and importance(figure) and not repeats_another(figure, a, b):
                    yield a.players, figure, other

    def _notes(self) -> Iterator[str]:
        a, b = self.before[0], self.after[0]
        if fingerprint(a.rules) == fingerprint(b.rules):
            yield "A and B have the same rules."
        for name, own, other in (("A", a, b), ("B", b, a)):
            for noun, names in (
                ("rows", [row for row in own.rows if row not in other.rows]),
                ("tiles", [tile for tile in own.tiles if tile not in other.tiles]),
                ("cards", [card for card in own.cards if card not in other.cards]),
                ("actions", [action for action in own.actions if action not in other.actions]),
            ):
                if names:
                    yield f"Only {name} has these {noun}: {', '.join(names)}."
        if a.games < FEWEST_CASES:
            yield "Too few games to tell what changed."
        elif not self.findings:
            yield "Nothing changed by more than chance explains."
        if self.bots:
            yield f"B's bots were measured too. {' '.join(understanding.on_players(self.bots))}"
        yield from dict.fromkeys([*left_out(a.rules), *left_out(b.rules)])


def variant_name(rules: Ruleset) -> str:
    return command_line(
        [wording.short_name(rules.origin.game), *wording.set_flags(rules.origin.settings)]
    )


def _is_variant(a: Ruleset, b: Ruleset) -> bool:
    """What a bot has learned is about terrains, so it is no start for a game that has others."""
    ours, theirs = (set(rules.tileset.terrains) for rules in (a, b))
    return 2 * len(ours & theirs) > len(ours | theirs)


def compare(
    before: Sequence[Match],
    after: Sequence[Match],
    length: RunLength,
    workers: Workers,
    progress: Progress = lambda _: None,
    folder: Path | None = None,
) -> Comparison:
    """Play both, and then measure B's bots. Ctrl-C returns what is done, unless nothing is."""
    matches = [*before, *after]
    if _is_variant(before[0].rules, after[0].rules):
        # A adapts too, or B's would simply be the stronger bot.
        matches = [match.based_on(before[0].rules) for match in matches]
    if older_bots := folder is not None and open_folder(folder, matches):
        matches = [replace(match, two_bots=False) for match in matches]
    saving = Saving(matches, folder / "stage-0.npz" if folder else None)
    share = SKILL_SHARE if matches[-1].learnings and not older_bots else 0
    own = replace(length, seconds=length.seconds * (1 - share))
    playing, measuring = split(progress, 1 - share)
    done = play(matches, own, workers, playing, saving)
    if not done.games:
        raise KeyboardInterrupt
    runs = list(map(Run, matches, done.tallies))
    a, b = runs[: len(before)], runs[len(before) :]
    if done.interrupted or not share:
        return Comparison(a, b, done.interrupted)
    bots = measure_bots(b, length.seconds - done.seconds, workers, measuring, folder)
    return Comparison(a, b, bots.interrupted, bots)
