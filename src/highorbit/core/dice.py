"""The dice stream: a hash of a counter, so that it copies in nanoseconds and saves as two numbers."""

from __future__ import annotations

from hashlib import blake2b
from typing import Final

from mypy_extensions import i64, mypyc_attr

from highorbit.core.schema.errors import BadInput
from highorbit.core.schema.record import DiceRecord

_MASK: Final = 0xFFFFFFFF


def _mix(value: i64) -> i64:
    # The multipliers are under 2**31, so no product overflows 64 bits and both builds agree.
    value = ((value ^ (value >> 16)) * 0x21F0AAAD) & _MASK
    value = ((value ^ (value >> 15)) * 0x735A2D97) & _MASK
    return value ^ (value >> 15)


@mypyc_attr(acyclic=True)
class Dice:
    """Scripted dice first, by purpose, then the stream. With a `secret`, earlier rolls do not predict later ones."""

    def __init__(self, seed: int = 0, secret: str = "", script: dict[str, list[int]] | None = None) -> None:
        self.seed = seed
        self.secret = secret
        self.rolled = 0
        # Replaced, never changed in place, so copies can share it.
        self.script = script
        # The seats that type in the faces of real dice.
        self.typed_by: tuple[str, ...] = ()

    def copy(self) -> Dice:
        other = Dice(self.seed, self.secret, self.script)
        other.rolled = self.rolled
        other.typed_by = self.typed_by
        return other

    def below(self, bound: int) -> int:
        """The stream's next number from 0 to `bound` − 1."""
        self.rolled += 1
        if self.secret:
            digest = blake2b(f"{self.secret}:{self.rolled}".encode(), digest_size=8).digest()
            return int.from_bytes(digest, "big") % bound
        key = _mix(_mix((self.seed >> 32) & _MASK) ^ i64(self.seed & _MASK))
        return int(_mix(_mix(self.rolled & _MASK) ^ key)) % bound

    def roll(self, purpose: str, count: int, sides: int = 6) -> list[int]:
        dice: list[int] = []
        script = self.script
        if script is not None and purpose in script:
            dice = script[purpose][:count]
            if dice and max(dice) > sides:
                raise BadInput(f"dice.{purpose}: a D{sides} cannot roll {max(dice)}")
            self.script = {**script, purpose: script[purpose][count:]}
        while len(dice) < count:
            dice.append(self.below(sides) + 1)
        return dice

    def record(self) -> DiceRecord:
        return DiceRecord(self.seed, self.secret, self.rolled, self.script or {}, self.typed_by)


def restore_dice(record: DiceRecord) -> Dice:
    dice = Dice(record.seed, record.secret, record.script or None)
    dice.rolled = record.rolled
    dice.typed_by = record.typed_by
    return dice
