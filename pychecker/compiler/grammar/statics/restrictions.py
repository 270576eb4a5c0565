"""Static abilities that forbid something, or lift a limit that the rules set (101.1, 101.2).

<forbidden>  what a player "can't" do, in a list: a Rule
"""

from __future__ import annotations

from pychecker.compiler.build import BATTLEFIELD, both, flatten, unzoned, uses
from pychecker.compiler.grammar.casting.cost_changes import being_cast
from pychecker.compiler.grammar.statics.combat import opposite
from pychecker.compiler.parser import Deferred, rule, rules
from pychecker.compiler.scope import Scope, require
from pychecker.compiler.templates import fill
from pychecker.terms import Term, name_of

# Targeting (115.4, 702.11)

rules("aimers", {"your opponents control": "opponents", "": "players"})


@rule("object_rule", "can't be the targets? of <spell_kinds> <aimers>")
def safe_from_spells(spells: Term, players: Term) -> Term:
    require(not uses(spells, "controlled_by"), "whose they are is said apart")
    return ("cant_be_targeted_by", "spells", players, being_cast(spells))


rules(
    "object_rule",
    {
        "can't be the targets? of abilities <aimers>": "cant_be_targeted_by(abilities,$1,anything)",
        "can't be the targets? of abilities from <kinds>": (
            "cant_be_targeted_by(abilities,players,$1)"
        ),
    },
)


@rule("object_rule", "can't be the targets? of <spell_kinds> or abilities from <kinds>")
def safe_from_sources(spells: Term, sources: Term) -> Term:
    require(being_cast(spells) == sources, "two qualities")
    theirs: Term = ("controlled_by", "opponents")
    quality = both(*(test for test in flatten("and", sources) if test != theirs))
    return ("cant_be_targeted", "players" if quality == sources else "opponents", quality)


rules("exposed", {"<objects>": "$1", "your opponents and <objects>": "both(opponents,$1)"})
rules(
    "effect",
    {
        "<exposed> can be the targets of spells and abilities you control as though they didn't "
        "have hexproof": "rule($1,open_to(you))",
        "you , <objects> , and <objects> have hexproof": (
            "and(rule(you,cant_be_targeted(opponents,anything)),"
            "modify(both($1,$2),gain(keyword(hexproof))))"
        ),
    },
)

# Permanents

rules(
    "object_rule",
    {
        "can't be sacrificed": "cant_be_sacrificed",
        "can't transform": "cant_transform",
        "can't become untapped": "cant_untap",
        "can't be equipped": 'repels(subtype(artifact,"Equipment"))',
        "can't be enchanted by other auras": (
            'repels(and(subtype(enchantment,"Aura"),non(is(self))))'
        ),
    },
)
rules(
    "predicate",
    {
        "can't attack , block , or transform": (
            "and(rule($subject,cant_attack),and(rule($subject,cant_block),"
            "rule($subject,cant_transform)))"
        )
    },
)


@rule("static", "<this> can be attached only to <a_kind>")
def attached_only_to(_this: Term, kind: Term) -> Term:
    unfit: Term = ("all", both(BATTLEFIELD, opposite(unzoned(kind))))
    return ("rule", unfit, ("repels", ("is", "self")))


@rule("static", "<kinds> can't enter the battlefield")
def cant_enter(cards: Term) -> Term:
    require(both("card", "permanent", ("zone", "graveyard")) == cards, "what might be manifested?")
    return ("rule", ("all", cards), "cant_enter")


rules(
    "effect",
    {
        "damage isn't removed from <objects> during cleanup steps": "rule($1,keeps_damage)",
        "all damage is dealt as though its source had wither": "rule(players,all_damage_withers)",
        "damage doesn't cause you to lose life": "rule(you,loses_no_life_to_damage)",
        "spells and abilities can't be countered": "rule(all(zone(stack)),cant_be_countered)",
        "play with your hand revealed": "rule(you,hand_revealed)",
        "<player> controls? <host>": "modify($2,controlled_by($1))",
    },
)

# Activating (602.5, 606.3)

