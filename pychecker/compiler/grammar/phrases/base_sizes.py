"""Checking base power and toughness (208.4b).

<base_stat>  "base power": a Stat
"""

from __future__ import annotations

from pychecker.compiler.build import both
from pychecker.compiler.grammar.statics.continuous import apply
from pychecker.compiler.parser import rule, rules
from pychecker.compiler.scope import Scope, require
from pychecker.terms import Term

rules("base_stat", {"base power": "base_power"})
rules(
    "feature",
    {
        "<base_stat> <number>": "stat($1,eq,$2)",
        "base power or toughness <number>": "or(stat(base_power,eq,$1),stat(base_toughness,eq,$1))",
        "base power or toughness <number> or less": (
            "or(stat(base_power,le,$1),stat(base_toughness,le,$1))"
        ),
        "power greater than (its|their|that creature's) base power": (
            "own_stats(power,gt,base_power)"
        ),
    },
)
rules("term", {"<its_of_power> <base_stat>": "stat_of($2,$1)"})


@rule("feature", "base power and toughness <size>")
def of_base_size(size: list[Term]) -> Term:
    require(all(isinstance(side, int) for side in size), "not a fixed size")
    return both(("stat", "base_power", "eq", size[0]), ("stat", "base_toughness", "eq", size[1]))


rules(
    "size_of_another",
    {
        "<its_of_power> power and toughness": "(stat_of(power,$1),stat_of(toughness,$1))",
        "<its_of_power> power": "(stat_of(power,$1),stat_of(power,$1))",
    },
)


@rule(
    "action",
    "change <its> base power and toughness to <size_of_another> <duration>",
    "change the base power and toughness of <objects> to <size_of_another> <duration>",
    "have the base power and toughness of <objects> become equal to <size_of_another> <duration>",
)
def take_the_size(scope: Scope, objects: Term, size: tuple[Term, Term], duration: Term) -> Term:
    change = both(("set_power", size[0]), ("set_toughness", size[1]))
    return apply(scope, ("modify", objects, change), duration)
