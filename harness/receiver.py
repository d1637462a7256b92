"""A webhook receiver on loopback that can be made to misbehave. The reference library verifies all that it is sent."""

import socket
import threading
import time
from base64 import b64encode
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, NamedTuple, Self

from standardwebhooks import Webhook, WebhookVerificationError

from harness import HOST, free_port

SECRET = "whsec_" + b64encode(b"for tests and benchmarks on loopback").decode()


class Delivery(NamedTuple):
    id: str
    event: dict[str, Any]
    arrived_at: float


class Receiver:
    """`behave` takes `healthy`, `failing`, `redirecting`, `hanging`, `dripping`, `refusing`, or a reply to send."""

    def __init__(self) -> None:
        self.port = free_port()
        self.url = f"http://{HOST}:{self.port}/hooks?from=checkers"
        self.environment = {"CHECKERS_WEBHOOK_URL": self.url, "CHECKERS_WEBHOOK_SECRET": SECRET}
        self.attempts: list[Delivery] = []
        self.accepted: list[Delivery] = []
        self.unverified = 0
        self.paths: set[str] = set()
        self.sender_ports: set[int] = set()  # one for each connection
        self.behaviour = "refusing"

    def __enter__(self) -> Self:
        self.behave("healthy")
        return self

    def __exit__(self, *_: object) -> None:
        self.behave("refusing")

    def behave(self, behaviour: str) -> None:
        before, self.behaviour = self.behaviour, behaviour
        if before == "refusing" != behaviour:
            self._server = _Server(self)
            threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()
        elif before != "refusing" == behaviour:
            self._server.shutdown()
            self._server.server_close()

    @property
    def events(self) -> list[dict[str, Any]]:
        """Those accepted, in order of arrival and without repeats."""
        return list({delivery.id: delivery.event for delivery in self.accepted[:]}.values())


class _Server(ThreadingHTTPServer):
    request_queue_size = 128
    block_on_close = False

    def __init__(self, receiver: Receiver) -> None:
        super().__init__((HOST, receiver.port), _Handler)
        self.receiver = receiver

    def handle_error(self, *_: Any) -> None:
        """A sender that is killed, or gives up, breaks its connection."""


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    server: _Server

    def do_POST(self) -> None:
        receiver, length = self.server.receiver, int(self.headers["Content-Length"])
        body, behaviour = self.rfile.read(length), receiver.behaviour
        if len(body) < length or behaviour == "refusing":
            self.connection.shutdown(socket.SHUT_RDWR)
            return
        receiver.paths.add(self.path)
        receiver.sender_ports.add(self.client_address[1])
        try:
            event = Webhook(SECRET).verify(body, dict(self.headers))
        except WebhookVerificationError:
            receiver.unverified += 1
            self._answer(401)
            return
        receiver.attempts.append(delivery := Delivery(self.headers["webhook-id"], event, time.time()))
        if behaviour == "healthy":
            receiver.accepted.append(delivery)
            self._answer(204)
        elif behaviour in ("failing", "redirecting"):
            self._answer(500 if behaviour == "failing" else 307)
        elif behaviour.startswith("HTTP/"):
            self.wfile.write(behaviour.encode())
        else:
            self._stall(b"HTTP/1.1 200 OK\r\nSlow: " if behaviour == "dripping" else b"")

    def _answer(self, status: int) -> None:
        self.wfile.write(f"HTTP/1.1 {status} .\r\nLocation: /elsewhere\r\nContent-Length: 0\r\n\r\n".encode())

    def _stall(self, start: bytes) -> None:
        """Until the sender gives up."""
        self.close_connection = True
        with suppress(OSError):
            self.wfile.write(start)
            while start:
                time.sleep(0.2)
                self.wfile.write(b"z")
            self.rfile.read(1)
