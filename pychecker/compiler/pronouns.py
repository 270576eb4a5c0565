"""Finds the antecedents of pronouns, refusing wherever Oracle style leaves two candidates."""

from __future__ import annotations

from collections.abc import Callable

from pychecker.compiler.build import BATTLEFIELD, ENTERS, moved_to, parts_of, seq, tests_of
from pychecker.compiler.scope import Mention, Scope, require
from pychecker.terms import Term, arguments, name_of

_CREATURE: Term = ("type", "creature")
_DIES: Term = ("moves", "battlefield", "graveyard")
_REMOVALS = ("destroyed", "exiled", "sacrificed")


def is_player(mention: Mention) -> bool:
    """Whether it can only be a player."""
    return "player" in mention.tests and not any(name_of(t) == "type" for t in mention.tests)


def fits(tests: tuple[Term, ...], noun: Term) -> bool:
    """Whether something described by these tests could later be called by this noun."""
    if noun == "card":
        return "token" not in tests
    if noun == "permanent":
        return "spell" not in tests
    if noun == "source" or noun in tests:
        return True
    # "Target Elf" is "that creature".
    return any(
        name_of(test) == "subtype" and ("type", arguments(test)[0]) == noun for test in tests
    )


def _objects(scope: Scope, plural: bool) -> list[Mention]:
    return [m for m in scope.mentions if m.plural == plural and not is_player(m)]


def _latest(scope: Scope, candidates: list[Mention]) -> Term:
    """The candidate of the most recent clause. Within a clause, one with no name of its own."""
    require(candidates, "a pronoun without an antecedent")
    rivals = [m for m in candidates if m.clause == candidates[-1].clause]
    rivals = [m for m in rivals if m.reference not in ("self", "host")] or rivals
    rivals = [m for m in rivals if not m.aside] or rivals
    require(len({m.reference for m in rivals}) == 1, "a pronoun with two antecedents")
    scope.mentions += (rivals[-1]._replace(clause=scope.clause, oblique=False, aside=False),)
    return rivals[-1].reference


def _singular(scope: Scope, accept: Callable[[Mention], bool]) -> list[Mention]:
    # After "each creature", "it" means each one in turn, which no reference can express.
    objects = [m for m in scope.mentions if not is_player(m) and accept(m)]
    objects = [m for m in objects if not (m.plural and m.reference == "created")]
    require(not (objects and objects[-1].plural), "a singular pronoun after a group")
    candidates = [m for m in objects if not m.plural]
    # In a graveyard or in exile it is a card like any other.
    if scope.source.is_spell and scope.zone not in ("exile", "graveyard"):
        return [m for m in candidates if m.reference != "self"] or candidates
    return candidates


def it(scope: Scope) -> Term:
    """ "It" as a subject or object: never something in its own clause, which would be "itself"."""
    earlier = _singular(scope, lambda m: not m.oblique and m.clause < scope.clause)
    found = _latest(scope, earlier or _sole_topic(scope))
    # "Return the other to the battlefield. It gains haste."
    entrants = moved_to(seq(*scope.sentences[-1:]), "battlefield")
    is_left_out = any(("non", ("is", found)) in parts_of(entrant) for entrant in entrants)
    require(not (is_left_out and name_of(found) == "v"), "the other one is meant")
    return found


def _sole_topic(scope: Scope) -> list[Mention]:
    """A static ability's sentence is one clause, which may come back to its only object."""
    objects = [m for m in scope.mentions if not is_player(m)]
    is_sole = {m.reference for m in objects} in ({"self"}, {"host"})
    return objects if is_sole and not scope.resolving and not scope.watched else []


