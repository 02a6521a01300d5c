"""What each figure is called: at the head of a column, and in a sentence."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from tilekit.balance.figures.estimates import Estimate
from tilekit.balance.figures.measures import Run
from tilekit.balance.figures.sums import Figures

LABELS: dict[str, dict[str, tuple[str, str]]] = {
    "game": {
        "team_win_rate": ("Games won", "the share of games won"),
        "seat_advantage": ("Seat advantage", "the seat advantage"),
        "order_advantage": ("Turn order advantage", "the advantage of a place in the turn order"),
        "tie_rate": ("Shared wins", "the share of tied games"),
        "mean_score": ("Mean score", "the mean score"),
        "winning_margin": ("Winning margin", "the winning margin"),
        "lead_changes": ("Lead changes a game", "the number of lead changes"),
        "comeback_rate": ("Won from behind at halfway", "the share of comebacks"),
        "lead_settled": ("Lead settled at (% of moves)", "the point at which the lead is settled"),
        "choices_per_turn": ("Placements to choose from", "the number of placements a turn"),
        "claims_per_turn": ("Claims to choose from", "the number of claims a turn"),
        "no_piece_rate": ("Turns with no piece left", "the share of turns with no piece left"),
        "forced_move_rate": ("Forced moves", "the share of forced moves"),
        "discards": ("Discards a game", "the number of discards"),
        "unlaid_tiles": ("Unlaid tiles a round", "the number of unlaid tiles"),
        "stall_rate": ("Games that stall", "the share of games that stall"),
    },
    "seat": {
        "win_rate": ("Wins", "seat {}'s win rate"),
        "mean_score": ("Mean score", "seat {}'s mean score"),
        "turns": ("Turns", "seat {}'s number of turns"),
    },
    "place": {
        "win_rate": ("Wins", "the win rate of place {} in the turn order"),
        "mean_score": ("Mean score", "the mean score of place {} in the turn order"),
    },
    "row": {
        "points": ("Points", "a player's score from {}"),
        "share": ("Share", "the {} row's share of the points"),
        "winners_points": ("Winners", "a winner's score from {}"),
        "losers_points": ("Losers", "a loser's score from {}"),
        "winners_share": ("Of winners'", "the {} row's share of winners' points"),
        "losers_share": ("Of losers'", "the {} row's share of losers' points"),
        "paid_rate": ("Games it pays in", "the share of games in which the {} row pays"),
    },
    "claim": {
        "made": ("Made a game", "the number of claims of {}"),
        "points": ("Points each", "the return on each {}"),
        "turns_out": ("Turns out", "the time out of each {}"),
        "finish_rate": ("Finished", "the finishing rate of {}"),
    },
    "tile": {
        "fits_nowhere": ("Fits nowhere", "the rate at which tile {} fits nowhere"),
        "unlaid_rate": ("Never laid", "the rate at which tile {} goes unlaid"),
        "places": ("Places", "the number of places for tile {}"),
        "draw_effect": ("Drawing it", "the effect of drawing tile {}"),
        "take_effect": ("Taking it", "how taking tile {} goes with winning"),
    },
    "card": {
        "dealt": ("In play a game", "how often card {} comes into play"),
        "taken_rate": ("Taken", "the rate at which card {} is taken"),
        "paid_rate": ("Pays", "the rate at which card {} pays"),
        "points": ("Points", "what card {} pays"),
        "win_rate": ("Holder wins", "the win rate of card {}'s holder"),
        "hold_effect": ("Against its deck", "how holding card {} goes with winning"),
    },
    "action": {
        "taken": ("Taken a game", "how often a player takes the action {}"),
        "taker_rate": ("Players who do", "the share of players who take the action {}"),
        "win_rate": ("Their wins", "the win rate of those who take the action {}"),
        "winners_taken": ("By winners", "how often a winner takes the action {}"),
        "losers_taken": ("By losers", "how often a loser takes the action {}"),
    },
    "counter": {
        "earned": ("Earned", "what a player earns of {}"),
        "spent": ("Spent", "what a player spends of {}"),
        "left": ("Left at the end", "what a player has left of {}"),
    },
}
_OF_A_TEAM = {"mean_score": "Mean total", "winning_margin": "Points over the target"}


class Figure(NamedTuple):
    part: str
    subject: str
    name: str
    estimate: Estimate

    @property
    def key(self) -> str:
        return f"{self.part}.{self.subject}.{self.name}" if self.subject else self.name

    @property
    def target_name(self) -> str:
        """What a ruleset's `targets` call it."""
        return f"share.{self.subject}" if (self.part, self.name) == ("row", "share") else self.key

    @property
    def label(self) -> str:
        return LABELS[self.part][self.name][1].format(self.subject)

    @property
    def short_label(self) -> str:
        head = heading(self.part, self.name)
        part = "" if self.part == "claim" else f"{self.part.capitalize()} "
        return f"{part}{self.subject}: {head.lower()}" if self.subject else head


def heading(part: str, name: str) -> str:
    return LABELS[part][name][0]


def game_heading(run: Run, name: str) -> str:
    """For the figure as it is shown."""
    return (run.match.is_team and _OF_A_TEAM.get(name)) or heading("game", name)


def repeats_another(figure: Figure, *runs: Run) -> bool:
    """The second of two seats mirrors the first, and the only row is the whole score."""
    if figure.part == "row":
        return all(len(run.rows) == 1 for run in runs)
    return runs[0].players == 2 and figure.key in ("seat.2.win_rate", "place.2.win_rate")


def figures_of(run: Run) -> Iterator[Figure]:
    parts: dict[str, Mapping[Any, Figures]] = {
        "game": {"": run.overall},
        "seat": {} if run.match.is_team or run.players == 1 else run.seats,
        "place": run.places,
        "row": run.rows,
        "claim": run.claims,
        "tile": run.tiles,
        "card": run.cards,
        "action": run.actions,
        "counter": run.counters,
    }
    for part, subjects in parts.items():
        for subject, figures in subjects.items():
            for name, estimate in figures.items():
                yield Figure(part, str(subject), name, estimate)
