"""Less common ways to describe targets, permanents, players and what they have done."""

from __future__ import annotations

from pychecker.compiler import pronouns, tokenizer
from pychecker.compiler.build import BATTLEFIELD, ONE, both, flatten, is_located, seq, unzoned, uses
from pychecker.compiler.grammar.effects.tokens import token
from pychecker.compiler.grammar.phrases.conditions import Bound
from pychecker.compiler.grammar.statics.combat import opposite
from pychecker.compiler.grammar.statics.continuous import gain, set_size
from pychecker.compiler.grammar.statics.type_changes import Identity
from pychecker.compiler.grammar.triggering.events import event
from pychecker.compiler.grammar.triggering.triggers import as_trigger
from pychecker.compiler.parser import Deferred, rule, rules
from pychecker.compiler.recalling import history_of
from pychecker.compiler.scope import Scope, require
from pychecker.compiler.templates import fill
from pychecker.terms import Term, Text, name_of, parse

_NOT_ITSELF: Term = ("non", ("is", "self"))

# Targets


@rule("objects", "<quantity> other target <kinds> from the battlefield and/or <kinds>")
def targets_here_or_there(scope: Scope, quantity: Term, permanents: Term, cards: Term) -> Term:
    require(is_located(cards) and not scope.targets, "cards from where?")
    return scope.target(quantity, ("or", both(permanents, _NOT_ITSELF), cards))


@rule("objects", "<quantity> target <kinds> and/or other <kinds>")
def targets_but_itself(scope: Scope, quantity: Term, first: Term, second: Term) -> Term:
    require(not scope.targets and not uses(second, "controlled_by"), "other than which?")
    return scope.target(quantity, ("or", first, both(second, _NOT_ITSELF)))


@rule("object", "target <kind> or <kind> on the battlefield")
def target_card_or_permanent(scope: Scope, card: Term, permanent: Term) -> Term:
    require(("zone", "graveyard") in flatten("and", card), "not a card in a graveyard")
    return scope.target(ONE, ("or", card, permanent))


@rule("recipient", "up to one target <player_kind> or <kind>")
def optional_player_or_object(scope: Scope, player: Term, kind: Term) -> Term:
    return scope.target(("up_to", 1), ("or", player, kind))


@rule("statement", "up to one target player's life total becomes <amount>")
def optional_life_total(scope: Scope, amount: Term) -> Term:
    return ("set_life", scope.target(("up_to", 1), "player"), amount)


rules("term", {"their starting life total": "starting_life"})


# Permanents


@rule("plain_identity", "(a|an) <type_word+> with base power and toughness <size> , <abilities>")
def identity_with_a_list(types: list[Term], size: list[Term], abilities: list[Term]) -> Identity:
    require(len(abilities) > 1, "not a list")
    return Identity(None, types, [*set_size(size), gain(abilities)])


rules(
    "entry",
    {
        "with a number of additional <counter> counters on it equal to <amount> and as <being>": (
            "and(with_counters($1,$2),being($3))"
        )
    },
)


@rule("feature", "<a_kind> attached to it")
def with_an_attachment(kind: Term) -> Term:
    require(_NOT_ITSELF in flatten("and", kind), '"it" may be what was spoken of')
    return ("hosting", unzoned(kind))


rules("feature", {"<keyword_name> and/or <keyword_name>": "or(keyword($1),keyword($2))"})
rules(
    "wide_place",
    {
        "all opponents' hands and graveyards": (
            "and(or(zone(hand),zone(graveyard)),owned_by(opponents))"
        )
    },
)


@rule("token", "<colors> <type_word+> token . it has <abilities>")
def token_sized_afterwards(colors: list[Term], types: list[Term], abilities: list[Term]) -> Term:
    require(("type", "creature") in types, "it needs no size")
    return token(None, None, colors, None, types, None, abilities, None)


@rule("card_name", f"{tokenizer.NAME} 's <proper_name>")
def named_after_it(scope: Scope, rest: Text) -> Text:
    """201.5c: the short form of a legendary name."""
    require("," in scope.source.name, "no short form")
    return Text(f"{scope.source.name.partition(',')[0]}'s {rest.value}")


@rule("action", "transform any number of <kinds>")
def transform_some(scope: Scope, kind: Term) -> Term:
    return ("transform", scope.choose("any_number", kind))


@rule("effect", "you can't be attacked except by <blockers>")
def attacked_only_by(kind: Term) -> Term:
    others = both(BATTLEFIELD, opposite(kind))
    return ("rule", ("all", others), ("cant_attack_any", ("is", "you")))


@rule(
    "static",
    "if there are exactly <number> <kinds> , the <legend_rule> doesn't apply to them",
)
def exempt_while_so_many(count: int, kind: Term, _rule: str) -> Term:
    return fill(
        "while(compare(count(all($2)),eq,$1),rule(all($2),exempt_from_legend_rule))", [count, kind]
    )


# Events


@rule("bare_trigger", "whenever <named_object> attacks a player and isn't blocked")
def unblocked_against_a_player(scope: Scope, attacker: Term) -> Term:
    trigger = as_trigger(scope, ("where", "subject", ("is", attacker), "unblocked"))
    scope.mention("defending_player", "player")
    return ("where", "subject", ("attacking_a", "player"), trigger)


