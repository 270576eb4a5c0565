"""Amounts that are looked up or counted.

<amount>    "the number of Elves you control", "its power": an Amount
<per>       what follows "for each": an Amount
<for_each>  "for each <per>", or 1 where nothing is written
"""

from __future__ import annotations

from pychecker.compiler import noting, pronouns
from pychecker.compiler.branches import BRANCH
from pychecker.compiler.build import (
    BATTLEFIELD,
    both,
    flatten,
    is_located,
    parts_of,
    seq,
    tests_of,
    unzoned,
    uses,
)
from pychecker.compiler.grammar.phrases.nouns import Noun
from pychecker.compiler.grammar.phrases.objects import affected
from pychecker.compiler.parser import rule, rules
from pychecker.compiler.scope import Scope, require
from pychecker.terms import Term, arguments, name_of

rules(
    "amount",
    {
        "<term>": "$1",
        "<term> plus <amount>": "plus($1,$2)",
        "<term> minus <term>": "minus($1,$2)",
        "half <term> [,] rounded up": "half_up($1)",
        "half <term> [,] rounded down": "half_down($1)",
    },
)


@rule("term", "that card 's mana value", overrides=["its_of_power"])
def mana_value_of_card(scope: Scope) -> Term:
    """The card's own, even if it has since entered as a copy of something else (608.2h)."""
    require(uses(both(*scope.sentences), "battlefield"), "the card has not been returned")
    return ("stat_of", "card_mana_value", pronouns.that(scope, "card"))


rules(
    "term",
    {
        "<number>": "$1",
        "<x>": "$1",
        "twice <term>": "times(2,$1)",
        "<number> times <term>": "times($1,$2)",
        "the [total] number of <per>": "$1",
        "<its_of_power> <stat>": "stat_of($2,$1)",
        "the <stat> of <named_object>": "stat_of($1,$2)",
        "<whose> life [total]": "stat_of(life,$1)",
        "your starting life total": "starting_life",
        "the <extreme> <stat> among <counted>": "($1,$2,$3)",
        "the total <stat> of <counted>": "sum($1,$2)",
        "your devotion to <color>": "devotion($1)",
        "the difference between <term> and <term>": (
            "plus(not_below_zero(minus($1,$2)),not_below_zero(minus($2,$1)))"
        ),
    },
)


@rule("term", "that damage|the damage dealt [this way]|the amount of damage dealt")
def damage_of_the_event(scope: Scope) -> Term:
    require(scope.that_much == "event_amount" and not scope.sentences, "no such damage")
    return "event_amount"


@rule("term", "the damage prevented [this way]|the amount of damage prevented")
def damage_prevented(scope: Scope) -> Term:
    scope.counts_prevented = True
    return damage_of_the_event(scope)


@rule("counted", "<sort>")
def counted(kind: Term) -> Term:
    """Objects that are only counted, so that no pronoun can mean them."""
    require(is_located(kind), "objects in no particular zone")
    return ("all", kind)


@rule("counted", "<sort> and [each] <sort>")
def counted_together(first: Term, second: Term) -> Term:
    require(is_located(first) and is_located(second), "objects in no particular zone")
    return ("all", ("or", first, second))


@rule("counted", "them|those <noun>")
def counted_again(scope: Scope, noun: tuple[Term, ...] | None) -> Term:
    return pronouns.those(scope, noun[0] if noun else "source")


@rule("per", "cards? in <whose> <owned_zone>", overrides=["counted"])
def zone_size(player: Term, zone: Term) -> Term:
    """Unlike a filter, this can count unknown cards."""
    return ("stat_of", f"{zone}_size", player)


rules(
    "per",
    {
        "<counted>": "count($1)",
        "<counter> counters? on <antecedent>": "stat_of(counters($1),$2)",
        "counters? on <antecedent>": "stat_of(all_counters,$1)",
        "<counter> counters? (on|among) <kinds>": "sum(counters($1),all($2))",
        "opponents? [you have]": "count(opponents)",
        "players?": "count(players)",
        "colors? in your (commander's|commanders') color identity": "commander_colors",
        "differently named <counted>": "variety(name,$1)",
        "<aspect> among <counted>": "variety($1,$2)",
    },
)


