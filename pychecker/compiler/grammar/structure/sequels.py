"""Sentences and clauses that go back to an earlier action: "does the same", "it enters with"."""

from __future__ import annotations

from pychecker.compiler import noting
from pychecker.compiler.build import (
    BATTLEFIELD,
    ONE,
    both,
    flatten,
    parts_of,
    seq,
    substitute,
    tests_of,
    uses,
    with_argument,
)
from pychecker.compiler.grammar.phrases.objects import affected
from pychecker.compiler.grammar.structure.amendments import when_done
from pychecker.compiler.grammar.triggering.triggers import YOU, as_trigger
from pychecker.compiler.parser import Deferred, rule, rules
from pychecker.compiler.scope import Scope, require
from pychecker.compiler.templates import fill
from pychecker.terms import Term, Text, arguments, name_of

_TYPES = ("type", "subtype")


def _is_of_types(test: Term) -> bool:
    return all(name_of(part) in _TYPES for part in tests_of(test))


@rule("steps", "<step> , then (do|does) the same for <kinds> [<then> <steps>]", longest=True)
def the_same_for(
    scope: Scope, first: Term, kind: Term, _then: str | None, rest: Term | None
) -> Term:
    """The action again, with other types in the description of its cards."""
    types = [test for test in flatten("and", kind) if test != "card"]
    groups = {part for part in parts_of(first) if name_of(part) == "all"}
    require(len(groups) == 1 and all(map(_is_of_types, types)), "not just other types")
    require(not uses(first, "target", "choose"), "not a whole group")
    old = groups.pop()
    tests = flatten("and", arguments(old)[0])
    require("card" in tests and any(map(_is_of_types, tests)), "no types to exchange")
    new: Term = ("all", both(*(test for test in tests if not _is_of_types(test)), *types))
    scope.taken = ()  # "The rest" would have to leave out both groups.
    again = substitute(first, old, new)
    names = [arguments(step)[0] for step in flatten("seq", first) if name_of(step) == "let"]
    require(not any(name in parts_of(rest or "nothing") for name in names), "only the second group")
    return seq(first, again, rest or "nothing")


@rule("sentence", "each opponent attacking <player> does the same")
def attackers_do_the_same(scope: Scope, player: Term) -> Term:
    """506.2: only the active player attacks."""
    require(len(scope.sentences) == 1 and not uses(scope.sentences[0], "v"), "the same as what?")
    attacking: Term = ("exists", ("all", both(BATTLEFIELD, ("attacking_at", player))))
    is_so = both(("fits", "active_player", ("is", "opponents")), attacking)
    return ("if", is_so, substitute(scope.sentences[0], "you", "active_player"), "nothing")


@rule(
    "statement",
    "<player_group> shuffles all <kinds> they own into their library , then reveals that many "
    "cards from the top of their library",
    longest=True,
)
def all_trade_in(scope: Scope, players: Term, kind: Term) -> Term:
    """608.2e: all shuffle at once, and then each reveals as many as were their own."""
    gone, shown, each, top = (scope.variable() for _ in range(4))
    scope.looked_at, scope.shown_library = scope.did("revealed", shown), players
    return fill(
        "seq(let($1,all(and($6,owned_by($5)))),seq(move($1,library_shuffled),seq(new_group($2),"
        "seq(for_each($3,$5,seq(top_cards($4,$3,count(all(and(is($1),owned_by($3))))),"
        "join_group($2,$4))),show($2,players)))))",
        [gone, shown, each, top, players, kind],
    )


rules(
    "entrant",
    {"it|they|each of them|(that|the) (creature|planeswalker|token)|the tokens": "entrant"},
)
rules(
    "late_arrival",
    {
        "<entry>": "$1",
        "tapped and attacking <player>": "and(tapped,attacking_at($1))",
        "tapped and attacking": "and(tapped,attacking)",
    },
)


@rule("sentence", "<entrant> enters? <late_arrival>")
def enters_so(scope: Scope, _entrant: str, arrival: Term) -> Term:
    """614.1c: how the permanent of the sentence before enters."""
    require(not scope.entering and scope.sentences, "nothing has entered")
    previous = scope.previous()
    entries = [p for p in parts_of(previous) if name_of(p) == "battlefield" and arguments(p)]
    entries += [p for p in parts_of(previous) if name_of(p) == "create"]
    require(len(entries) == 1 and not uses(arrival, "created", "v"), "not clear what has entered")
    position = len(arguments(entries[0]))
    whole = both(arguments(entries[0])[-1], arrival, empty="plain")
    return substitute(previous, entries[0], with_argument(entries[0], position, whole))


