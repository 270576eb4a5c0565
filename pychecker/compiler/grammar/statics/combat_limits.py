"""Costs to attack and block, creatures that need others, and rules set aside (508, 509)."""

from __future__ import annotations

from pychecker.compiler.build import BATTLEFIELD, both, join, unzoned, uses
from pychecker.compiler.grammar.keyword_abilities.casting_keywords import SPARE_VARIABLES, apart
from pychecker.compiler.grammar.keyword_abilities.combat_keywords import LANDWALKS
from pychecker.compiler.grammar.keyword_abilities.keywords import stands_for
from pychecker.compiler.grammar.statics.combat import opposite
from pychecker.compiler.grammar.statics.continuous import apply, gain
from pychecker.compiler.grammar.statics.next_turn import during_next_turn
from pychecker.compiler.parser import Deferred, rule, rules
from pychecker.compiler.printed import subtype
from pychecker.compiler.scope import Scope, require
from pychecker.compiler.subtypes import BASIC_LAND_TYPES
from pychecker.compiler.templates import fill
from pychecker.terms import Term, Text, arguments

rules(
    "defenders",
    {
        "<player> or planeswalkers (its owner|that player) controls": (
            "or(is($1),and(type(planeswalker),controlled_by($1)))"
        ),
        "you or (permanents|a permanent) you control": "or(is(you),controlled_by(you))",
        "a player it has already attacked this turn": (
            "and(player,took_part(other,whose(subject,is(self),past(attacks))))"
        ),
    },
)

# Costs (508.1h, 509.1d)

rules(
    "combat_roles",
    {
        "attack": lambda: ("attack",),
        "attack or block": lambda: ("attack", "block"),
    },
)


def _priced(creatures: Term, roles: tuple[str, ...], against: Term, cost: Term) -> Term:
    require(not uses(cost, "x"), "X is not defined")
    return both(*(("rule", creatures, (f"pays_to_{role}", against, cost)) for role in roles))


@rule("predicate", "can't <combat_roles> unless you <@payments>")
def own_price(scope: Scope, roles: tuple[str, ...], cost: Deferred) -> Term:
    require(scope.subject == "self" and not scope.resolving, "not certain that you control it")
    with scope.setting(variable_count=SPARE_VARIABLES):
        return _priced("self", roles, "anything", cost())


@rule("predicate", "can't block <blockers> unless you pay <mana_cost>")
def own_price_against(scope: Scope, attackers: Term, cost: Term) -> Term:
    require(scope.subject == "self", "not certain that you control it")
    return _priced("self", ("block",), attackers, cost)


@rule("predicate", "can't <combat_roles> unless its controller pays <mana_cost>")
def controllers_price(scope: Scope, roles: tuple[str, ...], cost: Term) -> Term:
    return _priced(scope.subject, roles, "anything", cost)


_CREATURES: Term = ("all", both(BATTLEFIELD, ("type", "creature")))


@rule(
    "effect",
    "creatures can't block unless their controller pays <mana_cost> for each of those creatures",
)
def all_pay_to_block(cost: Term) -> Term:
    return _priced(_CREATURES, ("block",), "anything", cost)


@rule(
    "effect",
    "creatures can't attack <defenders> unless their controller pays <mana_cost> for each of those "
    "creatures",
)
def all_pay_to_attack(defenders: Term, cost: Term) -> Term:
    require(arguments(cost)[:1] != ("generic",), "generic mana is added up as one cost")
    return _priced(_CREATURES, ("attack",), defenders, cost)


@rule(
    "effect",
    "<object> can't be blocked unless defending player pays <mana_cost> for each creature they "
    "control that's blocking it",
)
def pay_to_block_it(attacker: Term, cost: Term) -> Term:
    return _priced(_CREATURES, ("block",), ("is", attacker), cost)


# Creatures that need others (508.1c, 509.1b)

rules("combat_role", {"attacks?": "attack", "blocks?": "block"})
rules(
    "fellows",
    {"<a_kind> also": "(1,$1)", "at least <number> other creatures": "($1,anything)"},
)


@rule("object_rule", "can't <combat_role> unless <fellows> <combat_role>")
def needs_fellows(role: str, fellows: tuple[int, Term], same: str) -> Term:
    require(role == same, "attackers and blockers are not declared together")
    return (f"{role}s_only_with", fellows[0], unzoned(fellows[1]))


