"""Copies of permanents and cards (707).

<exceptions>  ", except it has haste": a list of Exception, and of instructions for how it enters
"""

from __future__ import annotations

from pychecker.compiler import pronouns
from pychecker.compiler.build import (
    BATTLEFIELD,
    ENTERS,
    ONE,
    SELF_ENTERS,
    both,
    flatten,
    is_located,
    join,
    parts_of,
    rewrite,
    seq,
    times,
    unzoned,
    uses,
    with_argument,
)
from pychecker.compiler.grammar.keyword_abilities.keywords import costs, marker
from pychecker.compiler.grammar.replacing.entering import provided
from pychecker.compiler.grammar.statics.continuous import base_size, gain
from pychecker.compiler.grammar.statics.type_changes import Identity, becoming
from pychecker.compiler.parser import Deferred, rule, rules
from pychecker.compiler.scope import Scope, require
from pychecker.terms import Term, Text, arguments, name_of, parse

_CHANGES = ("add", "become", "remove", "gain", "set_power", "set_toughness", "become_colorless")
_EXCEPTIONS = (*_CHANGES, "no_mana_cost", "gain_this_ability", "keep_color", "quoting")

rules("the_copy", {"it|he|she|they|(the|that|those) tokens?|those creatures": "copy"})
rules(
    "is_not_legendary", {"(isn't|aren't|is not|are not) legendary": "remove(supertype(legendary))"}
)


rule("copy_trait", "(has|have) <abilities>")(gain)
rule("copied_abilities", "<abilities>")(gain)
rule("copy_state", "[a] <size>")(base_size)
rules(
    "copy_state",
    {
        "<being>": "$1",
        "not legendary": "remove(supertype(legendary))",
        "<supertype> [in addition to its other types]": "add($1)",
    },
)

rules(
    "copy_trait",
    {
        "(has|have) this ability": "gain_this_ability",
        "(has|have) <copied_abilities> and this ability": "and($1,gain_this_ability)",
        "(has|have) this ability and <copied_abilities>": "and($1,gain_this_ability)",
        "(has|have) (~ 's|its) other abilities": "quoting(other_abilities)",
        "doesn't copy that creature 's color": "keep_color",
        "(has|have) no mana cost": "no_mana_cost",
        "<is_not_legendary>": "$1",
        "(is|are) <copy_state>": "$1",
    },
)

rules(
    "exception",
    {
        "(it's|he's|she's|they're) <copy_state>": "$1",
        "[<the_copy>] <copy_trait>": "$2",
        "(its|his|her) name is <card_name>": "become(name($1))",
        "it enters <entry>": "enter_with($1)",
        "it enters <entry> if you control that creature": (
            "if(fits(original,controlled_by(you)),enter_with($1),nothing)"
        ),
        # 707.9f: judged by what it is as a copy.
        "it enters <entry> if it's a <type_word>": "if(fits(self,$2),enter_with($1),nothing)",
        "[,] if it's a <type_word> , it enters <entry> and [it] (has|have) <copied_abilities>": (
            "if(fits(self,$1),seq(copy_also($3),enter_with($2)),nothing)"
        ),
        "it's <supertype> and <supertype> in addition to its other types": "and(add($1),add($2))",
    },
)


rules(
    "exception",
    {"<the_copy> <is_not_legendary> if <object> is legendary": "$2"},
    overrides=["condition"],
)


@rule("exception", "it's <identity> [,] and [it] loses all other card types")
def only_those_types(new: Identity) -> Term:
    return becoming(new._replace(exclusive=True))


@rule("exceptions", "[,] except [that] <@exception+and>", longest=True)
def exceptions(scope: Scope, items: Deferred) -> list[Term]:
    # With a subject other than itself, a quoted ability may use the card's name.
    with scope.setting(mentions=scope.mentions, subject="affected"):
        found = items()
    assert isinstance(found, list)
    return [part for item in found for part in flatten("and", item)]


def copiable(parts: list[Term] | None) -> Term:
    """The exceptions as one `Exception`, if each of them changes the copiable values."""
    for part in parts or ():
        require(name_of(part) in _EXCEPTIONS, "not a copiable value")
        is_size = name_of(part) in ("set_power", "set_toughness")
        require(not is_size or isinstance(arguments(part)[0], int), "a size that is not fixed")
    return join("and", parts) if parts else "exact"


@rule("copier", "<this>")
def copier(scope: Scope, this: Term) -> Term:
    if scope.source.costs_x:
        scope.x = "x"  # 107.3m
    return this


rules("original_kind", {"any <kind>": "$1", "<a_kind>": "$1"})


