"""One signed POST to the operator's URL, as the Standard Webhooks specification has it."""

import hmac
import ssl
import time
from base64 import b64encode
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from hashlib import blake2b
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from urllib.parse import urlsplit

import gevent

_MAX_ANSWER_BYTES = 16_384


class DeliveryFailed(Exception):
    """Its text is the cause, for the log."""


class Endpoint:
    """Uses `http.client`, which follows no redirect and costs a fraction of what a larger client does."""

    def __init__(self, url: str, keys: Sequence[bytes], timeout: float) -> None:
        parts = urlsplit(url)
        self._target = (parts.path or "/") + (f"?{parts.query}" if parts.query else "")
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
                status = self._post(body, self._headers(body))
        except (OSError, HTTPException) as error:
            raise DeliveryFailed(f"{type(error).__name__}: {str(error)[:200]}") from None
        if not 200 <= status < 300:
            raise DeliveryFailed(f"status {status}")

    def _post(self, body: bytes, headers: dict[str, str]) -> int:
        with suppress(IndexError, ConnectionError, ssl.SSLError):  # none is idle, or the receiver has closed it
            return self._exchange(self._idle.pop(), body, headers)
        return self._exchange(self._connect(), body, headers)

    def _exchange(self, connection: HTTPConnection, body: bytes, headers: dict[str, str]) -> int:
        reusable = False
        try:
            connection.request("POST", self._target, body, headers)
            with connection.getresponse() as response:
                response.read(_MAX_ANSWER_BYTES)
                reusable = response.isclosed() and not response.will_close
                return response.status
        finally:
            if reusable:
                self._idle.append(connection)
            else:
                connection.close()

    def _headers(self, body: bytes) -> dict[str, str]:
        """The id follows from the body, so every attempt at one message has the same."""
        message_id, sent_at = f"msg_{blake2b(body, digest_size=16).hexdigest()}", str(int(time.time()))
        signed = f"{message_id}.{sent_at}.".encode() + body
        signatures = (f"v1,{b64encode(hmac.digest(key, signed, 'sha256')).decode()}" for key in self._keys)
        return {
            "Content-Type": "application/json",
            "User-Agent": "checkers-service",
            "webhook-id": message_id,
            "webhook-timestamp": sent_at,
            "webhook-signature": " ".join(signatures),
        }

    def close(self) -> None:
        while self._idle:
            self._idle.pop().close()
