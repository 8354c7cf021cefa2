"""Settings, each read from the environment variable KANJO_<NAME>."""

from typing import Any

from pydantic import Field, SecretStr, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from kanjo_contracts.errors import InputError


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="KANJO_", env_ignore_empty=True, frozen=True)

    database_url: str = Field("sqlite:///kanjo.db", repr=False)
    database_schema: str | None = None
    redis_url: str | None = Field(None, repr=False)
    api_token: SecretStr | None = None
    lease_seconds: float = Field(20, ge=1, le=3600)
    concurrency: int | None = Field(None, ge=1, le=256)
    threads: int | None = Field(None, ge=1, le=1024)
    cache_megabytes: int = Field(1024, ge=0)
    live_backlog: int = Field(10_000, ge=1)
    live_store_text: bool = True
    retention_days: float | None = Field(None, gt=0, le=36_500)

    @classmethod
    def load(cls, **given: Any) -> "Settings":
        """The environment's settings, overridden by those given that are not None."""
        try:
            return cls(**{name: value for name, value in given.items() if value is not None})
        except ValidationError as invalid:
            fault = invalid.errors()[0]
            name = str(fault["loc"][0])
            raise InputError(f"The setting {name} (KANJO_{name.upper()}) is bad: {fault['msg']}.") from None
