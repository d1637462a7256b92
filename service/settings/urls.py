"""The addresses that settings hold."""

import re
from contextlib import suppress
from urllib.parse import quote, unquote, urlsplit

_ORIGIN = re.compile(r"[a-z][a-z0-9+.-]*://([a-z0-9_.-]+|\[[0-9a-f:.]+\])(:[0-9]{1,5})?")
_DEFAULT_PORTS = {"http": ":80", "https": ":443"}


def origin_of(written: str) -> str:
    """The origin as a browser would send it."""
    origin = written.lower().rstrip("/")
    if "*" in origin:
        raise ValueError(f"{written!r} can match no origin: list each site in full")
    if not origin.isascii():
        raise ValueError(f"{written!r} can match no origin: write its host in ASCII, as xn--")
    if not _ORIGIN.fullmatch(origin):
        raise ValueError(f"{written!r} is not an origin: write one like https://example.org, with no path")
    return origin.removesuffix(_DEFAULT_PORTS.get(origin.partition(":")[0], ""))


def libpq_hosts_in_query(url: str) -> str:
    """Several hosts, or a socket's folder, move into the query, which is where SQLAlchemy reads them."""
    parts = re.fullmatch(r"(\w+://(?:[^@/]*@)?)([^@/?]*[,%][^@/?]*)(/[^?]*)?(?:\?(.*))?", url)
    if not parts:
        return url
    with suppress(ValueError):
        hosts = [urlsplit(f"//{host}") for host in parts[2].split(",")]
        names = ",".join(quote(unquote(host.hostname or ""), safe=":") for host in hosts)
        ports = ",".join(str(host.port or 5432) for host in hosts)
        return f"{parts[1]}{parts[3] or '/'}?host={names}&port={ports}&{parts[4] or ''}".rstrip("&")
    return ""


def is_url(url: str, schemes: tuple[str, ...]) -> bool:
    try:
        parts = urlsplit(url)
        return parts.scheme in schemes and parts.port != 0
    except ValueError:  # not passed on, since it may quote a password
        return False
