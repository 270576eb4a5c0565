"""Players who are picked out by what they have done, or by being attacked."""

from __future__ import annotations

from pychecker.compiler import pronouns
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
from pychecker.compiler.grammar.phrases.comparing_players import (
    another_target_player,
    controls_the_most,
    of_whom,
)
from pychecker.compiler.grammar.phrases.conditions import Bound
from pychecker.compiler.grammar.phrases.history import one_did_so_much
from pychecker.compiler.parser import Deferred, rule, rules
from pychecker.compiler.scope import Scope, require
from pychecker.terms import Term, arguments, name_of


@rule("player_trait", "who <counted_act> this turn")
def who_did_so_much(scope: Scope, act: tuple[str, Term, Bound]) -> Term:
    return of_whom(scope, lambda: one_did_so_much(scope, act, "this"))


rules("player_trait", {"who doesn't have max speed": "stat(tally(speed),lt,4)"})


@rule("past_player_trait", "dealt <damage_kind> by <this> this turn")
def damaged_by_this(kind: Term, this: Term) -> Term:
    return ("where", "subject", "_", ("where", "other", ("is", this), kind))


@rule("named_player", "the player who controls the most <kinds>")
def the_player_with_the_most(scope: Scope, kind: Term) -> Term:
    tested = scope.tested or "nothing"
    is_sole = uses(tested, "some_player") and uses(tested, "gt")
    require(is_sole and set(tests_of(kind)) <= set(parts_of(tested)), "and in a tie?")
    leaders = of_whom(scope, lambda: controls_the_most(scope, kind))
    return arguments(leaders)[0]


def one_of_your_opponents(scope: Scope) -> Term:
    return scope.choose(ONE, both("player", ("is", "opponents")))


@rule("action", "choose one of your opponents")
def choose_one_opponent(scope: Scope) -> Term:
    scope.did("chosen player", one_of_your_opponents(scope))
    return "nothing"


@rule("action", "choose another target <player_kind>")
def choose_another_target(scope: Scope, kind: Term) -> Term:
    scope.did("chosen player", another_target_player(scope, kind))
    return "nothing"


@rule("player", "target <player_kind> other than <named_player>")
def target_other_than(scope: Scope, kind: Term, excluded: Term) -> Term:
    require(not uses(excluded, "v", "target"), "not known as targets are chosen")
    return scope.target(ONE, both(kind, ("non", ("is", excluded))))


@rule("arrival", "under an opponent's control")
def under_an_opponent(scope: Scope) -> Term:
    return ("under", one_of_your_opponents(scope))


rules("arrival", {"under the control of that (card|creature) 's owner": "under_owner"})
rules("one_party", {"your opponents": "and(player,and(is(opponents),several))"})
rules(
    "named_player",
    {
        "that (permanent|creature) 's controller or that player": lambda scope: (
            "controller_of",
            pronouns.that(scope, "player"),
        )
    },
)
rules(
    "qualifier",
    {
        "controlled by that player or by that planeswalker 's controller": lambda scope: (
            "controlled_by",
            ("controller_of", pronouns.that(scope, "player")),
        )
    },
)
rules(
    "fact",
    {
        "it's an opponent's turn": "fits(active_player,is(opponents))",
        "you don't control a ring-bearer": "negated(exists(ring_bearer))",
        "a player's life total is <comparison> half their starting life total": (
            "compare(times(2,least(life,players)),$1,starting_life)"
        ),
    },
)


@rule("fact", "you don't control <antecedent>")
def not_yours(scope: Scope, permanent: Term) -> Term:
    """Beside "if you control it", it is unclear which holds of a permanent that has left."""
    yours: Term = ("all", both(BATTLEFIELD, ("is", permanent), ("controlled_by", "you")))
    require(("exists", yours) not in parts_of(seq(*scope.sentences)), "as it is, or as it was?")
    return ("negated", ("fits", permanent, ("controlled_by", "you")))


@rule("fact", "the ring has tempted you <number> or more times this game")
def tempted_so_often(least: int) -> Term:
    require(least <= 4, "temptations are counted up to four")
    return ("compare", ("stat_of", ("tally", "temptations"), "you"), "ge", least)


@rule(
    "statement",
    "you and <player> each gain control of all <kinds> the other controls <duration>",
    longest=True,
)
def swap_all(scope: Scope, rival: Term, kind: Term, duration: Term) -> Term:
    require(not scope.is_plural(rival), "several players")
    ours, theirs = (
        scope.reference(("all", both(kind, ("controlled_by", p)))) for p in ("you", rival)
    )
    scope.forget()
    scope.mention(scope.reference(("both", ours, theirs)), kind, plural=True)
    effects = (
        ("modify", ours, ("controlled_by", rival)),
        ("modify", theirs, ("controlled_by", "you")),
    )
    return ("apply", both(*effects), duration)


@rule("open_clauses", "for each <kind> , <@toll_for_one>")
def toll_for_each(scope: Scope, kind: Term, toll: Deferred) -> Term:
    """101.4: each player in turn decides for all of theirs, and then the unpaid go at once."""
    require(BATTLEFIELD in flatten("and", kind), "not permanents")
    each, player, unpaid = scope.mention(scope.variable(), kind), scope.variable(), scope.variable()
    scope.clause += 1
    offer = scope.step(toll)
    require(name_of(offer) == "pay" and not scope.targets, "not just a payment")
    payer, _, then, penalty = arguments(offer)
    is_plain = name_of(penalty) in ("sacrifice", "destroy", "move") and each in arguments(penalty)
    require(is_plain and payer == ("controller_of", each) and then == "nothing", "not a toll")
    scope.forget()
    asking = with_argument(offer, 4, ("join_group", unpaid, each))
    theirs: Term = ("all", both(kind, ("controlled_by", player)))
    loop: Term = ("for_each", player, "players", ("for_each", each, theirs, asking))
    return seq(("new_group", unpaid), loop, substitute(penalty, each, unpaid))


rules("toll_for_one", {"<clause>": "$1"})


rules(
    "named_player",
    {"that ability 's controller": lambda scope: ("controller_of", pronouns.that(scope, "spell"))},
)

rules(
    "per",
    {
        "of your opponents who lost life this turn": (
            "count(all(and(player,and(is(opponents),took_part(subject,past(loses_life))))))"
        ),
    },
)
