"""Loaded by schemathesis. Steers its requests past the first refusal, and keeps them cheap."""

from contextlib import suppress
from zlib import crc32

import schemathesis

from service.languages import LANGUAGES
from tests.support import ADA, BEN, EVE

BUDGETS = {"time_ms": (5, 5000), "nodes": (5000, 20_000_000), "wait": (0.02, 55)}  # what is spent, and the limit
FENS = ("B:W18:B15", "B:W6,7,14,15:B2", "B:WK32:BK1", "W:W21:B14,17", "B:W15,26:BK4", "W:W5,K10:B26,K1", "B:W9:B5")


@schemathesis.hook
def before_call(context, case, kwargs):
    query = case.query = case.query or {}
    headers = case.headers = case.headers or {}
    body = case.body if isinstance(case.body, dict) else {}
    chance = crc32(ascii((case.path, dict(query), dict(headers), body)).encode())  # the same when a case is replayed

    guest = case.path.endswith("/join") or (case.path == "/v1/seeks" and chance % 2)
    headers["Authorization"] = f"Bearer {BEN if guest else ADA}"
    if case.path == "/v1/me/token" or (case.path == "/v1/me" and case.method.upper() == "DELETE"):
        headers["Authorization"] = f"Bearer {EVE}"  # so that Ada keeps the matches that later requests act on
    if chance % 5:  # a made-up version is nearly always stale, and a made-up key has often been used
        headers.pop("If-Match", None)
        headers.pop("Idempotency-Key", None)
        body.pop("version", None)
    if chance % 3:  # made-up text is never a position
        for values in (query, body):
            if isinstance(values.get("fen"), str):
                values["fen"] = FENS[chance % len(FENS)]
                values.pop("moves", None)
    if chance % 7:  # nor is it a language
        for values in (query, body):
            if isinstance(values.get("lang"), str):
                values["lang"] = LANGUAGES[chance // 7 % len(LANGUAGES)]
    if str(headers.get("Last-Event-ID")).strip().isdecimal():
        headers["Last-Event-ID"] = "0"  # past the version, the stream would be silent
    _spend_little(case.path, query, body)


def _spend_little(path, query, body):
    """Values out of range stay as they are."""
    if "after" in query:
        query.setdefault("wait", 0.02)
    if path.endswith("/hint") and not {"time_ms", "nodes", "level"} & set(query):
        query["time_ms"] = 5
    for name, (small, limit) in BUDGETS.items():
        with suppress(KeyError, TypeError, ValueError, OverflowError):
            if small < float(query[name]) <= limit:
                query[name] = small
    seats = [seat for seat in map(body.get, ("red", "white")) if isinstance(seat, dict) and seat.get("computer")]
    for values, name in ((query, "level"), *((seat, "computer") for seat in seats)):
        if values.get(name) in ("hard", "expert"):
            values[name] = "medium"
    if len(seats) == 2 and path == "/v1/matches":
        body["max_games"] = 2  # two computers play on in the background
