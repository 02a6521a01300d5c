"""A line to a test's own studio that can go dead without closing."""

import socket
import socketserver
import threading
from contextlib import contextmanager, suppress


class _Relay(socketserver.BaseRequestHandler):
    def handle(self):
        self.is_dead = False
        with socket.create_connection(("127.0.0.1", self.server.studio_port)) as studio:
            back = threading.Thread(target=self.carry, args=(studio, self.request), daemon=True)
            back.start()
            self.carry(self.request, studio)
            back.join()

    def carry(self, source, sink):
        """Once it has dropped anything, a connection passes on nothing more, not even its end."""
        with suppress(OSError):
            while data := source.recv(2**16):
                self.is_dead |= self.server.is_dropping
                if not self.is_dead:
                    sink.sendall(data)
            if not self.is_dead:
                sink.shutdown(socket.SHUT_WR)


@contextmanager
def proxy_to(studio):
    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), _Relay) as proxy:
        proxy.daemon_threads, proxy.is_dropping, proxy.studio_port = True, False, studio.port
        proxy.url = f"http://127.0.0.1:{proxy.server_address[1]}"
        threading.Thread(target=proxy.serve_forever, args=[0.05]).start()
        try:
            yield proxy
        finally:
            proxy.shutdown()
