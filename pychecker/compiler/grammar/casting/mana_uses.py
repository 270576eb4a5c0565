"""What mana may be spent on, how it may be spent, and where it came from (106.6, 609.4b)."""

from __future__ import annotations

from pychecker.compiler.build import both, flatten, join, unzoned
from pychecker.compiler.grammar.triggering.triggers import as_trigger
from pychecker.compiler.parser import Deferred, rule, rules
from pychecker.compiler.scope import Scope, require
from pychecker.compiler.templates import fill
from pychecker.terms import Term, arguments, name_of

rules(
    "one_use",
    {
        "activate (an equip ability|equip abilities)": 'using(keyword_ability("equip"))',
        "turn (permanents|a permanent|creatures|a creature) face up": "turning_face_up",
        "gain a class level": "using(class_level)",
        "unlock (a door|doors)": "unlocking",
        "pay generic mana costs": "generic_costs",
        "pay a disturb cost": 'casting(paid_for("disturb"))',
        "pay the activation costs of <named_object> 's abilities": "activating(is($1))",
    },
)
rules("use", {"on costs that contain {x}": "costs_with_x"})


@rule("one_use", "cast <spells_paid_for> from <cast_zone>", overrides=["spells_paid_for"])
def cast_from(spells: Term, zone: Term) -> Term:
    return ("casting", both(spells, zone))


@rule("one_use", "cast <spells_paid_for> of that color")
def of_the_chosen_color(scope: Scope, spells: Term) -> Term:
    require(("palette", ("chosen_color", "self")) in scope.affected, "no chosen color was added")
    return ("casting", both(spells, ("has_chosen", "color")))


rules(
    "player_rule",
    {
        "may spend <mana_kind> as though it were mana of any color <use>": (
            "spends_as_any_color_for($1,$2)"
        )
    },
)
rules(
    "effect",
    {
        "for each <colored_mana> in a cost , you may pay <number> life rather than pay that mana": (
            "rule(you,life_for_mana($1,$2))"
        ),
        "a player losing unspent mana causes that player to lose that much life": (
            "rule(players,loses_life_with_mana)"
        ),
    },
)


@rule("colored_mana", "<mana_type>")
def colored_mana(kind: Term) -> Term:
    require(kind != "c", "not a color")
    return kind


@rule(
    "sentences_together",
    "until end of turn , any time you could activate a mana ability , you may <@payment> . "
    "if you do , add <portion> .",
)
def mana_at_will(cost: Deferred, mana: Term) -> Term:
    """116.2c"""
    return ("apply", ("rule", "you", ("may_get_mana", cost(), mana)), "end_of_turn")


# Which mana a cost takes

rules("required_mana", {"mana of the chosen color": "chosen_color(self)"})


@rule("required_mana", "<color+and/or> mana")
def of_colors(colors: list[Term]) -> Term:
    return join("either", colors)


@rule("own_line", "spend only <required_mana> on x .")
def only_on_x(palette: Term) -> list[Term]:
    return [("additional_cost", ("spend_only_on_x", palette))]


@rule("own_line", "you can't spend mana to cast this spell .")
def no_mana() -> list[Term]:
    return [("additional_cost", "no_mana_spent")]


# Where mana came from


@rule("own_line", "spend only mana produced by <kinds> to cast this spell .")
def only_from(kind: Term) -> list[Term]:
    basic: Term = ("supertype", "basic")
    is_basic = set(flatten("and", unzoned(kind))) == {("type", "land"), basic}
    return [("additional_cost", ("spend_only_from", basic if is_basic else origin(kind)))]


@rule("origin", "from (a|an) <kind> [source]", "from <kinds>")
def origin(kind: Term) -> Term:
    quality = unzoned(kind)
    require(name_of(quality) in ("type", "subtype"), "not one quality")
    require(name_of(quality) == "type" or arguments(quality)[0] != "creature", "a creature type")
    return quality


rules(
    "per",
    {
        "mana <origin> <spent_on>": "spent_from($1,$2)",
        "{s} <spent_on>": "spent_from(supertype(snow),$1)",
    },
)
rules("term", {"the amount of {s} <spent_on>": "spent_from(supertype(snow),$1)"})
rules("fact", {"mana <origin> was <spent_on>": "compare(spent_from($1,$2),ge,1)"})


@rule("fact", "<bound> mana <origin> was <spent_on>")
def origin_was_spent(bound: tuple[str, Term], quality: Term, spell: Term) -> Term:
    return ("compare", ("spent_from", quality, spell), *bound)


@rule("fact", "at least <number> mana of the same color was <spent_on>")
def same_color_was_spent(least: int, spell: Term) -> Term:
    return join("or", [("compare", ("type_spent", color, spell), "ge", least) for color in "wubrg"])


@rule("per", "<mana> <spent_on>")
def pairs_spent(symbols: dict[Term, int], spell: Term) -> Term:
    (kind, count), *others = symbols.items()
    require(not others and kind in tuple("wubrgc") and count <= 2, "not one or two of a type")
    spent: Term = ("type_spent", kind, spell)
    return spent if count == 1 else ("half_down", spent)


rules(
    "sentence",
    {
        "during your next untap step , as you untap your permanents , "
        "return <this> to its owner's hand": "return_as_you_untap($1)"
    },
)


@rule("bare_trigger", "whenever you cast <party> using mana produced by <this>")
def cast_with_its_mana(scope: Scope, spell: Term, source: Term) -> Term:
    cast = fill("where(player,and(player,is(you)),where(subject,$1,casts))", [spell])
    spent: Term = ("spent_of", source, ("event", "subject"))
    return ("only_when", ("compare", spent, "ge", 1), as_trigger(scope, cast))
