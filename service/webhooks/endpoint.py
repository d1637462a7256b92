"""One signed POST to the operator's URL, as the Standard Webhooks specification has it."""

import hmac
import ssl
import time
from base64 import b64encode
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from hashlib import blake2b
from http.client import HTTPConnection, HTTPException, HTTPResponse, HTTPSConnection
from urllib.parse import urlsplit

import gevent

_MAX_ANSWER_BYTES = 16_384


class DeliveryFailed(Exception):
    """Its text is the cause, for the log."""


class Endpoint:
    """Uses `http.client`, which follows no redirect and costs a fraction of what a larger client does."""

    def __init__(self, url: str, keys: Sequence[bytes], timeout: float) -> None:
        parts = urlsplit(url)
        target = (parts.path or "/") + (f"?{parts.query}" if parts.query else "")
        self._start = f"POST {target} HTTP/1.1\r\nHost: {parts.netloc}\r\n"
        self._keys, self._timeout = keys, timeout
        secure = parts.scheme == "https"
        kind = partial(HTTPSConnection, context=ssl.create_default_context()) if secure else HTTPConnection
        self._connect = partial(kind, parts.netloc, timeout=timeout)
        self._idle: list[HTTPConnection] = []

    def post(self, body: bytes) -> None:
        """Succeeds on any 2xx answer, and otherwise raises `DeliveryFailed`."""
        try:
            # A socket's timeout is for each read, so a receiver that answers a byte at a time would never reach it.
            with gevent.Timeout(self._timeout, TimeoutError("timed out")):
                status = self._post(self._request(body))
        except (OSError, HTTPException) as error:
            raise DeliveryFailed(f"{type(error).__name__}: {str(error)[:200]}") from None
        if not 200 <= status < 300:
            raise DeliveryFailed(f"status {status}")

    def _post(self, request: bytes) -> int:
        with suppress(IndexError, ConnectionError, ssl.SSLError):  # none is idle, or the receiver has closed it
            return self._exchange(self._idle.pop(), request)
        return self._exchange(self._connect(), request)

    def _exchange(self, connection: HTTPConnection, request: bytes) -> int:
        reusable = False
        try:
            connection.send(request)
            with HTTPResponse(connection.sock, method="POST") as response:
                response.begin()
                response.read(_MAX_ANSWER_BYTES)
                reusable = response.isclosed() and not response.will_close
                return response.status
        finally:
            if reusable:
                self._idle.append(connection)
            else:
                connection.close()

    def _request(self, body: bytes) -> bytes:
        """Whole, so that it takes one write. The id follows from the body, so every attempt has the same."""
        message_id, sent_at = f"msg_{blake2b(body, digest_size=16).hexdigest()}", str(int(time.time()))
        signed = f"{message_id}.{sent_at}.".encode() + body
        signatures = (f"v1,{b64encode(hmac.digest(key, signed, 'sha256')).decode()}" for key in self._keys)
        head = (
            f"{self._start}User-Agent: checkers-service\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n"
            f"webhook-id: {message_id}\r\nwebhook-timestamp: {sent_at}\r\n"
            f"webhook-signature: {' '.join(signatures)}\r\n\r\n"
        )
        return head.encode() + body

    def close(self) -> None:
        while self._idle:
            self._idle.pop().close()
