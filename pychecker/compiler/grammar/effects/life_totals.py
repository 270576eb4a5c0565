"""Setting and exchanging life totals (119.5, 701.12g)."""

from __future__ import annotations

from pychecker.compiler.build import BATTLEFIELD, both
from pychecker.compiler.parser import Deferred, rule, rules
from pychecker.compiler.scope import Scope, require
from pychecker.terms import Term, arguments


@rule("statement", "each player's life total becomes <@amount>")
def all_life_totals(scope: Scope, amount: Deferred) -> Term:
    each = scope.mention(scope.variable(), "player")
    total = amount()
    require(not isinstance(total, int), "a number")
    scope.forget()
    return ("together", ("for_each", each, "players", ("set_life", each, total)), "nothing")


rules("action", {"have <whose> life total become <amount>": "set_life($1,$2)"})


@rule("action", "exchange <whose> life total with <named_object> 's <stat>")
def exchange_life_and_size(scope: Scope, player: Term, creature: Term, stat: str) -> Term:
    """701.12g. Nothing is exchanged unless both parts are possible (701.12a)."""
    require(stat != "mana_value", "not a size")
    life, size = (
        scope.stored(("stat_of", "life", player)),
        scope.stored(("stat_of", stat, creature)),
    )
    is_there: Term = ("exists", ("all", both(BATTLEFIELD, ("type", "creature"), ("is", creature))))
    resized: Term = ("apply", ("modify", creature, (f"set_{stat}", life)), "forever")
    gain_it: Term = ("gain_life", player, ("minus", size, life))
    lose_it: Term = ("lose_life", player, ("minus", life, size))
    change: Term = ("if", ("compare", size, "ge", life), gain_it, lose_it)
    return (
        "if",
        both(is_there, ("exists", player)),
        ("try", change, resized, "nothing"),
        "nothing",
    )


@rule("statement", "up to one target player's life total becomes <amount>")
def optional_life_total(scope: Scope, amount: Term) -> Term:
    return ("set_life", scope.target(("up_to", 1), "player"), amount)


@rule("statement", "it becomes equal to <amount>")
def life_becomes(scope: Scope, amount: Term) -> Term:
    tested = scope.tested or "nothing"
    require(arguments(tested)[:1] == (("stat_of", "life", "you"),), "not your life total")
    return ("set_life", "you", amount)
