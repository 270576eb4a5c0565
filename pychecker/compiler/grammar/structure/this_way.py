"""What an earlier instruction really did: "for each creature destroyed this way" (608.2c).

<deed_done>   "destroyed", "put into a graveyard": a `Deed`
<done_group>  "creature cards exiled this way": a `Group`
<doing>       "discard a card", "put it into your hand": a `Doing`
"""

from __future__ import annotations

from contextlib import suppress
from typing import NamedTuple

from pychecker.compiler import noting
from pychecker.compiler.build import BATTLEFIELD, both, flatten, join, seq, unzoned, uses
from pychecker.compiler.grammar.phrases.amounts import life_lost, this_way
from pychecker.compiler.grammar.phrases.conditions import Bound
from pychecker.compiler.grammar.phrases.nouns import ANY_TARGET
from pychecker.compiler.grammar.structure.amendments import only_before
from pychecker.compiler.grammar.structure.loops import for_each_member
from pychecker.compiler.grammar.structure.subjects import performed_by
from pychecker.compiler.parser import Deferred, rule, rules
from pychecker.compiler.scope import Refusal, Scope, require
from pychecker.terms import Term, arguments, name_of

#: A key of `noting.ACTIONS`, or one of `_NAMED`; and the zones that it may put something into.
Deed = tuple[str, ...]

#: The text itself says which cards these are, as no event does.
_NAMED = ("revealed", "chosen", "milled")
_KINDS = {
    "countered": "counters_spell",
    "damaged": "damage",
    "destroyed": "destroyed",
    "discarded": "discards",
    "drawn": "draws",
    "sacrificed": "sacrifices",
    "tapped": "becomes_tapped",
    "untapped": "becomes_untapped",
}
#: The events of these name the player who does them.
_PERSONAL = ("discarded", "drawn", "sacrificed")


class Group(NamedTuple):
    """Some objects or players, what the text calls them, and what was done to them."""

    selection: Term
    kind: Term
    deed: Deed


class Doing(NamedTuple):
    """A verb and its object."""

    kind: Term
    deed: Deed
    several: bool = False


@rule("deed_done", "<plain_deed>")
def plain_deed(participle: str) -> Deed:
    return (participle,)


rules("plain_deed", {word: word for word in (*_NAMED, *_KINDS) if word != "damaged"})
rules("plain_deed", {"dealt damage": "damaged"})
rules(
    "goal",
    {
        "(to|into) (a|<owners>) (hand|hands)": "hand",
        "into [a|<owners>] (graveyard|graveyards)": "graveyard",
        "into exile": "exile",
        "(to|onto) the battlefield": "battlefield",
    },
)
rules(
    "goal",
    {"(to|into) your hand": "your_hand", "into your graveyard": "your_graveyard"},
    overrides=["owners"],
)
rules(
    "deed_done",
    {
        "exiled": "(exiled,exile)",
        "(put|returned) <goal>": "(moved,$1)",
        "returned": "(moved,hand,battlefield)",
        "shuffled into <owners> library": "(moved,library)",
    },
)


def _pattern(kind: Term, deed: Deed) -> Term:
    """109.2: a "creature" is judged as the permanent that it was, and a "card" where it went."""
    verb, *zones = deed
    is_permanent = BATTLEFIELD in flatten("and", kind)
    events: list[Term] = [_KINDS[verb]] if verb in _KINDS else []
    if zones and zones[0].startswith("your_"):  # 400.3: only your own cards go there.
        kind, zones = both(kind, ("owned_by", "you")), [zones[0].removeprefix("your_")]
    for zone in zones:
        if not (is_permanent and zone == "battlefield" and zones[1:]):
            leaves = is_permanent and zone != "battlefield"
            events.append(("moves", "battlefield" if leaves else "anywhere", zone))
    require(verb == "countered" or not uses(kind, "spell"), "a spell is a card once it has moved")
    require(is_permanent or not uses(unzoned(kind), "controlled_by"), "whose was it?")
    zoned = [test for test in flatten("and", kind) if name_of(test) == "zone"]
    require(is_permanent or verb == "countered" or not zoned, "where it is, or where it was?")
    event = join("either", events)
    return event if unzoned(kind) == "anything" else ("where", "subject", unzoned(kind), event)


