"""Everything that one running studio holds."""

from collections.abc import Sequence
from pathlib import Path

from tilekit.files.search import is_path, real
from tilekit.model.ruleset import Ruleset
from tilekit.studio.design.workbench import Workbench
from tilekit.studio.limits import Limits
from tilekit.studio.requests import RefusedError
from tilekit.studio.rooms.store import Rooms
from tilekit.studio.web.guard import Access


class Studio:
    """`games` are shipped games' names and rulesets' paths. A page can ask for no other."""

    def __init__(
        self,
        games: Sequence[str | Path],
        settings: Sequence[str],
        rooms: Path,
        access: Access,
        limits: Limits,
    ) -> None:
        self.access = access
        self.limits = limits
        self.sockets = 0
        self.rooms = Rooms(rooms, limits, self._base_of)
        self.benches = {str(game): Workbench(game, settings) for game in games}

    def bench(self, game: object) -> Workbench:
        """Where there is only one game, that is the one."""
        if len(self.benches) == 1:
            return next(iter(self.benches.values()))
        if not isinstance(game, str) or game not in self.benches:
            raise RefusedError("the studio has no such game", "Choose one from its first page.")
        return self.benches[game]

    def bench_of(self, rules: Ruleset) -> Workbench | None:
        """The one that follows the files which a room's rules came from."""
        wanted = _identity(rules.origin.game)
        return next((it for game, it in self.benches.items() if _identity(game) == wanted), None)

    async def close(self) -> None:
        for bench in self.benches.values():
            await bench.close()
        await self.rooms.close()

    async def _base_of(self, rules: Ruleset) -> Ruleset | None:
        bench = self.bench_of(rules)
        return await bench.base() if bench else None


def _identity(game: str) -> str | Path:
    return real(Path(game)) if is_path(game) else game
