"""Loopback servers that misbehave: one that says nothing, and a proxy that is slow or freezes."""

import queue
import socket
import threading
import time
from contextlib import contextmanager, suppress


@contextmanager
def silent_server():
    """Its port takes connections, and never answers."""
    with socket.create_server(("127.0.0.1", 0), backlog=64) as listener:
        yield listener.getsockname()[1]


class Proxy:
    """Adds `round_trip` seconds of latency, but no limit on bandwidth."""

    def __init__(self, target_port, round_trip=0.0, freeze_on=None):
        self._target, self._delay, self._freeze_on = target_port, round_trip / 2, freeze_on
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._links = []
        self.port = self._listener.getsockname()[1]
        self.connections = 0

    def __enter__(self):
        _spawn(self._accept)
        return self

    def __exit__(self, *_):
        for link in (self._listener, *self._links):
            with suppress(OSError):
                link.shutdown(socket.SHUT_RDWR)
            link.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                client, _ = self._listener.accept()
                server = socket.create_connection(("127.0.0.1", self._target))
                self.connections += 1
                self._links += [client, server]
                for source, sink in ((client, server), (server, client)):
                    sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                    in_flight = queue.SimpleQueue()
                    _spawn(self._receive, source, in_flight)
                    _spawn(self._send, sink, in_flight)

    def _receive(self, source, in_flight):
        with suppress(OSError):
            while data := source.recv(1 << 16):
                if self._freeze_on and self._freeze_on in data:
                    return
                in_flight.put((time.monotonic() + self._delay, data))
        in_flight.put((0, b""))

    def _send(self, sink, in_flight):
        with suppress(OSError):
            for due, data in iter(in_flight.get, (0, b"")):
                time.sleep(max(0, due - time.monotonic()))
                sink.sendall(data)
            sink.shutdown(socket.SHUT_WR)


def _spawn(work, *args):
    threading.Thread(target=work, args=args, daemon=True).start()