def _noted(scope: Scope, kind: Term, deed: Deed, player: Term | None = None) -> Term:
    pattern = _pattern(kind, deed)
    if player is not None:
        pattern = ("where", "player", ("is", player), pattern)
    return noting.request(scope, "subject", pattern, deed[0])


def _group(scope: Scope, kind: Term, deed: Deed) -> Term:
    """The Selection of what the deed was done to."""
    verb = deed[0]
    if verb in _NAMED:
        require(not uses(kind, "player"), "not objects")
        return this_way(scope, kind, verb)
    if "card" in flatten("and", kind) and name_of(dict(scope.affected).get(verb, 0)) == "v":
        with suppress(Refusal):
            return this_way(scope, kind, verb)
    return _noted(scope, kind, deed)


rules("done_sort", {"<sort>": "$1", "<player_kind>": "$1"})


@rule("done_group", "<done_sort> [that was|that were] <deed_done> this way")
def done_group(scope: Scope, kind: Term, deed: Deed) -> Group:
    require("player" not in flatten("and", kind) or deed == ("damaged",), "not done to a player")
    return Group(_group(scope, kind, deed), kind, deed)


@rule("done_group", "<sort> that died this way")
def died(scope: Scope, kind: Term) -> Group:
    return done_group(scope, kind, ("moved", "graveyard"))


def once_controlled(scope: Scope, kind: Term, player: Term, deed: Deed) -> Group:
    require(deed[0] not in _NAMED, "not an event")
    return Group(_noted(scope, both(kind, ("controlled_by", player)), deed), kind, deed)


rules(
    "did",
    {
        "discarded": "(discarded,)",
        "drew": "(drawn,)",
        "sacrificed": "(sacrificed,)",
    },
)


@rule("done_group", "<sort> <player> <did> this way")
def done_by(scope: Scope, kind: Term, player: Term, deed: Deed) -> Group:
    if deed[0] in ("discarded", "drawn") and name_of(player) == "v":
        with scope.setting(actor="you"):  # Each player's share is taken from all the cards.
            cards = _noted(scope, kind, deed)
        return Group(("all", both(("is", cards), ("owned_by", player))), kind, deed)
    return Group(_by(scope, player, Doing(kind, deed)), kind, deed)


def _by(scope: Scope, player: Term, doing: Doing) -> Term:
    if doing.deed[0] in _PERSONAL:
        return _noted(scope, doing.kind, doing.deed, player)
    require(scope.by_everyone is None, "the event does not say which player did it")
    return _group(scope, doing.kind, doing.deed)


# As amounts


@rule("per", "<done_sort> [that was|that were] <deed_done> this way")
def how_many(scope: Scope, kind: Term, deed: Deed) -> Term:
    """What the text has named needs no watching."""
    verb = deed[0]
    if verb in dict(scope.affected) and verb != "destroyed":
        with suppress(Refusal):
            group = this_way(scope, kind, verb)
            require(verb != "sacrificed" or ("demanded", group) not in scope.affected, "101.2")
            return ("count", group)
    return ("count", done_group(scope, kind, deed).selection)


@rule("per", "<sort> that died this way")
def how_many_died(scope: Scope, kind: Term) -> Term:
    return ("count", died(scope, kind).selection)


@rule("per", "<sort> <player> controlled that (was|were) <deed_done> this way")
def how_many_controlled(scope: Scope, kind: Term, player: Term, deed: Deed) -> Term:
    require(name_of(player) != "v", "it differs in each round")
    return ("count", once_controlled(scope, kind, player, deed).selection)


