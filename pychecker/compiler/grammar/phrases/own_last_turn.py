"""What happened in a player's own last turn, and what keeps permanents from untapping (502.3)."""

from __future__ import annotations

from pychecker.compiler.build import both
from pychecker.compiler.parser import rule, rules
from pychecker.compiler.templates import fill
from pychecker.terms import Term

_ATTACKED_FOR = "took_part(subject,whose(player,is($1),own_last_turn(past(attacks))))"
_ATTACKED_YOU = "own_last_turn(past(where(other,is(you),attacks)))"

rules(
    "fact",
    {
        "a player attacked you during their last turn": (
            f"compare(occurrences({_ATTACKED_YOU}),ge,1)"
        ),
    },
)


@rule("fact", "<antecedent> attacked during your last turn")
def attacked_for_you(creature: Term) -> Term:
    return ("fits", creature, fill(_ATTACKED_FOR, ["you"]))


@rule("fact", "<antecedent> attacked during its controller's last turn")
def attacked_for_its_controller(creature: Term) -> Term:
    return ("fits", creature, fill(_ATTACKED_FOR, [("controller_of", creature)]))


@rule("effect", "<kinds> that attacked during their controller's last turn can't attack")
def cant_attack_again(kind: Term) -> Term:
    """506.2: only the active player's creatures attack."""
    return ("rule", ("all", both(kind, fill(_ATTACKED_FOR, ["active_player"]))), "cant_attack")


@rule(
    "effect",
    "<this> can attack players who attacked you during their last turn as though it didn't have "
    "defender",
)
def may_strike_back(this: Term) -> Term:
    return fill(f"rule($1,ignores_defender_against(took_part(player,{_ATTACKED_YOU})))", [this])


@rule(
    "static",
    "<host> doesn't untap during its controller's untap step unless that player is the monarch",
)
def untaps_for_the_monarch(host: Term) -> Term:
    return fill("while(negated(fits($1,controlled_by(monarch))),rule($1,doesnt_untap))", [host])


@rule("static", "<host> doesn't untap during your untap step if <condition>")
def stays_tapped_for_you(host: Term, condition: Term) -> Term:
    return (
        "while",
        condition,
        fill("rule(all(and(is($1),controlled_by(you))),doesnt_untap)", [host]),
    )


@rule("proposed", "<a_kind> would untap during its controller's untap step")
def would_untap(kind: Term) -> Term:
    return fill(
        "where(subject,$1,where(player,is(active_player),provided(during(untap),becomes_untapped)))",
        [kind],
    )
