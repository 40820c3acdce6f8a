"""Who is making the current request, and so which seats they hold."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from hashlib import sha256

from highorbit.server.company import SPECTATOR, Head


@dataclass
class Caller:
    """`token` is a hash. `request` is the digest of a request with an idempotency key, until a write uses it."""

    host: bool
    token: str = ""
    request: str = ""
    # The game as it was read to admit the request.
    head: Head | None = None

    def admitted(self, tokens: dict[str, list[str]]) -> bool:
        return self.host or any(self.token in each for each in tokens.values())

    def seats(self, seats: Iterable[str], tokens: dict[str, list[str]]) -> list[str]:
        """The seat that the token opens. Failing that, the host holds every seat that was not given away."""
        own = [seat for seat, each in tokens.items() if seat != SPECTATOR and self.token in each]
        watching = self.token in tokens.get(SPECTATOR, ())
        return own if own or watching or not self.host else [seat for seat in seats if seat not in tokens]

    def take_request(self) -> str:
        request, self.request = self.request, ""
        return request

    @contextmanager
    def aside(self) -> Iterator[None]:
        """For a write that the request did not ask for, which must leave its idempotency key unused."""
        request = self.take_request()
        try:
            yield
        finally:
            self.request = request


CALLER: ContextVar[Caller] = ContextVar("caller")


def caller() -> Caller:
    """Outside a request, that is the host."""
    return CALLER.get(None) or Caller(host=True)


def digest(secret: str) -> str:
    """Tokens are long and random, so a fast hash without salt is enough."""
    return sha256(secret.encode()).hexdigest() if secret else ""