@rule("per", "<sort> <player> <did> this way")
def how_many_by(scope: Scope, kind: Term, player: Term, deed: Deed) -> Term:
    return ("count", done_by(scope, kind, player, deed).selection)


@rule("term", "the total <stat> of [all|the] <done_group>")
def total_of(stat: Term, group: Group) -> Term:
    return ("sum", stat, group.selection)


@rule("term", "the <extreme> <stat> among <done_group>")
def extreme_of(extreme: str, stat: Term, group: Group) -> Term:
    return (extreme, stat, group.selection)


@rule("per", "<aspect> among <done_group>")
def variety_of(aspect: Term, group: Group) -> Term:
    return ("variety", aspect, group.selection)


@rule("term", "the <stat> of the <done_group>")
def stat_of_the_one(stat: Term, group: Group) -> Term:
    return ("sum", stat, group.selection)


@rule("term", "the [amount of] damage dealt this way")
def damage_dealt(scope: Scope) -> Term:
    require(scope.that_much != "event_amount" or scope.sentences, "the damage of the event")
    return noting.request(scope, "amount", "damage", "damaged")


@rule("term", "the [amount of] excess damage dealt [to that creature] this way")
def excess_dealt(scope: Scope) -> Term:
    require(not uses(seq(*scope.sentences), "fight"), "either creature may be dealt it")
    return noting.request(scope, "amount", "excess_damage", "damaged")  # 120.10


@rule("fact", "excess damage (is|was) dealt [to (that creature|a permanent)] this way")
def excess_was_dealt(scope: Scope) -> Term:
    return ("compare", excess_dealt(scope), "ge", 1)


# As objects


@rule("objects", "[each|all|the] <done_group>")
def all_done(scope: Scope, group: Group) -> Term:
    require(group.deed[0] not in ("revealed", "milled"), "cards that are being looked at")
    require("player" not in flatten("and", group.kind), "not objects")
    return scope.mention(scope.reference(group.selection), group.kind, plural=True)


@rule("objects", "a <kind> dealt damage this way")
def any_damaged(scope: Scope, kind: Term) -> Term:
    return all_done(scope, done_group(scope, kind, ("damaged",)))


@rule("one_party", "(a|that) <kind> dealt damage this way")
def damaged_party(scope: Scope, kind: Term) -> Term:
    return both(BATTLEFIELD, unzoned(kind), ("is", _noted(scope, kind, ("damaged",))))


@rule("players", "[each] <player_kind> dealt damage this way")
def players_damaged(scope: Scope, kind: Term) -> Term:
    return scope.mention(_noted(scope, kind, ("damaged",)), "player", plural=True)


@rule("picked", "<quantity> <done_group>")
def some_done(scope: Scope, quantity: Term, group: Group) -> Term:
    require(group.deed[0] not in ("revealed", "milled"), "cards that are being looked at")
    require("card" in flatten("and", group.kind), "not cards")
    return scope.choose(quantity, both("card", ("is", scope.reference(group.selection))))


@rule("open_clauses", "for each <done_group> , <@open_clauses>")
def for_each_done(scope: Scope, group: Group, clauses: Deferred) -> Term:
    members = group.selection
    if BATTLEFIELD in flatten("and", group.kind) and group.deed[0] not in _NAMED:
        members = ("as_last_known", members)  # 608.2h
    return for_each_member(scope, members, group.kind, clauses, ("count", group.selection))


# As conditions


@rule("fact", "(a|an|at least one|one or more) <done_sort> (is|was|are|were) <deed_done> this way")
def was_done(scope: Scope, kind: Term, deed: Deed) -> Term:
    if deed == ("damaged",) and BATTLEFIELD in flatten("and", kind):
        # Where this holds, "any target" was no player, and can be called "that creature".
        scope.mentions = tuple(
            m._replace(tests=tuple(test for test in m.tests if test != "player"))
            if m.description == ANY_TARGET
            else m
            for m in scope.mentions
        )
    return ("compare", how_many(scope, kind, deed), "ge", 1)