@rule(
    "line",
    "you may have <copier> enter [<token_state>] as a copy of <@original_kind> [<exceptions>] .",
)
def may_enter_as_copy(
    scope: Scope, _this: Term, state: Term | None, described: Deferred, parts: list[Term] | None
) -> list[Term]:
    with scope.setting(resolving=True, hoisted=()):
        kind, preparation = described(), scope.hoisted
    require(not scope.target_count, "a replacement effect has no targets")
    require(is_located(kind), "an original in no particular zone")
    original = scope.variable()
    extras = [part for part in parts or () if name_of(part) in ("enter_with", "if")]
    exception = _of_itself(copiable([part for part in parts or () if part not in extras]))

    def completed(part: Term) -> Term:
        if name_of(part) == "copy_also":
            return ("enter_as_copy", original, both(exception, *arguments(part), empty="exact"))
        return original if part == "original" else part

    extras = [rewrite(extra, completed) for extra in extras]
    if state:
        extras.append(("enter_with", state))
    copying = seq(("enter_as_copy", original, exception), *extras)
    choice: Term = ("choose", original, "you", ("up_to", 1), kind)
    instruction = seq(*preparation, choice, ("if", ("exists", original), copying, "nothing"))
    return [("static", ("replace", SELF_ENTERS, ("as_it_enters", instruction)))]


def _of_itself(term: Term) -> Term:
    """201.5: in an ability that a permanent gives itself, its name means that permanent."""
    if isinstance(term, tuple):
        return (term[0], *map(_of_itself, term[1:]))
    return "self" if term == "grantor" else term


@rule("line", "if <condition> , you may have <copier> enter as a copy of <@original_kind> .")
def may_enter_as_copy_if(scope: Scope, condition: Term, this: Term, kind: Deferred) -> list[Term]:
    [ability] = may_enter_as_copy(scope, this, None, kind, None)
    return [("static", provided(condition, arguments(ability)[0]))]


rules(
    "entry_effect",
    {"<entering> as a copy of <named_object>": "replace($1,as_it_enters(enter_as_copy($2,exact)))"},
)


@rule(
    "sentence",
    "the next time one or more <kinds> enter this turn , they enter as copies of <object>",
)
def next_enter_as_copies(kind: Term, original: Term) -> Term:
    entering: Term = ("where", "subject", unzoned(kind), ENTERS)
    copying: Term = ("as_it_enters", ("enter_as_copy", original, "exact"))
    return ("apply", ("replace", entering, copying), ("once", "end_of_turn"))


def _token_copies(
    scope: Scope, count: Term, originals: Term, exception: Term, arrival: Term
) -> Term:
    described = [m.tests for m in scope.mentions if m.reference == originals]
    at_random = [arguments(s)[0] for s in scope.hoisted if name_of(s) == "choose_at_random"]
    if originals in at_random:
        is_anyones = BATTLEFIELD in described[-1] and not uses(
            both(*described[-1]), "controlled_by"
        )
        require(not is_anyones, "it may be chosen from all the cards that there are")
    types = (t for tests in described[-1:] for t in tests if name_of(t) in ("type", "subtype"))
    # "It" is now the token, and not what it copies.
    scope.mentions = tuple(
        m._replace(oblique=True) if m.reference == originals else m for m in scope.mentions
    )
    scope.clause += 1
    scope.mention("created", both("token", *types), count != 1 or scope.is_plural(originals))
    return ("create_copy", scope.actor, count, originals, exception, arrival)


@rule(
    "action",
    "creates? <count> [<token_state=plain>] tokens? (that's a copy|that are copies) of <original>"
    " [and <token_arrival=plain>] <for_each> [<exceptions>]",
)
def create_copies(
    scope: Scope,
    count: Term,
    before: Term,
    original: Term,
    after: Term,
    per: Term,
    parts: list[Term] | None,
) -> Term:
    entries = [part for part in parts or () if name_of(part) == "enter_with"]
    parts = [part for part in parts or () if part not in entries]
    arrival = both(before, after, *(arguments(entry)[0] for entry in entries), empty="plain")
    original, exception = _with_exception(original, parts)
    require(not scope.is_plural(original), "a copy of several things")
    return _token_copies(scope, times(count, per), original, exception, arrival)


@rule("sentence", "(the|that|those) tokens? enters? <token_state>")
def token_enters(scope: Scope, state: Term) -> Term:
    *before, last = flatten("seq", scope.previous())
    require(name_of(last) == "create_copy", "no token copy was just created")
    return seq(*before, with_argument(last, 5, both(arguments(last)[4], state, empty="plain")))