_ANY_TIME = "[on any player's turn] any time you could cast an instant"
rules(
    "loyalty_holders",
    {"[the] loyalty abilities of <objects>": "$1", "<its> loyalty abilities": "$1"},
)
rules(
    "effect",
    {
        f"you may activate <loyalty_holders> {_ANY_TIME}": "rule($1,instant_loyalty)",
        "you may activate abilities of <objects> as though those creatures had haste": (
            "rule($1,activates_as_if_hasty)"
        ),
        "you may activate <loyalty_holders> twice each turn rather than only once": (
            "rule($1,loyalty_twice)"
        ),
    },
)


@rule("static", "<objects> can boast twice during each of your turns rather than once")
def boast_twice(creatures: Term) -> Term:
    return fill("while(fits(active_player,is(you)),rule($1,boasts_twice))", [creatures])


# What players can't do

rules(
    "forbidden",
    {
        "draw cards": "cant_draw",
        "gain life": "cant_gain_life",
        "lose the game": "cant_lose",
        "win the game": "cant_win",
        "activate planeswalkers' loyalty abilities": "cant_activate_loyalty",
        "activate abilities that aren't mana abilities": "activates_only_for_mana",
        "play land cards from graveyards": "cant_play_land(zone(graveyard))",
    },
)


@rule("forbidden", "cast <spell_kinds> [from <cast_zone>]")
def casting(spells: Term, zone: Term | None) -> Term:
    return ("cant_cast", being_cast(both(spells, zone)))


rules("cast_zone", {"graveyards or exile": "or(was_cast_from(graveyard),was_cast_from(exile))"})


@rule("effect", "<players> can't <forbidden+or>")
def cant_do_any(players: Term, deeds: list[Term]) -> Term:
    # In "can't play lands or cast spells from your hand", the zone is that of both.
    require(
        "cant_play_lands" not in deeds or not uses(both(*deeds), "was_cast_from"), "from where?"
    )
    return both(*(("rule", players, deed) for deed in deeds))


rules(
    "effect",
    {
        "you can't play lands or cast spells from your hand": (
            "and(rule(you,cant_play_land(and(zone(hand),owned_by(you)))),"
            "rule(you,cant_cast(and(was_cast_from(hand),owned_by(you)))))"
        ),
        "lands with the chosen name can't be played": (
            "rule(players,cant_play_land(has_chosen(card_name)))"
        ),
        "opponents can't win the game": "rule(opponents,cant_win)",
    },
)


@rule("effect", "players can't cast spells from <cast_zone> or activate abilities of <kinds>")
def shut_out(zone: Term, sources: Term) -> Term:
    return fill("and(rule(players,cant_cast($1)),rule(all($2),abilities_banned))", [zone, sources])


# Players who have done something

rules(
    "player_deed",
    {
        "attacked with a creature": "attacks",
        "attacked you or a planeswalker you control": (
            "where(other,or(is(you),and(type(planeswalker),controlled_by(you))),attacks)"
        ),
        "[has] cast <past_object>": "where(subject,$1,casts)",
    },
)


@rule("static", "each <player_kind> who <player_deed> this turn <@player_rule>")
def those_who_have(kind: Term, deed: Term, restriction: Deferred) -> Term:
    players: Term = ("all", both(kind, ("took_part", "player", ("past", deed))))
    return ("rule", players, restriction())


@rule("player_rule", "can't cast additional <spell_kinds>")
def no_more(spells: Term) -> Term:
    return ("cant_cast", being_cast(spells))


# Searching (701.23, 723.2)

rules(
    "static",
    {
        "you control your opponents while they're searching their libraries": (
            "rule(opponents,controlled_while_searching)"
        )
    },
)


@rule(
    "static",
    "while an opponent is searching their library , they exile each card they find . "
    "<@found_cards_permission>",
)
def exile_what_is_found(scope: Scope, permission: Deferred) -> Term:
    with scope.setting(mentions=()):
        scope.mention(("event", "subject"), "card", plural=True)
        instruction = scope.step(permission)
    require(name_of(instruction) == "apply" and uses(instruction, "may_cast"), "not a permission")
    return ("rule", "opponents", ("exiles_what_is_found", instruction))


rules("found_cards_permission", {"<statement>": "$1"})


rules(
    "player_rule", {"plays? with their hands? revealed": "hand_revealed", "can't <forbidden>": "$1"}
)
