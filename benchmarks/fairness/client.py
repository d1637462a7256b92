"""A client with an address of its own. The server takes this program for its proxy, and believes the header."""

import json
import time
from http.client import HTTPConnection
from typing import Any

from harness import HOST


class Refused(Exception):
    def __init__(self, problem: bytes, retry_after: str | None) -> None:
        super().__init__(problem.decode())
        self.code = json.loads(problem)["code"]
        self.retry_after = int(retry_after or 0)


class Client:
    def __init__(self, port: int, address: str, token: str) -> None:
        self.port, self.address, self.token = port, address, token
        self._connection, self._last_used = HTTPConnection(HOST, port, timeout=300), 0.0

    def another(self) -> "Client":
        return Client(self.port, self.address, self.token)

    def send(self, method: str, path: str, body: Any = None) -> None:
        if time.monotonic() - self._last_used > 2:  # the server may have closed it
            self._connection.close()
        data = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
        headers = {"X-Forwarded-For": self.address, "Authorization": f"Bearer {self.token}"}
        self._connection.request(method, path, data, headers)

    def call(self, method: str, path: str, body: Any = None) -> bytes:
        self.send(method, path, body)
        response = self._connection.getresponse()
        answer, self._last_used = response.read(), time.monotonic()
        if response.status >= 400:
            raise Refused(answer, response.headers["Retry-After"])
        return answer

    def get(self, path: str) -> bytes:
        return self.call("GET", path)

    def post(self, path: str, **body: Any) -> Any:
        return json.loads(self.call("POST", path, body))
