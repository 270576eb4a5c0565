"""Actions on a number or a group that is given in a less usual way."""

from __future__ import annotations

from pychecker.compiler import printed, pronouns
from pychecker.compiler.build import (
    BATTLEFIELD,
    ONE,
    both,
    flatten,
    is_located,
    seq,
    tests_of,
    uses,
)
from pychecker.compiler.grammar.casting.mana_amounts import remove_any_number
from pychecker.compiler.grammar.effects.attaching import return_attached
from pychecker.compiler.grammar.effects.counter_changes import any_of, move_some, spread
from pychecker.compiler.grammar.effects.counters import counters_on, scaled
from pychecker.compiler.grammar.effects.digging import reveal_until
from pychecker.compiler.grammar.effects.face_down import hidden, hide_top_cards
from pychecker.compiler.grammar.effects.keyword_actions import proliferate
from pychecker.compiler.grammar.effects.library import all_from_among, reveal
from pychecker.compiler.grammar.effects.turns import after_main_phase
from pychecker.compiler.grammar.effects.zones import exile, move
from pychecker.compiler.grammar.keyword_abilities.keywords import marker
from pychecker.compiler.grammar.phrases.definite import for_each_of_them
from pychecker.compiler.grammar.phrases.descriptions_again import once_attached
from pychecker.compiler.grammar.phrases.exceptions import exiled_with_it
from pychecker.compiler.grammar.phrases.measures import PARTY
from pychecker.compiler.grammar.phrases.nouns import Noun
from pychecker.compiler.grammar.phrases.objects import every
from pychecker.compiler.grammar.phrases.picking import Wanted, not_cast, one_for_each
from pychecker.compiler.grammar.phrases.players_named import one_of_your_opponents
from pychecker.compiler.grammar.replacing.prevention import shield_each
from pychecker.compiler.grammar.statics.continuous import apply, gain
from pychecker.compiler.grammar.structure.joined_actions import owners_shuffle_in
from pychecker.compiler.grammar.structure.subjects import done_by_objects, may, performed_by
from pychecker.compiler.parser import Deferred, rule, rules
from pychecker.compiler.printed import subtype
from pychecker.compiler.scope import Refusal, Scope, require
from pychecker.compiler.templates import fill
from pychecker.terms import Term, arguments, name_of

_DAMAGE_OR_LIFE = ("gain_life", "lose_life")

rules(
    "action",
    {"proliferate again": proliferate, "may choose to <@steps>": may, "may then <@steps>": may},
)
rules(
    "action",
    {
        "removes? a number of <counter> counters from <object> equal to "
        "<amount>": "remove_counters($2,$1,$3)"
    },
)
rules(
    "counters_on",
    {"<counter> counters equal to <amount> on <all_objects>": "put_counters($3,$1,$2)"},
)
rules("behavior", {"become no longer suspected": "unmark($subject,suspected)"})
rules(
    "named_player",
    {"that ability 's controller": lambda scope: ("controller_of", pronouns.that(scope, "spell"))},
)
rules("step_this_turn", {"combat": "begins(begin_combat)"})
rules("step_name", {"declare attackers step": "begins(attackers)"})


@rule("arrival", "tapped and attacking <player> or a planeswalker they control")
def attacking_their_side(player: Term) -> Term:
    return both("tapped", ("attacking_each", player))


@rule("picked", "each of <quantity> <kinds>")
def each_of_some(scope: Scope, quantity: Term, kind: Term) -> Term:
    require(BATTLEFIELD in flatten("and", kind) and not uses(kind, "counters"), "not permanents")
    require(name_of(quantity) == "up_to", "not a free choice")
    return scope.choose(quantity, both(kind, scope.implied))


@rule("action", "exiles? <kinds> equal to <amount>")
def exile_so_many(scope: Scope, kind: Term, count: Term) -> Term:
    require(uses(kind, "hand", "graveyard"), "from where?")
    return exile(scope, scope.choose(("exactly", count), kind))


@rule("steps", "draws? cards and loses? life equal to <amount>")
def draw_and_lose(scope: Scope, amount: Term) -> Term:
    require(name_of(scope.actor) != "v", "each player has a number of their own")
    count = scope.stored(amount)
    return seq(("draw", scope.actor, count), ("lose_life", scope.actor, count))


