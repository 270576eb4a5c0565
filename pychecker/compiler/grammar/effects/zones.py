"""Moving objects between zones, and other things done to permanents.

<destination>  "into your hand", "onto the battlefield tapped": a Destination
<arrival>      "tapped", "under your control": an Arrival
"""

from __future__ import annotations

from pychecker.compiler import pronouns
from pychecker.compiler.build import BATTLEFIELD, ONE, both, flatten, join, parts_of, seq, tests_of
from pychecker.compiler.parser import Deferred, rule, rules
from pychecker.compiler.scope import Scope, require
from pychecker.terms import Term, arguments, name_of

# Whatever the possessive, a card goes to its owner's zone (400.3).
rules(
    "owners",
    {"your|their|(its|his|her|their) (owner's|owners')|that player's": "owner"},
)


@rule("any_order", "in any order")
def any_order(scope: Scope) -> str:
    scope.any_order = True
    return "any_order"


rules(
    "destination",
    {
        "(to|into) <owners> hands?": "hand",
        "(to|into) <owners> graveyards?": "graveyard",
        "on top of <owners> (library|libraries) [<any_order>]": "library_top",
        "on the bottom of <owners> (library|libraries) [<any_order>]": "library_bottom",
        "on the bottom of <owners> library in a random order": "library_bottom_random",
    },
)

rules(
    "arrival",
    {
        "tapped": "tapped",
        "tapped and attacking": "and(tapped,attacking)",
        "under <whose> control": "under($1)",
        "attached to <object>": "attached_to($1)",
        "[and] with <counters> on (it|them|each of them|him|her)": "$1",
    },
)
rules(
    "arrival",
    {"under (its|his|her|their) (owner's|owners') control": "under_owner"},
    overrides=["whose"],
)


@rule("destination", "(to|onto) the battlefield [<arrival+>]")
def to_battlefield(scope: Scope, arrivals: list[Term] | None) -> Term:
    arrivals = arrivals or []
    if not any(name_of(arrival) in ("under", "under_owner") for arrival in arrivals):
        arrivals.append(("under", scope.actor))  # 110.2a
    return ("battlefield", both(*(a for a in arrivals if a != ("under", "you")), empty="plain"))


@rule("action", "(puts?|returns?) <all_picked> <destination>")
def move(scope: Scope, objects: Term, destination: Term) -> Term:
    if name_of(destination) == "battlefield":
        # "Put a 2/2 Wolf token onto the battlefield" is an old way to say "create".
        choices = (arguments(step) for step in scope.hoisted if name_of(step) == "choose")
        places = (flatten("and", choice[-1]) for choice in choices if choice[0] == objects)
        require(all(BATTLEFIELD not in place for place in places), "it is already there")
    scope.moved += tuple(flatten("both", objects))
    is_bounced = destination == "hand" and name_of(objects) == "target"
    if (
        is_bounced
        and not scope.is_plural(objects)
        and not any(map(pronouns.is_player, scope.mentions))
    ):
        scope.mention(("owner_of", objects), "player", oblique=True)  # "Then that player discards"
    return ("move", objects, destination)


@rule("action", "(puts?|returns?) <destination> <all_picked>")
def move_inverted(scope: Scope, destination: Term, objects: Term) -> Term:
    scope.moved += tuple(flatten("both", objects))
    return ("move", objects, destination)


@rule("action", "exiles? <all_picked>", "exiles? <whole_zones>")
def exile(scope: Scope, objects: Term) -> Term:
    return ("move", scope.did("exiled", objects), "exile")


@rule("whole_zone", "<place>")
def whole_zone(place: Term) -> Term:
    require(place != ("zone", "exile"), "not a player's zone")
    return ("all", place)


rules(
    "whole_zone",
    {
        "each opponent's graveyard|all opponents' graveyards": (
            "all(and(zone(graveyard),owned_by(opponents)))"
        )
    },
)


@rule("whole_zone", "(your|their) hand and graveyard")
def hand_and_graveyard(scope: Scope) -> Term:
    zones: Term = ("or", ("zone", "hand"), ("zone", "graveyard"))
    return ("all", both(zones, ("owned_by", scope.actor)))


rules("shuffled", {"<whole_zone>": "$1", "<picked>": "$1"})


@rule("whole_zones", "<whole_zone+and>")
@rule("all_shuffled", "<shuffled+and>")
def whole_zones(selections: list[Term]) -> Term:
    return join("both", selections)


rules("shufflers", {"<owners>": "owner"})
rules("shufflers", {"your|their": "actor"}, overrides=["owners"])


@rule("action", "shuffles? <all_shuffled> into <shufflers> (library|libraries)")
def shuffle_in(scope: Scope, objects: Term, whose: str) -> Term:
    move_in: Term = ("move", objects, "library_shuffled")
    # 701.24d: the library is shuffled even if there is nothing to shuffle into it.
    is_own = bool({("owned_by", scope.actor), ("is", scope.looked_at)} & set(parts_of(objects)))
    if is_own:
        return seq(move_in, ("shuffle", scope.actor))
    # 701.24c. The move shuffles too, so it can come last, where "if you do" looks for it.
    owners = [scope.actor] if whose == "actor" else _owners(objects)
    return seq(*(("shuffle", owner) for owner in owners), move_in)


