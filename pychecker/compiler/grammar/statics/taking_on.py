"""Permanents that take on abilities or a form, have no abilities, or keep their counters."""

from __future__ import annotations

from functools import reduce

from pychecker.compiler import printed
from pychecker.compiler.build import BATTLEFIELD, both, flatten, seq, substitute
from pychecker.compiler.grammar.keyword_abilities.casting_keywords import apart
from pychecker.compiler.grammar.keyword_abilities.zone_keywords import suspend
from pychecker.compiler.grammar.statics.continuous import gain, set_size
from pychecker.compiler.parser import rule
from pychecker.compiler.scope import Refusal, Scope, require
from pychecker.compiler.templates import fill
from pychecker.terms import Term, arguments, parse


def _one_of(options: list[Term]) -> Term:
    return reduce(lambda rest, first: ("one_of", "you", first, rest), reversed(options))


@rule("behavior", "gains all activated abilities of <object> <duration>")
def gains_their_abilities(scope: Scope, lender: Term, duration: Term) -> Term:
    return ("gain_from", scope.subject, "activated_abilities", lender, duration)


@rule(
    "sentences_together",
    "<kinds> gain <keyword> until end of turn if <a_kind> has <keyword> . "
    "the same is true for <keyword+and> .",
)
def share_keywords(
    kind: Term, first: list[Term], lender: Term, same: list[Term], more: list[list[Term]]
) -> Term:
    require(first == same, "two keywords")

    def shared(abilities: list[Term]) -> Term:
        if len(abilities) == 1:  # It may come in variants, as hexproof does.
            return ("gain_from", ("all", kind), abilities[0], ("all", lender), "end_of_turn")
        gaining: Term = ("apply", ("modify", ("all", kind), gain(abilities)), "end_of_turn")
        return ("if", ("exists", ("all", both(lender, abilities[0]))), gaining, "nothing")

    return seq(*map(shared, (first, *more)))


@rule(
    "sentences_together",
    "<this> gains <keyword> until end of turn if you control <a_kind> . "
    "the same is true for <keyword+and> .",
)
def take_keywords(this: Term, first: list[Term], lender: Term, more: list[list[Term]]) -> Term:
    tests = flatten("and", lender)
    require(first[0] in tests, "two keywords")
    yours = both(*(test for test in tests if test != first[0]), ("controlled_by", "you"))
    return share_keywords(both(BATTLEFIELD, ("is", this)), first, yours, first, more)


@rule("line", "<static> . you may activate each of those abilities only once each turn .")
def borrowed_for_one_use(effect: Term) -> list[Term]:
    match effect:
        case ("modify", holder, ("borrow", "activated_abilities", lenders)):
            return [("static", ("modify", holder, ("borrow", "limited_abilities", lenders)))]
    raise Refusal("no abilities are borrowed")


@rule("form", "a <size> <type_word+> [with <abilities>]")
def form(scope: Scope, size: list[Term], types: list[Term], abilities: list[Term] | None) -> Term:
    added: list[Term] = [("add", each) for each in types if each not in scope.source.qualities]
    return both(*set_size(size), *added, gain(abilities) if abilities else None)


@rule(
    "line", "as <entering> , it becomes your choice of <form+or> [in addition to its other types] ."
)
def enters_in_a_form(pattern: Term, forms: list[Term]) -> list[Term]:
    """208.2b: the choice sets its copiable values."""
    choice = _one_of([("enter_as", each) for each in forms])
    return [("static", ("replace", pattern, ("as_it_enters", choice)))]


@rule(
    "line",
    "counters remain on <this> as it moves to any zone other than a player's hand or library .",
)
def keeps_its_counters(_this: Term) -> list[Term]:
    return [parse("from(anywhere,static(rule(self,keeps_counters)))")]


@rule("static", "<kinds> with no abilities get <boost>")
def boost_for_plain_ones(kind: Term, sides: list[Term]) -> Term:
    return ("modify", ("all", both(kind, "no_abilities")), ("boost", *sides))


@rule(
    "sentences_together",
    "choose a color . <objects> gains [<keyword> and] hexproof from that color until end of turn "
    "(. it|and) can't be blocked by creatures of that color this turn .",
)
def evades_a_color(scope: Scope, creature: Term, keyword: list[Term] | None) -> Term:
    """Each use has a color of its own, which the source could not remember."""

    def against(word: str, color: str) -> Term:
        hexproof = apart(scope, "keyword", f"hexproof from {word}")
        assert isinstance(hexproof, list)
        evasion: Term = ("rule", creature, ("cant_be_blocked_by", ("color", color)))
        gaining: Term = ("modify", creature, gain([*(keyword or ()), *hexproof]))
        return ("apply", both(gaining, evasion), "end_of_turn")

    return _one_of([against(*color) for color in printed.COLORS.items()])


@rule("line", "suspend x — <mana_cost> . x can't be 0 .")
def suspend_for_x(cost: Term) -> list[Term]:
    one, many = (fill('put_counters(self,named("time"),$1)', [count]) for count in (1, "x"))
    abilities = suspend(1, both(cost, parse("requiring(compare(x,ge,1))")))
    return [substitute(ability, one, many) for ability in abilities]


@rule(
    "static",
    "as long as a card exiled with <this> is a creature card , <this> has the power , toughness , "
    "and creature types of the last creature card exiled with it . <still>",
)
def like_the_exiled_creature(_source: Term, this: Term, kept: Term) -> Term:
    require(arguments(kept)[:1] == ("creature",), "no creature type is kept")
    cards = parse("all(and(zone(exile),and(is(exiled_with_source),type(creature))))")
    changes = both(
        ("lose_subtypes", "creature"),
        ("add", kept),
        ("add_creature_types_of", cards),
        *((f"set_{stat}", ("sum", stat, cards)) for stat in ("power", "toughness")),
    )
    return ("while", ("exists", cards), ("modify", this, changes))