@rule("statement", "it becomes equal to <amount>")
def life_becomes(scope: Scope, amount: Term) -> Term:
    tested = scope.tested or "nothing"
    require(arguments(tested)[:1] == (("stat_of", "life", "you"),), "not your life total")
    return ("set_life", "you", amount)


@rule(
    "action",
    "distribute a number of <counter> counters equal to <amount> among any number of <kinds>",
)
def spread_so_many(scope: Scope, counter: Term, count: Term, kind: Term) -> Term:
    return spread(scope, scope.stored(count), counter, kind)


@rule("action", "sacrifices? all <kinds> except for <number>")
def sacrifice_all_but(scope: Scope, kind: Term, spared: int) -> Term:
    kept = scope.choose(("exactly", spared), kind)
    return ("sacrifice", scope.actor, ("all", both(kind, ("non", ("is", kept)))))


@rule("action", "chooses? a party from among <kinds>")
def choose_a_party(scope: Scope, kind: Term) -> Term:
    """700.8"""
    members: list[Wanted] = [(("up_to", 1), subtype(name)) for name in PARTY]
    scope.did("chosen", scope.mention(one_for_each(scope, members, kind), kind, plural=True))
    return "nothing"


@rule("picked", "(a|an) <kind> from it or <a_kind>")
def from_hand_or_elsewhere(scope: Scope, kind: Term, other: Term) -> Term:
    if scope.shown_hand is None:
        raise Refusal("no hand was revealed")
    require(is_located(other), "a card from where?")
    return scope.choose(
        ONE, ("or", both(kind, ("zone", "hand"), ("owned_by", scope.shown_hand)), other)
    )


@rule("picked", "<quantity> <sort> from among [the] cards exiled with <this>")
def from_among_the_exiled(scope: Scope, quantity: Term, kind: Term, _this: Term) -> Term:
    return scope.choose(quantity, both(kind, ("zone", "exile"), ("is", "exiled_with_source")))


@rule("objects", "the cards exiled with it")
def all_exiled_with_it(scope: Scope) -> Term:
    return every(scope, both("card", exiled_with_it(scope)))


@rule("picked", "all of them <qualifier>")
def all_such(scope: Scope, qualifier: Term) -> Term:
    return all_from_among(scope, both("card", qualifier), "among", None)


@rule("chosen_cards", "any number of those <kinds>")
def any_of_those_found(scope: Scope, kind: Term) -> Term:
    """Of the cards that digging has turned up, only those put away are out of "the rest"."""
    require(scope.looked_at and len(scope.taken) == 1 and kind != "card", "none were found")
    chosen = scope.choose("any_number", both(kind, ("is", scope.taken[0])))
    scope.taken = (chosen,)
    return chosen


@rule("picked", "(the|all) (exiled|revealed) cards (that weren't|not) cast this way")
def dug_up_and_not_cast(scope: Scope) -> Term:
    """The card that the digging stopped at is among them, unless it was cast."""
    require(uses(seq(*scope.sentences), "top_cards_until") and scope.taken, "nothing was dug up")
    require(not {*scope.taken} & {*scope.moved}, "it has been put away")
    with scope.setting(taken=()):
        return not_cast(scope)


@rule("action", "reveal cards from the top of it until you reveal <a_kind>")
def reveal_from_the_shuffled(scope: Scope, kind: Term) -> Term:
    require(scope.actor == "you", "whose library?")
    return reveal_until(scope, kind)


@rule("action", "shuffles? that library")
def shuffle_that_library(scope: Scope) -> Term:
    if scope.shown_library is None:
        raise Refusal("no library was spoken of")
    return ("shuffle", scope.shown_library)


@rule(
    "action",
    "put <all_objects> on top of their owners' libraries , then those players shuffle [their "
    "libraries]",
    longest=True,
)
def put_on_top_and_shuffle(scope: Scope, objects: Term) -> Term:
    cards = scope.reference(objects)
    return seq(("move", cards, "library_top"), ("shuffle", ("owner_of", cards)))


rule("statement", "their owners shuffle <objects> into their libraries")(owners_shuffle_in)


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


@rule("action", "exiles? <picked> [<face_down>] with <counters> on it")
def exile_the_known_with_counters(
    scope: Scope, card: Term, hidden: Term | None, counters: Term
) -> Term:
    """A card that is already singled out cannot be described by the counters."""
    is_known = name_of(card) == "all" and any(
        name_of(t) == "is" for t in flatten("and", arguments(card)[0])
    )
    require(scope.in_body and (is_known or hidden), "the counters may describe it")
    exiled = scope.did("exiled", scope.reference(card))
    placing: list[Term] = [("put_counters", exiled, *pair) for pair in scaled(counters, 1)]
    return seq(("move", exiled, hidden or "exile"), *placing)


