"""More ways in which a permanent enters (614.1c), and the last choice that was made for it."""

from __future__ import annotations

from pychecker.compiler.build import SELF_ENTERS, both
from pychecker.compiler.grammar.replacing.entering import with_counters
from pychecker.compiler.grammar.replacing.entering_choices import of_parity
from pychecker.compiler.parser import Deferred, rule, rules
from pychecker.compiler.scope import Scope, require
from pychecker.terms import Term, arguments, parse

_ENTRANT: Term = ("event", "subject")

rules("arrival", {"attacking": "attacking"})


@rule("line", "you may have <this> enter tapped . if you do , <@clauses> .")
def may_enter_tapped(scope: Scope, _this: Term, clauses: Deferred) -> list[Term]:
    option: Term = ("may", "you", ("enter_with", "tapped"), scope.step(clauses), "nothing")
    require(not scope.target_count, "a replacement effect has no targets")
    return [("static", ("replace", SELF_ENTERS, ("as_it_enters", option)))]


@rule("static", "<this> enters with <counters> on it for each other spell cast this turn")
def counters_for_other_spells(_this: Term, counters: Term) -> Term:
    others = parse("minus(occurrences(past(casts)),how_many_fit(self,was_cast))")
    return ("replace", SELF_ENTERS, ("arrive", with_counters(None, counters, others)))


@rule(
    "static", "<entering> <entry> if its <stat> is <number> or less . otherwise , it enters <entry>"
)
def enters_by_size(pattern: Term, small: Term, stat: Term, most: int, large: Term) -> Term:
    role, kind, enters = arguments(pattern)
    return both(
        *(
            (
                "replace",
                ("where", role, both(kind, ("stat", stat, side, most)), enters),
                ("arrive", how),
            )
            for side, how in (("le", small), ("gt", large))
        )
    )


@rule("spent_on", "spent to cast them")
def spent_on_each(scope: Scope) -> Term:
    is_entering = any(mention.reference == _ENTRANT for mention in scope.mentions)
    require(is_entering and not scope.resolving and not scope.watched, "nothing is entering")
    return _ENTRANT


@rule("protected_from", "each mana value of the chosen quality")
def of_the_chosen_parity(scope: Scope) -> Term:
    require(scope.subject == "self" and not scope.granted, "whose choice?")
    return of_parity(True)


rules("named_object", {"the enchanted creature": "host"})
