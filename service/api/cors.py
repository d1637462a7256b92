"""Lets pages on other origins call the service. No cookie is involved, so any origin is safe by default."""

from collections.abc import Collection
from wsgiref.types import WSGIEnvironment

from service.settings import Settings

_EXPOSED = ("Access-Control-Expose-Headers", "ETag, Location, Retry-After, X-Request-ID")
_PREFLIGHT = {
    "Access-Control-Allow-Methods": "GET, HEAD, POST, DELETE",
    "Access-Control-Allow-Headers": (
        "Authorization, Content-Type, Idempotency-Key, If-Match, If-None-Match, Last-Event-ID, Cache-Control, X-API-Key"
    ),
    "Access-Control-Max-Age": "86400",
}


def allowed_origins(settings: Settings) -> set[str]:
    return {*settings.cors_origins, *(origin for key in settings.api_keys for origin in key.origins)} - {"none"}


def headers(environ: WSGIEnvironment, origins: Collection[str]) -> list[tuple[str, str]]:
    anyone = "*" in origins
    origin = "*" if anyone else environ.get("HTTP_ORIGIN", "").lower()
    added = [] if anyone else [("Vary", "Origin")]
    if origin in origins:
        added += (("Access-Control-Allow-Origin", origin), _EXPOSED)
        if environ["REQUEST_METHOD"] == "OPTIONS":
            added += _PREFLIGHT.items()
    return added
