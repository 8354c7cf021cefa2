"""How far one of the user's files may unpack, with all that it contains."""

from dataclasses import dataclass

from kanjo_contracts import limits
from kanjo_contracts.errors import InputError


@dataclass(slots=True)
class Budget:
    name: str
    packed: int
    spent: int = 0

    @property
    def most(self) -> int:
        return min(limits.FILE_BYTES, max(limits.UNPACKED_FLOOR, self.packed * limits.UNPACKED_RATIO))

    def allows(self, size: int) -> bool:
        return self.spent + size <= self.most

    def check(self, size: int) -> None:
        if not self.allows(size):
            raise self.refusal("", "Unpack it yourself, or split it.")

    def spend(self, size: int) -> None:
        self.check(size)
        self.spent += size

    def refusal(self, place: str, cure: str) -> InputError:
        return InputError(
            f"{self.name} unpacks to more than {self.most >> 20:,} MB, the limit for its size{place}. {cure}"
        )
