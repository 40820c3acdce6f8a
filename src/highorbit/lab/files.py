"""Writes a file so that a crash leaves the old one or the new one."""

import os
from contextlib import suppress
from pathlib import Path
from uuid import uuid4

from highorbit.core.schema.errors import BadInput


def write_whole(path: Path, data: bytes) -> None:
    draft = path.parent / f".{uuid4().hex}.part"
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        raise BadInput(f"{path}: cannot be written: {error.strerror}") from None
    finally:
        with suppress(OSError):
            draft.unlink()
