"""What goes with a card's frame: battles, Rooms, flip, prototype and preparation cards."""

from __future__ import annotations

from pychecker.compiler import printed
from pychecker.compiler.build import BATTLEFIELD, both, join
from pychecker.compiler.grammar.keyword_abilities.keywords import marker
from pychecker.compiler.parser import rule, rules
from pychecker.compiler.scope import Scope, require
from pychecker.terms import Term, Text

# Battles (310)
rules("named_player", {"<object> 's protector": "protector_of($1)"})

# Flip cards (710)
rules("action", {"flip <object>": "mark($1,flipped)"})
rules("arrival", {"flipped": "marked(flipped)"})

# Preparation cards (722)
rules("behavior", {"becomes? prepared": "prepare($subject)"})
rules("behavior", {"becomes? unprepared": "unmark($subject,prepared)"})
rules("entry", {"prepared": "prepared"})
rules("adjective", {"prepared": "marked(prepared)"})


# Rooms (709.5)
@rule("trigger_event", "you unlock this door")
def unlocks_this_door(scope: Scope) -> Term:
    scope.mention("self", both(*scope.source.qualities))
    return ("where", "subject", ("is", "self"), ("unlocks", Text(scope.source.name)))


rules("happening", {"fully unlocks? <party>": "where(player,_,where(subject,$1,fully_unlocks))"})


@rule("action", "unlock a locked door of <picked>")
def unlock(scope: Scope, room: Term) -> Term:
    require(not scope.is_plural(room), "several Rooms")
    return ("unlock_door", room)


@rule("action", "lock or unlock a door of <object>")
def lock_or_unlock(room: Term) -> Term:
    def possible(action: str) -> Term:
        return ("in_full", (action, room))

    return ("one_of", "you", possible("lock_door"), possible("unlock_door"))


@rule("per", "unlocked doors? among <kinds>")
def unlocked_doors(rooms: Term) -> Term:
    doors = (both(BATTLEFIELD, rooms, ("marked", ("unlocked", half))) for half in (1, 2))
    return ("plus", *(("count", ("all", each)) for each in doors))


@rule("line", "prototype <mana> — <size>")
def prototype(symbols: dict[Term, int], size: list[Term]) -> list[Term]:
    """702.160a, 718.3b"""
    traits: list[Term] = [("costing", ("symbol", *each)) for each in symbols.items()]
    traits.append(("costing", ("mana_value", printed.mana_value(symbols))))
    traits += [("become", ("color", color)) for color in printed.colors_of(symbols)]
    traits += [("set_power", size[0]), ("set_toughness", size[1])]
    return [marker("prototype"), ("prototype", join("and", traits))]


@rule("keyword", "more than meets the eye <mana_cost>")
def more_than_meets_the_eye(cost: Term) -> list[Term]:
    """702.162a"""
    name = "more than meets the eye"
    return [marker(name), ("castable_converted", Text(name), cost)]


rules("action", {"converts? <all_objects>": "transform($1)"})  # 701.28a
rules("arrival", {"converted": "transformed"})

rules("one_state", {"attacking a battle": "attacking_a(type(battle))"})
