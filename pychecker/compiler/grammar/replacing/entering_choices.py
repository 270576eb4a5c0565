"""Choices that are made as a permanent enters, and what it enters with (614.1c, 614.12)."""

from __future__ import annotations

from pychecker.compiler.build import (
    ENTERS,
    ONE,
    SELF_ENTERS,
    both,
    flatten,
    join,
    named,
    seq,
    unzoned,
    uses,
)
from pychecker.compiler.grammar.replacing.entering import provided, with_counters
from pychecker.compiler.grammar.statics.continuous import gain
from pychecker.compiler.parser import Deferred, rule, rules
from pychecker.compiler.printed import CARD_TYPES
from pychecker.compiler.scope import Scope, require
from pychecker.compiler.subtypes import SUBTYPES
from pychecker.compiler.templates import fill
from pychecker.terms import Term, Text, arguments, name_of, parse

_ENTRANT: Term = ("event", "subject")

# What is chosen


def _among(options: list[Term]) -> Term:
    return ("one_among", join("or", options))


@rule("choice", "a card type [other than <type_word+or>]")
def card_type(barred: list[Term] | None) -> Term:
    return _among([("type", name) for name in CARD_TYPES if ("type", name) not in (barred or ())])


@rule("choice", "a land type")
def land_type() -> Term:
    names = [name for name, owner in SUBTYPES.items() if owner == "land"]
    return _among([("subtype", "land", Text(name)) for name in names])


rules("listed_quality", {"<type_word>": "$1", "<color>": "color($1)"})


@rule("choice", "<listed_quality+or>")
def listed(scope: Scope, qualities: list[Term]) -> Term:
    require(scope.entering and len(qualities) > 1, "not a list of options")
    return _among(qualities)


rules(
    "choice",
    {
        "odd or even": 'one_among(or(word("odd"),word("even")))',
        "any card name": "card_name",
        "a card name other than a basic land card name": (
            "name_of_card(or(non(supertype(basic)),non(type(land))))"
        ),
    },
)


@rule("choice", "a <kind> name")
def name_of_card(kind: Term) -> Term:
    tests = [test for test in flatten("and", kind) if test != "card"]
    require(tests not in ([], [("non", ("type", "land"))]), "a choice with a name of its own")
    printed = (arguments(test)[0] if name_of(test) == "non" else test for test in tests)
    require(all(name_of(test) in ("type", "supertype") for test in printed), "not on a type line")
    return ("name_of_card", both(*tests))


@rule("action", "choose <choice> and <choice>")
def two_choices(scope: Scope, first: Term, second: Term) -> Term:
    require(scope.entering and first != second, "the source remembers one choice of a kind")
    return seq(("name_a", "you", first), ("name_a", "you", second))


@rule("action", "look at an opponent's hand")
def look_at_any_hand(scope: Scope) -> Term:
    return fill(
        "seq(choose($1,you,exactly(1),and(player,is(opponents))),"
        "show(all(and(zone(hand),owned_by($1))),you))",
        [scope.variable()],
    )


@rule("qualifier", "of the chosen type")
def of_the_chosen_type(scope: Scope) -> Term:
    choice = scope.source.chooses
    require(choice in ("card_type", "land_type"), "another kind of type")
    return ("has_chosen", "card_type" if choice == "card_type" else "land_type")


def of_parity(chosen: bool) -> Term:
    return join(
        "or",
        [
            both(("source_chose", Text(word)), ("stat", "mana_value", "same_parity", rest))
            for word, rest in (("even", int(not chosen)), ("odd", int(chosen)))
        ],
    )


rules(
    "qualifier",
    {
        "with mana value of the chosen quality": lambda: of_parity(True),
        "without mana value of the chosen quality": lambda: of_parity(False),
    },
)

# What it enters with

# 614.12: what is only about to enter is not counted in any case.
rules("qualifier", {"you already control": "controlled_by(you)"})
rules("some_counters", {"an additional <x> <counter> counters": "with_counters($2,$1)"})


@rule("entry", "with <counters> on it and with <abilities>")
def with_abilities(counters: Term, abilities: list[Term]) -> Term:
    return both(counters, ("being", gain(abilities)))


