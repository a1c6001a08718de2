"""The errors that a user is meant to read, and how all others are logged."""

import logging
import traceback

logger = logging.getLogger("holdspace")


class HoldspaceError(Exception):
    """A fault that the user can mend. The message gives the cause and the mend, and no client's words."""


class StoreError(HoldspaceError):
    """The store cannot be reached, or holds what this release cannot read."""


def log_fault(what: str, error: BaseException) -> None:
    logger.error("%s: %s", what, describe(error))


def describe(error: BaseException) -> str:
    """Of a library's error, the type and the place only: its message may quote what the client wrote."""
    if isinstance(error, HoldspaceError):
        return str(error)
    return f"{type(error).__name__}\n{''.join(traceback.format_tb(error.__traceback__))}"
