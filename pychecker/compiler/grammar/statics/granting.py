"""Abilities that an effect works out as it gives them (613.1f): borrowed ones, keywords with the
card's own cost, and those of the first or next spell.

<borrowed>  "all activated abilities": a Borrowed
"""

from __future__ import annotations

from pychecker.compiler.build import (
    BATTLEFIELD,
    both,
    flatten,
    is_located,
    parts_of,
    substitute,
    tests_of,
    uses,
)
from pychecker.compiler.grammar.casting.cost_changes import being_cast
from pychecker.compiler.grammar.keyword_abilities.casting_keywords import SPARE_VARIABLES, apart
from pychecker.compiler.grammar.keyword_abilities.keywords import marker
from pychecker.compiler.grammar.statics.continuous import gain, gain_one_of
from pychecker.compiler.parser import Deferred, rule, rules
from pychecker.compiler.printed import COLORS
from pychecker.compiler.scope import Scope, require
from pychecker.compiler.templates import fill
from pychecker.terms import Term, Text, arguments, name_of, parse

# The abilities of other objects

rules(
    "borrowed",
    {
        "(all|the) activated abilities": "activated_abilities",
        "all loyalty abilities|the loyalty abilities": "loyalty_abilities",
    },
)
rules("lenders", {"<objects>": "$1"})
rules("qualifier", {"that (don't|doesn't) have the same name as <this>": "non(shares(name,$1))"})


@rule("change", "(has|have) <borrowed> of <lenders>")
def borrows(scope: Scope, abilities: Term, lenders: Term) -> Term:
    require(not scope.resolving, "they would have to be fixed as the effect begins")
    return ("borrow", abilities, lenders)


_FLYING: Term = ("keyword", "flying")
rules("listed_keyword", {"<plain_keyword>": "$1", "protection": 'named("protection")'})


@rule("line", "<static> . the same is true for <listed_keyword+and> .")
def same_for_each_keyword(effect: Term, keywords: list[Term]) -> list[Term]:
    """ "As long as a card exiled with this has flying, this has flying"."""
    require(name_of(effect) == "while", "no condition")
    condition, change = arguments(effect)
    require(name_of(change) == "modify" and arguments(change)[1] == ("gain", _FLYING), "no keyword")
    require(name_of(condition) == "exists" and _FLYING in parts_of(condition), "no keyword")
    (kind,) = arguments(arguments(condition)[0])
    lenders: Term = ("all", both(*(test for test in flatten("and", kind) if test != _FLYING)))
    loans: list[Term] = [("borrow", ("keyword", each), lenders) for each in ("flying", *keywords)]
    return [("static", ("modify", arguments(change)[0], both(*loans)))]


@rule("fact", "<a_kind> has <feature>")
def something_has(kind: Term, feature: Term) -> Term:
    require(is_located(kind), "objects in no particular zone")
    return ("exists", ("all", both(kind, feature)))


@rule("sentences_together", "choose <keyword+or> . <objects> gains? that ability <duration> .")
def gain_the_chosen(scope: Scope, options: list[list[Term]], objects: Term, duration: Term) -> Term:
    with scope.setting(subject=objects):
        return gain_one_of(scope, options, duration)


# Keywords that cost what the card does

#: Where the card has to be for each of them to work.
_WORKS_IN = {
    **dict.fromkeys(
        ("encore", "escape", "flashback", "mayhem", "scavenge", "unearth"), "graveyard"
    ),
    **dict.fromkeys(("foretell", "madness", "miracle"), "hand"),
    "emerge": "stack",
}
rules("costed_keyword", {name: name for name in _WORKS_IN})
_ITS_COST = "(its|their|the card's|that card's) mana cost"
rules("own_cost", {_ITS_COST: "own_mana_cost"})


@rule("own_cost", f"{_ITS_COST} reduced by <generic>")
def reduced(amount: int) -> Term:
    return both("own_mana_cost", ("generic_mana", -amount))


