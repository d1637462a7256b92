"""The files that browsers load, each prepared once per process."""

import gzip
import hashlib
import json
import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

ROOT = Path(__file__).parent

_IMPORT = re.compile(r'^import \{[^}]*\} from "(.+)";\n', re.MULTILINE)
_STYLE_IMPORT = re.compile(r'^import (\w+) from "(.+)" with \{ type: "css" \};$', re.MULTILINE)
_EXPORT = re.compile(r"^export ", re.MULTILINE)


@dataclass(frozen=True)
class Asset:
    body: bytes
    gzipped: bytes
    etag: str


@cache
def load(*names: str) -> Asset:
    """The named files as one reply. A script brings along the modules that it imports."""
    paths = [ROOT / name for name in names]
    body = "\n".join(_script(path) if path.suffix == ".js" else _read(path) for path in paths).encode()
    return Asset(body, gzip.compress(body, mtime=0), hashlib.sha256(body).hexdigest()[:20])


def _script(entry: Path) -> str:
    """Join ES modules into one classic script, so that a slow network pays for one request.

    The modules share one strict block: nothing leaks into the host page, and a top-level name that two of them
    declare is a syntax error rather than a silent replacement.
    """
    modules: dict[Path, str] = {}
    _collect(entry.resolve(), modules)
    return '"use strict";\n{\n' + "\n".join(modules.values()) + "}\n"


def _collect(path: Path, modules: dict[Path, str]) -> None:
    if path in modules:
        return
    source = _read(path)
    for imported in _IMPORT.findall(source):
        _collect((path.parent / imported).resolve(), modules)

    def inline_styles(found: re.Match[str]) -> str:
        name, styles = found[1], json.dumps(_read(path.parent / found[2]))
        return f"const {name} = new CSSStyleSheet();\n{name}.replaceSync({styles});"

    modules[path] = _STYLE_IMPORT.sub(inline_styles, _EXPORT.sub("", _IMPORT.sub("", source)))


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8")
