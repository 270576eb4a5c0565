"""Whole abilities (113.3).

<line>       one paragraph of a permanent's text: a list of Ability
<spell_line> one paragraph of an instant or sorcery that is not among its instructions
<abilities>  what follows "has": keywords and quoted abilities, as a list of Ability
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from pychecker.compiler.build import (
    both,
    flatten,
    join,
    named,
    parts_of,
    rewrite,
    seq,
    uses,
    with_argument,
    without_unread_names,
)
from pychecker.compiler.grammar.phrases.history import mana_added, resolutions
from pychecker.compiler.labels import without_labels
from pychecker.compiler.parser import Ambiguity, Deferred, read, rule, rules, terminal
from pychecker.compiler.patterns import done_this_turn, provided
from pychecker.compiler.scope import Refusal, Scope, Source, require
from pychecker.terms import Term, Text, arguments, name_of, parse

#: Keywords whose meaning is written into the other abilities of the card that they are printed on.
_PRINTED_ONLY = [(named(name),) for name in ("read ahead", "overload", "cleave", "awaken")]
_FLASH = parse("gain(keyword(flash))")
_SELF_CYCLES = parse('where(subject,is(self),performs("cycle"))')


def placed(scope: Scope, ability: Term) -> list[Term]:
    """The finished ability, marked with the zone where it works."""
    ability = without_unread_names(ability)
    if resolutions(scope) in parts_of(ability):
        ability = with_argument(ability, 2, _counted(scope, arguments(ability)[1]))
    if mana_added(scope) in parts_of(ability):
        ability = rewrite(ability, lambda part: _reporting_mana(scope, part))
    require(scope.zone or not _works_elsewhere(ability), "not clear where the ability works")
    return [("from", scope.zone, ability) if scope.zone else ability]


def _works_elsewhere(ability: Term) -> bool:
    """Whether the ability would be pointless on the battlefield (113.6)."""
    parts = list(parts_of(ability))
    if name_of(ability) == "static":
        changes = [arguments(p) for p in parts if name_of(p) == "modify"]
        return any(what == "self" and _FLASH in flatten("and", change) for what, change in changes)
    if name_of(ability) == "triggered":
        return _SELF_CYCLES in parts
    # Its first move is onto the battlefield.
    moves = [p for p in parts if name_of(p) in ("move", "sacrifice") and "self" in _moved(p)]
    return bool(moves) and name_of(arguments(moves[0])[1]) == "battlefield"


def _moved(action: Term) -> list[Term]:
    return flatten("both", arguments(action)[name_of(action) == "sacrifice"])


def _counted(scope: Scope, instruction: Term) -> Term:
    """The instruction, first reporting that it resolves."""
    require(name_of(instruction) != "modal", "each mode would have to report it")
    if name_of(instruction) == "targeting":
        return with_argument(instruction, 4, _counted(scope, arguments(instruction)[3]))
    (performs,) = arguments(resolutions(scope))
    return seq(("report", arguments(performs)[0], "self"), instruction)


def _reporting_mana(scope: Scope, part: Term) -> Term:
    """An instruction that adds mana, then reporting it unless the amount was none."""
    if name_of(part) not in ("add_mana", "add_marked_mana"):
        return part
    mana = arguments(part)[1]
    require(name_of(mana) in ("produce", "one_type", "any_mix"), "not one amount of mana")
    (performs,) = arguments(mana_added(scope))
    report: Term = ("report", arguments(performs)[0], "self")
    return seq(part, ("if", ("compare", arguments(mana)[1], "ge", 1), report, "nothing"))


@rule("line", "<keyword+,>", "<keyword+;>")
@rule("spell_line", "<keyword+,>")
@rule("abilities", "<granted+and>")
def concatenated(lists: list[list[Term]]) -> list[Term]:
    return [ability for abilities in lists for ability in abilities]


@rule("activation", "<cost> : <body> [<@restrictions>]")
def activation(scope: Scope, cost: Term, body: Term, restrictions: Deferred | None) -> Term:
    with scope.setting(mentions=tuple(m for m in scope.mentions if m.reference == "self")):
        return ("activated", cost, body, restrictions() if restrictions else "anytime")


@rule("activation", "<loyalty> : <body>")
def loyalty_ability(cost: Term, body: Term) -> Term:
    return ("activated", cost, body, "anytime")  # 606.3 gives the timing


@rule("triggered", "<trigger> , <@body> [<trigger_limit>]")
def triggered(scope: Scope, trigger: Term, body: Deferred, limit: str | None) -> Term:
    zone = scope.zone
    instruction = body()
    # "When this dies, return it from your graveyard" still triggers from the battlefield.
    is_attached = uses(trigger, "host")
    if is_attached or any(m.reference == "self" and m.clause == 0 for m in scope.mentions):
        require(scope.zone == zone, "not clear where the ability works")
    done = done_this_turn(scope)
    if any(name_of(p) == "if" and arguments(p)[0] == done for p in parts_of(instruction)):
        trigger = provided(("negated", done), trigger)  # 603.2h
    return ("triggered", (limit, trigger) if limit else trigger, instruction)


rules("trigger_limit", {"this ability triggers only once each turn .": "once_each_turn"})

rule("line", "<activation>", "<triggered>")(placed)


@rule("spell_line", "<activation>", "<triggered>")
def off_the_battlefield(scope: Scope, ability: Term) -> list[Term]:
    require(scope.zone, "an instant or sorcery is never on the battlefield")
    return placed(scope, ability)


@rule("static_sentence", "<static> .")
def static_sentence(scope: Scope, effect: Term) -> Term:
    scope.clause += 1
    if ("rule", "self", "cant_be_countered") in parts_of(effect):
        scope.zone = "stack"  # 113.6g
    return effect


@rule("line", "<static_sentence+>")
def static(scope: Scope, effects: list[Term]) -> list[Term]:
    require(len(effects) == 1 or name_of(effects[0]) != "while", "how far does the condition go?")
    return placed(scope, ("static", both(*effects)))


@rule("spell_line", "<static_sentence>")
def spell_static(scope: Scope, effect: Term) -> list[Term]:
    return off_the_battlefield(scope, ("static", effect))


# A line that a permanent's card may have, and an instant's or sorcery's too.
rules("line", {"<own_line>": "$1"})
rules("spell_line", {"<own_line>": "$1"})


@rule("own_line", "as an additional cost to cast (this spell|~) , <cost> .")
def additional_cost(cost: Term) -> list[Term]:
    return [("additional_cost", cost)]


rules(
    "definition",
    {
        "power and toughness are each equal to <amount>": "and(set_power($1),set_toughness($1))",
        "power is equal to <amount>": "set_power($1)",
        "toughness is equal to <amount>": "set_toughness($1)",
        "power is equal to <amount> and its toughness is equal to that number plus <number>": (
            "and(set_power($1),set_toughness(plus($1,$2)))"
        ),
    },
)


@rule("line", "<this> 's <definition> .")
def defining(scope: Scope, _this: Term, change: Term) -> list[Term]:
    # 604.3a: only an ability printed on the object, or a token's own, defines a characteristic.
    return [("static", ("modify", "self", change)) if scope.granted else ("defining", change)]


@terminal("quotation", lambda word: word[0] == '"')
def quotation(words: Sequence[str]) -> Iterator[tuple[int, str]]:
    if len(words[0]) > 2 and words[0][0] == '"':
        yield 1, words[0][1:-1]


@rule("granted", "<quotation>")
def quoted(scope: Scope, text: str) -> list[Term]:
    text = re.sub(r"(?<!\w)'(.*)'(?!\w)", r'"\1"', text).rstrip(",")
    text = re.sub(r"^\[([+-]?\w+)\]:", r"\1:", without_labels(text))
    inner = Scope(Source(scope.source.name, (("type", "creature"),)), scope.line, granted=True)
    inner.has_grantor = not (scope.resolving or scope.granted or scope.subject == "self")
    try:
        abilities = read_line(text, inner)
        for ability in abilities:
            # The grantor is known only from when the ability is activated or has triggered.
            early = arguments(ability)[2 if name_of(ability) == "activated" else 0]
            require(not uses(early, "grantor"), "the granting object is not known yet")
            is_givers = "exiled" in dict(scope.affected) and uses(ability, "exiled_with_source")
            require(not is_givers, "607.1d: the card was exiled by the granting ability")
        if "this spell" in text.lower():  # 113.6
            return [("from", "stack", a) if name_of(a) == "static" else a for a in abilities]
        return abilities
    except Ambiguity:
        raise
    except Refusal:
        # Imported here because that module is built on the families.
        from pychecker.compiler import unread

        inner = Scope(inner.source, scope.line, granted=True)
        abilities = unread.unread_abilities(text, inner)
        require(all(name_of(each) != "from" for each in abilities), "not clear where it works")
        require(not any(uses(each, "everything") for each in abilities), "may do anything")
        return abilities


@rule("granted", "<keyword>")
def granted_keyword(abilities: list[Term]) -> list[Term]:
    require(arguments(abilities[0]) not in _PRINTED_ONLY, "the keyword rewrites the card's text")
    return abilities


def read_line(text: str, scope: Scope, phrase: str = "line") -> list[Term]:
    """Read a paragraph, which may have lost its full stop."""
    try:
        abilities: list[Term] = read(phrase, text, scope)
    except Refusal as refusal:
        if text.endswith((".", '"')) or isinstance(refusal, Ambiguity):
            raise
        abilities = read(phrase, text + ".", scope)
    scope.require_one_opponent(("line", *abilities))
    return abilities


@rule("activation", "boast — <activation>")
def boast(ability: Term) -> Term:
    """702.142a"""
    attacked = parse("only_if(fits(self,took_part(subject,past(attacks))))")
    limits = both(arguments(ability)[2], attacked, "boast", empty="anytime")
    return with_argument(ability, 3, limits)


@rule("activation", "exhaust — <activation>")
def exhaust(ability: Term) -> Term:
    """702.177a"""
    return with_argument(
        ability,
        3,
        both(arguments(ability)[2], "only_once", ("labeled", Text("exhaust")), empty="anytime"),
    )


@rule("this", "this emblem")
def this_emblem(scope: Scope) -> Term:
    return scope.mention("self", "anything")


@rule("action", "gets? an emblem with <quotation+and>")
def emblem(scope: Scope, texts: list[str]) -> Term:
    abilities = [ability for text in texts for ability in quoted(scope, text)]
    require(
        all(name_of(a) in ("static", "triggered") for a in abilities), "not an emblem's ability"
    )
    traits: list[Term] = [
        ("ability", n, ("from", "command", a)) for n, a in enumerate(abilities, 1)
    ]
    return ("get_emblem", scope.actor, ("token", Text("Emblem"), join("and", traits)))


@rule("line", "<static_sentence> <line>")
def then_as_it_enters(effect: Term, abilities: list[Term]) -> list[Term]:
    """ "This land enters tapped. As it enters, choose a color." """
    require(name_of(effect) == "replace" and uses(abilities[0], "as_it_enters"), "two abilities")
    return [("static", effect), *abilities]
