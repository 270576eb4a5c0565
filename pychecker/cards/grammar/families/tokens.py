"""Creating tokens (111).

<token>  "1/1 white Soldier creature token with flying": a Token
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from pychecker.cards.grammar.build import both, join, parts_of, substitute, times
from pychecker.cards.grammar.parser import read, rule, rules, terminal
from pychecker.cards.grammar.printed import subtype
from pychecker.cards.grammar.scope import Scope, Source, require
from pychecker.terms import Term, Text, arguments, name_of

_QUALITIES = ("type", "subtype")
_SPEND = "{T}, Sacrifice this token:"

#: 111.10: the types and the abilities of each predefined token that is an artifact or enchantment.
PREDEFINED = {
    "Treasure": ("artifact", f"{_SPEND} Add one mana of any color."),
    "Food": ("artifact", f"{{2}}, {_SPEND} You gain 3 life."),
    "Gold": ("artifact", "Sacrifice this token: Add one mana of any color."),
    "Shard": ("enchantment", "{2}, Sacrifice this token: Scry 1, then draw a card."),
    "Clue": ("artifact", "{2}, Sacrifice this token: Draw a card."),
    "Blood": ("artifact", "{1}, {T}, Discard a card, Sacrifice this token: Draw a card."),
    "Powerstone": (
        "artifact",
        "{T}: Add {C}. This mana can't be spent to cast a nonartifact spell.",
    ),
    "Map": (
        "artifact",
        f"{{1}}, {_SPEND} Target creature you control explores. Activate only as a sorcery.",
    ),
    "Junk": (
        "artifact",
        f"{_SPEND} Exile the top card of your library. You may play that card this turn. "
        "Activate only as a sorcery.",
    ),
    "Lander": (
        "artifact",
        f"{{2}}, {_SPEND} Search your library for a basic land card, put it onto the battlefield "
        "tapped, then shuffle.",
    ),
    "Mutagen": (
        "artifact",
        f"{{1}}, {_SPEND} Put a +1/+1 counter on target creature. Activate only as a sorcery.",
    ),
}


def make_token(qualities: list[Term], abilities: list[Term], name: Text | None = None) -> Term:
    """A `Token`. Unless it is given a name, it is named for its subtypes (111.4)."""
    subtypes = [arguments(q)[1] for q in qualities if name_of(q) == "subtype"]
    label = " ".join(subtype.value for subtype in subtypes if isinstance(subtype, Text))
    traits: list[Term] = [("name", name or Text(f"{label} Token".strip())), *qualities]
    traits.append(("mana_value", 0))
    traits += [("ability", number, ability) for number, ability in enumerate(abilities, 1)]
    return ("token", name or Text(label or "Token"), join("and", traits))


def predefined_qualities(name: str) -> list[Term]:
    """The type and subtype of a predefined token."""
    return [("type", PREDEFINED[name][0]), ("subtype", PREDEFINED[name][0], Text(name))]


@terminal("predefined_name", lambda word: word.capitalize() in PREDEFINED)
def predefined_name(words: Sequence[str]) -> Iterator[tuple[int, str]]:
    if words[0].capitalize() in PREDEFINED:
        yield 1, words[0].capitalize()


@rule("token", "<predefined_name> tokens?")
def predefined(name: str) -> Term:
    qualities = predefined_qualities(name)
    scope = Scope(Source(name, tuple(qualities)))
    return make_token(qualities, read("line", PREDEFINED[name][1], scope))


@rule("token", "walker tokens?")
def walker() -> Term:
    zombie: list[Term] = [("type", "creature"), subtype("Zombie"), ("color", "b")]
    return make_token([*zombie, ("power", 2), ("toughness", 2)], [], Text("Walker"))


@rule("colors", "<color+and>", "colorless")
def colors(letters: list[Term] | None = None) -> list[Term]:
    return [("color", letter) for letter in letters or ()]


@rule(
    "token",
    "[<supertype>] [<size>] [<colors>] [<supertype>] <type_word+> tokens? [named <card_name>]"
    " [with <abilities>] [named <card_name>]",
)
def token(
    supertype: Term | None,
    size: list[Term] | None,
    colors_: list[Term] | None,
    later_supertype: Term | None,
    types: list[Term],
    name: Text | None,
    abilities: list[Term] | None,
    later_name: Text | None,
) -> Term:
    require(colors_ is not None, "a token that is defined elsewhere")
    require((size is not None) == (("type", "creature") in types), "a creature needs a size")
    require(all(isinstance(side, int) for side in size or ()), "a size that is not fixed")
    qualities = [q for q in (supertype, later_supertype) if q] + types + (colors_ or [])
    qualities += zip(("power", "toughness"), size or (), strict=False)
    return make_token(qualities, abilities or [], name or later_name)


rules("token_arrival", {"(that's|that are) tapped and attacking": "and(tapped,attacking)"})
rules("token_state", {"tapped": "tapped", "tapped and attacking": "and(tapped,attacking)"})

rules(
    "tokens",
    {
        "<count> [<token_state=plain>] <token> [<token_arrival=plain>] <for_each>": (
            "($1,$2,$3,$4,$5)"
        ),
        "a number of [<token_state=plain>] <token> [<token_arrival=plain>] equal to <amount>": (
            "(1,$1,$2,$3,$4)"
        ),
    },
)


@rule("tokens", "<proper_name> , a <token>")
def named_token(name: Text, unnamed: Term) -> tuple[Term, ...]:
    traits = [t for t in parts_of(arguments(unnamed)[1]) if name_of(t) == "name"]
    token_ = ("token", name, substitute(arguments(unnamed)[1], traits[0], ("name", name)))
    return (1, "plain", token_, "plain", 1)


@rule("action", "creates? <tokens+and>")
def create(scope: Scope, batches: list[tuple[Term, ...]]) -> Term:
    creations: list[Term] = [
        ("create", scope.actor, times(count, per), token_, both(before, after, empty="plain"))
        for count, before, token_, after, per in batches
    ]
    qualities = (p for batch in batches for p in parts_of(batch[2]) if name_of(p) in _QUALITIES)
    several = len(creations) > 1 or arguments(creations[0])[1] != 1
    scope.mention("created", both("token", *qualities), several)
    return join("together", creations)


@rule("action", "investigates?")
def investigate(scope: Scope) -> Term:
    return ("create", scope.actor, 1, predefined("Clue"), "plain")  # 701.16a


@rule("action", "creates? [your choice of] <tokens> or <tokens>")
def create_either(scope: Scope, first: tuple[Term, ...], second: tuple[Term, ...]) -> Term:
    return ("one_of", scope.actor, create(scope, [first]), create(scope, [second]))
