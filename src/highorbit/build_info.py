"""Which release this is, and how it was built."""

from importlib.util import find_spec

VERSION = "0.1.0"


def compiled() -> bool:
    """Whether the engine was compiled with mypyc."""
    spec = find_spec("highorbit.core.game")
    return spec is not None and not str(spec.origin).endswith(".py")
