"""Settings, each read from the environment variable KANJO_<NAME>."""

from typing import Any

from pydantic import Field, SecretStr, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from kanjo_contracts.errors import InputError
from kanjo_contracts.validation_errors import reason


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="KANJO_", env_ignore_empty=True, frozen=True, use_attribute_docstrings=True
    )

    database_url: str = Field("sqlite:///kanjo.db", repr=False)
    """The database: `sqlite:///FILE`, or `postgresql://user:password@host/name`."""
    database_schema: str | None = None
    """On PostgreSQL, the schema that holds all of kanjo's tables and views.

    Set it to share an app's database.
    """
    redis_url: str | None = Field(None, repr=False)
    """The Redis that carries jobs to workers: `redis://:password@host:6379/0`, or `rediss://` for TLS.

    Give each deployment its own database number. Without it, kanjo is in embedded mode.
    """
    api_token: SecretStr | None = None
    """For `kanjo serve`, the server's own token, which allows everything.

    Without it, the server makes one that lasts until it stops. For a client over HTTP, it is the token to
    send.
    """
    lease_seconds: float = Field(20, ge=1, le=3600)
    """How long a silent worker keeps its work before another worker takes it over. It is from 1 to 3,600."""
    concurrency: int | None = Field(None, ge=1, le=256)
    """How many long pieces of work a worker runs at once, each in a slot.

    By default it is one for each thread, and at most 8. A worker has one more slot for each quick queue that
    it also takes. If it takes only quick queues, it has this many for each. With GPUs, the encoders' queues
    have one slot on each GPU instead.
    """
    threads: int | None = Field(None, ge=1, le=1024)
    """How many threads a worker computes with in all.

    Its busy slots share them. By default it is the number of CPUs that the process's affinity and cgroup
    allow.
    """
    cache_megabytes: int = Field(1024, ge=0)
    """The memory in which a worker or a server keeps models and tokenised datasets for their next use.

    A worker splits it evenly among its slots. A slot may exceed its share to keep the models that it used in
    the last minute. It keeps the latest two of those whatever their size, and others if all of them together
    fit in this many megabytes.
    """
    live_backlog: int = Field(10_000, ge=1)
    """How many texts may wait for one model's live predictions. Further requests are refused with 429."""
    live_store_text: bool = True
    """Whether live predictions and followed rows are stored with their texts.

    Set it for the server, the workers, and each program that calls `classify` on the database.
    """
    retention_days: float | None = Field(None, gt=0, le=36_500)
    """Workers delete finished jobs, live predictions and refused inbox messages that are older than this.

    A job that made a model stays. Without it, nothing is deleted for its age.
    """

    @classmethod
    def load(cls, **given: Any) -> "Settings":
        """The environment's settings, overridden by those given that are not None."""
        try:
            return cls(**{name: value for name, value in given.items() if value is not None})
        except ValidationError as invalid:
            fault = invalid.errors()[0]
            name = str(fault["loc"][0])
            raise InputError(f"The setting {name} (KANJO_{name.upper()}) is bad: {reason([fault])}") from None
