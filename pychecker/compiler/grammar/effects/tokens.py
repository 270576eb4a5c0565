"""Creating tokens (111).

<token>  "1/1 white Soldier creature token with flying": a Token, or for an X/X token
         `sized(Token, power, toughness)`
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from pychecker.compiler import printed
from pychecker.compiler.build import (
    ONE,
    both,
    flatten,
    join,
    parts_of,
    seq,
    substitute,
    times,
    uses,
    with_argument,
)
from pychecker.compiler.grammar.phrases.nouns import Noun
from pychecker.compiler.parser import read, rule, rules, terminal
from pychecker.compiler.printed import subtype
from pychecker.compiler.scope import Scope, Source, require
from pychecker.compiler.templates import fill
from pychecker.terms import Term, Text, arguments, name_of, subterms

_BASIC_LAND_TYPES = ("Plains", "Island", "Swamp", "Mountain", "Forest")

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
    "Vibranium": (
        "artifact",
        "Indestructible\n{T}: Add {C}. This mana can't be spent to cast a nonartifact spell.",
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
    lines = PREDEFINED[name][1].splitlines()
    return make_token(qualities, [each for line in lines for each in read("line", line, scope)])


# 111.11: tokens that go by the name of a card. Mana cost, type line, size and text.
_CARD_TOKENS: dict[str, tuple[str, str, tuple[int, ...], str]] = {
    "Mana Confluence": ("", "Land", (), "{T}, Pay 1 life: Add one mana of any color."),
    "Mutavault": (
        "",
        "Land",
        (),
        "{T}: Add {C}.\n{1}: This token becomes a 2/2 creature with all creature types until "
        "end of turn. It's still a land.",
    ),
    "Spellgorger Weird": (
        "{2}{R}",
        "Creature — Weird",
        (2, 2),
        "Whenever you cast a noncreature spell, put a +1/+1 counter on this token.",
    ),
    "Tarmogoyf": (
        "{1}{G}",
        "Creature — Lhurgoyf",
        (0, 0),
        "This token's power is equal to the number of card types among cards in all graveyards "
        "and its toughness is equal to that number plus 1.",
    ),
    "Wastes": ("", "Basic Land", (), "{T}: Add {C}."),
}
rules("token_card", {name: f'"{name}"' for name in _CARD_TOKENS})


@rule("token", "<token_card> tokens?")
def token_of_a_card(name: Text) -> Term:
    cost, type_line, size, text = _CARD_TOKENS[name.value]
    qualities = printed.read_type_line(type_line)[0]
    scope = Scope(Source(name.value, tuple(qualities)))
    abilities = [each for line in text.splitlines() for each in read("line", line, scope)]
    qualities += zip(("power", "toughness"), size, strict=False)
    if not cost:
        return make_token(qualities, abilities, name)
    generic, color = int(cost[1]), cost[4].lower()
    qualities += [("symbol", "generic", generic), ("symbol", color, 1), ("color", color)]
    made = make_token(qualities, abilities, name)
    return substitute(made, ("mana_value", 0), ("mana_value", generic + 1))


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
    defined = {name_of(p) for a in abilities or () for p in subterms(a)} >= {
        "set_power",
        "set_toughness",
    }
    if size is None and ("type", "creature") in types:
        require(defined, "a creature needs a size")
        size = [0, 0]
    qualities = [q for q in (supertype, later_supertype) if q] + types + (colors_ or [])
    # A token's own quoted ability can define its characteristics (604.3a).
    own = [_defining(ability) for ability in abilities or ()]
    if not all(isinstance(side, int) for side in size or ()):
        return ("sized", make_token(qualities, own, name or later_name), *(size or ()))
    qualities += zip(("power", "toughness"), size or (), strict=False)
    return make_token(qualities, own, name or later_name)


@rule(
    "token",
    "<size> <type_word+> tokens? [named <card_name>] [with <abilities>] "
    "(that's|that are) (all colors|<color+and>)",
)
def token_in_colors(
    size: list[Term],
    types: list[Term],
    name: Text | None,
    abilities: list[Term] | None,
    letters: list[Term] | None,
) -> Term:
    return token(None, size, colors(letters or [*"wubrg"]), None, types, name, abilities, None)


def _defining(ability: Term) -> Term:
    effect = arguments(ability)[0] if name_of(ability) == "static" else "nothing"
    if arguments(effect)[:1] == ("self",) and uses(effect, "set_power", "set_toughness"):
        return ("defining", arguments(effect)[1])
    return ability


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
    require(name_of(unnamed) == "token", "a size that is not fixed")
    traits = [t for t in parts_of(arguments(unnamed)[1]) if name_of(t) == "name"]
    token_ = ("token", name, substitute(arguments(unnamed)[1], traits[0], ("name", name)))
    return (1, "plain", token_, "plain", 1)


def _creation(player: Term, count: Term, token_: Term, arrival: Term) -> Term:
    if name_of(token_) == "sized":
        return ("create_sized", player, count, *arguments(token_), arrival)
    return ("create", player, count, token_, arrival)


@rule("action", "creates? <tokens+and>")
def create(scope: Scope, batches: list[tuple[Term, ...]]) -> Term:
    creations: list[Term] = [
        _creation(scope.actor, times(count, per), token_, both(before, after, empty="plain"))
        for count, before, token_, after, per in batches
    ]
    qualities = (p for batch in batches for p in parts_of(batch[2]) if name_of(p) in _QUALITIES)
    several = len(creations) > 1 or arguments(creations[0])[1] != 1
    require(len(batches) == 1 or not any(name_of(b[2]) == "sized" for b in batches), "not at once")
    scope.mention("created", both("token", *qualities), several)
    return join("together", creations)


@rule("action", "investigates?")
def investigate(scope: Scope) -> Term:
    """701.16a"""
    return scope.did("investigated", ("create", scope.actor, 1, predefined("Clue"), "plain"))


@rule("action", "investigates? for each <per>")
def investigate_for_each(scope: Scope, count: Term) -> Term:
    return ("repeat", count, investigate(scope))


@rule("action", "creates? your choice of <tokens> , <tokens> , or <tokens>")
def create_one_of_three(scope: Scope, first: tuple[Term, ...], *others: tuple[Term, ...]) -> Term:
    return ("one_of", scope.actor, create(scope, [first]), create_either(scope, *others))


@rule("action", "creates? [your choice of] <tokens> or <tokens>")
def create_either(scope: Scope, first: tuple[Term, ...], second: tuple[Term, ...]) -> Term:
    return ("one_of", scope.actor, create(scope, [first]), create(scope, [second]))


@rule("fixed_token", "<token>")
def fixed_token(token_: Term) -> Term:
    require(name_of(token_) == "token", "a size that is not fixed")
    return token_


rules(
    "modification",
    {
        "create those tokens plus (an additional|a) <fixed_token>": "plus_one($1)",
        "those tokens plus (an additional|a) <fixed_token> are created": "plus_one($1)",
        "those tokens plus that many <fixed_token> are created": "all_of(those_tokens,as_many($1))",
        "that many <fixed_token> are created": "as_many($1)",
    },
)


@rule("static", "if you would create a <predefined_name+or> token , instead create one of each")
def one_of_each(names: list[str]) -> Term:
    kinds = join("or", [subtype(name) for name in names])
    pattern: Term = ("where", "player", ("is", "you"), ("where", "subject", kinds, "creates"))
    return ("replace", pattern, join("all_of", [("as_many", predefined(name)) for name in names]))


@rule("amendment", "(it|they|the tokens?|that token|those tokens) (has|have) <abilities>")
def defined_further(scope: Scope, abilities: list[Term]) -> Term:
    """111.3: these abilities are part of the token's definition, and so are copiable."""
    require(scope.sentences and scope.mentions[-1:], "no token was created")
    require(scope.mentions[-1].reference == "created", "not the token")
    previous = scope.previous()
    creations = [part for part in parts_of(previous) if name_of(part) in ("create", "create_sized")]
    require(len(creations) == 1, "which token?")
    label, traits = arguments(arguments(creations[0])[2])
    listed = flatten("and", traits)
    first = sum(name_of(trait) == "ability" for trait in listed) + 1
    listed += [("ability", n, _defining(each)) for n, each in enumerate(abilities, first)]
    token_ = ("token", label, join("and", listed))
    return substitute(previous, creations[0], with_argument(creations[0], 3, token_))