rules("face_down", {"face down": "exile_face_down"})


@rule("action", "<hiding> <chosen_cards>")
def hide_the_chosen(scope: Scope, verb: str, cards: Term) -> Term:
    """701.40e: one at a time, in an order that the player picks."""
    require(
        uses(seq(*scope.sentences, *scope.hoisted), "top_cards") or scope.shown_library,
        "not in a library",
    )
    one = scope.variable()
    left = both(("zone", "library"), ("is", cards))
    return (
        "repeat",
        ("count", cards),
        seq(("choose", one, scope.actor, ONE, left), hidden(scope, verb, one)),
    )


@rule("action", "<hiding> a number of cards from the top of <whose> library equal to <amount>")
def hide_so_many(scope: Scope, verb: str, owner: Term, count: Term) -> Term:
    return hide_top_cards(scope, verb, count, owner)


@rule("action", "unattach (a|an) <kind> from <this>")
def unattach_from_this(scope: Scope, kind: Term, this: Term) -> Term:
    return ("unattach", scope.choose(ONE, both(kind, ("attached_to", this))))


@rule("picked", "(a|an) <kind> that was attached to <antecedent>")
def one_once_attached(scope: Scope, kind: Term, host: Term) -> Term:
    return scope.choose(ONE, arguments(once_attached(scope, kind, host))[0])


@rule("new_host", "target permanent or player")
def any_host(scope: Scope) -> Term:
    return scope.target(ONE, ("or", "player", BATTLEFIELD))


rules("new_host", {"one of your opponents": one_of_your_opponents})


@rule("action", "put <object> onto the battlefield under your control attached to <a_kind>")
def put_attached(scope: Scope, card: Term, kind: Term) -> Term:
    return return_attached(scope, card, kind)


@rule("token_arrival", "attached to <objects>")
def created_attached(scope: Scope, host: Term) -> Term:
    require(name_of(host) == "target" and not scope.is_plural(host), "one token, one host")
    return ("attached_to", host)


@rule("action", "move any number of counters from among <kinds> onto <object>")
def gather_any(scope: Scope, kind: Term, taker: Term) -> Term:
    giver = scope.variable()
    givers: Term = ("all", both(kind, ("non", ("is", taker)), ("stat", "all_counters", "ge", 1)))
    return one_event(
        ("for_each", giver, givers, move_some(scope, ("any_number", "any_kind"), giver, taker))
    )


def one_event(loop: Term) -> Term:
    return ("together", loop, "nothing")


@rule("action", "put <counters> and a counter from among <kind_on_offer+or> on <object>")
def put_and_choose(scope: Scope, counters: Term, kinds: list[Term], holder: Term) -> Term:
    ways = [counters_on(both(counters, ("with_counters", kind, 1)), holder, 1) for kind in kinds]
    return any_of(scope, ways)


@rule("action", "put the same number of each kind of counter on <object>")
def copy_own_counters(scope: Scope, holder: Term) -> Term:
    require(not scope.sentences and holder != "self", "the same as what?")
    return ("copy_counters", "self", holder)


@rule(
    "sentence",
    "this ability can't cause the total number of <counter> counters on <this> to be greater "
    "than <number>",
)
def at_most_in_all(scope: Scope, counter: Term, this: Term, most: int) -> Term:
    steps = flatten("seq", scope.previous())
    require([*map(name_of, steps)] == ["choose_number", "put_counters"], "no number is chosen")
    within = "such_that(or(compare($1,eq,0),compare(stat_of(counters($2),$3),le,$4)))"
    return seq(*steps, fill(within, [arguments(steps[0])[0], counter, this, most]))


@rule("cost_part", "remove one or more <counter> counters from <this>")
def remove_at_least_one(scope: Scope, counter: Term, this: Term) -> Term:
    return both(remove_any_number(scope, counter, this), ("requiring", ("compare", "x", "ge", 1)))


@rule("that_much", "that (much|many)", overrides=["that_much"])
def as_many_as_removed(scope: Scope) -> Term:
    removed = [what for how, what in scope.affected if how == "paid: taken off"]
    require(removed and not scope.sentences and scope.that_much is None, "no counters were removed")
    return arguments(removed[0])[1]


