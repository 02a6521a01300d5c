"""A run as JSON, which a report and a comparison both hold."""

from typing import Any

from tilekit.balance.figures.measures import Run
from tilekit.balance.figures.samples import levelling, notable_games, spread
from tilekit.balance.figures.wording import as_json, replay_command
from tilekit.model.fingerprint import fingerprint

FORMAT = 1
ALWAYS_IN_JSON = (
    "mean_score", "winning_margin", "lead_changes", "comeback_rate", "lead_settled", "discards",
    "unlaid_tiles", "stall_rate",
)  # fmt: skip
"""Programs expect these, so they are null where they mean nothing."""


def origin_as_json(run: Run) -> dict[str, Any]:
    return {
        "name": run.rules.name,
        "ruleset": run.rules.origin.game,
        "set": list(run.rules.origin.settings),
        "fingerprint": fingerprint(run.rules),
        "seed": run.match.seed,
        "engine": run.match.engine,
        "learning": max((learning.amount for learning in run.match.learnings), default=None),
    }


def run_as_json(run: Run) -> dict[str, Any]:
    level = levelling(run)
    return {
        **summary_as_json(run),
        "start_points": list(run.rules.starting_points(run.players)),
        "level_start_points": level and list(level),
        "score_spread": spread(run.tally.sample)._asdict() if run.traits.has_points else None,
        "rows": [{"row": name, **as_json(figures)} for name, figures in run.rows.items()],
        "claims": [kind._asdict() | as_json(figures) for kind, figures in run.claims.items()],
        "tiles": [{"tile": n, **as_json(f, run.tiles_risk)} for n, f in run.tiles.items()],
        "places": [{"place": place, **as_json(figures)} for place, figures in run.places.items()],
        "cards": [
            {"card": name, "deck": run.rules.cards[name].deck, **as_json(figures)}
            for name, figures in run.cards.items()
        ],
        "actions": [{"action": name, **as_json(figures)} for name, figures in run.actions.items()],
        "counters": [_counter_as_json(run, name) for name in run.counters],
        "notable_games": {
            name: {"game": game, "command": replay_command(run.match, game)}
            for name, game in notable_games(run).items()
        },
    }


def _counter_as_json(run: Run, name: str) -> dict[str, Any]:
    sources = ((s.origins, f) for s, f in run.sources.items() if s.counter == name)
    return {
        "counter": name,
        "start": run.traits.program.starts.get(name, 0),
        **as_json(run.counters[name]),
        "sources": [{"by": list(origins), **as_json(figures)} for origins, figures in sources],
    }


def summary_as_json(run: Run) -> dict[str, Any]:
    silent = (name for name in ALWAYS_IN_JSON if name not in run.overall)
    return {
        "players": run.players,
        "bots": run.match.names,
        "games": run.games,
        "seats": [{"seat": seat, **as_json(figures)} for seat, figures in run.seats.items()],
        **as_json(run.overall),
        **as_json(dict.fromkeys(silent)),
    }