@rule("own_cost", f"{_ITS_COST} plus <@cost>")
def increased(scope: Scope, more: Deferred) -> Term:
    with scope.setting(variable_count=SPARE_VARIABLES, mentions=(), subject=None):
        return both("own_mana_cost", more())


def _with_cost(scope: Scope, cards: Term, name: str, cost: Term) -> Term:
    described = [m.description for m in scope.mentions if m.reference == cards]
    places = set(parts_of(both(cards, *described)))
    require(("zone", _WORKS_IN[name]) in places or not uses(cards, "all"), "it would not work")
    abilities = apart(scope, "keyword", "escape—{0}" if name == "escape" else f"{name} {{0}}")
    assert isinstance(abilities, list)
    return ("modify", cards, gain([substitute(a, ("mana", "generic", 0), cost) for a in abilities]))


_ITS_KEYWORD = "(the|its|their) <costed_keyword> cost is equal to <own_cost>"


@rule("static", f"<objects> (has|have) <costed_keyword> . {_ITS_KEYWORD}")
def has_with_own_cost(scope: Scope, cards: Term, name: str, again: str, cost: Term) -> Term:
    require(name == again, "two keywords")
    return _with_cost(scope, cards, name, cost)


@rule(
    "sentences_together", f"<objects> gains? <costed_keyword> until end of turn . {_ITS_KEYWORD} ."
)
def gains_with_own_cost(scope: Scope, cards: Term, name: str, again: str, cost: Term) -> Term:
    return ("apply", has_with_own_cost(scope, cards, name, again, cost), "end_of_turn")


@rule("static", "<objects> has <costed_keyword> {x} , where x is its mana value")
def has_for_mana_value(scope: Scope, cards: Term, name: str) -> Term:
    return _with_cost(scope, cards, name, parse("generic_mana(stat_of(mana_value,self))"))


@rule("granted", "suspend")
def suspend_without_a_cost(scope: Scope) -> list[Term]:
    """702.62a: a card in exile has no use for the first of the three abilities."""
    abilities = apart(scope, "keyword", "suspend 1—{0}")
    assert isinstance(abilities, list)
    return [ability for ability in abilities if name_of(ability) != "special_action"]


# Protection and hexproof from colors that depend on the game


def _from_color(keyword: str, color: str) -> Term:
    if keyword == "protection":
        return gain([marker("protection"), ("protection", ("color", color))])
    guard = fill("rule(self,cant_be_targeted(opponents,color($1)))", [color])
    shield: Term = ("static", ("while", ("fits", "self", marker("hexproof from")), guard))
    return gain([marker("hexproof from"), shield])


rules("guard", {"protection": "protection", "hexproof": "hexproof"})


@rule("static", "each <kind> has <guard> from [each of] its colors")
def from_own_colors(kind: Term, keyword: str) -> Term:
    require(BATTLEFIELD in tests_of(kind), "not permanents")
    return both(
        *(
            ("modify", ("all", both(kind, ("color", color))), _from_color(keyword, color))
            for color in COLORS.values()
        )
    )


# With `_` for the color.
rules(
    "some_colors",
    {
        "each color that's not in your commander's color identity": "outside_identity(_)",
        "the colors of <kinds>": "exists(all(and($1,color(_))))",
    },
)


@rule("predicate", "(has|have) protection from <some_colors>")
def from_some_colors(scope: Scope, condition: Term) -> Term:
    require(not scope.resolving, "they would have to be fixed as the effect begins")
    return both(
        *(
            ("while", substitute(condition, "_", color), ("modify", scope.subject, change))
            for color in COLORS.values()
            for change in [_from_color("protection", color)]
        )
    )


@rule("keyword", "protection from <color+and>")
def from_colors(colors: list[Term]) -> list[Term]:
    return [marker("protection"), *(("protection", ("color", color)) for color in colors)]


rules(
    "protected_from",
    {
        "mana value <bound>": lambda bound: ("stat", "mana_value", *bound),
        "arcane": 'subtype(instant,"Arcane")',
        "ring-bearers": "marked(ring_bearer)",
        "each of your opponents": "controlled_by(opponents)",  # 702.16k
        "the chosen card name": "has_chosen(card_name)",
        "the chosen card type": "has_chosen(card_type)",
    },
)


