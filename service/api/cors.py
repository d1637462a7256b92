"""Lets pages on other origins call the service. No cookie is involved, so any origin is safe by default."""

from collections.abc import Collection

from flask import Flask, Response, request

_EXPOSED = "ETag, Location, Retry-After"
_PREFLIGHT = {
    "Access-Control-Allow-Methods": "GET, HEAD, POST, DELETE",
    "Access-Control-Allow-Headers": (
        "Authorization, Content-Type, Idempotency-Key, If-Match, If-None-Match, Last-Event-ID, Cache-Control"
    ),
    "Access-Control-Max-Age": "86400",
}


def install(app: Flask, origins: Collection[str]) -> None:
    anyone = "*" in origins

    @app.after_request
    def allow(response: Response) -> Response:
        environ, headers = request.environ, response.headers
        origin = "*" if anyone else environ.get("HTTP_ORIGIN", "").lower()
        if not anyone:
            response.vary.add("Origin")
        if origin in origins:
            headers.add("Access-Control-Allow-Origin", origin)
            headers.add("Access-Control-Expose-Headers", _EXPOSED)
            if environ["REQUEST_METHOD"] == "OPTIONS":
                headers.extend(_PREFLIGHT)
        return response