@rule("entry", "with <counters> on it for each <per> and <counters> on it for each <per>")
def with_two_counts(first: Term, per: Term, second: Term, other_per: Term) -> Term:
    (counter, one), (same, other) = arguments(first), arguments(second)
    require(name_of(first) == name_of(second) == "with_counters" and counter == same, "two kinds")
    total: Term = ("plus", ("times", one, per), ("times", other, other_per))
    return ("with_counters", counter, total)


rules("entry", {"with <counter> counters on it equal to <amount>": "with_counters($1,$2)"})
rules("counter_on_offer", {"a <counter> counter": "$1"})
rules("kind_on_offer", {"<counter>": "$1", "<plain_keyword>": lambda k: named(k.replace("_", " "))})
rules(
    "counters_on_offer",
    {"<counter_on_offer+or>": "$1", "a <kind_on_offer+or> counter": "$1"},
)


@rule("entry_choice", "with your choice of <counters_on_offer> on it")
def with_one_counter(counters: list[Term]) -> Term:
    *others, choice = (("enter_with", ("with_counters", counter, 1)) for counter in counters)
    instruction: Term = choice
    for other in reversed(others):
        instruction = ("one_of", "you", other, instruction)
    return instruction


@rule("entry_choice", "under the control of an opponent of your choice")
def under_an_opponent(scope: Scope) -> Term:
    rival = scope.variable()
    choice: Term = ("choose", rival, "you", ONE, parse("and(player,is(opponents))"))
    return ("seq", choice, ("enter_with", ("under", rival)))


@rule("static", "<this> enters <entry_choice>")
def enters_by_choice(_this: Term, instruction: Term) -> Term:
    return ("replace", SELF_ENTERS, ("as_it_enters", instruction))


@rule("static", "<this> escapes <entry_choice>")
def escapes_by_choice(this: Term, instruction: Term) -> Term:
    return provided(("paid", Text("escape")), enters_by_choice(this, instruction))  # 702.138c


@rule("line", "<this> enters <entry> . it escapes <entry> instead .")
def escapes_otherwise(_this: Term, usual: Term, escaped: Term) -> list[Term]:
    paid: Term = ("paid", Text("escape"))
    return [
        ("static", provided(condition, ("replace", SELF_ENTERS, ("arrive", arrival))))
        for condition, arrival in ((("negated", paid), usual), (paid, escaped))
    ]


@rule("line", "<this> enters tapped and <predicate> .")
def enters_tapped_and(_this: Term, effect: Term) -> list[Term]:
    return [("static", ("replace", SELF_ENTERS, ("arrive", "tapped"))), ("static", effect)]


@rule(
    "line",
    "as <entering> , you may <@steps> . <this> enters tapped unless <@deed_or_fact> .",
    overrides=["block"],
)
def tapped_unless_revealed(
    scope: Scope, pattern: Term, action: Deferred, _this: Term, condition: Deferred
) -> list[Term]:
    with scope.setting(entering=True):
        revealing = scope.announced(action)
    require(uses(revealing, "show") and not scope.target_count, "nothing is revealed")
    otherwise: Term = ("if", condition(), "nothing", ("enter_with", "tapped"))
    option: Term = ("may", "you", revealing, "nothing", otherwise)
    return [("static", ("replace", pattern, ("as_it_enters", option)))]


rules("deed_or_fact", {"you revealed <a_kind> this way or <fact>": "$2"})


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


rules(
    "entry",
    {
        "with a number of additional <counter> counters on it equal to <amount> and as <being>": (
            "and(with_counters($1,$2),being($3))"
        )
    },
)

rules("statement", {"<duration> , <entry_effect>": "apply($2,$1)"})


@rule(
    "entry", "with a <counter> counter on it plus an additional <counter> counter on it <for_each>"
)
def one_and_more(counter: Term, same: Term, count: Term) -> Term:
    require(counter == same, "two kinds of counter")
    return ("with_counters", counter, ("plus", 1, count))


@rule("static", "as <a_kind> enters , it becomes <being>")
def becomes_as_it_enters(kind: Term, change: Term) -> Term:
    entering: Term = ("where", "subject", unzoned(kind), ENTERS)
    return ("replace", entering, ("arrive", ("being", change)))
