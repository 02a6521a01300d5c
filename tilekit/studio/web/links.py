"""The addresses at which others can reach the studio, and a link to each as a QR code."""

import io
import ipaddress
from collections.abc import Iterable
from typing import NamedTuple
from urllib.parse import urlsplit

import ifaddr
import segno

from tilekit.studio.requests import Json


class Address(NamedTuple):
    origin: str
    adapter: str = ""
    """The name of the network adapter, by which a person can tell a virtual one."""

    @property
    def is_local(self) -> bool:
        name = urlsplit(self.origin).hostname or ""
        try:
            return ipaddress.ip_address(name).is_loopback
        except ValueError:
            return name == "localhost"


def origin_of(host: str, port: int) -> str:
    name = host.strip("[]")
    return f"http://[{name}]:{port}" if ":" in name else f"http://{name}:{port}"


def network_addresses(port: int) -> list[Address]:
    """As the system lists them, so nothing is sent. A home network's comes before a virtual one."""
    found = (
        (ipaddress.ip_address(ip.ip), adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    )
    usable = [(str(ip), name) for ip, name in found if not (ip.is_loopback or ip.is_link_local)]
    usable.sort(key=lambda it: not it[0].startswith("192.168."))
    return [Address(origin_of(ip, port), name) for ip, name in usable]


def links_to(path: str, addresses: Iterable[Address]) -> list[Json]:
    """Those that work only on this computer are left out, unless there are no others."""
    distinct = list({address.origin: address for address in addresses}.values())
    reachable = [address for address in distinct if not address.is_local]
    return [
        {
            "url": address.origin + path,
            "adapter": address.adapter,
            "qr": None if address.is_local else _qr_code(address.origin + path),
        }
        for address in reachable or distinct[:1]
    ]


def _qr_code(text: str) -> str:
    svg = io.BytesIO()
    segno.make_qr(text).save(svg, kind="svg", light="white", omitsize=True, xmldecl=False)
    return svg.getvalue().decode()
