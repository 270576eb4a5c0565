"""Adding mana (106.3), and asking about it.

<production>  what follows "add": a Mana
<portion>     one part of it: "{G}{G}", "two mana of any one color"
<palette>     what follows "mana of": a Palette
"""

from __future__ import annotations

from itertools import combinations, permutations

from pychecker.compiler import printed, pronouns
from pychecker.compiler.build import join, parts_of, rewrite, times, uses
from pychecker.compiler.grammar.phrases.defined_x import define_x
from pychecker.compiler.grammar.phrases.nouns import Noun
from pychecker.compiler.parser import rule, rules
from pychecker.compiler.scope import Scope, require
from pychecker.terms import Term, arguments, name_of

COLORS = tuple(printed.COLORS.values())
MANA_TYPES = (*COLORS, "c")

#: Notes, in `scope.affected`, the palette that "that color" or "that type" would mean.
THAT_PALETTE = "palette"
_MIRRORS = ("types_producible", "colors_producible")


@rule("mana_type", "<mana>")
def mana_type(symbols: dict[Term, int]) -> Term:
    require(list(symbols.values()) == [1] and set(symbols) <= set(MANA_TYPES), "not one mana")
    return next(iter(symbols))


@rule("portion", "<mana>")
def written_mana(symbols: dict[Term, int]) -> Term:
    require(set(symbols) <= set(MANA_TYPES), "not a type of mana")
    return join("and", [("produce", symbol, count) for symbol, count in symbols.items()])


rules(
    "palette",
    {
        "any [one] color [they choose]": "any_color",
        "the chosen color|a chosen color|either of the circled colors": "chosen_color(self)",
        "the color last chosen|any color chosen as you drafted cards named ~": "chosen_color(self)",
        "a color written on ~|this <noun> 's last noted type": "chosen_color(self)",
        "any color that shares a color with (a|an) <counted>": "colors_of($1)",
        "any color in your commander's color identity": "commander_identity",
        "any color among <counted>": "colors_of($1)",
        "any of the exiled (card's|cards') colors": "colors_of(exiled_with_source)",
        "any of <this> 's colors": "colors_of($1)",
        "any type that (a|an) <counted> could produce": "types_producible($1)",
        "any color that (a|an) <counted> could produce": "colors_producible($1)",
        "any type <object> could produce": "types_producible($1)",
    },
)


@rule("palette", "any type that <noun+> produced")
def type_produced(scope: Scope, nouns: list[Noun]) -> Term:
    require(pronouns.that(scope, nouns[-1].meaning) == ("event", "subject"), "not what was tapped")
    return ("produced", ("event", "other"))


@rule("palette", "that (color|type)")
def that_palette(scope: Scope) -> Term:
    palettes = [palette for word, palette in scope.affected if word == THAT_PALETTE]
    require(palettes, "no color or type was named")
    return palettes[-1]


@rule("portion", "<count> mana of <palette>")
def of_one_type(scope: Scope, count: Term, palette: Term) -> Term:
    scope.did(THAT_PALETTE, palette)
    return ("one_type", palette, count)


rules(
    "portion",
    {
        "<count> <mana_type>": "produce($2,$1)",
        "[an] amount of <mana_type> equal to <amount>": "produce($1,$2)",
        "<count> mana in any combination of colors": "any_mix(any_color,$1)",
    },
)


@rule("portion", "<count> mana in any combination of <mana_type+and/or>")
def mix_of(count: Term, types: list[Term]) -> Term:
    return ("any_mix", join("either", types), count)


@rule("portion", "two mana of different colors")
def two_colors() -> Term:
    pairs = combinations(COLORS, 2)
    return join("or", [("and", ("produce", a, 1), ("produce", b, 1)) for a, b in pairs])


@rule("production", "<number> mana of any one color and <number> mana of any other color")
def two_other_colors(first: int, second: int) -> Term:
    pairs = combinations(COLORS, 2) if first == second else permutations(COLORS, 2)
    return join("or", [("and", ("produce", a, first), ("produce", b, second)) for a, b in pairs])


@rule("production", "<portion+or>")
def one_of(portions: list[Term]) -> Term:
    return join("or", portions)


@rule("production", "<portion+and>")
def all_of(portions: list[Term]) -> Term:
    return join("and", portions)


@rule("production", "<portion+or> for each <per>")
def for_each(portions: list[Term], per: Term) -> Term:
    """Each of the mana is its own choice: "Add {R} or {G} for each Raccoon you control"."""
    first = portions[0]
    if len(portions) > 1:
        require(all(name_of(p) == "produce" and arguments(p)[1] == 1 for p in portions), "mixed")
        return ("any_mix", join("either", [arguments(p)[0] for p in portions]), per)
    if name_of(first) == "one_type" and name_of(arguments(first)[0]) != "chosen_color":
        require(arguments(first)[1] == 1, "a choice for each of several mana")
        return ("any_mix", arguments(first)[0], per)

    def scaled(part: Term) -> Term:
        if name_of(part) not in ("produce", "one_type"):
            return part
        return (name_of(part), arguments(part)[0], times(arguments(part)[1], per))

    require(not uses(first, "or", "any_mix"), "a choice for each of several mana")
    return rewrite(first, scaled)


rules(
    "defined_production",
    {"<production>": "$1", "<portion> , plus an additional <production>": "and($1,$2)"},
)
rule("defined_production", "<@production> , where x is <@amount>")(define_x)


@rule("action", "adds? [to your mana pool] [an additional] <defined_production>", longest=True)
def add(scope: Scope, mana: Term) -> Term:
    whole = arguments(mana)[0] if name_of(mana) == "one_type" else None
    mirrors = [part for part in parts_of(mana) if name_of(part) in _MIRRORS]
    require(mirrors in ([], [whole]), "what could be produced, mixed with other mana")
    require(scope.actor == "you" or not uses(mana, "commander_identity"), "whose commander?")
    return ("add_mana", scope.actor, mana)


# A color that is chosen only to be added is part of the production.
rules(
    "color_choice",
    {"a color": "any_color", "a color of (a|an) <counted>": "colors_of($1)"},
)
rules(
    "of_that_color",
    {
        "<count> mana of that color <for_each>": "($1,$2)",
        "an amount of mana of that color equal to <amount>": "(1,$1)",
    },
)


@rule("sentences_together", "choose <color_choice> . add <of_that_color> .")
def chosen_and_added(palette: Term, factors: tuple[Term, Term]) -> Term:
    return ("add_mana", "you", ("one_type", palette, times(*factors)))


@rule(
    "sentences_together",
    "choose a color . add an amount of mana of that color equal to your devotion to that color .",
)
def by_devotion() -> Term:
    return ("add_mana", "you", join("or", [("produce", c, ("devotion", c)) for c in COLORS]))


rules(
    "sentence",
    {
        "for each color among <counted> , add one mana of that color": (
            "add_mana(you,one_of_each(colors_of($1)))"
        ),
    },
)


@rule("statement", "double the amount of each type of unspent mana you have")
def double_unspent() -> Term:
    """701.10f"""
    return ("add_mana", "you", join("and", [("produce", t, ("unspent", t)) for t in MANA_TYPES]))


rules("restriction", {"as an instant": "instant_timing"})
rules("qualifier", {"that could produce <mana_type>": "could_produce($1)"})
rules(
    "qualifier",
    {
        "that is <supertype> or could produce <mana_type>": "or($1,could_produce($2))",
        "that could produce any type of mana <object> could produce": "could_produce_like($1)",
    },
)
