"""Who sits where, as a room's entries have it. None of this needs the game's rules."""

from dataclasses import dataclass, replace

from tilekit.model.ruleset import Seat
from tilekit.studio.requests import Json


@dataclass(frozen=True)
class Player:
    name: str
    holder: str | None = None
    """A person's: the hash of the token of the browser that they play in."""
    bot: str | None = None


@dataclass(frozen=True)
class Sitter:
    """A seat keeps its owner's name, whoever plays it."""

    owner: Player
    stand_in: Player | None = None
    resigned: bool = False

    @property
    def player(self) -> Player:
        return self.stand_in or self.owner


class Seats:
    def __init__(self) -> None:
        self.sitters: list[Sitter] = []
        self.removed: set[str | None] = set()
        """The holders whom the host has taken off the list of players."""
        self.devices: dict[str, str] = {}
        """For the holder of a second device, the holder whose place it takes."""

    def __getitem__(self, seat: Seat) -> Sitter:
        return self.sitters[seat - 1]

    @property
    def names(self) -> list[str]:
        return [sitter.owner.name for sitter in self.sitters]

    @property
    def holders(self) -> set[str]:
        """Of everyone who owns or plays a seat."""
        players = (player for sitter in self.sitters for player in (sitter.owner, sitter.player))
        return {player.holder for player in players if player.holder}

    @property
    def contenders(self) -> list[Seat]:
        return [seat for seat, sitter in enumerate(self.sitters, 1) if not sitter.resigned]

    def played_by(self, holder: str) -> list[Seat]:
        return [seat for seat, it in enumerate(self.sitters, 1) if it.player.holder == holder]

    def apply(self, entry: Json) -> None:
        sitters, index = self.sitters, entry.get("seat", 0) - 1
        match entry["do"]:
            case "sit":
                sitters.append(Sitter(_player(entry)))
                self.removed.discard(entry.get("holder"))
            case "leave":
                gone = sitters.pop(index)
                if entry.get("removed"):
                    self.removed.add(gone.owner.holder)
            case "raise":
                sitters.insert(index - 1, sitters.pop(index))
            case "hand over":
                sitters[index] = replace(sitters[index], stand_in=_player(entry))
            case "resign":
                sitters[index] = Sitter(sitters[index].owner, _player(entry), resigned=True)
            case "give back":
                sitters[index] = Sitter(sitters[index].owner)
            case "device":
                self.devices[entry["holder"]] = entry["same_as"]

    def as_entries(self, most: int) -> list[Json]:
        """Those that seat the first `most` owners in another room, on all their devices."""
        owners = [sitter.owner for sitter in self.sitters[:most]]
        return [
            *({"do": "sit", **entry_keys(owner)} for owner in owners),
            *({"do": "device", "holder": new, "same_as": old} for new, old in self.devices.items()),
        ]


SEAT_ENTRIES = ("sit", "leave", "raise", "hand over", "resign", "give back", "device")


def entry_keys(player: Player) -> Json:
    return {key: value for key, value in vars(player).items() if value is not None}


def _player(entry: Json) -> Player:
    return Player(entry["name"], entry.get("holder"), entry.get("bot"))