# The first spell of a turn


def _first(spell: Term) -> tuple[Term, Term]:
    """How many such spells have been cast this turn, and the history of them."""
    require(("controlled_by", "you") in flatten("and", spell), "whose first spell?")
    require(not uses(spell, "self", "has_chosen", "aimed_at"), "history holds no references")
    history = fill("past(where(subject,$1,casts))", [being_cast(spell)])
    return ("occurrences", history), history


@rule("static", "the first <spell_kind> each turn has <abilities>")
def first_spell_has(spell: Term, abilities: list[Term]) -> Term:
    """It goes on record as it is cast, and has to keep the abilities that then trigger."""
    require(not any(name_of(a) in ("static", "on_resolving") for a in abilities), "it would last")
    count, history = _first(spell)
    on_stack = both(("zone", "stack"), spell)
    recorded = both(on_stack, ("took_part", "subject", history))
    return both(
        ("while", ("compare", count, "eq", 0), ("modify", ("all", on_stack), gain(abilities))),
        ("while", ("compare", count, "eq", 1), ("modify", ("all", recorded), gain(abilities))),
    )


@rule("static", "you may cast the first <spell_kind> each turn as though it had flash")
def first_spell_with_flash(spell: Term) -> Term:
    permission: Term = ("rule", "you", ("casts_with_flash", being_cast(spell)))
    return ("while", ("compare", _first(spell)[0], "eq", 0), permission)


# Effects that begin as a spell is put on the stack (610.5, 611.2f)

_SPELL: Term = ("event", "subject")


def _as_it_is_cast(spell: Term) -> Term:
    require(("controlled_by", "you") in flatten("and", spell), "whose spell?")
    require(not uses(spell, "mana_value", "aimed_at", "paid_for"), "that is not yet announced")
    return being_cast(spell)


def _spell_gains(abilities: list[Term]) -> Term:
    return ("apply", ("modify", _SPELL, gain(abilities)), "forever")


def _while_it_is_cast(for_caster: Term) -> Term:
    return fill("apply(rule(you,$1),as_long_as(fits(event(subject),zone(stack))))", [for_caster])


rules(
    "for_the_spell",
    {
        "has <abilities>": _spell_gains,
        "can't be countered": "apply(rule(event(subject),cant_be_countered),forever)",
        "can be cast as though it had flash": lambda: _while_it_is_cast(
            ("casts_with_flash", ("is", _SPELL))
        ),
        "can be cast without paying its mana cost": lambda: _while_it_is_cast(
            ("may_pay_instead", ("is", _SPELL), Text("free"), "free")
        ),
    },
)


@rule("for_the_spell", "costs <how_much> [as this ability resolves]")
def costs_less(scope: Scope, change: tuple[str, Term]) -> Term:
    direction, amount = change
    require(direction == "spells_cost_less", "not a reduction")
    fixed = amount if isinstance(amount, int) else scope.stored(amount)  # 608.2h
    return _while_it_is_cast((direction, ("is", _SPELL), fixed))


@rule("statement", "the next <spell_kind> this turn <for_the_spell>")
def next_spell(spell: Term, instruction: Term) -> Term:
    return ("for_next_spell", _as_it_is_cast(spell), instruction)


@rule("static", "<spell_kinds> gain <abilities> as you cast them")
def gain_as_cast(spells: Term, abilities: list[Term]) -> Term:
    return ("rule", "you", ("as_spell_is_cast", _as_it_is_cast(spells), _spell_gains(abilities)))


def promised(spell: Term, arrival: Term) -> Term:
    """The arrival is read when the permanent enters, with none of this ability's bindings."""
    for part in flatten("and", arrival):
        fixed = name_of(part) == "with_counters" and isinstance(arguments(part)[1], int)
        require(fixed or part == "tapped", "it would have to be worked out now")
    return ("promise_arrival", spell, arrival)
