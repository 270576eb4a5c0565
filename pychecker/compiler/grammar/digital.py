"""Intensity and perpetual effects, which only digital cards have and the rulebook omits."""

from __future__ import annotations

from pychecker.compiler.build import ONE, both, is_located, join, seq, tests_of, uses
from pychecker.compiler.grammar.continuous import apply
from pychecker.compiler.grammar.lines import quoted
from pychecker.compiler.parser import rule, rules
from pychecker.compiler.scope import Scope, require
from pychecker.terms import Term, Text, arguments, name_of

# Intensity is a number that a card keeps from zone to zone, in digital formats.
rules("term", {"<this> 's intensity": "stat_of(intensity,$1)"})
rules("statement", {"<this> intensifies by <number>": "intensify($1,$2)"})


@rule("line", "starting intensity <number>")
def starting_intensity(number: int) -> list[Term]:
    return [("starting_intensity", number)]


rule("spell_line", "starting intensity <number>")(starting_intensity)
rules("term", {"its intensity": "stat_of(intensity,self)"})


@rule("statement", "cards you own named ~ intensify by <number>")
def all_intensify(scope: Scope, more: int) -> Term:
    """Each card keeps its own number, so those in a library are found without looking."""
    named_so = both("card", ("owned_by", "you"), ("name", Text(scope.source.name)))
    return ("intensify", ("all", named_so), more)


@rule("action", "seeks? <count> <sort>")
def seek(scope: Scope, count: Term, kind: Term) -> Term:
    """A card of that kind is put from the library into the hand, at random and without a search."""
    require("card" in tests_of(kind) and not is_located(kind), "only cards are sought")
    library = both(("zone", "library"), ("owned_by", scope.actor))
    return (
        "move",
        scope.choose(("exactly", count), both(kind, library), "choose_at_random"),
        "hand",
    )


@rule("conjured", "<count> cards? named <card_name>")
def cards_named(scope: Scope, count: Term, name: Text) -> tuple[Term, Term, Term]:
    own = scope.source.qualities if name.value == scope.source.name else ()
    return count, ("named", name), both("card", *own)


@rule("conjured", "<count> duplicates? of <picked>")
def duplicates(scope: Scope, count: Term, originals: Term) -> tuple[Term, Term, Term]:
    said = [m.tests for m in scope.mentions if m.reference == originals]
    types = [test for test in (said[-1] if said else ()) if name_of(test) == "type"]
    return count, ("duplicate", scope.reference(originals)), both("card", *types)


rules(
    "conjured_to",
    {
        "<destination>": "$1",
        "into exile": "exile",
    },
)


@rule("action", "conjures? <conjured> <conjured_to>")
def conjure(scope: Scope, conjured: tuple[Term, Term, Term], destination: Term) -> Term:
    count, original, kind = conjured
    scope.clause += 1
    is_one = count == 1 and not scope.is_plural(arguments(original)[0])
    cards = scope.mention(scope.did("conjured", scope.variable()), kind, plural=not is_one)
    return seq(("conjure", cards, scope.actor, count, original), ("move", cards, destination))


@rule("action", "conjure <conjured> into your library , then shuffle", longest=True)
def conjure_and_shuffle(scope: Scope, conjured: tuple[Term, Term, Term]) -> Term:
    return conjure(scope, conjured, "library_shuffled")


@rule("objects", "(the|that|those) (duplicate|duplicates)")
def the_duplicate(scope: Scope) -> Term:
    require("conjured" in dict(scope.affected), "nothing was conjured")
    cards = dict(scope.affected)["conjured"]
    return scope.mention(cards, "card", scope.is_plural(cards))


@rule("behavior", "perpetually <perpetual_change+and>", longest=True)
def perpetually(scope: Scope, changes: list[Term]) -> Term:
    """The rulebook does not say how such an effect is ordered with one that removes abilities."""
    change = join("and", changes)
    require(not uses(change, "lose_all_abilities", "controlled_by"), "not a change to a card")
    return apply(scope, ("modify", scope.subject, change), "perpetually")


@rule("objects", "a random <kind>")
def random_card(scope: Scope, kind: Term) -> Term:
    return scope.choose(ONE, both(kind, scope.implied), "choose_at_random")


rules("perpetual_change", {"[perpetually] <change>": "$1"})


@rule("action", "gets? a one-time boon with <quotation>")
def boon(scope: Scope, text: str) -> Term:
    """A boon is a triggered ability that a player has, here until it has triggered once."""
    abilities = quoted(scope, text)
    require(scope.actor == "you" and list(map(name_of, abilities)) == ["triggered"], "no boon")
    trigger, instruction = arguments(abilities[0])
    require(not uses(abilities[0], "self") and not scope.target_count, "a boon has no source")
    return ("delayed", trigger, ("once", "forever"), instruction)
