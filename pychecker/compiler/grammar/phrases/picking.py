"""Picking objects and cards out: one of each kind, some of a group, half of them, the rest."""

from __future__ import annotations

from pychecker.compiler import pronouns
from pychecker.compiler.build import (
    BATTLEFIELD,
    ONE,
    both,
    flatten,
    is_located,
    join,
    parts_of,
    seq,
    substitute,
    tests_of,
    uses,
)
from pychecker.compiler.grammar.effects.library import (
    all_from_among,
    from_among,
    left_to_pick,
    search,
    sought,
)
from pychecker.compiler.grammar.effects.zones import exile
from pychecker.compiler.grammar.phrases.measures import PARTY
from pychecker.compiler.grammar.phrases.nouns import Noun
from pychecker.compiler.grammar.phrases.objects import affected, as_many_as_possible, every, those
from pychecker.compiler.parser import rule, rules
from pychecker.compiler.printed import subtype
from pychecker.compiler.scope import UNDEFINED_X, Refusal, Scope, is_several, require
from pychecker.terms import Term, arguments, name_of

Wanted = tuple[Term, Term]


def _in_one_place(kinds: list[Term]) -> list[Term]:
    """In "an instant card or a land card from your hand" the place is that of both."""
    place = [t for t in flatten("and", kinds[-1]) if name_of(t) in ("zone", "owned_by")]
    if BATTLEFIELD in place or any(map(is_located, kinds[:-1])):
        # "An artifact or a creature you control" may or may not say whose both are.
        whose = [uses(kind, "controlled_by") for kind in kinds]
        is_apart = ("zone", "hand") in flatten("and", kinds[0])
        require(is_apart or whose[0] or not whose[-1], "the qualifier may cover them all")
        return kinds
    return [both(kind, *place) for kind in kinds]


@rule("alternatives", "<a_kind+or>")
def alternatives(kinds: list[Term]) -> Term:
    require(len(kinds) > 1, "only one kind")
    return join("or", _in_one_place(kinds))


@rule("picked", "<alternatives> [of (their|your) choice]")
def one_of_either(scope: Scope, kind: Term) -> Term:
    return scope.choose(ONE, both(kind, scope.implied))


@rule("chosen_cards", "<alternatives> <among>")
def either_from_among(scope: Scope, kind: Term, _among: str) -> Term:
    return from_among(scope, ONE, kind)


@rule("sought", "<alternatives>")
def either_sought(kind: Term) -> Wanted:
    return sought(ONE, kind)


# One of each kind

rules("one_wanted", {"(a|an) <kind>": "(exactly(1),$1)", "up to one <kind>": "(up_to(1),$1)"})


@rule("each_wanted", "<one_wanted+and>")
def each_wanted(wanted: list[Wanted]) -> list[Wanted]:
    require(len(wanted) > 1, "only one kind")
    return wanted


@rule("each_wanted", "<one_wanted+and/or>")
def any_wanted(wanted: list[Wanted]) -> list[Wanted]:
    return each_wanted([(("up_to", 1), kind) for _, kind in wanted])


def one_for_each(scope: Scope, wanted: list[Wanted], among: Term, distinct: bool = True) -> Term:
    """Hoist a choice for each kind, and return what holds them all."""
    picks: list[Term] = []
    choices: list[Term] = []
    for quantity, kind in wanted:
        taken = [("non", ("is", pick)) for pick in picks if distinct]
        picks.append(scope.variable())
        scope.hoist(("choose", picks[-1], scope.actor, quantity, both(kind, among, *taken)))
        choices.append(("choose", picks[-1], scope.actor, quantity, both(kind, among)))
    if distinct:
        as_many_as_possible(scope, choices)
    return scope.reference(join("both", picks))


def _kinds_of(wanted: list[Wanted]) -> Term:
    return join("or", [kind for _, kind in wanted])


@rule("chosen_cards", "<each_wanted> <among>", longest=True)
def each_from_among(scope: Scope, wanted: list[Wanted], _among: str) -> Term:
    cards = one_for_each(scope, wanted, left_to_pick(scope))
    scope.taken += (cards,)
    return scope.mention(cards, _kinds_of(wanted), plural=True)


@rule("picked", "<each_wanted> from <place>")
def each_from(scope: Scope, wanted: list[Wanted], place: Term) -> Term:
    require(all("card" in tests_of(k) and not is_located(k) for _, k in wanted), "not cards")
    return scope.mention(one_for_each(scope, wanted, place), _kinds_of(wanted), plural=True)


@rule("action", "(search|searches) <whose> library for <each_wanted>")
def search_for_each(scope: Scope, owner: Term, wanted: list[Wanted]) -> Term:
    """It is one search, whose cards must each answer to a different description."""
    looking = search(scope, owner, sought(("up_to", len(wanted)), _kinds_of(wanted)))
    found = arguments(looking)[0]

    def matched() -> Term:
        optional: list[Wanted] = [(("up_to", 1), kind) for _, kind in wanted]
        answering = one_for_each(scope, optional, ("is", found))
        return ("such_that", ("compare", ("count", answering), "eq", ("count", found)))

    return seq(looking, scope.step(matched))