@rule(
    "proposed",
    "a <state> permanent , spell , or card not on the battlefield would be put into a graveyard",
)
def anything_would_be_buried(state: Term) -> Term:
    return ("where", "subject", state, ("moves", "anywhere", "graveyard"))


@rule("proposed", "target <player_kind> would <happening>")
def target_would(scope: Scope, kind: Term, happening: Term) -> Term:
    return event(scope, both("player", ("is", scope.target(ONE, kind))), [happening])


@rule("proposed", "that player or <object> 's controller would <happening>")
def its_controller_would(scope: Scope, victim: Term, happening: Term) -> Term:
    """608.2h: the player is settled now."""
    player = scope.mention(scope.variable(), "player")
    scope.hoist(("let", player, ("controller_of", victim)))
    return event(scope, both("player", ("is", player)), [happening])


@rule("trigger", "whenever you play a land , if it wasn't the first land you played this turn")
def later_land(scope: Scope) -> Term:
    """It is about the past, so it need not be tested again on resolution."""
    played = parse("where(player,is(you),plays_land)")
    return (
        "only_when",
        ("compare", ("occurrences", ("past", played)), "ge", 2),
        as_trigger(scope, played),
    )


# Facts

rules(
    "fact",
    {
        "<antecedent> didn't have <feature>": "negated(fits($1,$2))",
        "you're the defending player": "fits(you,is(defending_player))",
    },
)


@rule("fact", "this card is the only <kind>")
def is_the_only_one(scope: Scope, kind: Term) -> Term:
    require(("zone", "graveyard") in flatten("and", kind), "not in a graveyard")
    scope.zone = "graveyard"  # 113.6b
    return fill("and(exists(all(and(is(self),$1))),compare(count(all($1)),eq,1))", [kind])


@rule("fact", "<this> has dealt <bound> <damage_kind> this turn")
def has_dealt(this: Term, bound: Bound, kind: Term) -> Term:
    return ("compare", ("total", history_of(("where", "other", ("is", this), kind))), *bound)


@rule("fact", "<adjective> sources you controlled dealt <bound> <damage_kind> this turn")
def your_sources_dealt(quality: Term, bound: Bound, kind: Term) -> Term:
    sources = both(quality, ("controlled_by", "you"))
    return ("compare", ("total", history_of(("where", "other", sources, kind))), *bound)


@rule("fact", "it entered from your library or was cast from your library")
def came_from_the_library(scope: Scope) -> Term:
    require(pronouns.its(scope) == "self" and scope.has_moved, "not this permanent")
    ways = "or(took_part(subject,past(moves(library,battlefield))),was_cast_from(library))"
    return parse(f"fits(self,and(owned_by(you),{ways}))")


@rule("fact", "cards with <bound> different <varying> are exiled with <this>")
def variety_exiled(bound: Bound, aspect: Term, _this: Term) -> Term:
    return ("compare", ("variety", aspect, "exiled_with_source"), *bound)


@rule("fact", "<player> is your opponent and <@predication>")
def is_an_opponent_who(scope: Scope, player: Term, more: Deferred) -> Term:
    with scope.setting(actor=player):
        return both(("fits", player, ("is", "opponents")), more())


@rule("description_of", "(a|an) <kind> or (a|an) <kind>")
def either_description(first: Term, second: Term) -> Term:
    """The first needs no more said of it, as a land has no mana value to compare."""
    is_clear = first == both("card", ("type", "land")) and uses(second, "mana_value")
    require(is_clear, "the qualifier may cover both")
    return ("or", first, second)


@rule("per", "cards put into <whose> graveyard from anywhere this turn")
def cards_buried(player: Term) -> Term:
    require(name_of(player) == "host", "another wording reads it")
    buried = both("card", ("owned_by", player))
    return (
        "occurrences",
        history_of(("where", "subject", buried, ("moves", "anywhere", "graveyard"))),
    )


@rule("token_arrival", "that's blocking <object>")
def enters_blocking(attacker: Term) -> Term:
    return ("blocking", attacker)


@rule(
    "line",
    "reveal the first card you draw <drawing_turns> . <revealed_trigger+>",
)
def first_draw_revealed(during: Term, triggers: list[tuple[Term, Term]]) -> list[Term]:
    """The card is shown as the ability resolves, which only a forcing check could notice."""
    first = "compare(occurrences(past(where(player,is(you),draws))),eq,1)"
    trigger = f"only_when(and({first},$1),where(player,is(you),where(subject,$2,draws)))"
    return [fill(f"triggered({trigger},$3)", [during, *each]) for each in triggers]


rules(
    "drawing_turns",
    {"on each of your turns": "fits(active_player,is(you))", "each turn": "exists(active_player)"},
)


@rule("revealed_trigger", "whenever you reveal <a_kind> this way , <@sentence> .")
def on_revealing(scope: Scope, kind: Term, sentence: Deferred) -> tuple[Term, Term]:
    return kind, scope.announced(lambda: seq(parse("show(event(subject),players)"), sentence()))


@rule("price", "its mana cost reduced by <generic>")
def its_cost_reduced(scope: Scope, amount: int) -> Term:
    return both(("mana_cost_of", pronouns.its_not_self(scope)), ("generic_mana", -amount))