@rule("action", "create <count> of those tokens")
def more_of_those(scope: Scope, count: Term) -> Term:
    earlier = [part for sentence in scope.sentences for part in parts_of(sentence)]
    creations = [part for part in earlier if name_of(part) in ("create", "create_copy")]
    require(len(creations) == 1, "not clear which tokens")
    scope.mention("created", "token", plural=True)
    return with_argument(with_argument(creations[0], 1, scope.actor), 2, count)


@rule("action", "populates?")
def populate(scope: Scope) -> Term:
    """701.36a"""
    kind = both(
        parse("and(zone(battlefield),and(type(creature),token))"), ("controlled_by", scope.actor)
    )
    return _token_copies(scope, 1, scope.choose(("exactly", 1), kind), "exact", "plain")


@rule("original", "any <kind>")
def any_original(scope: Scope, kind: Term) -> Term:
    return scope.choose(ONE, kind)


@rule("original", "that card", overrides=["picked"])
def that_card(scope: Scope) -> Term:
    """A permanent that has left is otherwise copied as it last was (608.2h)."""
    card = pronouns.that(scope, "card")
    was_a_card = any(m.reference == card and "card" in m.tests for m in scope.mentions)
    return card if was_a_card else ("card_of", card)


def _with_exception(original: Term, parts: list[Term] | None) -> tuple[Term, Term]:
    if name_of(original) == "card_of":
        return arguments(original)[0], both(copiable(parts), "of_the_card", empty="exact")
    return original, copiable(parts)


rules("original", {"<picked>": "$1"})


@rule("behavior", "becomes? (a copy|copies) of <original> [<duration=forever>] [<exceptions>]")
def becomes_copy(scope: Scope, original: Term, duration: Term, parts: list[Term] | None) -> Term:
    original, exception = _with_exception(original, parts)
    require(not scope.is_plural(original), "a copy of several things")
    require(original != scope.subject, "a copy of itself")
    is_exchange = ("made a copy", ("both", original, scope.subject)) in scope.affected
    require(not is_exchange, "each is to copy what the other was before")
    scope.did("made a copy", ("both", scope.subject, original))
    return ("become_copy", scope.subject, original, exception, duration)


@rule("statement", "<duration> , <all_objects> becomes? (a copy|copies) of <picked> [<exceptions>]")
def becomes_copy_inverted(
    scope: Scope, duration: Term, objects: Term, original: Term, parts: list[Term] | None
) -> Term:
    with scope.setting(subject=objects):
        return becomes_copy(scope, original, duration, parts)


@rule(
    "statement",
    "each other <kind> becomes a copy of <antecedent> [<duration=forever>] [<exceptions>]",
    overrides=["description: other <description>"],
)
def others_become_copies(
    scope: Scope, kind: Term, original: Term, duration: Term, parts: list[Term] | None
) -> Term:
    require(original != "self" and is_located(kind), "other than what?")
    with scope.setting(subject=("all", both(kind, ("non", ("is", original))))):
        return becomes_copy(scope, original, duration, parts)


def _from_the_grave(name: str, state: str) -> None:
    line = (
        "{0}, Exile this card from your graveyard: Create a token that's a copy of this card, "
        f"except it's {state}, it's a Zombie in addition to its other types, and it has no mana "
        "cost. Activate only as a sorcery."
    )
    costs(name, line)


_from_the_grave("embalm", "white")  # 702.128a
_from_the_grave("eternalize", "black, it's 4/4")  # 702.129a


@rule("keyword", "offspring <keyword_cost>")
def offspring(cost: Term) -> list[Term]:
    """702.175a"""
    paid: Term = ("intervening", ("paid", Text("offspring")), SELF_ENTERS)
    copy = parse("create_copy(you,1,self,and(set_power(1),set_toughness(1)),plain)")
    return [
        marker("offspring"),
        ("optional_cost", Text("offspring"), cost),
        ("triggered", paid, copy),
    ]


@rule(
    "sentence",
    "for each of <objects> , create <count> [<token_state=plain>] tokens? "
    "(that's a copy|that are copies) of (it|that <noun>) [<exceptions>]",
)
def copy_each_of(
    scope: Scope,
    originals: Term,
    count: Term,
    arrival: Term,
    _noun: object,
    parts: list[Term] | None,
) -> Term:
    return _token_copies(scope, count, originals, copiable(parts), arrival)


@rule("exception", "it has <abilities> if that creature doesn't have <keyword_name>")
def unless_the_original_has(abilities: list[Term], keyword: Term) -> Term:
    lacks: Term = ("fits", "original", ("non", ("keyword", keyword)))
    return ("if", lacks, ("copy_also", gain(abilities)), "nothing")