def _owners(objects: Term) -> list[Term]:
    """The players whose cards a selection speaks of, even if it finds none."""
    if name_of(objects) == "both":
        return list(dict.fromkeys(p for part in arguments(objects) for p in _owners(part)))
    if name_of(objects) != "all":
        return [("owner_of", objects)]
    tests = flatten("and", arguments(objects)[0])
    owners = [arguments(test)[0] for test in tests if name_of(test) == "owned_by"]
    return owners or [("owner_of", *arguments(test)) for test in tests if name_of(test) == "is"]


@rule("action", "sacrifices? <@all_picked>")
def sacrifice(scope: Scope, objects: Deferred) -> Term:
    with scope.setting(implied=("controlled_by", scope.actor)):
        victims = scope.did("sacrificed", objects())
    if scope.actor != "you":
        scope.did("demanded", victims)
    return ("sacrifice", scope.actor, victims)


def _hand(scope: Scope) -> Term:
    return both(("zone", "hand"), ("owned_by", scope.actor))


@rule("action", "discards? <@picked>")
def discard(scope: Scope, cards: Deferred) -> Term:
    with scope.setting(implied=_hand(scope)):
        discarded = cards()
    if discarded == "self" and not scope.mentions[:-1]:
        scope.zone = "hand"  # 113.6j
    return ("discard", scope.did("discarded", discarded))


@rule("action", "discards? [all the cards in] (your|their) hand")
def discard_hand(scope: Scope) -> Term:
    hand = scope.reference(("all", _hand(scope)))
    scope.that_much = ("count", hand)
    scope.did("discarded", hand)
    return ("discard", ("all", _hand(scope)))


@rule("action", "destroys? <all_picked>")
def destroy(scope: Scope, objects: Term) -> Term:
    return ("destroy", scope.did("destroyed", objects))


@rule("action", "taps? <all_picked>")
def tap(scope: Scope, objects: Term) -> Term:
    return ("tap", scope.did("tapped", objects))


@rule("action", "exchange control of two target <kinds>")
def exchange_two(scope: Scope, kind: Term) -> Term:
    return between_two_targets(scope, kind, "exchange_control")


def between_two_targets(scope: Scope, kind: Term, exchange: str) -> Term:
    """An exchange between the two targets of one word "target"."""
    pair = scope.target(("exactly", 2), kind)
    first, second = scope.variable(), scope.variable()
    # The exchange is symmetric, so it does not matter which of the two is picked first.
    return seq(
        ("choose", first, "you", ONE, ("is", pair)),
        ("let", second, ("all", both(("is", pair), ("non", ("is", first))))),
        (exchange, first, second),
    )


@rule("action", "counter <objects>")
def counter(scope: Scope, spells: Term) -> Term:
    known = [m.tests for m in scope.mentions if m.reference == spells]
    is_cast = spells == "self" and scope.zone == "stack"
    require(not known or "spell" in known[-1] or is_cast, "only a spell is countered")
    return ("counter", spells)


rules(
    "action",
    {
        "untaps? <all_picked>": "untap($1)",
        "tap or untap <objects>": "one_of($actor,tap($1),untap($1))",
        "regenerate <objects>": "regenerate($1)",
        "exchange control of <object> and <object>": "exchange_control($1,$2)",
        "exile <all_objects> until <this> leaves the battlefield": "exile_until_source_leaves($1)",
    },
)


@rule("action", "exiles? <picked> until <this> leaves the battlefield")
def exile_chosen_for_a_while(scope: Scope, chosen: Term, _this: Term) -> Term:
    require(name_of(chosen) == "v", "nothing is chosen")
    scope.did("exiled", ("all", ("is", chosen)))  # Not the choice itself: none may go (610.3a).
    return ("exile_until_source_leaves", chosen)


@rule("action", "put <this> onto the battlefield from the command zone")
def put_from_the_command_zone(scope: Scope, this: Term) -> Term:
    require(scope.zone is None and not scope.watched, "the ability already works elsewhere")
    scope.zone = "command"  # 113.6m
    return ("move", this, ("battlefield", "plain"))


@rule("action", "attach <picked> to <object>")
def attach(scope: Scope, attachments: Term, host: Term) -> Term:
    if host == "created":  # A replacement effect may have made several tokens of the one.
        host = scope.variable()
        scope.hoist(("choose", host, scope.actor, ONE, ("is", "created")))
    return ("attach", attachments, host)


@rule("action", "reveals? <quantity> <sort> from (your|their) hand")
def reveal_from_hand(scope: Scope, quantity: Term, kind: Term) -> Term:
    shown = scope.choose(quantity, both(kind, _hand(scope)))
    scope.looked_at, scope.taken = scope.did("revealed", shown), ()
    return ("show", shown, "players")


@rule("action", "return <object> from the battlefield <destination>")
def return_a_permanent(scope: Scope, permanent: Term, destination: Term) -> Term:
    require(
        name_of(permanent) == "target" and BATTLEFIELD in scope.mentions[-1].tests, "no permanent"
    )
    return move(scope, permanent, destination)


@rule("action", "return <this> and <objects> <destination>", overrides=["all_picked"])
def return_with_another(scope: Scope, this: Term, cards: Term, destination: Term) -> Term:
    """113.6m: "from your graveyard" is said of both."""
    said = [kind for number, _, kind in scope.targets if ("target", number) == cards]
    require(
        said and {("zone", "graveyard"), ("owned_by", "you")} <= {*tests_of(said[0])}, "from where?"
    )
    require(not scope.watched and not scope.source.is_spell, "it is somewhere else")
    scope.zone = "graveyard"
    return move(scope, ("both", this, cards), destination)
