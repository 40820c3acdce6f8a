"""Seeds for the parts of a run."""

from hashlib import blake2b


def derive(seed: int, *purpose: str | int) -> int:
    """A hash rather than a sum, so that runs with neighbouring seeds share no games."""
    text = ":".join(str(part) for part in (seed, *purpose))
    return int.from_bytes(blake2b(text.encode(), digest_size=6).digest(), "big")
