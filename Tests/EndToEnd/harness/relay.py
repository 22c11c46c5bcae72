"""Stands between a server and PostgreSQL on loopback, to watch and to break their connections."""

import select
import socket
import threading
from contextlib import suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer
from urllib.parse import urlsplit

# It ends each batch of statements, after which the client waits for the answer.
SYNC = b"S\x00\x00\x00\x04"
# Only the query for a page of cards has this.
CARDS = b"AS runs"


class Relay(ThreadingTCPServer):
    daemon_threads = True

    def __init__(self, database):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.target = urlsplit(database).port
        self.url = database.replace(f":{self.target}/", f":{self.server_address[1]}/")
        # What was sent in each transaction.
        self.transactions = []
        # While it is clear, nothing passes, and no connection is closed.
        self.flowing = threading.Event()
        self.flowing.set()
        # "before" or "after" cuts the connection at the commit of the next booking.
        self.cut_commit = None
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def __exit__(self, *_):
        self.flowing.set()
        self.shutdown()
        self.server_close()

    def round_trips_for_cards(self):
        """Of each transaction that has read a page of cards."""
        return [sent.count(SYNC) for sent in self.transactions if CARDS in sent]


class _Handler(BaseRequestHandler):
    def handle(self):
        relay, client, sent = self.server, self.request, bytearray()
        with suppress(OSError), socket.create_connection(("127.0.0.1", relay.target)) as database:
            for end in (client, database):
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while True:
                [source, *_] = select.select([client, database], [], [])[0]
                relay.flowing.wait()
                if not (data := source.recv(1 << 16)):
                    return
                if source is database:
                    client.sendall(data)
                    continue
                if b"BEGIN" in data:
                    relay.transactions.append(sent := bytearray())
                sent += data
                if relay.cut_commit and b"COMMIT\0" in data and b"INSERT INTO bookings" in sent:
                    when, relay.cut_commit = relay.cut_commit, None
                    if when == "after":
                        database.sendall(data)
                        database.recv(1 << 16)
                    return
                database.sendall(data)
