"""The predefined tokens that change what they are attached to, or themselves (111.10i-r)."""

from __future__ import annotations

from pychecker.compiler.grammar.effects.tokens import make_token
from pychecker.compiler.grammar.structure.lines import read_line
from pychecker.compiler.parser import rule, rules
from pychecker.compiler.printed import subtype
from pychecker.compiler.scope import Scope, Source, require
from pychecker.terms import Term, Text, parse

_GETS = "Enchanted creature gets +1/+1"

#: The abilities of each Role, besides "enchant creature".
ROLES = {
    "Cursed": ["Enchanted creature has base power and toughness 1/1."],
    "Monster": [f"{_GETS} and has trample."],
    "Royal": [f"{_GETS} and has ward {{1}}."],
    "Sorcerer": [f'{_GETS} and has "Whenever this creature attacks, scry 1."'],
    "Virtuous": [f"{_GETS} for each enchantment you control."],
    "Wicked": [
        f"{_GETS}.",
        "When this token is put into a graveyard from the battlefield, each opponent loses 1 life.",
    ],
    "Young Hero": [
        'Enchanted creature has "Whenever this creature attacks, if its toughness is 3 or less, '
        'put a +1/+1 counter on it."'
    ],
}

rules("role_name", {name.lower(): f'"{name}"' for name in ROLES})


def role(name: Text) -> Term:
    """The `Token` of a Role."""
    qualities: list[Term] = [("type", "enchantment"), subtype("Aura"), subtype("Role")]
    source = Source(name.value, tuple(qualities))
    lines = ["Enchant creature", *ROLES[name.value]]
    abilities = [ability for line in lines for ability in read_line(line, Scope(source))]
    return make_token(qualities, abilities, name)


@rule("action", "creates? a <role_name> role token attached to (<antecedent>|<objects>)")
def create_role(scope: Scope, name: Text, antecedent: Term | None, objects: Term | None) -> Term:
    host = antecedent or objects
    require(host and not scope.is_plural(host), "one token cannot be attached to several")
    assert host
    return ("create", scope.actor, 1, role(name), ("attached_to", host))


def incubator() -> Term:
    """111.10i"""
    artifact: Term = ("type", "artifact")
    body: list[Term] = [("type", "creature"), subtype("Phyrexian"), ("power", 0), ("toughness", 0)]
    transform = parse("activated(mana(generic,2),transform(self),anytime)")
    back: Term = ("back_face", make_token([artifact, *body], []))
    return make_token([artifact, subtype("Incubator")], [transform, back])


@rule("action", "incubates? <count>")
def incubate(scope: Scope, count: Term) -> Term:
    arrival: Term = ("with_counters", ("pt", 1, 1), count)  # 701.53a
    return ("create", scope.actor, 1, incubator(), arrival)
