"""What can't happen (614.17): counters, entering, a second draw, some sacrifices and blocks."""

from __future__ import annotations

from pychecker.compiler.build import both, flatten, join, uses
from pychecker.compiler.parser import rule, rules
from pychecker.compiler.scope import require
from pychecker.terms import Term, parse

rules(
    "player_rule",
    {
        "can't get counters": "cant_get_any_counters",
        "can't get <counter> counters": "cant_get_counters($1)",
        "can't draw more than one card each turn": (
            "draw_limit(past(where(player,is(you),draws)))"
        ),
    },
)
rules(
    "object_rule",
    {
        "can't have counters put on (it|them)": "cant_get_any_counters",
        "can't have <counter> counters put on (it|them)": "cant_get_counters($1)",
    },
)
rules("static", {"counters can't be put on <kinds>": "rule(all($1),cant_get_any_counters)"})


@rule("static", "creature cards in <owned_zone+and> can't enter the battlefield")
def cant_enter(zones: list[Term]) -> Term:
    """A manifested card is a creature card as it leaves the library, whatever it is (701.40a)."""
    cards = both(("type", "creature"), join("or", [("zone", zone) for zone in zones]))
    barred: Term = ("rule", ("all", cards), "cant_enter")
    return both(barred, ("rule", "players", "cant_manifest") if "library" in zones else None)


@rule("static", "your opponents can't block with <kinds>")
def cant_block_with(kind: Term) -> Term:
    return ("rule", ("all", both(kind, ("controlled_by", "opponents"))), "cant_block")


@rule("static", "<kinds> in graveyards and libraries can't enter the battlefield")
def cant_enter_from_there(kind: Term) -> Term:
    require("card" in flatten("and", kind) and uses(kind, "permanent"), "not permanent cards")
    places = parse("or(zone(graveyard),zone(library))")
    barred: Term = ("rule", ("all", both(kind, places)), "cant_enter")
    return both(barred, parse("rule(players,cant_manifest)"))
