"""Listening on a port, and running the studio there until it is stopped."""

import asyncio
import errno
import ipaddress
import logging
import os
import secrets
import socket
import sys
from pathlib import Path

import uvicorn

from tilekit.model.findings import Finding, TilekitError
from tilekit.studio.web.app import build_app
from tilekit.studio.web.guard import Access
from tilekit.studio.web.links import Address, network_addresses, origin_of
from tilekit.studio.web.studio import Studio

LOOPBACK = "127.0.0.1"
_SHUTDOWN_SECONDS = 3
_MOST_CONNECTIONS_ON_WINDOWS = 400
"""There, the event loop can follow only 512 sockets."""


def listen(host: str | None, port: int) -> socket.socket:
    """Uvicorn would only log a port that is in use, so the socket is made here."""
    name = (host or LOOPBACK).strip("[]")
    try:
        family, *_, address = socket.getaddrinfo(name, port, type=socket.SOCK_STREAM)[0]
        both = name == "::" and socket.has_dualstack_ipv6()
        listener = socket.create_server(address, family=family, dualstack_ipv6=both)
    except (OSError, UnicodeError) as error:
        number = getattr(error, "errno", None)
        if number in (errno.EADDRINUSE, errno.EACCES):
            cause = "is in use" if number == errno.EADDRINUSE else "is not open to you"
            finding = Finding(f"port {port} {cause}", "Give another with --port, or 0 for any.")
        else:
            remedy = "Give --host an address of this machine, or 0.0.0.0 for all of them."
            finding = Finding(f"the studio can't listen on {name}", remedy)
        raise TilekitError(finding) from error
    # Connections inherit this. Without it an answer can wait 40 ms behind the news before it.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def access_for(host: str | None, address: str, port: int, rooms: Path) -> Access:
    """With any `host`, others may come in, so where a request comes from proves nothing."""
    if not host:
        return Access()
    machine = socket.gethostname().lower()
    names = frozenset([host.lower(), machine, f"{machine.partition('.')[0]}.local"])
    is_everywhere = ipaddress.ip_address(address).is_unspecified
    addresses = network_addresses(port) if is_everywhere else [Address(origin_of(host, port))]
    return Access(_designer_key(rooms), names, tuple(addresses))


def designer_link(access: Access, address: str, port: int) -> str:
    """The key follows a `#`, which a browser never sends."""
    if ipaddress.ip_address(address).is_unspecified:
        address = "::1" if ":" in address else LOOPBACK
    return f"{origin_of(address, port)}/" + (f"#key={access.key}" if access.key else "")


def server_for(studio: Studio) -> uvicorn.Server:
    most = (
        _MOST_CONNECTIONS_ON_WINDOWS if sys.platform == "win32" else 2 * studio.limits.connections
    )
    config = uvicorn.Config(
        build_app(studio),
        ws="websockets-sansio",
        ws_max_size=studio.limits.message_bytes,
        ws_ping_interval=studio.limits.beat_seconds,
        ws_ping_timeout=studio.limits.late_seconds,
        ws_per_message_deflate=False,
        limit_concurrency=most,
        timeout_graceful_shutdown=_SHUTDOWN_SECONDS,
        proxy_headers=False,
        server_header=False,
        access_log=False,
        log_config=None,
        log_level=logging.ERROR,
        lifespan="on",
    )
    return uvicorn.Server(config)


def run(studio: Studio, listener: socket.socket) -> None:
    """After a Ctrl-C, Uvicorn closes everything and then lets KeyboardInterrupt through."""
    # Windows' default loop stops listening for good if one guest hangs up while connecting.
    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        runner.run(server_for(studio).serve([listener]))


def _designer_key(rooms: Path) -> str:
    """It is kept, so that the designer's open page goes on working after a restart."""
    path = rooms / "designer.key"
    rooms.mkdir(mode=0o700, parents=True, exist_ok=True)
    with open(path, "a+b", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
        file.seek(0)
        key = file.read().strip()
        if not (len(key) >= 32 and key.isalnum()):
            key = secrets.token_hex(16).encode()
            file.truncate(0)
            file.write(key)
    return key.decode()