def its(scope: Scope, needs_power: bool = False) -> Term:
    """ "Its", and "it" after a preposition, which may look back within their own clause."""

    def accept(mention: Mention) -> bool:
        powerless = mention.reference == "self" and not fits(mention.tests, _CREATURE)
        is_pile = mention.plural and mention.reference == scope.looked_at
        return not mention.oblique and not (needs_power and (powerless or is_pile))

    candidates = _singular(scope, accept) or _singular(scope, lambda m: not m.oblique)
    here = {m.reference for m in candidates if m.clause == scope.clause}
    require(len(here) < 2, "a possessive with two antecedents")
    return _latest(scope, candidates)


def its_not_self(scope: Scope) -> Term:
    """ "Its" in "its controller": the source's own controller would be called "you"."""
    others = _singular(scope, lambda m: not m.oblique and m.reference != "self")
    return _latest(scope, others) if others else its(scope)


def _not_the_subject(scope: Scope, mentions: list[Mention]) -> list[Mention]:
    """In "each creature deals damage to that creature", it is one that was spoken of before."""

    def is_subject(mention: Mention) -> bool:
        is_each = name_of(mention.reference) == "v" and mention.reference == scope.subject
        return is_each or (mention.plural and ("all", mention.description) == scope.subject)

    return [m for m in mentions if not is_subject(m)] or mentions


def that(scope: Scope, noun: Term, only: bool = False) -> Term:
    """ "That creature". With `only`, there must be no other candidate anywhere in the ability."""
    named = [m for m in scope.mentions if m.reference != "self" and fits(m.tests, noun)]
    if not named and name_of(noun) == "type":
        # "Put that card onto the battlefield. That creature gains haste."
        entrants = moved_to(seq(*scope.sentences), "battlefield")
        named = [m for m in scope.mentions if m.reference in entrants and m.reference != "self"]
    candidates = _singular(scope, _not_the_subject(scope, named).__contains__)
    if noun == "card" and scope.looked_at is not None:
        # "The sacrificed creature" only helped to describe the card that was sought.
        sought = {m.clause for m in candidates if m.reference == scope.looked_at}
        candidates = [
            m
            for m in candidates
            if m.clause not in sought or ("sacrificed", m.reference) not in scope.affected
        ]
    candidates = _in_its_place(scope, _without_named_party(candidates, noun), noun)
    if only or (candidates and candidates[-1].clause == scope.clause):
        require(len({m.reference for m in candidates}) < 2, '"that" with two antecedents')
    # After "any target", "that creature" holds only if the target is one.
    may_be_player = noun == _CREATURE and candidates and "player" in candidates[-1].tests
    require(not may_be_player, "it may be no creature")
    return _latest(scope, candidates)


def _in_its_place(scope: Scope, candidates: list[Mention], noun: Term) -> list[Mention]:
    """109.2: while both stay put, a card is not "that creature", nor a permanent "that card"."""
    gone = {*scope.moved, *(what for how, what in scope.affected if how in _REMOVALS)}
    if any(name_of(kind) == "moves" and kind != ENTERS for kind in scope.watched):
        gone |= {m.reference for m in candidates if name_of(m.reference) == "event"}
    cards = [m for m in candidates if "card" in m.tests]
    permanents = [m for m in candidates if BATTLEFIELD in m.tests and m not in cards]
    if not (cards and permanents) or (
        noun not in ("card", "permanent") and name_of(noun) != "type"
    ):
        return candidates
    unfit = {m.reference for m in (permanents if noun == "card" else cards)} - gone
    return [m for m in candidates if m.reference not in unfit] or candidates


def _without_named_party(candidates: list[Mention], noun: Term) -> list[Mention]:
    """In "whenever equipped creature blocks a creature", only the second is "that creature"."""
    if [name_of(m.reference) for m in candidates] != ["event", "event"]:
        return candidates
    topic, other = candidates
    is_described = other.oblique and {noun, BATTLEFIELD} <= {*other.tests}
    return [other] if is_described and not {noun, BATTLEFIELD} <= {*topic.tests} else candidates


