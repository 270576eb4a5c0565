"""Static abilities that bend one rule: lethal damage, regeneration, phasing, shadow and chance."""

from __future__ import annotations

from pychecker.compiler.build import ENTERS, both, flatten, parts_of, seq, substitute, unzoned, uses
from pychecker.compiler.grammar.effects.copies import may_enter_as_copy
from pychecker.compiler.grammar.effects.stack import player_protection
from pychecker.compiler.grammar.keyword_abilities.casting_keywords import SPARE_VARIABLES
from pychecker.compiler.grammar.keyword_abilities.keywords import marker
from pychecker.compiler.grammar.statics.continuous import gain
from pychecker.compiler.parser import Deferred, rule, rules
from pychecker.compiler.scope import Scope, require
from pychecker.compiler.templates import fill
from pychecker.terms import Term, arguments, name_of, parse

rules(
    "object_rule",
    {
        "can't phase out": "cant_phase_out",
        "can block creatures with shadow as though (it had|they didn't have) shadow": (
            "blocks_shadows"
        ),
    },
)
rules(
    "effect",
    {
        "lethal damage dealt to <objects> is determined by their power rather than their "
        "toughness": "rule($1,lethal_by_power)",
        "this effect doesn't remove auras": "rule(self,spares_auras)",
        "you control enchanted artifact creature": "modify(host,controlled_by(you))",
        "tapped creatures can block": "rule(all(zone(battlefield)),blocks_while_tapped)",
    },
)
rules(
    "static",
    {
        "if <this> would be destroyed , regenerate it": "rule($1,always_regenerates)",
        "if you would roll one or more dice , instead roll that many dice plus one and ignore the "
        "lowest roll": "rule(you,rolls_extra_die)",
        "if you would flip a coin , instead flip two coins and ignore one": (
            "rule(you,flips_extra_coin)"
        ),
        "if an opponent would mill one or more cards , they mill that many cards plus <number> "
        "instead": "rule(opponents,mills_more($1))",
        "if you would draw one or more cards , you draw that many cards plus <number> instead": (
            "replace(where(player,is(you),draws_cards),increase($1))"
        ),
        "if a triggered ability of <source_of_triggers> triggers while <condition> , that ability "
        "triggers an additional time": "while($2,rule($1,always_triggers_again))",
    },
    overrides=["effect_replacing"],
)
rules("gerund", {"becoming the target of a spell or ability": "targeted"})
rules("cause", {"turning a face-down permanent face up": "turned_face_up"})
rules("timing", {"during extra turns": "extra_turn"})


@rule("static", "<kinds> in graveyards and libraries can't enter the battlefield")
def cant_enter_from_there(kind: Term) -> Term:
    require("card" in flatten("and", kind) and uses(kind, "permanent"), "not permanent cards")
    places = parse("or(zone(graveyard),zone(library))")
    barred: Term = ("rule", ("all", both(kind, places)), "cant_enter")
    return both(barred, parse("rule(players,cant_manifest)"))


@rule("effect", "you and <objects> have protection from <protected_from>")
def shared_protection(objects: Term, quality: Term) -> Term:
    """A choice is the one that was made for the source, not for what gains the ability."""
    change = gain([marker("protection"), ("protection", quality)])
    if name_of(quality) == "has_chosen":
        change = ("gain_protection_from_chosen", *arguments(quality))
    else:
        require(not uses(quality, "has_chosen", "chosen_player"), "whose choice?")
    return both(player_protection(quality), ("modify", objects, change))


rules(
    "protected_from",
    {
        "permanents that were cast this turn": (
            "and(was_cast,took_part(subject,past(moves(anywhere,battlefield))))"
        )
    },
)


# A price for each attacker (508.1h)

rules(
    "each_attacker",
    {
        "of those creatures|creature they control that's attacking you": "anything",
        "<color> creature they control that's attacking": "color($1)",
    },
)


@rule(
    "effect",
    "<kinds> can't attack [<defenders=anything>] unless their controller <@payment> "
    "for each <each_attacker>",
)
def price_of_attacking(
    scope: Scope, kind: Term, against: Term, price: Deferred, each: Term
) -> Term:
    """In the cost, `you` is the attacker's controller."""
    with scope.setting(variable_count=SPARE_VARIABLES, actor="you", mentions=()):
        cost = price()
    tests = set(flatten("and", kind))
    require(each == "anything" or each in tests, "other creatures are counted")
    require(len(tests) > 2 or not uses(cost, "mana"), "mana for any attacker is added up")
    require(not uses(cost, "x", "v") or uses(cost, "choose"), "X is not defined")
    return ("rule", ("all", kind), ("pays_to_attack", against, cost))


# Replacement effects

rules(
    "replacement",
    {
        "instead <consequence> . if you can't , <consequence>": "instead(try($1,nothing,$2))",
        "prevent <number> damage that (spell|source) would deal to that permanent or player": (
            "prevent($1)"
        ),
    },
)


@rule(
    "static",
    "the first time you would create one or more tokens each turn , you may instead create that "
    "many tokens that are copies of <host>",
)
def first_tokens_are_copies(original: Term) -> Term:
    creates = "where(player,is(you),creates)"
    first = f"and(exists($1),compare(occurrences(past({creates})),eq,0))"
    return fill(f"replace(provided({first},{creates}),optional(as_many_copies($1)))", [original])


@rule("static", "as <a_kind> enters , it becomes <being>")
def becomes_as_it_enters(kind: Term, change: Term) -> Term:
    entering: Term = ("where", "subject", unzoned(kind), ENTERS)
    return ("replace", entering, ("arrive", ("being", change)))


@rule(
    "line",
    "you may have <copier> enter as a copy of <@original_kind> [<exceptions>] . "
    "when you do , <@body>",
)
def copy_and_then(
    scope: Scope, this: Term, kind: Deferred, parts: list[Term] | None, body: Deferred
) -> list[Term]:
    """603.12"""
    [ability] = may_enter_as_copy(scope, this, None, kind, parts)
    copying = next(part for part in parts_of(ability) if name_of(part) == "enter_as_copy")
    choice = next(part for part in parts_of(ability) if name_of(part) == "choose")
    original, _, _, description = arguments(choice)
    scope.forget()
    scope.mention(original, description)
    scope.clause += 1
    then = body()
    require(not uses(then, "self", "as_long_as"), "the permanent has yet to enter")
    return [substitute(ability, copying, seq(copying, ("reflexive", then)))]


@rule("exception", "it has <abilities> if that creature doesn't have <keyword_name>")
def unless_the_original_has(abilities: list[Term], keyword: Term) -> Term:
    lacks: Term = ("fits", "original", ("non", ("keyword", keyword)))
    return ("if", lacks, ("copy_also", gain(abilities)), "nothing")
