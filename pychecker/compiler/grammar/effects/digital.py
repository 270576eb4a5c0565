"""Intensity and perpetual effects, which only digital cards have and the rulebook omits."""

from __future__ import annotations

from functools import partial

from pychecker.compiler.build import ONE, both, flatten, is_located, join, seq, tests_of, uses
from pychecker.compiler.grammar.keyword_abilities.keywords import marker
from pychecker.compiler.grammar.phrases.picking import Wanted
from pychecker.compiler.grammar.statics.continuous import apply, gain_one_of
from pychecker.compiler.grammar.structure.lines import quoted
from pychecker.compiler.parser import rule, rules
from pychecker.compiler.scope import Scope, require
from pychecker.compiler.templates import fill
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
    require(
        not uses(abilities[0], "self", "target")
        or not (scope.target_count or uses(abilities[0], "self")),
        "a boon has no source",
    )
    return ("delayed", trigger, ("once", "forever"), instruction)


@rule("keyword", "double team")
def double_team() -> list[Term]:
    """As its reminder text has it. Both cards lose the keyword, and the trigger goes with it."""
    team = marker("double team")
    trigger = fill("intervening(fits(self,card),where(subject,and(is(self),$1),attacks))", [team])
    doubling = fill(
        "seq(conjure(v(1),you,1,duplicate(self)),seq(move(v(1),hand),apply(modify(both(self,v(1)),lose_keyword($1)),perpetually)))",
        arguments(team),
    )
    return [team, ("triggered", trigger, doubling)]


@rule("action", "heist <whose> library")
def heist(scope: Scope, owner: Term) -> Term:
    """Look at three of its nonland cards at random, and exile one face down to cast later."""
    require(scope.actor == "you", "who may cast it?")
    return fill(
        "seq(choose_at_random($1,you,exactly(3),and(zone(library),and(owned_by($3),non(type(land))))),seq(show($1,you),seq(choose($2,you,exactly(1),is($1)),seq(move($2,exile_face_down),apply(and(rule(you,may_cast(is($2),anything,any_type)),rule($2,seen_by_you)),as_long_as(exists(all(and(zone(exile),is($2))))))))))",
        [scope.variable(), scope.variable(), owner],
    )


_EVERY_ZONE = join(
    "or",
    [
        ("zone", z)
        for z in ("battlefield", "hand", "library", "graveyard", "exile", "stack", "command")
    ],
)


@rule("objects", "(all <kinds>|each <kind>)")
def wherever_they_are(scope: Scope, plural: Term | None, singular: Term | None) -> Term:
    kind = both(plural, singular)
    is_yours = {"card", ("owned_by", "you")} <= {*flatten("and", kind)}
    require(
        is_yours and not is_located(kind) and scope.resolving and scope.implied == "anything",
        "not all your cards",
    )
    return ("all", both(_EVERY_ZONE, kind))


@rule("statement", "all <kinds> intensify by <number>")
def all_such_intensify(scope: Scope, kind: Term, more: int) -> Term:
    return ("intensify", wherever_they_are(scope, kind, None), more)


rules(
    "statement",
    {
        "<this> intensifies by <x>": "repeat($2,intensify($1,1))",
        "it intensifies": "intensify(self,1)",
    },
)


@rule("action", "conjure <conjured+and> <conjured_to>")
def conjure_several(
    scope: Scope, batches: list[tuple[Term, Term, Term]], destination: Term
) -> Term:
    require(len(batches) > 1, "one kind of card")
    groups = [scope.variable() for _ in batches]
    making: list[Term] = [
        ("conjure", cards, scope.actor, count, original)
        for cards, (count, original, _) in zip(groups, batches, strict=True)
    ]
    cards = scope.mention(scope.variable(), "card", plural=True)
    return seq(*making, ("let", cards, join("both", groups)), ("move", cards, destination))


@rule("action", "conjure <conjured> or <conjured> <conjured_to>")
def conjure_either(
    scope: Scope, first: tuple[Term, Term, Term], second: tuple[Term, Term, Term], destination: Term
) -> Term:
    ways = [conjure(scope, each, destination) for each in (first, second)]
    scope.forget()
    return ("one_of", scope.actor, *ways)


@rule("action", "conjure <conjured> into the top <number> cards of your library at random")
def conjure_near_the_top(scope: Scope, conjured: tuple[Term, Term, Term], depth: int) -> Term:
    require(conjured[0] == 1, "each would have a place of its own")
    making, _ = flatten("seq", conjure(scope, conjured, "library_top"))
    place = scope.variable()
    picking: Term = ("pick_at_random", place, 1)
    for size in range(1, depth):  # A short library has fewer places.
        is_deep: Term = ("compare", ("stat_of", "library_size", "you"), "ge", size)
        picking = ("if", is_deep, ("pick_at_random", place, size + 1), picking)
    return seq(making, picking, ("move_beneath", arguments(making)[0], ("minus", place, 1)))


@rule("action", "seek <each_wanted>")
def seek_several(scope: Scope, wanted: list[Wanted]) -> Term:
    """Each is sought in turn, so no card is found twice."""
    seeking = [scope.step(partial(seek, scope, 1, kind)) for _, kind in wanted]
    found = join("both", [arguments(flatten("seq", each)[-1])[0] for each in seeking])
    scope.clause += 1
    cards = scope.mention(scope.variable(), "card", plural=True)
    return seq(*seeking, ("let", cards, found))


@rule("action", "seek <count> <sort> from among the top <count> cards of your library")
def seek_near_the_top(scope: Scope, count: Term, kind: Term, depth: Term) -> Term:
    top = scope.variable()
    scope.hoist(("top_cards", top, "you", depth))
    return (
        "move",
        scope.choose(("exactly", count), both(kind, ("is", top)), "choose_at_random"),
        "hand",
    )


@rule("behavior", "perpetually gains? your choice of <keyword+or>")
def perpetually_one_of(scope: Scope, options: list[list[Term]]) -> Term:
    return gain_one_of(scope, options, "perpetually")


@rule("statement", "<its> base power perpetually becomes [equal to] <amount>")
def perpetual_power(scope: Scope, creature: Term, amount: Term) -> Term:
    return apply(scope, ("modify", creature, ("set_power", amount)), "perpetually")


@rule("action", "gets? a boon with <quotation>")
def boon_for_the_next(scope: Scope, text: str) -> Term:
    """Older cards say "when you cast your next ..." for a one-time boon."""
    require(text.startswith("When you cast your next "), "how many times?")
    return boon(scope, text.replace("your next", "a", 1))
