"""How much the studio takes on. The docs state each figure."""

from dataclasses import dataclass

LONGEST_NAME = 40
LONGEST_TEST_NAME = 200
LONGEST_NOTE = 2000
MOST_SEAT_CHANGES = 1000
"""Each is saved, so without this a guest could fill the disk."""


@dataclass(frozen=True)
class Limits:
    message_bytes: int = 4096
    messages_a_second: float = 30
    message_burst: int = 100
    upload_bytes: int = 8 * 2**20
    rooms: int = 200
    idle_seconds: float = 24 * 3600
    """After this, an unfinished room may be put away to make way for a new one."""
    connections: int = 1000
    watchers: int = 30
    """Connections to one room that hold no seat."""
    windows: int = 8
    """Connections to one room with the same token."""
    hello_seconds: float = 10
    beat_seconds: float = 4
    """How often the server shows a page that it is there, and asks the same of it."""
    late_seconds: float = 10
    """Either end gives a connection up when a beat, or the answer to one, is this late."""