def those(scope: Scope, noun: Term = "source") -> Term:
    """ "They", "them" and "those creatures"."""
    groups = [m for m in _objects(scope, plural=True) if fits(m.tests, noun)]
    singles = [m for m in _objects(scope, plural=False) if m.reference != "self"]
    singles = [m for m in singles if not (m.aside and groups and m.clause == groups[-1].clause)]
    if singles and (not groups or singles[-1].clause >= groups[-1].clause):
        # "Destroy target creature and target land. They ..."
        together = [m for m in singles if m.clause == singles[-1].clause and fits(m.tests, noun)]
        references = list(dict.fromkeys(m.reference for m in together))
        if len(references) == 2 and not groups:
            return ("both", *references)
        require(not groups or singles[-1].clause > groups[-1].clause, "a group of unclear extent")
    return _latest(scope, groups)


def that_player(scope: Scope) -> Term:
    """ "That player", "they" and "their"."""
    players = [m for m in scope.mentions if is_player(m)]
    players = [m for m in players if not m.oblique] or players
    require(not (players and players[-1].plural), '"that player" after several players')
    return _latest(scope, players)


def _is_of_others(mention: Mention) -> bool:
    return ("non", ("is", "self")) in mention.tests


def other_than(scope: Scope, filter_: Term) -> Term:
    """What "other" or "another" sets the described objects apart from."""
    nouns = [t for t in tests_of(filter_) if name_of(t) in ("type", "subtype")] or ["source"]

    def alike(tests: tuple[Term, ...]) -> bool:
        return any(fits(tests, noun) for noun in nouns)

    earlier = [m for m in scope.mentions if not is_player(m) and alike(m.tests)]
    # What was chosen for a cost is gone or used up, and an "another" is itself set against self.
    used = [
        reference
        for how, reference in scope.affected
        if how != "chosen" and name_of(reference) == "v"
    ]
    earlier = [m for m in earlier if m.reference not in used]
    # A spell is no permanent, and "each other creature" is set against the source each time.
    if BATTLEFIELD in tests_of(filter_):
        earlier = [m for m in earlier if "spell" not in m.tests]
    elif "spell" in tests_of(filter_):
        earlier = [m for m in earlier if BATTLEFIELD not in parts_of(m.description)]
    earlier = [m for m in earlier if not (m.plural and _is_of_others(m))]
    references = list(dict.fromkeys(m.reference for m in earlier if m.reference != "self"))
    if not references:
        on_battlefield = ("zone", "battlefield") in tests_of(filter_)
        require(not (scope.source.is_spell and on_battlefield), '"other" than nothing')
        # "Create a token. Exile all other tokens", "exile a card. ... each other card in exile".
        made = any(m.reference == "created" for m in scope.mentions)
        is_made = made and "token" in tests_of(filter_)
        if is_made and not scope.source.is_spell and not alike(scope.source.qualities):
            return "created"
        is_exiled = ("zone", "exile") in tests_of(filter_) and "exiled" in dict(scope.affected)
        require(not is_made and not is_exiled, '"other" than what has just come there')
        return "self"
    require(len(references) == 1, '"other" with two antecedents')
    is_each = earlier[-1].plural and (earlier[-1].clause == scope.clause or not scope.resolving)
    require(not is_each, '"other" than each of a group in turn')
    in_this_clause = (
        name_of(references[0]) in ("target", "affected") and earlier[-1].clause == scope.clause
    )
    # "Choose two. Destroy all other ..."
    # Of the cards in a graveyard, "another" is other than the one that has just died.
    has_died = scope.watched == (_DIES,) and references[0] == ("event", "subject")
    if has_died and ("zone", "graveyard") in tests_of(filter_):
        return references[0]
    was_picked = ("chosen", references[0]) in scope.affected
    could_be_self = not was_picked and not scope.source.is_spell and alike(scope.source.qualities)
    could_be_self &= ("is", "exiled_with_source") not in tests_of(filter_)
    require(in_this_clause or not could_be_self, '"other" may or may not mean this object')
    return references[0]