rules(
    "card_target",
    {"target <kind>": "(exactly(1),$1)", "<quantity> target <sort>": "($1,$2)"},
)


@rule("objects", "<card_target+and> (from|in) <place>")
def targets_in_one_place(scope: Scope, wanted: list[Wanted], place: Term) -> Term:
    require(len(wanted) > 1, "only one kind")
    require(all("card" in tests_of(k) and not is_located(k) for _, k in wanted), "not cards")
    return join("both", [scope.target(quantity, both(kind, place)) for quantity, kind in wanted])


# So many


def _so_many(scope: Scope, count: Term, kind: Term) -> Term:
    return scope.choose(("exactly", count), both(kind, scope.implied))


@rule("picked", "a number of <kinds> [of their choice] equal to <amount>")
def a_number_of(scope: Scope, kind: Term, count: Term) -> Term:
    return _so_many(scope, count, kind)


@rule("picked", "half the <kinds> [of their choice] [, rounded <rounding>]")
def half_of_them(scope: Scope, kind: Term, rounding: str | None) -> Term:
    rounding = rounding or scope.rounding
    if rounding is None:
        raise Refusal("not said how to round")
    return _so_many(scope, (rounding, ("count", ("all", both(kind, scope.implied)))), kind)


@rule("picked", "(a|an) <kind> chosen at random")
def one_at_random(scope: Scope, kind: Term) -> Term:
    return scope.choose(ONE, both(kind, scope.implied), "choose_at_random")


@rule("picked", "<quantity> <sort> at random in <place>")
def at_random_in(scope: Scope, quantity: Term, kind: Term, place: Term) -> Term:
    return scope.choose(quantity, both(kind, place), "choose_at_random")


@rule("picked", "another <kind> at random")
def another_at_random(scope: Scope, kind: Term) -> Term:
    require(uses(scope.implied, "hand"), "other than which?")  # The first has left the hand.
    return one_at_random(scope, kind)


@rule("chosen_cards", "any number of them")
def any_of_them(scope: Scope) -> Term:
    if scope.looked_at is None:
        return some_of_them(scope, "any_number", None)
    return from_among(scope, "any_number")


# Some of a group that the text has spoken of


@rule("chosen_cards", "<quantity> of (them|those <noun>)", "<quantity> <sort> from among them")
def some_of_them(scope: Scope, quantity: Term, kind: Noun | Term | None) -> Term:
    require(scope.looked_at is None, "cards are being looked at")
    is_noun = kind is None or isinstance(kind, Noun)
    group = scope.reference(those(scope, kind if isinstance(kind, Noun) else None))
    require(("paid: sacrificed", group) not in scope.affected, "they are gone")
    said = [m.description for m in scope.mentions if m.reference == group]
    scope.looked_at, scope.taken = group, ()
    chosen = from_among(scope, quantity, "anything" if is_noun or kind is None else kind)
    scope.mentions = scope.mentions[:-1]
    return scope.mention(chosen, said[-1] if said else "card", is_several(quantity))


@rule("picked", "the rest")
def the_unchosen(scope: Scope) -> Term:
    """The others that could have been chosen."""
    require(not scope.taken and scope.looked_at is None, "cards are being looked at")
    chosen = [
        m for m in scope.mentions if name_of(m.reference) == "v" and not pronouns.is_player(m)
    ]
    paid = {what for how, what in scope.affected if how.startswith("paid: ")}
    chosen = [mention for mention in chosen if mention.reference not in paid]
    require(len({m.reference for m in chosen}) == 1, "the rest of what?")
    choice, kind = chosen[0].reference, chosen[0].description
    for step in parts_of(seq(*scope.sentences)):
        if name_of(step) in ("choose", "choose_at_random") and arguments(step)[0] == choice:
            kind = substitute(arguments(step)[3], "chooser", arguments(step)[1])
    require(is_located(kind) and not (chosen[0].plural and _is_per_player(scope, kind)), "of what?")
    return ("all", both(kind, ("non", ("is", choice))))


def _is_per_player(scope: Scope, kind: Term) -> bool:
    return scope.by_everyone is not None and scope.by_everyone.each in parts_of(kind)


@rule(
    "picked",
    "the rest",
    "(the|all) (exiled|revealed) cards (that weren't|not) cast this way",
)
def not_cast(scope: Scope) -> Term:
    """What was cast from among the cards is on the stack, and a played land has entered."""
    require(uses(seq(*scope.sentences), "cast_now", "cast_any_now"), "nothing was cast")
    require(scope.looked_at is not None and not scope.taken, "cards were picked out")
    return ("all", both(left_to_pick(scope), ("non", ("zone", "stack")), ("non", BATTLEFIELD)))


@rule("picked", "the exiled cards", overrides=["objects: the <participle> <noun>"])
def still_exiled(scope: Scope) -> Term:
    require(uses(seq(*scope.sentences), "cast_now", "cast_any_now"), "nothing was cast")
    return ("all", both(("zone", "exile"), ("is", affected(scope, "exiled"))))


