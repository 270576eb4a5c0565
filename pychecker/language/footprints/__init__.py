"""What a term reads, writes and causes. The TOML files beside this one declare it by construct."""

from pychecker.language.footprints.aspects import (
    ASPECTS,
    CHARACTERISTICS,
    EVENTS,
    RECORDS,
    Footprint,
)
from pychecker.language.footprints.derive import events_watched, footprint, own_footprint

__all__ = [
    "ASPECTS",
    "CHARACTERISTICS",
    "EVENTS",
    "RECORDS",
    "Footprint",
    "events_watched",
    "footprint",
    "own_footprint",
]
