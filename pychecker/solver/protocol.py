"""What a step can derive: see "One step" in encodings/README.md."""

from enum import StrEnum

# The predicates that a step shows, with their arities.
OUTPUTS = {
    "add": 1,
    "del": 1,
    "forget": 1,
    "next": 2,
    "open_frame": 0,
    "decider": 1,
    "proxy": 1,
    "chose": 1,
    "note": 2,
    "signal": 1,
    "illegal": 2,
    "undecided": 1,
    "unsure": 0,
    "halt": 0,
    "collect": 0,
    "idle": 0,
}


class Signal(StrEnum):
    """What a step can tell the search. A note is only ever for the reader."""

    PAYMENT_BEGINS = "payment_begins"
    PAID_WITH = "paid_with"
    TELLS_APART = "tells_apart"
    PAYMENT_ENDS = "payment_ends"
    COUNT_BEGINS = "count_begins"
    MANA_AT_MOST = "mana_at_most"
    STEADY_SOURCE = "steady_source"
    UNSTEADY_SOURCE = "unsteady_source"
    MAY_COMMUTE = "may_commute"
    COMMUTES = "commutes"
    STACKS = "stacks"
    SHOWS = "shows"
    HIDDEN = "hidden"
    PRIORITY = "priority"
    TAKES = "takes"
    DECLARES = "declares"
    IN_SECRET = "in_secret"
    UNKNOWN_IN_HAND = "unknown_in_hand"
    LAST_RESORT = "last_resort"
    CAN_WAIT = "can_wait"
    READY = "ready"
    UNTAPS = "untaps"
    REFUSED = "refused"
    SURELY_LEGAL = "surely_legal"
    MAY_DECLARE = "may_declare"
    NO_BOUND = "no_bound"
    OUTLASTS = "outlasts"
    SURE_DAMAGE = "sure_damage"
    DRIFTS_FREELY = "drifts_freely"
    DRIFTS_DOWN_TO = "drifts_down_to"
    NEEDS = "needs"
    HANGS_ON = "hangs_on"
    ABSTRACTS = "abstracts"
    STANDS_FOR = "stands_for"
