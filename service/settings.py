"""Settings, read from the environment. docs/running.md describes each."""

import logging
import os
import re
from base64 import b64decode
from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Literal
from urllib.parse import urlsplit

from pydantic import BeforeValidator, Field, PositiveInt, ValidationError, ValidationInfo, field_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

log = logging.getLogger(__name__)

_PREFIX = "CHECKERS_"
_RECEIVER = re.compile(
    r"\w+://([\w-]{1,63}(\.[\w-]{1,63})*\.?|\[[0-9a-f:.]+\])(:\d+)?([/?][!-~]*)?", re.ASCII | re.IGNORECASE
)
_MIN_KEY_BYTES = 24


class BadSettings(Exception):
    pass


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix=_PREFIX, env_ignore_empty=True, frozen=True)

    database_url: str | None = Field(default=None, validation_alias="DATABASE_URL", repr=False)
    data_dir: Path = Path("data")
    table_pieces: int = Field(default=5, ge=4, le=6)
    database_connections: int = Field(default=10, ge=1, le=1000)
    cors_origins: Annotated[tuple[str, ...], NoDecode] = ("*",)
    search_threads: int = Field(default=2, ge=1, le=64)
    search_queue: int = Field(default=16, ge=0, le=10_000)
    log_level: Annotated[Literal["info", "warning", "error"], BeforeValidator(str.lower)] = "info"
    proxy_hops: int = Field(default=0, ge=0, le=10)

    webhook_url: str | None = Field(default=None, repr=False)
    webhook_secret: str | None = Field(default=None, repr=False, validate_default=True)
    webhook_timeout_seconds: int = Field(default=15, ge=1, le=60)

    rate_limit: bool = True
    redis_url: str | None = Field(default=None, repr=False)
    requests_per_minute: PositiveInt = 3000
    matches_per_minute: PositiveInt = 120
    search_seconds_per_minute: PositiveInt = 60
    wrong_codes_per_minute: PositiveInt = 20
    waits_at_once: PositiveInt = 200
    computer_matches_at_once: int = Field(default=5, ge=1, le=1000)
    imported_games_per_day: PositiveInt = 50_000
    stored_megabytes_per_day: PositiveInt = 300

    waits_per_worker: PositiveInt = 10_000
    max_database_megabytes: PositiveInt | None = None
    abandoned_days: int | None = Field(default=None, ge=1, le=36_500)

    @field_validator("redis_url")
    @classmethod
    def _known_redis(cls, url: str | None) -> str | None:
        if url is None or _is_url(url.strip(), ("redis", "rediss")):
            return url and url.strip()
        raise ValueError("write redis://host:6379/0, or rediss:// for TLS")

    @field_validator("webhook_url")
    @classmethod
    def _known_receiver(cls, url: str | None) -> str | None:
        if url is None or (_is_url(url := url.strip(), ("http", "https")) and _RECEIVER.fullmatch(url)):
            return url
        raise ValueError("write https://host/path in ASCII, with no space and no user name or password")

    @field_validator("webhook_secret")
    @classmethod
    def _usable_secret(cls, secret: str | None, info: ValidationInfo) -> str | None:
        if secret is None and not info.data.get("webhook_url"):
            return None
        if "webhook_url" in info.data and not info.data["webhook_url"]:
            raise ValueError("set CHECKERS_WEBHOOK_URL too, or neither")
        with suppress(ValueError):
            if (keys := _webhook_keys(secret)) and min(map(len, keys)) >= _MIN_KEY_BYTES:
                return secret
        raise ValueError(
            f'write whsec_ and at least {_MIN_KEY_BYTES} random bytes in Base64: "whsec_$(openssl rand -base64 32)"'
        )

    @property
    def webhook_keys(self) -> list[bytes]:
        return _webhook_keys(self.webhook_secret)

    @field_validator("database_url")
    @classmethod
    def _known_database(cls, url: str | None) -> str | None:
        if url is None:
            return None
        scheme, _, rest = url.strip().partition("://")
        backend = scheme.partition("+")[0].lower()
        if backend in ("postgres", "postgresql") and _is_url(
            url := _hosts_in_query(f"postgresql://{rest}"), ("postgresql",)
        ):
            return url
        if backend == "sqlite" and rest.startswith("/") and rest not in ("/", "/:memory:"):
            return f"sqlite://{rest}"
        raise ValueError("write postgresql://user:password@host/name or sqlite:///path/to/file")

    @field_validator("cors_origins", mode="before")
    @classmethod
    def _origins(cls, origins: str | tuple[str, ...]) -> tuple[str, ...]:
        listed = origins.replace(",", " ").split() if isinstance(origins, str) else origins
        cleaned = tuple(origin.lower().rstrip("/") for origin in listed)
        for origin in cleaned:
            if origin not in ("*", "none") and ("://" not in origin or origin.count("/") != 2):
                raise ValueError(f"{origin!r} is not an origin: write *, none, or a list like https://example.org")
        return cleaned

    @property
    def database(self) -> str | Path:
        """A URL, or the path of a SQLite file."""
        return self.database_url or self.data_dir.resolve() / "checkers.sqlite3"


def _webhook_keys(secret: str | None) -> list[bytes]:
    """There may be several while the secret is being changed."""
    encoded = (each.removeprefix("whsec_").rstrip("=") for each in (secret or "").replace(",", " ").split())
    return [b64decode(each + "=" * (-len(each) % 4), validate=True) for each in encoded]


def _hosts_in_query(url: str) -> str:
    """libpq's `host1:5432,host2:5433` moves into the query, which is where SQLAlchemy reads several hosts."""
    parts = re.fullmatch(r"(\w+://(?:[^@/]*@)?)([^@/?]*,[^@/?]*)(/[^?]*)?(?:\?(.*))?", url)
    if not parts:
        return url
    with suppress(ValueError):
        hosts = [urlsplit(f"//{host}") for host in parts[2].split(",")]
        names, ports = (
            ",".join(host.hostname or "" for host in hosts),
            ",".join(str(host.port or 5432) for host in hosts),
        )
        return f"{parts[1]}{parts[3] or '/'}?host={names}&port={ports}&{parts[4] or ''}".rstrip("&")
    return ""


def _is_url(url: str, schemes: tuple[str, ...]) -> bool:
    try:
        parts = urlsplit(url)
        return parts.scheme in schemes and parts.port != 0
    except ValueError:  # not passed on, since it may quote a password
        return False


def warn_of_misspellings() -> None:
    """Only a warning: a platform may set variables of its own with the same prefix, such as CHECKERS_PORT."""
    known = {name.upper(): _variable(name) for name in Settings.model_fields}
    for name in os.environ.keys() - known.values():
        if name.startswith(_PREFIX) and (meant := get_close_matches(name.removeprefix(_PREFIX), known, 1, 0.8)):
            log.warning("%s is not a setting, and is ignored: did you mean %s?", name, known[meant[0]])


def _variable(field: str) -> str:
    return "DATABASE_URL" if field.upper() == "DATABASE_URL" else _PREFIX + field.upper()


def read_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        faults = []
        for fault in error.errors():
            faults.append(f"{_variable(str(fault['loc'][0]))}: {fault['msg'].removeprefix('Value error, ')}")
        raise BadSettings("\n".join(faults)) from None
