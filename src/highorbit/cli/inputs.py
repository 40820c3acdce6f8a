"""Reads the files named on the command line, so that every error names its file."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from highorbit.core.documents import MAX_BYTES
from highorbit.core.schema.errors import BadInput, Refused


@contextmanager
def blaming(source: object) -> Iterator[None]:
    try:
        yield
    except (BadInput, Refused) as error:
        raise BadInput(f"{source}: {error}") from None


def read(path: Path) -> bytes:
    """Stops just past the limit on a file's size, which the parser then reports."""
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise BadInput(f"cannot be read: {error.strerror}") from None
