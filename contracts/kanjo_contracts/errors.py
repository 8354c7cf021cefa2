"""Errors that a user can act on. Each message is one line that names the cause and the cure."""


class KanjoError(Exception):
    """The root of kanjo's errors. Raised in a job, it fails the job at once, with no retry."""


class InputError(KanjoError, ValueError):
    """A file, row, spec, recipe or setting is wrong."""


class NotFoundError(KanjoError, LookupError):
    """No dataset, model or job goes by that name."""


class ConflictError(KanjoError):
    """The request is well formed, but what is stored forbids it."""


class AccessError(KanjoError):
    """The token is wrong, or does not allow this."""


class UnavailableError(KanjoError):
    """The database, Redis or the worker cannot be used."""


class BacklogError(UnavailableError):
    """Too many texts are waiting for a live prediction. Nothing of the request was stored."""


class JobFailedError(KanjoError):
    """The job whose result was asked for failed or was cancelled."""


class DatabaseError(UnavailableError):
    """The database is down, full or locked. This may pass, so a job that meets it is tried again."""


STATUSES: dict[type[KanjoError], int] = {
    InputError: 422,
    AccessError: 403,
    NotFoundError: 404,
    ConflictError: 409,
    BacklogError: 429,
    UnavailableError: 503,
}
"""How an error crosses HTTP. A subclass stands before its base class."""