@rule(
    "action",
    "(returns?|puts?) from <place> <destination> <quantity> target <kinds> <together_that>",
)
def from_there_to_here(
    scope: Scope, place: Term, destination: Term, quantity: Term, kind: Term, together: Wanted
) -> Term:
    return ("move", fitting_targets(scope, quantity, kind, together, [place]), destination)


@rule("action", "puts? <quantity> <sort> <destination> from <place>")
def to_here_from_there(
    scope: Scope, quantity: Term, kind: Term, destination: Term, place: Term
) -> Term:
    return ("move", scope.choose(quantity, both(kind, place)), destination)


@rule("chosen_cards", "<quantity> <kinds> <together_that> <among>")
def fitting_from_among(
    scope: Scope, quantity: Term, kind: Term, together: Wanted, _among: str
) -> Term:
    chosen = fitting_choice(scope, quantity, kind, together, [left_to_pick(scope)])
    scope.taken += (chosen,)
    return chosen


@rule("picked", "all cards revealed this way that weren't put onto the battlefield")
def not_put_there(scope: Scope) -> Term:
    with scope.setting(taken=()):
        return ("all", both(left_to_pick(scope), ("non", BATTLEFIELD)))


@rule("objects", "the revealed cards")
def those_revealed(scope: Scope) -> Term:
    """After "look at ... You may reveal some of them", only those."""
    shown = [cards for how, cards in scope.affected if how == "revealed"]
    require(len(shown) == 2 and shown[0] == scope.looked_at, "not after a look")
    return scope.mention(shown[1], "card", plural=True)


# Targets that must fit together (601.2c)

rules(
    "together_that",
    {
        "from a single graveyard": "(zone(graveyard),all_share(owner,_))",
        "controlled by the same player": "(anything,all_share(controller,_))",
        "controlled by the same opponent": "(controlled_by(opponents),all_share(controller,_))",
        "controlled by different players": (
            "(anything,compare(variety(controller,_),eq,count(_)))"
        ),
        "with different names": "(anything,compare(variety(name,_),eq,count(_)))",
        "with the same name": "(anything,all_share(name,_))",
        "with different powers": "(anything,compare(variety(power,_),eq,count(_)))",
        "with different mana values": "(anything,compare(variety(mana_value,_),eq,count(_)))",
        "that each have a different mana value <count> or less": (
            "(stat(mana_value,le,$1),compare(variety(mana_value,_),eq,count(_)))"
        ),
        "that share a <aspect>": "(anything,all_share($1,_))",
        "with total <stat> <count> or less": "(anything,compare(sum($1,_),le,$2))",
    },
)


@rule("objects", "[each of] <quantity> target <kinds> <together_that> [<qualifier+>]")
def fitting_targets(
    scope: Scope, quantity: Term, kind: Term, together: Wanted, more: list[Term] | None
) -> Term:
    """A trigger must know beforehand whether it has targets (603.3d), so it may need none."""
    require(not scope.watched or name_of(quantity) != "exactly", "a trigger that needs several")
    condition = substitute(together[1], "_", ("target", scope.target_count + 1))
    require(
        not scope.is_late(substitute(condition, UNDEFINED_X, 0)),
        "a limit that depends on the resolution",
    )
    if condition == ("all_share", "controller", ("target", scope.target_count + 1)):
        player = scope.mention(scope.variable(), "player", oblique=True)
        scope.hoist(("let", player, ("controller_of", arguments(condition)[1])))
    return scope.target(("fitting", quantity, condition), both(kind, together[0], *(more or ())))


@rule("picked", "<quantity> <kinds> <together_that> [<qualifier+>]")
def fitting_choice(
    scope: Scope, quantity: Term, kind: Term, together: Wanted, more: list[Term] | None
) -> Term:
    is_cost = not (scope.in_body or scope.entering or scope.watched)
    require(is_cost or (name_of(quantity) != "exactly" and scope.in_body), "no group may fit")
    chosen = scope.choose(quantity, both(kind, together[0], scope.implied, *(more or ())))
    scope.hoist(("such_that", substitute(together[1], "_", chosen)))
    return chosen


@rule("objects", "[all] <kinds> of <your_choice>")
def of_a_chosen_kind(scope: Scope, kind: Term, choice: Term) -> Term:
    return every(scope, both(kind, ("has_chosen", choice)))


@rule("action", "destroy all <kinds> or all <kinds>")
def destroy_either(scope: Scope, first: Term, second: Term) -> Term:
    return ("one_of", scope.actor, ("destroy", ("all", first)), ("destroy", ("all", second)))


@rule("picked", "each of <quantity> <kinds>")
def each_of_some(scope: Scope, quantity: Term, kind: Term) -> Term:
    require(BATTLEFIELD in flatten("and", kind) and not uses(kind, "counters"), "not permanents")
    require(name_of(quantity) == "up_to", "not a free choice")
    return scope.choose(quantity, both(kind, scope.implied))


@rule("action", "exiles? <kinds> equal to <amount>")
def exile_so_many(scope: Scope, kind: Term, count: Term) -> Term:
    require(uses(kind, "hand", "graveyard"), "from where?")
    return exile(scope, scope.choose(("exactly", count), kind))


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
