"""Checks a record's dice: each seed against its commitment, and each roll against its seed."""

import re
from collections.abc import Iterable, Sequence

from bot.records.record import Record
from games.core.dice import Dice
from games.core.events import Event
from games.core.orders import Refusal
from games.core.words import counted

SEED = re.compile(r"[0-9a-f]{64}")


def verify(record: Record, posted: Sequence[str] = ()) -> list[str]:
    """What was found sound, in words, or a refusal that names the first fault.

    `posted` are commitments from somewhere other than the record, such as the table's thread.
    """
    if not record.seeds:
        raise Refusal("This game was not over, so its seed is secret. Export it again at the end.")
    spans = between_rewinds(line.event for line in record.history if line.event)
    if not len(spans) == len(record.seeds) == len(record.commitments):
        raise Refusal(
            f"The record has {counted(len(spans) - 1, 'rewind')}, but "
            f"{counted(len(record.seeds), 'seed')} and "
            f"{counted(len(record.commitments), 'commitment')}."
        )
    lines = []
    for seed, commitment, events in zip(record.seeds, record.commitments, spans, strict=True):
        if not SEED.fullmatch(seed) or Dice(seed).commitment != commitment:
            raise Refusal(f"The seed {seed} does not match the commitment {commitment}.")
        rolls = counted(check_rolls(seed, events), "roll")
        lines.append(f"Commitment {commitment}: its seed matches, and gives the {rolls} recorded.")
    for commitment in posted:
        if commitment.strip().lower() not in record.commitments:
            raise Refusal(f"No seed in this record has the commitment {commitment}.")
    return lines


def between_rewinds(events: Iterable[Event]) -> list[list[Event]]:
    """The events of each seed."""
    spans: list[list[Event]] = [[]]
    for event in events:
        if event.kind == "rewound":
            spans.append([])
        spans[-1].append(event)
    return spans


def check_rolls(seed: str, events: Iterable[Event]) -> int:
    """Throw every public die again, in order, and give the number of rolls.

    So a roll that was changed, added, moved or left out puts those after it out of step.
    """
    dice, count = Dice(seed), 0
    for event in events:
        if event.roll:
            thrown, count = tuple(dice.die(event.roll.sides) for _ in event.roll.dice), count + 1
            if thrown != event.roll.dice:
                raise Refusal(
                    f"Turn {event.turn}, {event.phase}: “{event.text}” shows "
                    f"{_faces(event.roll.dice)}, but the seed gives {_faces(thrown)}."
                )
    return count


def _faces(dice: Iterable[int]) -> str:
    return "+".join(map(str, dice))
