"""`tilekit studio`."""

import sys
import threading
from pathlib import Path
from typing import Annotated

import typer

from tilekit.cli.options import SetOption
from tilekit.cli.output import say

DEFAULT_PORT = 8642


def command(
    game: Annotated[
        str | None,
        typer.Argument(
            metavar="GAME",
            help="A shipped game's name, or a ruleset's path. By default, the one in this folder.",
        ),
    ] = None,
    port: Annotated[
        int, typer.Option("--port", metavar="P", min=0, max=65535, help="0 takes any free port.")
    ] = DEFAULT_PORT,
    host: Annotated[
        str | None,
        typer.Option(
            "--host", metavar="H", help="Let friends in: an address of this machine, or 0.0.0.0."
        ),
    ] = None,
    no_open: Annotated[bool, typer.Option("--no-open", help="Don't open the browser.")] = False,
    rooms: Annotated[
        Path | None,
        typer.Option("--rooms", metavar="FOLDER", file_okay=False, help="Where games are kept."),
    ] = None,
    settings: SetOption = None,
) -> None:
    """See a game in the browser as you edit it, and play it with bots or friends."""
    from tilekit.studio.limits import Limits
    from tilekit.studio.web import server
    from tilekit.studio.web.studio import Studio

    games = games_on_offer(game)
    folder = (rooms or Path(typer.get_app_dir("tilekit"), "rooms")).absolute()
    with server.listen(host, port) as listener:
        address, port = listener.getsockname()[:2]
        access = server.access_for(host, address, port, folder)
        link = server.designer_link(access, address, port)
        say(f"The studio is at {link}", "bold")
        if access.key:
            say("Keep that link to yourself: it opens your files.")
        for shared in access.addresses[:1]:
            say(f"Create a room there, and share its link: {shared.origin}/room/...")
        say(f"Games are kept in {folder}. Press Ctrl-C to stop.")
        sys.stdout.flush()
        if not no_open:
            _open_browser(link)
        server.run(Studio(games, settings or (), folder, access, Limits()), listener)


def games_on_offer(game: str | None) -> list[str | Path]:
    """A game with faults will do, since the page shows them. One that isn't there won't."""
    from tilekit.files.locate import locate, rulesets_in
    from tilekit.files.resolver import Resolver
    from tilekit.files.search import shipped_games

    if game is not None:
        return [locate(game, None, Resolver())[1]]
    own: list[str | Path] = [*rulesets_in(Path.cwd())]
    return own or [*shipped_games()]


def _open_browser(link: str) -> None:
    import webbrowser

    # Some browsers don't return until they are closed.
    threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()
