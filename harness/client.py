"""A small HTTP client for servers on loopback."""

import json
import socket
from http.client import HTTPConnection, HTTPException
from typing import Any, NamedTuple

HOST = "127.0.0.1"
NETWORK_ERRORS = (OSError, HTTPException)


def free_port() -> int:
    with socket.create_server((HOST, 0)) as probe:
        return int(probe.getsockname()[1])


class Reply(NamedTuple):
    status: int
    body: Any


def call(connection: HTTPConnection, method: str, path: str, body: Any = None, token: str = "", key: str = "") -> Reply:
    send(connection, method, path, body, token, key)
    return receive(connection)


def send(connection: HTTPConnection, method: str, path: str, body: Any = None, token: str = "", key: str = "") -> None:
    headers = ({"Authorization": f"Bearer {token}"} if token else {}) | ({"Idempotency-Key": key} if key else {})
    connection.request(method, path, body if isinstance(body, bytes | None) else json.dumps(body).encode(), headers)


def receive(connection: HTTPConnection) -> Reply:
    response = connection.getresponse()
    return Reply(response.status, json.loads(response.read() or "null"))
