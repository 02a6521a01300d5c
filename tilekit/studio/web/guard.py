"""Who may reach the studio at all, and who is its designer."""

import ipaddress
import secrets
from dataclasses import dataclass
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from tilekit.studio.requests import RefusedError
from tilekit.studio.web.links import Address

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob: data:; "
        "font-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; "
        "frame-ancestors 'none'; require-trusted-types-for 'script'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-cache",
}


@dataclass(frozen=True)
class Access:
    key: str | None = None
    """What the designer must show. With none, only this machine can reach the studio."""
    names: frozenset[str] = frozenset()
    """The host names that it answers to, besides `localhost`."""
    addresses: tuple[Address, ...] = ()
    """Where friends can reach it, the likeliest first."""

    def is_designer(self, key: object) -> bool:
        if self.key is None:
            return True
        shown = key.encode(errors="replace") if isinstance(key, str) else b""
        return secrets.compare_digest(shown, self.key.encode())

    def check_designer(self, key: object) -> None:
        if not self.is_designer(key):
            raise RefusedError(
                "this part of the studio is for its designer",
                "To play, ask for a room's link. To design, follow the link in the terminal.",
            )

    def admits(self, headers: Headers) -> bool:
        """A foreign Host is a site whose name points here; a foreign Origin is another's page."""
        host, origin = headers.get("host", "").lower(), headers.get("origin")
        own_origins = (f"http://{host}", f"https://{host}")
        return self._answers_to(host) and (origin is None or origin.lower() in own_origins)

    def _answers_to(self, host: str) -> bool:
        try:
            name = urlsplit(f"//{host}").hostname or ""
            if name == "localhost" or name in self.names:
                return True
            return ipaddress.ip_address(name).is_loopback or self.key is not None
        except ValueError:
            return False


class Guard:
    """Stands before every route, HTTP and WebSocket alike."""

    def __init__(self, app: ASGIApp, access: Access) -> None:
        self._app = app
        self._access = access

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        app = self._app
        if scope["type"] != "lifespan" and not self._access.admits(Headers(scope=scope)):
            refused = PlainTextResponse("Open the studio by the link that it printed.", 403)
            app = refused if scope["type"] == "http" else WebSocketClose()
        await app(scope, receive, send_with_headers)
