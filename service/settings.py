"""Settings, read from the environment. docs/running.md describes each."""

from pathlib import Path
from typing import Annotated

from pydantic import Field, ValidationError, field_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

_PREFIX = "CHECKERS_"


class BadSettings(Exception):
    pass


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix=_PREFIX, env_ignore_empty=True, frozen=True)

    database_url: str | None = Field(default=None, validation_alias="DATABASE_URL", repr=False)
    data_dir: Path = Path("data")
    database_connections: int = Field(default=10, ge=1, le=1000)
    cors_origins: Annotated[tuple[str, ...], NoDecode] = ("*",)
    search_threads: int = Field(default=2, ge=1, le=64)
    search_queue: int = Field(default=16, ge=0, le=10_000)

    @field_validator("database_url")
    @classmethod
    def _known_database(cls, url: str | None) -> str | None:
        if url is None:
            return None
        scheme, _, rest = url.strip().partition("://")
        backend = scheme.partition("+")[0].lower()
        if backend in ("postgres", "postgresql"):
            return f"postgresql://{rest}"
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
    def database(self) -> str:
        return self.database_url or f"sqlite:///{self.data_dir.resolve() / 'checkers.sqlite3'}"


def read_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        faults = []
        for fault in error.errors():
            name = str(fault["loc"][0]).upper()
            variable = name if name == "DATABASE_URL" else _PREFIX + name
            faults.append(f"{variable}: {fault['msg'].removeprefix('Value error, ')}")
        raise BadSettings("\n".join(faults)) from None