rules("cards", {"<that_much> cards plus <number>": "plus($1,$2)"})
rules("for_each", {"for each <per>": "$1", "": "1"})


def this_way(scope: Scope, kind: Term, participle: str) -> Term:
    """The Selection for "creatures destroyed this way", judged as they last were."""
    require(participle in dict(scope.affected), "nothing was affected that way")
    group = affected(scope, participle)
    # Of "an artifact or creature", neither word is sure to be true.
    descriptions = (m.description for m in scope.mentions if m.reference == group)
    said = {test for each in descriptions for test in flatten("and", each)}
    tests = [test for test in flatten("and", unzoned(kind)) if test not in (*said, "anything")]
    tests = [] if tests == ["card"] and BATTLEFIELD not in said else tests
    if participle == "destroyed":
        # What is still there was not destroyed. What has left cannot be tested as it was.
        require(not tests, "it would need last known information")
        return ("all", both(("is", group), ("non", BATTLEFIELD)))
    require(not tests or "card" in flatten("and", kind), "it would need last known information")
    return ("all", both(("is", group), *tests)) if tests else group


@rule("term", "the (life|total life|amount of life) lost this way")
def life_lost(scope: Scope) -> Term:
    """Measured as the fall in life totals over the previous sentence."""
    require(scope.sentences, "no life was lost")
    *before, loss = flatten("seq", scope.previous())
    require(name_of(loss) == "lose_life", "no life was lost")
    total: Term = ("sum", "life", arguments(loss)[0])
    earlier = scope.variable()
    scope.sentences += (seq(*before, ("let_number", earlier, total), loss),)
    return ("minus", earlier, total)


@rule("objects", "those <noun>")
def those_counted(scope: Scope, noun: Noun) -> Term:
    """ "Draw a card for each Elf you control. Those creatures ..." """
    require(noun.plural and all(map(pronouns.is_player, scope.mentions)), "another antecedent")
    previous = scope.previous()
    groups = [part for part in parts_of(previous) if name_of(part) == "all"]
    require(len(groups) == 1 and ("count", groups[0]) in parts_of(previous), "nothing was counted")
    require(not uses(previous, "v", *BRANCH), "it may not have been counted")
    (kind,) = arguments(groups[0])
    require(pronouns.fits(tuple(tests_of(kind)), noun.meaning), "something else was counted")
    group = scope.variable()
    scope.sentences += (seq(("let", group, groups[0]), previous),)
    return scope.mention(group, kind, plural=True)


rules("term", {"their starting life total": "starting_life"})


@rule("term", "the difference")
def the_difference(scope: Scope) -> Term:
    """Between the two numbers that the condition has just compared."""
    tested = scope.tested or "nothing"
    require(name_of(tested) == "compare", "nothing was compared")
    left, comparison, right = arguments(tested)
    require(comparison in ("lt", "gt"), "not a strict comparison")
    return ("minus", right, left) if comparison == "lt" else ("minus", left, right)


@rule("that_much", "that (much|many|number of)")
def that_much_again(scope: Scope) -> Term:
    """With no amount on offer, it is how much the last action was to do."""
    require(scope.that_much is None, "an amount is on offer")
    tested = scope.tested or "nothing"
    if name_of(tested) == "compare":
        amount = arguments(tested)[0]
        is_plain = name_of(amount) in ("count", "stat_of", "mana_spent", "occurrences")
        require(is_plain, "not a plain amount")
        scope.that_much = scope.stored(amount)
        return scope.that_much
    return noting.request(scope, "amount", "anything", "measured")


@rule("that_much", "that amount of")
def that_amount(scope: Scope) -> Term:
    require(scope.that_much == "event_amount", "no such amount")
    return "event_amount"
