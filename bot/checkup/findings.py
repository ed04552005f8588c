"""One line of the doctor's report."""

from dataclasses import dataclass
from enum import StrEnum


class Verdict(StrEnum):
    """The bot works in spite of a `NOTE`."""

    OK = "ok"
    NOTE = "note"
    FAIL = "FAIL"


@dataclass(frozen=True)
class Finding:
    """Unless all is well, `text` says how to mend it."""

    verdict: Verdict
    subject: str
    text: str

    def __str__(self) -> str:
        """Strangers name the servers, so nothing unprintable reaches the terminal."""
        text = "".join(it if it.isprintable() else " " for it in self.text)
        return f"{self.verdict:<5} {self.subject:<12} {text}"