@rule("fact", "another <kind> (is|was) <deed_done> this way")
def other_was_done(scope: Scope, kind: Term, deed: Deed) -> Term:
    return was_done(scope, both(kind, ("non", ("is", "self"))), deed)


@rule("fact", "<bound> <kinds> (are|were) <deed_done> this way")
def so_many_were_done(scope: Scope, bound: Bound, kind: Term, deed: Deed) -> Term:
    return ("compare", how_many(scope, kind, deed), *bound)


@rule("fact", "a <kind> dies this way")
def one_dies(scope: Scope, kind: Term) -> Term:
    return was_done(scope, kind, ("moved", "graveyard"))


rules("fate", {"(is|was) <deed_done>": "$1", "dies|died": "(moved,graveyard)"})


@rule("fact", "<object> <fate> this way")
def its_fate(scope: Scope, reference: Term, deed: Deed) -> Term:
    require(deed[0] not in _NAMED, "not an event")
    return _any(_noted(scope, _identified(scope, reference), deed))


def _identified(scope: Scope, reference: Term) -> Term:
    said = [mention.tests for mention in scope.mentions if mention.reference == reference]
    is_permanent = reference == "self" or any(BATTLEFIELD in tests for tests in said)
    return both(BATTLEFIELD if is_permanent else None, ("is", reference))


def _any(group: Term) -> Term:
    return ("compare", ("count", group), "ge", 1)


rules(
    "verb_done",
    {
        "discards?|discarded": "(discarded,)",
        "draws?|drew": "(drawn,)",
        "sacrifices?|sacrificed": "(sacrificed,)",
        "exiles?|exiled": "(exiled,exile)",
        "reveals?|revealed": "(revealed,)",
    },
)
rules("some_sort", {"(a|an) <kind>": "($1,0)", "[one or more|any] <kinds>": "($1,1)"})


@rule("doing", "<verb_done> <some_sort>")
def doing_to(deed: Deed, described: tuple[Term, int]) -> Doing:
    return Doing(described[0], deed, bool(described[1]))


@rule("doing", "(puts?|returns?|returned) <some_sort> <goal>")
def putting(described: tuple[Term, int], zone: str) -> Doing:
    return doing_to(("moved", zone), described)


@rule("fact", "<player> <doing> this way")
def player_did(scope: Scope, player: Term, doing: Doing) -> Term:
    return _any(_by(scope, player, doing))


@rule("fact", "<player> (don't|doesn't|didn't) <doing> this way")
def player_did_not(scope: Scope, player: Term, doing: Doing) -> Term:
    return ("negated", player_did(scope, player, doing))


@rule("fact", "you (don't|didn't) put <object> <goal> [this way]")
def was_not_put(scope: Scope, card: Term, zone: str) -> Term:
    return ("negated", its_fate(scope, card, ("moved", zone)))


def token_was_created(scope: Scope) -> Term:
    return _any(noting.request(scope, "subject", "creates", "created"))


@rule("fact", "you (don't|didn't) create a token this way")
def no_token_was_created(scope: Scope) -> Term:
    return ("negated", token_was_created(scope))


# The players who did it


rules("whether", {"": "did", "don't|doesn't|didn't": "did_not"})


@rule("those_who_did", "<player_kind> who <whether> <doing> this way")
def those_who_did(scope: Scope, kind: Term, answer: str, doing: Doing) -> Term:
    require(doing.deed[0] in _PERSONAL, "the event does not say which player did it")
    doers = noting.request(scope, "player", _pattern(doing.kind, doing.deed), doing.deed[0])
    return ("all", both(kind, ("is", doers) if answer == "did" else ("non", ("is", doers))))


