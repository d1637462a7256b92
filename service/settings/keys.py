"""API keys, and the limits that a key or an address has."""

import secrets
from hashlib import sha256
from typing import Annotated, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, PositiveInt, field_validator

from service.settings.urls import origin_of

_SECRET, _PUBLIC = "sk_", "pk_"
_PUBLIC_SHARE = 10  # unless it says otherwise, a public key may use as much as this many addresses


class RateSettings(BaseModel):
    requests_per_minute: PositiveInt = 3000
    matches_per_minute: PositiveInt = 120
    search_seconds_per_minute: PositiveInt = 60
    wrong_codes_per_minute: PositiveInt = 20
    waits_at_once: PositiveInt = 200
    computer_matches_at_once: int = Field(default=5, ge=1, le=1000)
    imported_games_per_day: PositiveInt = 50_000
    stored_megabytes_per_day: PositiveInt = 300


class ApiKey(BaseModel):
    """An entry of CHECKERS_API_KEYS. A key with origins is public, and any other is secret."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    name: str = Field(pattern=r"^[A-Za-z0-9._-]{1,40}$")
    id: str = Field(pattern=r"^[0-9a-f]{32,64}$")  # a secret key's SHA-256, or a public key without its prefix
    origins: tuple[Annotated[str, AfterValidator(origin_of)], ...] = ()
    limits: dict[str, PositiveInt] = {}

    @field_validator("limits")
    @classmethod
    def _known_limits(cls, limits: dict[str, int]) -> dict[str, int]:
        if unknown := limits.keys() - RateSettings.model_fields:
            raise ValueError(f"{min(unknown)} is not a limit: choose from {', '.join(RateSettings.model_fields)}")
        RateSettings(**limits)
        return limits

    @classmethod
    def new(cls, name: str, origins: tuple[str, ...] = ()) -> tuple[str, Self]:
        """A key, and its entry."""
        key = _PUBLIC + secrets.token_hex(16) if origins else _SECRET + secrets.token_urlsafe(32)
        return key, cls(name=name, id=cls.id_of(key)[1], origins=origins)

    @staticmethod
    def id_of(key: str) -> tuple[bool, str]:
        """Whether a key is written as a public one, and the id that its entry would have."""
        is_public = key.startswith(_PUBLIC)
        return is_public, key.removeprefix(_PUBLIC) if is_public else sha256(key.encode(errors="replace")).hexdigest()

    @property
    def public_key(self) -> str | None:
        return _PUBLIC + self.id if self.origins else None

    def rates(self, of_address: RateSettings) -> RateSettings:
        share = _PUBLIC_SHARE if self.origins else 1
        usual = {name: share * getattr(of_address, name) for name in RateSettings.model_fields}
        return RateSettings.model_construct(None, **usual | self.limits)
