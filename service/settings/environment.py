"""The variables, and how each is checked."""

import json
import logging
import os
import re
from base64 import b64decode
from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, PositiveInt, ValidationError, ValidationInfo, field_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from service.settings.keys import ApiKey, RateSettings
from service.settings.urls import is_url, libpq_hosts_in_query, origin_of

log = logging.getLogger(__name__)

_PREFIX = "CHECKERS_"
_RECEIVER = re.compile(
    r"\w+://([\w-]{1,63}(\.[\w-]{1,63})*\.?|\[[0-9a-f:.]+\])(:\d+)?([/?][!-~]*)?", re.ASCII | re.IGNORECASE
)
_SET_BY_KUBERNETES = re.compile(r"\w+_(SERVICE_HOST|PORT|PORT_\w+)")  # for a service that is named checkers
_MIN_KEY_BYTES = 24


class BadSettings(Exception):
    pass


class Settings(BaseSettings, RateSettings):
    model_config = SettingsConfigDict(env_prefix=_PREFIX, env_ignore_empty=True, frozen=True)

    database_url: str | None = Field(default=None, validation_alias="DATABASE_URL", repr=False)
    migrate: bool = True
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
    api_keys: Annotated[tuple[ApiKey, ...], NoDecode] = ()
    anonymous: bool = True

    waits_per_worker: PositiveInt = 10_000
    max_database_megabytes: PositiveInt | None = None
    abandoned_days: int | None = Field(default=None, ge=1, le=36_500)

    @field_validator("redis_url")
    @classmethod
    def _known_redis(cls, url: str | None) -> str | None:
        if url is None or is_url(url.strip(), ("redis", "rediss")):
            return url and url.strip()
        raise ValueError("write redis://host:6379/0, or rediss:// for TLS")

    @field_validator("webhook_url")
    @classmethod
    def _known_receiver(cls, url: str | None) -> str | None:
        if url is None or (is_url(url := url.strip(), ("http", "https")) and _RECEIVER.fullmatch(url)):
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
        if backend in ("postgres", "postgresql") and is_url(
            url := libpq_hosts_in_query(f"postgresql://{rest}"), ("postgresql",)
        ):
            return url
        if backend == "sqlite" and rest.startswith("/") and rest not in ("/", "/:memory:"):
            return f"sqlite://{rest}"
        raise ValueError("write postgresql://user:password@host/name or sqlite:///path/to/file")

    @field_validator("cors_origins", mode="before")
    @classmethod
    def _origins(cls, origins: str | tuple[str, ...]) -> tuple[str, ...]:
        listed = origins.replace(",", " ").split() if isinstance(origins, str) else origins
        return tuple(origin.lower() if origin.lower() in ("*", "none") else origin_of(origin) for origin in listed)

    @field_validator("api_keys", mode="before")
    @classmethod
    def _entries(cls, entries: object) -> object:
        return json.loads(entries) if isinstance(entries, str) else entries

    @field_validator("api_keys")
    @classmethod
    def _distinct(cls, keys: tuple[ApiKey, ...]) -> tuple[ApiKey, ...]:
        if len({key.id for key in keys}) < len(keys):
            raise ValueError("an entry is listed twice")
        if len({(key.name, key.origins, *sorted(key.limits.items())) for key in keys}) > len({k.name for k in keys}):
            raise ValueError("entries with one name share their counts, so give them the same origins and limits")
        return keys

    @property
    def database(self) -> str | Path:
        """A URL, or the path of a SQLite file."""
        return self.database_url or self.data_dir.resolve() / "checkers.sqlite3"


def _webhook_keys(secret: str | None) -> list[bytes]:
    """There may be several while the secret is being changed."""
    encoded = (each.removeprefix("whsec_").rstrip("=") for each in (secret or "").replace(",", " ").split())
    return [b64decode(each + "=" * (-len(each) % 4), validate=True) for each in encoded]


def warn_of_unknown_variables() -> None:
    """Only a warning, since a node may be given the next release's settings."""
    known = {name.upper(): _variable(name) for name in Settings.model_fields}
    for name in sorted(os.environ.keys() - known.values()):
        if name.startswith(_PREFIX) and not _SET_BY_KUBERNETES.fullmatch(name):
            meant = get_close_matches(name.removeprefix(_PREFIX), known, 1, 0.8)
            advice = f"did you mean {known[meant[0]]}?" if meant else "docs/running.md lists the settings."
            log.warning("%s is not a setting, and is ignored: %s", name, advice)


def _variable(field: str) -> str:
    return "DATABASE_URL" if field.upper() == "DATABASE_URL" else _PREFIX + field.upper()


def read_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        faults = []
        for fault in error.errors():
            name, *within = map(str, fault["loc"])
            faults.append(f"{' '.join([_variable(name), *within])}: {fault['msg'].removeprefix('Value error, ')}")
        raise BadSettings("\n".join(faults)) from None