@rule("those_who_did", "<player_kind> who (searches|searched) (a|their) library this way")
def those_who_searched(scope: Scope, kind: Term) -> Term:
    return ("all", both(kind, ("is", noting.request(scope, "player", "searches", "searched"))))


rules("per", {"<those_who_did>": "count($1)"})


@rule("players", "each <those_who_did>")
def each_who_did(scope: Scope, players: Term) -> Term:
    return scope.mention(scope.reference(players), "player", plural=True)


# As reflexive triggers (603.12)


@rule("sentences_together", "when you <doing> this way , <@body>", longest=True)
def when_you_do_it(scope: Scope, doing: Doing, body: Deferred) -> Term:
    return _triggering(scope, _by(scope, "you", doing), doing, body)


@rule(
    "sentences_together", "when <some_sort> (is|are) <deed_done> this way , <@body>", longest=True
)
def when_it_is_done(scope: Scope, described: tuple[Term, int], deed: Deed, body: Deferred) -> Term:
    return _triggering(scope, _group(scope, described[0], deed), doing_to(deed, described), body)


def _triggering(scope: Scope, group: Term, doing: Doing, body: Deferred) -> Term:
    """603.2c: it triggers for each of the objects, or once for "one or more"."""
    if doing.several:
        scope.that_much = scope.stored(("count", group))
        return ("if", _any(group), ("reflexive", body()), "nothing")
    each = scope.variable()
    if name_of(group) != "all":
        group = ("as_last_known", group)
    earlier = [m for m in scope.mentions if name_of(m.reference) == "v"]
    scope.mentions = tuple(m for m in scope.mentions if m not in earlier)
    scope.mention(each, doing.kind)
    scope.clause += 1
    scope.affected = (*(a for a in scope.affected if a[0] != doing.deed[0]), (doing.deed[0], each))
    require(not arguments(group) or arguments(group)[0] != "self", "not a group")
    return ("for_each", each, group, ("reflexive", body()))


@rule("per", "<sort> <player> controlled that (was|were) <deed_done> this way")
def how_many_of_theirs(scope: Scope, kind: Term, player: Term, deed: Deed) -> Term:
    """Each player's share is taken from all of them, as they last were (608.2h)."""
    require(name_of(player) == "v" and BATTLEFIELD in flatten("and", kind), "one player")
    with scope.setting(actor="you"):
        group = done_group(scope, kind, deed).selection
    require(name_of(group) == "noted", "not an event")
    return ("how_many_fit", group, ("controlled_by", player))


@rule("cards", "as many cards as (you|they) discarded this way")
def as_many_as_discarded(scope: Scope) -> Term:
    return how_many(scope, "card", ("discarded",))


@rule("fact", "(it|~|this creature) deals damage to you this way")
def damaged_you(scope: Scope) -> Term:
    dealt: Term = ("where", "subject", ("is", "you"), "damage")
    scope.mention("self", both(*scope.source.qualities))
    return ("compare", noting.request(scope, "amount", dealt, "damaged"), "ge", 1)


@rule("sentence", "if a player is dealt damage this way , they <@steps>")
def the_damaged_player_acts(scope: Scope, actions: Deferred) -> Term:
    dealing = only_before(scope, "deal_damage")
    require(
        name_of(arguments(dealing)[1]) == "target" and not scope.is_plural(arguments(dealing)[1]),
        "several",
    )
    victim = noting.request(scope, "subject", ("where", "subject", "player", "damage"), "damaged")
    scope.mention(arguments(dealing)[1], "player")
    return (
        "if",
        ("exists", victim),
        performed_by(scope, arguments(dealing)[1], actions),
        "nothing",
    )


@rule("qualifier", "that weren't put there this way")
def not_just_buried(scope: Scope) -> Term:
    return (
        "non",
        ("is", noting.request(scope, "subject", ("moves", "anywhere", "graveyard"), "moved")),
    )


rule("per", "1 life lost this way")(life_lost)
