"""The files that browsers load, each read and compressed once per process.

The scripts and the style sheet in dist/ are built from page/, widget/ and shared/ by `make web`. They are committed,
so that running the service needs no Node.js.
"""

import gzip
import hashlib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import orjson

from service.web.catalogues import for_browsers, web_languages


@dataclass(frozen=True)
class Asset:
    body: bytes
    gzipped: bytes
    etag: str


@cache
def load(name: str) -> Asset:
    return _asset((Path(__file__).parent / name).read_bytes())


@cache
def page(api_key: str) -> Asset:
    settings = f'data-key="{api_key}" data-languages="{" ".join(web_languages())}"'
    return _asset(load("page/index.html").body.replace(b'data-key="" data-languages=""', settings.encode()))


@cache
def catalogue(language: str) -> Asset:
    return _asset(orjson.dumps(for_browsers(language)))


def _asset(body: bytes) -> Asset:
    return Asset(body, gzip.compress(body, mtime=0), hashlib.sha256(body).hexdigest()[:20])
