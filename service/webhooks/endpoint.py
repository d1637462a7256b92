"""One signed POST to the operator's URL, as the Standard Webhooks specification has it."""

import hmac
import ssl
import time
from base64 import b64encode
from collections.abc import Sequence
from contextlib import closing, suppress
from datetime import UTC
from email.utils import parsedate_to_datetime
from hashlib import blake2b
from typing import NamedTuple

import gevent
import httpx

_MAX_ANSWER_BYTES = 16_384
_ANSWER_BODY_SECONDS = 0.1
_LONGEST_WAIT_SECONDS = 3600  # so that one wrong Retry-After cannot silence a worker for good
_IDLE_SECONDS = 4  # many servers close an idle connection after 5


class Failure(NamedTuple):
    cause: str  # for the log
    wait_ms: int = 0  # that the receiver asks for
    is_gone: bool = False  # it wants no more


class Endpoint:
    """A transport, unlike httpx's `Client`, keeps no cookies, follows no redirect and uses no proxy."""

    def __init__(self, url: str, keys: Sequence[bytes], timeout: float) -> None:
        self._url, self._keys, self._timeout = url, keys, timeout
        # The system's certificate authorities, and not httpx's own list.
        self._transport = httpx.HTTPTransport(
            ssl.create_default_context(), limits=httpx.Limits(keepalive_expiry=_IDLE_SECONDS)
        )

    def post(self, body: bytes) -> Failure | None:
        """Succeeds on any 2xx answer."""
        timeouts = {"timeout": httpx.Timeout(self._timeout).as_dict()}
        try:
            request = httpx.Request("POST", self._url, headers=self._headers(body), content=body, extensions=timeouts)
            # httpx's timeout is for each read, so a receiver that answers a byte at a time would never reach it.
            with gevent.Timeout(self._timeout, httpx.TimeoutException("timed out")):
                response = self._transport.handle_request(request)
        except (httpx.TransportError, httpx.InvalidURL) as error:
            return Failure(f"{type(error).__name__}: {str(error)[:200]}")
        _discard_body(response)
        if response.is_success:
            return None
        wait = min(max(0, _seconds(response.headers.get("Retry-After", ""))), _LONGEST_WAIT_SECONDS)
        return Failure(f"status {response.status_code}", round(1000 * wait), response.status_code == httpx.codes.GONE)

    def close(self) -> None:
        self._transport.close()

    def _headers(self, body: bytes) -> dict[str, str]:
        """The id follows from the body, so every attempt has the same."""
        message_id, sent_at = f"msg_{blake2b(body, digest_size=16).hexdigest()}", str(int(time.time()))
        signed = f"{message_id}.{sent_at}.".encode() + body
        signatures = (f"v1,{b64encode(hmac.digest(key, signed, 'sha256')).decode()}" for key in self._keys)
        return {
            "User-Agent": "checkers-service",
            "Content-Type": "application/json",
            "webhook-id": message_id,
            "webhook-timestamp": sent_at,
            "webhook-signature": " ".join(signatures),
        }


def _seconds(retry_after: str) -> float:
    """The header is a number of seconds or a date. Anything else asks for no wait."""
    if retry_after.isdecimal():
        return float(retry_after)
    try:
        return parsedate_to_datetime(retry_after).replace(tzinfo=UTC).timestamp() - time.time()  # always in GMT
    except (ValueError, OverflowError):
        return 0


def _discard_body(response: httpx.Response) -> None:
    """The status is the whole answer. A short, prompt body is read only so that the connection can be used again."""
    with closing(response), suppress(httpx.TransportError), gevent.Timeout(_ANSWER_BODY_SECONDS, False):
        for _ in response.iter_raw():
            if response.num_bytes_downloaded > _MAX_ANSWER_BYTES:
                break
