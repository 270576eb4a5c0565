"""What may follow a noun: "you control", "with flying", "from your graveyard".

<qualifier>  a Filter
<place>      "your graveyard": a Filter with the zone and its owner
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from pychecker.compiler import pronouns, tokenizer
from pychecker.compiler.build import both, join
from pychecker.compiler.parser import Deferred, rule, rules, terminal
from pychecker.compiler.scope import Scope, require
from pychecker.terms import Term, Text, arguments, name_of

rules("owned_zone", {"hands?": "hand", "graveyards?": "graveyard", "library|libraries": "library"})


@rule("one_opponents", "an opponent's")
def one_opponents(scope: Scope) -> Term:
    scope.one_opponent = scope.clause
    return "opponents"


rules(
    "place",
    {
        "<whose> <owned_zone>": "and(zone($2),owned_by($1))",
        "(<one_opponents>|your opponents') <owned_zone>": "and(zone($2),owned_by(opponents))",
        "a graveyard|[all] graveyards": "zone(graveyard)",
        "all players' hands": "zone(hand)",
        "exile": "zone(exile)",
    },
)

rules(
    "holder",
    {
        "an opponent|your opponents": "opponents",
        "a player": "players",
        "<player>": "$1",
    },
)

rules("stat", {"power": "power", "toughness": "toughness", "mana value": "mana_value"})

rules(
    "aspect",
    {
        "colors?": "color",
        "card types?": "card_type",
        "creature types?": "creature_type",
        "basic land types?": "basic_land_type",
    },
)


rules(
    "qualifier",
    {
        "<holder> controls?": "controlled_by($1)",
        "<holder> owns?": "owned_by($1)",
        "you [both] own and control": "and(owned_by(you),controlled_by(you))",
        "(in|from) <place>": "$1",
        "on the battlefield": "zone(battlefield)",
        "with <feature>": "$1",
        "named <card_name>": "name($1)",
        "not named <card_name>": "non(name($1))",
        "other than a basic land card": "or(non(supertype(basic)),non(type(land)))",
        "other than <object>": "non(is($1))",
        "other than <object> (and|or) <object>": "and(non(is($1)),non(is($2)))",
        "with the chosen name": "has_chosen(card_name)",
        "with a different name than <antecedent>": "non(shares(name,$1))",
        "attached to <antecedent>": "attached_to($1)",
        "attached to <a_kind>": "attached_to_a($1)",
        "of the chosen color": "has_chosen(color)",
        "that shares? (a|at least one) <aspect> with <antecedent>": "shares($1,$2)",
        "that (doesn't|don't) share a <aspect> with <antecedent>": "non(shares($1,$2))",
        "(without|that (doesn't|don't) have) a <counter> counter on (it|them)": (
            "stat(counters($1),eq,0)"
        ),
        "(with|that have|which have) the same name as <antecedent>": "shares(name,$1)",
        "(that's|that are) <state>": "$1",
        "that (isn't|aren't) <negatable_state>": "non($1)",
        "that (isn't|aren't) enchanted": "non(enchanted)",
        "(that's|that are) enchanted by <a_kind>": "hosting($1)",
        "that (has|have) <feature>": "$1",
        "exiled with <this>": "and(zone(exile),is(exiled_with_source))",
    },
)

rules(
    "feature",
    {
        "[an] even mana values?": "stat(mana_value,same_parity,0)",
        "[an] odd mana values?": "stat(mana_value,same_parity,1)",
        "an adventure": "has_adventure",
        "a basic land type": (
            'or(subtype(land,"Plains"),or(subtype(land,"Island"),or(subtype(land,"Swamp"),'
            'or(subtype(land,"Mountain"),subtype(land,"Forest")))))'
        ),
        "(a|an|one or more) <counter> counters? on (it|them)": "stat(counters($1),ge,1)",
        "(a counter|[one or more] counters) on (it|them)": "stat(all_counters,ge,1)",
        "<number> or more <counter> counters on (it|them)": "stat(counters($2),ge,$1)",
        "<counter> counters on them": "stat(counters($1),ge,1)",
        "no <counter> counters on (it|them)": "stat(counters($1),eq,0)",
        "no counters on (it|them)": "stat(all_counters,eq,0)",
    },
)


@rule("negatable_state", "of the chosen type")
@rule("qualifier", "of the chosen type")
def of_the_chosen_type(scope: Scope) -> Term:
    require(scope.source.chooses == "creature_type", "the chosen type is not a creature type")
    return ("has_chosen", "creature_type")


@rule("feature", "<stat+or> <bound>")
def stat_within(scope: Scope, stats: list[Term], bound: tuple[str, Term]) -> Term:
    return stat_compared(scope, stats, *bound)


@rule("feature", "<stat+or> <count>")
def stat_exactly(scope: Scope, stats: list[Term], count: Term) -> Term:
    return stat_compared(scope, stats, "eq", count)


@rule("feature", "<stat+or> <comparison> <@amount>")
def stat_against(scope: Scope, stats: list[Term], comparison: str, other: Deferred) -> Term:
    possessives = scope.possessives
    amount = other()
    sides = {*stats, *arguments(amount)[:1]} == {"power", "toughness"}
    require(not sides or scope.possessives == possessives, '"its" may be each object\'s own')
    return stat_compared(scope, stats, comparison, amount)


def stat_compared(scope: Scope, stats: list[Term], comparison: str, amount: Term) -> Term:
    return join("or", [("stat", stat, comparison, scope.simple(amount)) for stat in stats])


rules(
    "negatable_state",
    {
        "[a|an] <type_word>": "$1",
        "a token|tokens": "token",
    },
)


@rule("state", "<one_state+or>", "<one_state+and/or>")
def state(states: list[Term]) -> Term:
    """What follows "is": a Filter that names no zone."""
    return join("or", states)


@rule("one_state", "<adjective+and>")
def adjectives(tests: list[Term]) -> Term:
    return both(*tests)


rules(
    "one_state",
    {
        "<negatable_state>": "$1",
        "one or more colors": "non(colorless)",
        "attached to <a_kind>": "attached_to_a($1)",
    },
)


@rule("negatable_state", "<adjective>")
def plain_adjective(test: Term) -> Term:
    require(
        name_of(test) not in ("and", "or", "non", "hosting"), "only a plain test can be negated"
    )
    return test


@rule("card_name", tokenizer.NAME)
def own_name(scope: Scope) -> Term:
    return Text(scope.source.name)


@terminal("proper_name", lambda word: word[0].isupper())
def proper_name(written: Sequence[str]) -> Iterator[tuple[int, Text]]:
    """The longest run of capitalised words, with the small words that names have inside."""
    length = 0
    for index, word in enumerate(written):
        if word[0].isupper():
            length = index + 1
        elif not index or word not in ("of", "the", "'s", "to", "in", ","):
            break
    if length:
        yield length, Text(" ".join(written[:length]).replace(" 's", "'s").replace(" ,", ","))


rules("card_name", {"<proper_name>": "$1"})


@rule("qualifier", "of that (color|type)")
def of_that_kind(scope: Scope) -> Term:
    require(scope.named in ("color", "creature_type"), "nothing was chosen")
    return ("has_chosen", str(scope.named))


rules("lesser", {"lesser": "lt", "equal or lesser": "le", "greater": "gt", "the same": "eq"})


@rule("feature", "<lesser> <stat>")
def relative_stat(scope: Scope, comparison: str, stat: Term) -> Term:
    """It is compared with the one object that the ability has spoken of."""
    others = [m for m in scope.mentions if not pronouns.is_player(m)]
    require(len({m.reference for m in others}) == 1 and not others[0].plural, "lesser than what?")
    return ("stat", stat, comparison, ("stat_of", stat, others[0].reference))


rules("extreme", {"greatest|highest": "greatest", "least|lowest": "least"})


@rule("feature", "the <extreme> <stat> among <counted>")
def extreme_stat(scope: Scope, extreme: str, stat: Term, objects: Term) -> Term:
    among = arguments(objects)[0] if name_of(objects) == "all" else ("is", objects)
    return both(("stat", stat, "eq", scope.stored((extreme, stat, objects))), among)


@rule("qualifier", "with that name")
def with_that_name(scope: Scope) -> Term:
    require(scope.named in ("card_name", "nonland_card_name"), "no name was chosen")
    return ("has_chosen", "card_name")


@rule("card_name", f"{tokenizer.NAME} 's <proper_name>")
def named_after_it(scope: Scope, rest: Text) -> Text:
    """201.5c: the short form of a legendary name."""
    require("," in scope.source.name, "no short form")
    return Text(f"{scope.source.name.partition(',')[0]}'s {rest.value}")


@rule("feature", "<keyword_name+or>", "<keyword_name+and/or>")
def any_of_the_keywords(keywords: list[Term]) -> Term:
    return join("or", [("keyword", each) for each in keywords])


@rule("qualifier", "without <keyword_name+or>")
def none_of_the_keywords(keywords: list[Term]) -> Term:
    return both(*(("non", ("keyword", each)) for each in keywords))


@rule("feature", "<stat> <number+or>")
def any_of_the_values(stat: Term, values: list[int]) -> Term:
    require(len(values) > 1, "not a list")
    return join("or", [("stat", stat, "eq", each) for each in values])


rules("feature", {"{x} in (its|their) mana costs?": "has_symbol(x)"})


@rule("feature", "mana cost <mana+or>")
def costs_just(costs: list[dict[Term, int]]) -> Term:
    require(all(set(cost) == {"generic"} for cost in costs), "not a generic cost")
    return join("or", [("costs_just", cost["generic"]) for cost in costs])