@rule("objects", "all other tokens created with <this>")
def earlier_tokens(scope: Scope, this: Term) -> Term:
    require(uses(seq(*scope.sentences), "create", "create_copy"), "other than which?")
    tokens = "all(and(zone(battlefield),and(token,and(created_by($1),non(is(created))))))"
    return fill(tokens, [this])


@rule("sentence", "each of those tokens fights a different one of those <noun>")
def fight_in_pairs(scope: Scope, noun: Noun) -> Term:
    """After "for each creature ..., create a token". The fights are simultaneous."""
    creation = scope.previous()
    counted = [arguments(part)[0] for part in parts_of(creation) if name_of(part) == "count"]
    require(name_of(flatten("seq", creation)[-1]) == "create", "no tokens were just created")
    require(len(counted) == 1 and noun.meaning in parts_of(counted[0]), "which are those?")
    rivals, busy, rival, token = (scope.variable() for _ in range(4))
    idle = both(("is", "created"), ("non", ("is", busy)))
    pairing = seq(
        ("choose", token, "you", ONE, idle), ("join_group", busy, token), ("fight", token, rival)
    )
    fights: Term = ("together", ("for_each", rival, rivals, pairing), "nothing")
    return seq(("let", rivals, counted[0]), creation, ("new_group", busy), fights)


@rule("token", "<colors> <type_word+> token . it has <abilities>")
def token_sized_afterwards(colors: list[Term], types: list[Term], abilities: list[Term]) -> Term:
    require(("type", "creature") in types, "it needs no size")
    return token(None, None, colors, None, types, None, abilities, None)


@rule(
    "token", "<colors> <type_word+> tokens? named <card_name> that (is|are) every basic land type"
)
def token_of_every_land_type(colors: list[Term], types: list[Term], name: Text) -> Term:
    subtypes: list[Term] = [("subtype", "land", Text(each)) for each in _BASIC_LAND_TYPES]
    return token(None, None, colors, None, types + subtypes, name, None, None)
