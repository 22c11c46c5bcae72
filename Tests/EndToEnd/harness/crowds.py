"""Many connections at once."""

import resource
import socket
from contextlib import ExitStack, contextmanager


def allow_many_files():
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 65_536), most))


@contextmanager
def connections(server, count, sent=b"", window=None):
    """Sockets that have sent these bytes. A small `window` makes them slow readers."""
    allow_many_files()
    with ExitStack() as stack:
        sockets = [stack.enter_context(socket.socket()) for _ in range(count)]
        for one in sockets:
            if window:
                one.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, window)
            one.connect(("127.0.0.1", server.port))
            one.sendall(sent)
        yield sockets


def get(path):
    return f"GET {path} HTTP/1.1\r\nHost: test\r\n\r\n".encode()
