"""Keywords whose abilities quote the rest of their card: backup, splice, fuse and their kin.

The grammar reads each as a stub, `quoting(Name, ...)`, which is completed here once the card's
other abilities are known.
"""

from __future__ import annotations

from collections.abc import Sequence

from pychecker.compiler.build import SELF_ENTERS, join, named, parts_of, rewrite, seq, substitute
from pychecker.compiler.templates import fill
from pychecker.terms import Term, arguments, name_of, parse

#: The targets of spliced or fused text are numbered after any that a spell has of its own.
_LATER_TARGETS = 20

#: In the exceptions of a copy effect.
_OTHER_ABILITIES: Term = ("quoting", "other_abilities")

_CREATURE = "and(zone(battlefield),type(creature))"
# 702.99a
_ENCODING = parse(
    f"if(fits(self,card),may(you,choose(v(91),you,exactly(1),and({_CREATURE},controlled_by(you))),"
    "seq(move(self,exile),link(encoded,self,v(91))),nothing),nothing)"
)
_ENCODED = parse(
    "from(exile,static(modify(linked(encoded),gain(triggered("
    "where(other,is(self),where(subject,player,combat_damage)),may(you,copy_card(v(1),grantor),"
    'may(you,cast_now(you,is(v(1)),anything,for_cost("free",free)),nothing,nothing),nothing))))))'
)


def completed(abilities: list[Term]) -> list[Term]:
    """One face's abilities, with each stub replaced by what its keyword stands for."""
    result: list[Term] = []
    for place, ability in enumerate(abilities):
        match ability:
            case ("quoting", "backup", count):
                result.append(_backup(count, abilities[place + 1 :]))
            case ("quoting", "splice", onto, cost):
                result.append(("splice", onto, cost, _with_later_targets(_instructions(abilities))))
            case ("quoting", "cipher"):
                result.append(_ENCODED)
            case ("spell", instruction) if ("quoting", "cipher") in abilities:
                result.append(("spell", seq(instruction, _ENCODING)))
            case _ if _OTHER_ABILITIES in parts_of(ability):
                others: list[Term] = [("gain", other) for other in abilities if other != ability]
                gains = join("and", others) if others else "exact"
                result.append(substitute(ability, _OTHER_ABILITIES, gains))
            case _:
                result.append(ability)
    return result


def _backup(count: Term, below: list[Term]) -> Term:
    """702.165a"""
    others = [a for a in below if name_of(a) != "quoting" and a != ("keyword", named("backup"))]
    steps = [fill("put_counters(target(1),pt(1,1),$1)", [count])]
    if others:
        grant = "if(fits(target(1),is(self)),nothing,apply(modify(target(1),$1),end_of_turn))"
        steps.append(fill(grant, [join("and", [("gain", ability) for ability in others])]))
    body = fill(f"targeting(1,exactly(1),{_CREATURE},$1)", [seq(*steps)])
    return ("triggered", SELF_ENTERS, body)


def fused(left: tuple[Term, ...], right: tuple[Term, ...]) -> Term | None:
    """702.102d: the ability by which a split card with these halves may be cast whole."""
    if ("keyword", named("fuse")) not in (*left, *right):
        return None
    return ("fuse", ("seq", _instructions(left), _with_later_targets(_instructions(right))))


def _instructions(abilities: Sequence[Term]) -> Term:
    return next((arguments(each)[0] for each in abilities if name_of(each) == "spell"), "nothing")


def _with_later_targets(instruction: Term) -> Term:
    def renumbered(part: Term) -> Term:
        match part:
            case (("target" | "targeting") as name, int(number), *rest):
                return (name, number + _LATER_TARGETS, *rest)
        return part

    return rewrite(instruction, renumbered)
