"""What mana may be spent on, what spending it does, and how long it lasts (106.4, 106.6).

<use>  what follows "Spend this mana only": a Use
"""

from __future__ import annotations

from pychecker.compiler import pronouns
from pychecker.compiler.build import both, join, parts_of, rewrite, unzoned, uses
from pychecker.compiler.parser import Deferred, rule, rules
from pychecker.compiler.scope import Scope, require
from pychecker.terms import Term, arguments, name_of

_SPELL: Term = ("event", "subject")


def marked(scope: Scope, proviso: Term) -> Term:
    """The sentence before, with the proviso on the mana that it adds."""
    previous = scope.previous()
    require(uses(previous, "add_mana", "add_marked_mana"), "no mana was added")
    # Mana remembers its source and nothing else.
    own = {arguments(part)[0] for part in parts_of(proviso) if name_of(part) == "let_number"}
    borrowed = {part for part in parts_of(proviso) if name_of(part) in ("v", "target")} - own
    require(not borrowed, "a proviso that needs the ability's variables")

    def mark(part: Term) -> Term:
        if name_of(part) not in ("add_mana", "add_marked_mana"):
            return part
        player, mana, *earlier = arguments(part)
        return ("add_marked_mana", player, mana, both(*earlier, proviso))

    return rewrite(previous, mark)


@rule("spells_paid_for", "<sort>", "<a_kind>")
def spells(kind: Term) -> Term:
    require("spell" in parts_of(kind), "not spells")
    require(not uses(unzoned(kind), "owned_by") or not uses(kind, "hand"), "cast from where?")
    return unzoned(kind)


rules("spells_paid_for", {"your commander": "and(commander,owned_by(you))"})
rules("qualifier", {"that shares a creature type with your commander": "shares_commander_type"})


@rule("casting_use", "<spells_paid_for+or>")
def casting(kinds: list[Term]) -> Term:
    return ("casting", join("or", kinds))


@rule("one_use", "cast <casting_use>")
def cast(use: Term) -> Term:
    return use


rules(
    "one_use",
    {
        "activate (an ability|abilities)": "activating(anything)",
        "pay cumulative upkeep costs": "cumulative_upkeep",
    },
)


@rule("one_use", "activate (an ability|abilities) of (<sort>|<a_kind>)")
def activate(sources: Term | None, source: Term | None) -> Term:
    return ("activating", both(sources, source))


rules(
    "proviso",
    {
        "spend this mana only <use>": "only_for($1)",
        "spend this mana only <use> , and that spell can't be countered": (
            "and(only_for($1),if_spent(anything,apply(rule(event(subject),cant_be_countered),"
            "forever)))"
        ),
        "(this mana can't be spent|you can't spend this mana) <use>": "not_for($1)",
        "until end of turn , (you|they) don't lose this mana as steps and phases end": (
            "kept(end_of_turn)"
        ),
        "until end of combat , you don't lose this mana as steps end": "kept(end_of_combat)",
    },
)
rule("sentence", "<proviso>")(marked)


def _rider(scope: Scope, name: str, kind: Term, effect: Deferred) -> Term:
    with scope.setting(mentions=(), sentences=(), targets=()):
        scope.mention(_SPELL, kind)
        scope.clause += 1
        instruction = scope.step(effect)
        require(not scope.targets, "a rider with a target")
    return marked(scope, (name, kind, instruction))


@rule(
    "sentence",
    "when (that|this) mana is spent to cast <spells_paid_for> , <@open_clauses>",
    "when you spend this mana to cast <spells_paid_for> , <@open_clauses>",
)
def when_spent(scope: Scope, kind: Term, effect: Deferred) -> Term:
    return _rider(scope, "when_spent", kind, effect)


rules(
    "rider",
    {
        "that spell can't be countered": "apply(rule(event(subject),cant_be_countered),forever)",
        # 400.7a: it goes on applying to the permanent.
        "it gains <plain_keyword> [<duration=forever>]": (
            "apply(modify(event(subject),gain(keyword($1))),$2)"
        ),
        "(it|that creature) enters with an additional <counter> counter on it": (
            "promise_counters(event(subject),$1,1)"
        ),
        "it enters with a number of additional <counter> counters on it equal to <amount>": (
            "promise_counters(event(subject),$1,$2)"
        ),
    },
)


@rule(
    "sentence",
    "if (that|this) mana is spent (on|to cast) <spells_paid_for> , <@rider>",
    "if you spend this mana to cast <spells_paid_for> , <@rider>",
)
def if_spent(scope: Scope, kind: Term, effect: Deferred) -> Term:
    return _rider(scope, "if_spent", kind, effect)


@rule("per", "times it's been cast from the command zone this game")
def casts_as_commander(scope: Scope) -> Term:
    return ("stat_of", "casts_as_commander", pronouns.its(scope))


@rule(
    "sentences_together",
    "until end of turn , you may tap lands you don't control for mana . <proviso> .",
)
def borrowed_lands(proviso: Term) -> Term:
    return ("apply", ("rule", "you", ("taps_others_lands", proviso)), "end_of_turn")


rules(
    "mana_kind",
    {"mana": "either(any_color,c)", "<color> mana": "$1"},
)

rules(
    "player_rule",
    {
        "don't lose unspent <mana_kind> as steps and phases end": "keeps_mana($1)",
        "may spend <mana_kind> as though it were mana of any color": "spends_as_any_color($1)",
    },
)

rules(
    "effect",
    {
        "if you would lose unspent mana , that mana becomes <color> instead": (
            "rule(you,unspent_mana_becomes($1))"
        ),
        "if you would lose unspent mana , that mana becomes colorless instead": (
            "rule(you,unspent_mana_becomes(c))"
        ),
    },
)


@rule("use", "to <one_use+or>", "to <one_use+and>")
def any_of_the_uses(purposes: list[Term]) -> Term:
    return join("either", purposes)


rules("use", {"to <one_use> or to <one_use>": "either($1,$2)"})