def _choose_x(scope: Scope, kind: Term) -> Term:
    require(scope.x is None and not scope.source.costs_x and scope.in_body, "X has a value")
    chosen = scope.variable()
    scope.hoist(("choose", chosen, scope.actor, "any_number", kind))
    scope.x = scope.stored(("count", chosen))
    return chosen


@rule("action", "may reveal x <kinds>")
def reveal_x(scope: Scope, kind: Term) -> Term:
    require(("zone", "hand") in flatten("and", kind), "not from a hand")
    return may(scope, lambda: scope.step(lambda: reveal(scope, _choose_x(scope, kind))))


@rule("action", "may sacrifice x <kinds>")
def sacrifice_x(scope: Scope, kind: Term) -> Term:
    yours = both(kind, ("controlled_by", scope.actor))
    return may(
        scope, lambda: scope.step(lambda: ("sacrifice", scope.actor, _choose_x(scope, yours)))
    )


@rule("statement", "<all_objects> both <@behaviors>")
def both_do(scope: Scope, objects: Term, behaviors: Deferred) -> Term:
    return done_by_objects(scope, objects, behaviors)


@rule("statement", "the controller of each of those <noun> <@steps>")
def each_controller(scope: Scope, noun: Noun, actions: Deferred) -> Term:
    def by_its_controller() -> Term:
        return performed_by(scope, ("controller_of", pronouns.its(scope)), actions)

    return for_each_of_them(scope, noun, by_its_controller)


@rule(
    "statement",
    "prevent the next <number> damage that would be dealt to <objects> and <players> this turn",
)
def shield_all(scope: Scope, size: int, objects: Term, players: Term) -> Term:
    return shield_each(scope, size, ("both", objects, players))


@rule("statement", "[you may] activate <loyalty_holders> twice this turn rather than only once")
def loyalty_twice(holders: Term) -> Term:
    return ("apply", ("rule", holders, "loyalty_twice"), "end_of_turn")


@rule("statement", "after this main phase , there are <number> additional combat phases")
def several_combats(count: int) -> Term:
    return after_main_phase(("repeat", count, "extra_combat"))


@rule("open_clauses", "at the beginning of each combat this turn , <@open_clauses>")
def in_each_combat(scope: Scope, clauses: Deferred) -> Term:
    return ("delayed", ("begins", "begin_combat"), "end_of_turn", scope.announced(clauses))


def _in_your_next_turn(step: Term, instruction: Term) -> Term:
    require(not uses(instruction, "event"), "an earlier event")
    waiting: Term = ("delayed", step, ("once", "end_of_turn"), instruction)
    return ("delayed", ("as_turn_begins", "you"), ("once", "forever"), waiting)


rules(
    "step_of_next_turn",
    {"the <step_name> (on|of) your next turn": "$1", "your next turn 's <step_name>": "$1"},
)


@rule("open_clauses", "at the beginning of <step_of_next_turn> , <@open_clauses>")
def in_your_next_turn(scope: Scope, step: Term, clauses: Deferred) -> Term:
    return _in_your_next_turn(step, scope.announced(clauses))


@rule("clause", "<simple_clause> at the beginning of <step_of_next_turn>")
def later_in_your_next_turn(instruction: Term, step: Term) -> Term:
    return _in_your_next_turn(step, instruction)


# Protection, from colors that are not named


@rule("your_choice", "the color of its controller 's choice")
def its_controllers_color(scope: Scope) -> Term:
    require(
        name_of(scope.subject) == "target" and not scope.is_plural(scope.subject), "whose choice?"
    )
    scope.hoist(("name_a", ("controller_of", scope.subject), "color"))
    return "color"


rules("colors_of_one", {"each of <its> colors": "$1", "the colors of <object>": "$1"})


@rule("behavior", "gains? protection from <colors_of_one> <duration>")
def protection_from_its_colors(scope: Scope, model: Term, duration: Term) -> Term:
    def guarded(color: Term) -> Term:
        guard = gain([marker("protection"), ("protection", ("color", color))])
        return (
            "if",
            ("fits", model, ("color", color)),
            apply(scope, ("modify", scope.subject, guard), duration),
            "nothing",
        )

    return seq(*map(guarded, printed.COLORS.values()))
