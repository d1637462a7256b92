"""Finds a request's API key, and checks it."""

import re
from urllib.parse import unquote
from wsgiref.types import WSGIEnvironment

from service.rules.errors import Refusal
from service.settings import ApiKey, Settings

_IN_QUERY = re.compile(r"(?:^|&)key=([^&]*)")
_REFERRING_ORIGIN = re.compile(r"[^/]*//[^/?#]*")


class InvalidKey(Refusal):
    code = "invalid_key"


class KeyRequired(Refusal):
    code = "key_required"


def is_guarded(path: str) -> bool:
    return path.lstrip("/").startswith(("v1/", "metrics"))


class Keys:
    def __init__(self, settings: Settings) -> None:
        self._by_id = {(bool(key.origins), key.id): key for key in settings.api_keys}
        self._anonymous = settings.anonymous

    def of(self, environ: WSGIEnvironment) -> ApiKey | None:
        """None for an anonymous request, where those are allowed."""
        in_header, in_query = environ.get("HTTP_X_API_KEY"), _IN_QUERY.search(environ.get("QUERY_STRING", ""))
        written = (in_header or (unquote(in_query[1]) if in_query else "")).strip()
        if not written:
            if self._anonymous:
                return None
            raise KeyRequired("This service needs an API key: send it in `X-API-Key`.")
        key = self._by_id.get(ApiKey.id_of(written))
        if key is None:
            raise InvalidKey("This API key is not one of the service's: check it with the operator.")
        if not key.origins and not in_header:
            raise InvalidKey("A secret key goes in `X-API-Key`, never in an address, where logs would keep it.")
        if key.origins and _origin(environ) not in key.origins:
            raise InvalidKey("This public key works only from its own sites, as `Origin` or `Referer` names them.")
        return key


def _origin(environ: WSGIEnvironment) -> str:
    """A picture, and a read from the service's own page, come with a Referer alone."""
    found = _REFERRING_ORIGIN.match(environ.get("HTTP_ORIGIN") or environ.get("HTTP_REFERER", ""))
    return found[0].lower() if found else ""


def own_key(settings: Settings, host: str) -> str:
    """The public key, if any, for the pages that the service itself serves under this host name."""
    origins = {f"{scheme}://{host.lower()}" for scheme in ("http", "https")}
    return next((key.public_key or "" for key in settings.api_keys if origins.intersection(key.origins)), "")
