"""The errors that people see."""

import logging
import traceback


class AuroraError(Exception):
    """A failure whose message names the cause and, where there is one, the mend."""


class BadInput(AuroraError, ValueError):
    """An argument or a message that is not valid."""


class StoreBusy(AuroraError):
    """Another process owns the store."""


def describe(error: Exception, log: logging.Logger) -> str:
    """Words for the person who asked. A fault of ours is also logged, with its traceback."""
    if isinstance(error, AuroraError):
        return str(error)
    # The log thins out a line that repeats, so one fault must not read like another.
    places = [f" at {at.filename}:{at.lineno}" for at in traceback.extract_tb(error.__traceback__)]
    log.error(
        "unexpected failure: %s%s", type(error).__name__, "".join(places[-1:]), exc_info=error
    )
    return f"Internal error ({type(error).__name__}); the log has the details."


def first_line(error: Exception) -> str:
    """Of a library's error, which may run to pages or be empty."""
    return str(error).strip().partition("\n")[0][:200] or type(error).__name__