@rule("sentences_together", "when they do , <@body>", longest=True)
def when_they_do(scope: Scope, body: Deferred) -> Term:
    require(scope.by_everyone is None, "once, or for each of them?")
    return when_done(scope, body)


@rule(
    "fact",
    "<antecedent> wasn't cast this way",
    "you (don't|didn't|haven't) cast <antecedent> this way",
)
def was_not_cast(scope: Scope, card: Term) -> Term:
    require(uses(seq(*scope.sentences), "cast_now"), "nothing was cast")
    # 400.7: a card that is cast is gone, and the spell is a new object.
    return ("or", ("exists", card), ("negated", ("fits", card, "anything")))


@rule("fact", "both targets are still legal as this ability resolves")
def both_are_legal(scope: Scope) -> Term:
    """608.2b: an illegal target is found by no reference."""
    require([quantity for _, quantity, _ in scope.targets] == [ONE, ONE], "not two targets")
    return both(*(("exists", ("target", number)) for number, _, _ in scope.targets))


@rule("steps", "simultaneously <step> and <step>", longest=True)
def simultaneously(first: Term, second: Term) -> Term:
    require({name_of(first), name_of(second)} <= {"move", "sacrifice", "tap", "untap"}, "no events")
    return ("together", first, second)


@rule("qualifier", "that had (a counter|counters) put on (it|them) this way")
def given_counters(scope: Scope) -> Term:
    return ("is", noting.request(scope, "subject", "gets_any_counters", "given counters"))


@rule("fact", "it has the same name as another card exiled this way")
def name_came_up_before(scope: Scope) -> Term:
    """The earlier cards are those of the earlier rounds of a process that is repeated."""
    card = affected(scope, "exiled")
    require(not scope.is_plural(card), "not one card")
    earlier = scope.did("exiled before", scope.variable())
    return ("exists", ("all", both(("is", earlier), ("shares", "name", card))))


@rule(
    "sentence",
    "repeat this process until you put a card into your hand or you exile two cards with the same "
    "name , whichever comes first",
)
def until_a_name_repeats(scope: Scope) -> Term:
    """With an empty library nothing is exiled, and the process cannot go on."""
    require("exiled before" in dict(scope.affected), "no names were compared")
    values = [affected(scope, "exiled"), dict(scope.affected)["exiled before"], scope.variable()]
    process, scope.sentences = seq(*scope.sentences), ()
    return fill(
        "repeat_while(seq($4,seq(let($3,all(and(is($1),and(zone(exile),non(shares(name,$2)))))),"
        "join_group($2,$1))),exists($3))",
        [*values, process],
    )


# Counters and what targets


@rule("sentence", "for each kind of counter on <recipient> , (put|give) <one_more>")
def one_more_of_each(holders: Term, _more: str) -> Term:
    return ("add_to_counters", holders)


rules("one_more", {"that permanent or player another counter of that kind": "more"})


@rule("triggered", "<trigger> , <@body>")
def about_what_targets(scope: Scope, trigger: Term, body: Deferred) -> Term:
    """Where the effect speaks of "that spell or ability", the event has to name it."""
    require(scope.watched == ("targeted",), "nothing became a target")
    scope.did("aimed", ("event", "other"))
    instruction = body()
    require(("event", "other") in parts_of(instruction), "it is not spoken of")
    return ("triggered", substitute(trigger, "targeted", "targeted_by"), instruction)


@rule("object", "that spell or ability")
def that_spell_or_ability(scope: Scope) -> Term:
    require("aimed" in dict(scope.affected), "nothing became a target")
    return scope.mention(("event", "other"), "spell")


@rule("objects", "all abilities [<qualifier>]")
def all_abilities(scope: Scope, qualifier: Term | None) -> Term:
    is_theirs = qualifier == ("controlled_by", "opponents")
    require(scope.source.is_spell or is_theirs, "it would include the ability itself")
    return scope.mention(
        ("all", both(("zone", "stack"), "stack_ability", qualifier)), "spell", True
    )


@rule(
    "bare_trigger",
    "(when|whenever) a spell or ability an opponent controls causes you to discard <party>",
)
def made_to_discard(scope: Scope, cards: Term) -> Term:
    if cards == ("is", "self"):
        scope.zone, scope.has_moved = "anywhere", True
    cause: Term = ("where", "other", both("player", ("is", "opponents")), "made_to_discard")
    return as_trigger(scope, ("where", "player", YOU, ("where", "subject", cards, cause)))


@rule("sentence", "<proper_name> enters <late_arrival>")
def named_token_enters(scope: Scope, name: Text, arrival: Term) -> Term:
    require(("name", name) in parts_of(seq(*scope.sentences[-1:])), "no such token")
    return enters_so(scope, "entrant", arrival)