rules(
    "object_rule",
    {
        "can only attack alone": "attacks_only_alone",
        "must be blocked by <a_kind> if able": "must_be_blocked_by($1)",
        "can attack as though (it|they) had haste": "attacks_as_if_hasty(anything)",
        "can block <blockers> as though it had reach": "blocks_as_if_reaching($1)",
        "can be blocked as though they didn't have <landwalk_name>": "loses_evasion($1)",
        "can block creatures with landwalk abilities as though they didn't have those abilities": (
            "blocks_landwalkers"
        ),
        "can block as though (it|they) were untapped": "blocks_while_tapped",
    },
)
rules("landwalk_name", {name: f'"{name}"' for name in LANDWALKS})
rules(
    "effect",
    {
        "creatures with landwalk abilities can be blocked as though they didn't have those "
        "abilities": "rule(all(zone(battlefield)),blocks_landwalkers)",
        "all creatures can attack your opponents and planeswalkers your opponents control as "
        "though those creatures had haste": (
            "rule(all(zone(battlefield)),attacks_as_if_hasty("
            "or(is(opponents),and(type(planeswalker),controlled_by(opponents)))))"
        ),
        "<objects> can't attack you or block <kinds>": (
            "and(rule($1,cant_attack_any(is(you))),rule($1,cant_block_any($2)))"
        ),
        "(you|<object> 's controller) may have <object> assign (its|his|her) combat damage as "
        "though (it|he|she) weren't blocked": "rule($2,may_ignore_blockers)",
        "for each <kind> , you may have that creature assign its combat damage as though it "
        "weren't blocked": "rule(all($1),may_ignore_blockers)",
    },
)
rules(
    "statement",
    {
        "you may have <objects> assign (its|their) combat damage this turn as though (it|they) "
        "weren't blocked": "may(you,apply(rule($1,ignores_blockers),end_of_turn),nothing,nothing)",
        "<objects> assigns? (its|their) combat damage this turn as though (it|they) weren't "
        "blocked": "apply(rule($1,ignores_blockers),end_of_turn)",
    },
)
rules(
    "player_rule",
    {
        "can't attack with creatures": "most_attackers(0)",
        "can't block with more than <number> creatures?": "most_blocking($1)",
    },
)


@rule("effect", "all <kinds> able to block <object+or> do so")
def lure(kind: Term, attackers: list[Term]) -> Term:
    require(("all", kind) != _CREATURES or attackers[1:], "every creature is lured")
    return ("rule", ("all", kind), ("must_block_any", join("or", [("is", a) for a in attackers])))


@rule("behavior", "attacks or blocks <duration> if able")
def must_fight(scope: Scope, duration: Term) -> Term:
    duties = (("rule", scope.subject, duty) for duty in ("must_attack", "must_block"))
    return apply(scope, both(*duties), duration)


rules(
    "per",
    {
        "times? <antecedent> has attacked this turn": (
            "occurrences(whose(subject,is($1),past(attacks)))"
        )
    },
)

stands_for("banding")  # 702.22: the encodings know it by its marker.


@rule("effect", "you can't be attacked except by <blockers>")
def attacked_only_by(kind: Term) -> Term:
    others = both(BATTLEFIELD, opposite(kind))
    return ("rule", ("all", others), ("cant_attack_any", ("is", "you")))


rules(
    "attack_ban_span",
    {"this combat": "end_of_combat", "during their next turn": "next"},
)


@rule("action", "can't attack <defenders> <attack_ban_span>")
def player_cannot_attack(scope: Scope, defenders: Term, span: Term) -> Term:
    """611.2c: it also holds back the creatures that the player comes to control."""

    def ban(player: Term) -> Term:
        return (
            "rule",
            ("all", both(BATTLEFIELD, ("controlled_by", player))),
            ("cant_attack_any", defenders),
        )

    return (
        during_next_turn(scope, scope.actor, ban)
        if span == "next"
        else ("apply", ban(scope.actor), span)
    )


rules(
    "object_rule",
    {
        "can't be blocked unless all creatures defending player controls block it": (
            "needs_all_blockers"
        )
    },
)

rules(
    "object_rule",
    {"can block an additional creature each combat for each <per>": "blocks_additional($1)"},
)

rules(
    "player_rule",
    {
        "must attack with at least one creature each combat if able": (
            "must_send_attacker(anything)"
        ),
        "must attack <defenders> with at least one creature each combat if able": (
            "must_send_attacker($1)"
        ),
    },
)


@rule("static", "<this> can't attack or block if <condition>")
def sidelined_if(this: Term, condition: Term) -> Term:
    return ("while", condition, fill("and(rule($1,cant_attack),rule($1,cant_block))", [this]))


@rule(
    "effect",
    "except for creatures named <card_name> and <type_word> creatures , <kinds> <object_rule>",
)
def all_but_these(name: Text, quality: Term, kind: Term, restriction: Term) -> Term:
    return ("rule", ("all", both(kind, ("non", ("name", name)), ("non", quality))), restriction)


@rule("static", "for each basic land type among <kinds> , <this> has landwalk of that type")
def walks_each_type(scope: Scope, lands: Term, this: Term) -> Term:
    def walk(name: str) -> Term:
        abilities = apart(scope, "keyword", f"{name.lower()}walk")
        assert isinstance(abilities, list)
        present: Term = ("exists", ("all", both(lands, subtype(name))))
        return ("while", present, ("modify", this, gain(abilities)))

    return both(*map(walk, BASIC_LAND_TYPES))
