"""Spells and abilities as objects: countering, copying and retargeting them; and what they target.

<on_stack>  "activated ability", "spell or ability": a Filter
"""

from __future__ import annotations

from pychecker.compiler import pronouns
from pychecker.compiler.build import ONE, both, join, rewrite, uses, with_argument
from pychecker.compiler.grammar.keyword_abilities.keywords import marker
from pychecker.compiler.grammar.phrases.nouns import ANY_TARGET, another
from pychecker.compiler.grammar.structure.amendments import replace_previous
from pychecker.compiler.parser import Deferred, rule, rules
from pychecker.compiler.scope import UNDEFINED_X, Scope, require
from pychecker.compiler.templates import fill
from pychecker.terms import Term, name_of, parse

rules(
    "ability_kind",
    {
        "ability": "stack_ability",
        "activated ability": "activated_ability",
        "triggered ability": "triggered_ability",
        "activated or triggered ability": "stack_ability",
    },
)
rules("stack_kind", {"<ability_kind>": "$1", "<spell_kind>": "$1"})
rules("feature", {"a single target": "single_target"})


@rule("object", "target <stack_kind+or> [<qualifier+>]")
def target_on_stack(scope: Scope, kinds: list[Term], qualifiers: list[Term] | None) -> Term:
    abilities = ("stack_ability", "activated_ability", "triggered_ability")
    require(any(kind in abilities for kind in kinds), "only spells")
    require(not qualifiers or kinds[-1] in abilities, "does the qualifier cover every kind?")
    target = scope.target(ONE, both(("zone", "stack"), join("or", kinds), *(qualifiers or ())))
    # Whatever can be done to a spell by that name can be done to this.
    return scope.mention(target, "spell")


@rule("stack_object", "<object>")
def stack_object(scope: Scope, reference: Term) -> Term:
    known = [m.tests for m in scope.mentions if m.reference == reference]
    own = reference == "self" and (scope.source.is_spell or scope.zone == "stack")
    require(own or any("spell" in tests for tests in known), "not a spell or ability")
    return reference


rules("how_often", {"": "1", "twice": "2", "<count> times": "$1", "for each <per>": "$1"})
rules(
    "action",
    {"(copy|copies) <stack_object> <how_often>": "copy_spell($actor,$1,$2,same_targets)"},
    longest=True,
)
rules(
    "action",
    {
        "chooses? new targets for <stack_object>": "choose_new_targets($1)",
        "change (a|the) target of <stack_object> to <object>": "change_target($1,is($2))",
    },
)


@rule("action", "change the target of <stack_object>")
def change_the_target(scope: Scope, item: Term) -> Term:
    require(any(uses(target[2], "single_target") for target in scope.targets), "which target?")
    return ("change_target", item, "anything")


@rule("action", "change the target to <object> if able")
def change_to(scope: Scope, new: Term) -> Term:
    return ("change_target", pronouns.that(scope, "spell"), ("is", new))


_NEW_TARGETS = "(new targets|a new target) for (the|that|each|those) (copy|copies)"


@rule("sentence", f"(you|they|that player) may choose {_NEW_TARGETS}")
@rule("sentence", "each of those players may choose new targets for their copy")
def with_new_targets(scope: Scope) -> Term:
    return _retargeting(scope.previous())


@rule("clause", f"<simple_clause> and [you] may choose {_NEW_TARGETS}")
def _retargeting(instruction: Term) -> Term:
    require(uses(instruction, "copy_spell"), "nothing is copied")
    return rewrite(
        instruction,
        lambda part: (
            with_argument(part, 4, "new_targets") if name_of(part) == "copy_spell" else part
        ),
    )


def forget_the_event(scope: Scope) -> None:
    """A delayed trigger has an event of its own, so nothing in it may mean the earlier one."""
    scope.mentions = tuple(m for m in scope.mentions if not uses(m.reference, "event"))
    scope.that_much = None


@rule("open_clauses", "when you next cast <@party> this turn , <@sentence>")
def when_you_next_cast(scope: Scope, spell: Deferred, sentence: Deferred) -> Term:
    forget_the_event(scope)
    kind = spell()
    scope.mention(("event", "subject"), kind)
    scope.clause += 1
    pattern = fill("where(player,is(you),where(subject,$1,casts))", [kind])
    return ("delayed", pattern, ("once", "end_of_turn"), scope.announced(sentence))


# Dividing (601.2d)

rules("share_takers", {"targets": "any", "target <kinds>": "$1"})


def _sharing(scope: Scope, amount: Term, quantity: Term, kind: Term) -> Term:
    is_known = amount == UNDEFINED_X or not uses(amount, "v", "target")
    require(is_known, "the amount is not known as targets are chosen")
    require(not any(uses(target[1], "dividing") for target in scope.targets), "two divisions")
    return scope.target(("dividing", amount, quantity), ANY_TARGET if kind == "any" else kind)


@rule("damage", "<count> damage divided as you choose among <quantity> <share_takers>")
def divided_damage(scope: Scope, amount: Term, quantity: Term, kind: Term) -> Term:
    return ("deal_shares", scope.subject, _sharing(scope, amount, quantity, kind))


@rule("action", "distribute <count> <counter> counters among <quantity> target <kinds>")
def distribute(scope: Scope, amount: Term, counter: Term, quantity: Term, kind: Term) -> Term:
    return ("put_shares", _sharing(scope, amount, quantity, kind), counter)


@rule("action", "distribute <count> <counter> counters among <quantity> other target <kinds>")
def distribute_to_others(
    scope: Scope, amount: Term, counter: Term, quantity: Term, kind: Term
) -> Term:
    return distribute(scope, amount, counter, quantity, another(scope, kind))


# Targets that depend on a cost


@rule("sentence", "if <condition> , (<open_clauses> instead|instead <open_clauses>)")
def other_target_instead(scope: Scope, condition: Term, *versions: Term | None) -> Term:
    """Only a cost is known in time to decide which target is needed (601.2c)."""
    require(scope.source.is_spell and name_of(condition) == "paid", "not known as it is cast")
    # A later pronoun would mean whichever target there is, so it is left with two antecedents.
    targets = [mention for mention in scope.mentions if name_of(mention.reference) == "target"]
    scope.mentions += tuple(mention._replace(clause=scope.clause - 1) for mention in targets)
    return replace_previous(scope, condition, versions[0] or versions[1] or "nothing")


# What cannot be targeted (702.11, 702.16, 702.18)


@rule("keyword", "hexproof <from_quality+and>")
def hexproof_from(qualities: list[Term]) -> list[Term]:
    require(not uses(("qualities", *qualities), "has_chosen"), "whose choice?")
    guard: Term = ("cant_be_targeted", "opponents", join("or", qualities))
    keyword = marker("hexproof from")
    # 702.11e: losing hexproof takes the keyword away, and the rule with it.
    return [keyword, ("static", ("while", ("fits", "self", keyword), ("rule", "self", guard)))]


rules(
    "player_rule",
    {
        "(has|have|gains?) hexproof": "cant_be_targeted(opponents,anything)",
        "(has|have|gains?) shroud": "cant_be_targeted(players,anything)",
    },
)


@rule("effect", "you (have|gain) protection from <protected_from>")
def player_protection(quality: Term) -> Term:
    return fill(
        "and(rule(you,cant_be_targeted(players,$1)),and(rule(you,protected_from($1)),"
        "replace(where(subject,is(you),where(other,$1,damage)),prevent_all)))",
        [quality],
    )


@rule("effect", "you and <objects> (have|gain) hexproof [<from_quality+and>]")
def shared_hexproof(objects: Term, qualities: list[Term] | None) -> Term:
    guard: Term = ("cant_be_targeted", "opponents", join("or", qualities or ["anything"]))
    abilities = hexproof_from(qualities) if qualities else [("keyword", "hexproof")]
    gains = join("and", [("gain", ability) for ability in abilities])
    return ("and", ("rule", "you", guard), ("modify", objects, gains))


rules(
    "object_rule",
    {
        "can't be the targets? of spells or abilities your opponents control": (
            "cant_be_targeted(opponents,anything)"
        ),
        "can't be the targets? of spells or abilities": "cant_be_targeted(players,anything)",
    },
)


rules(
    "trigger_event",
    {
        "a spell or ability you control counters a spell": (
            "where(player,and(player,is(you)),counters_spell)"
        )
    },
)


@rule("action", "change any targets of <stack_object>")
def change_any_targets(item: Term) -> Term:
    """115.7d"""
    return ("choose_new_targets", item)


@rule(
    "sentence",
    "if target spell has only one target and that target is <aim> , change that spell 's target "
    "to another <kind>",
)
def redirect_the_spell(scope: Scope, old: Term, new: Term) -> Term:
    spell = scope.target(ONE, both(("zone", "stack"), "spell"))
    return (
        "if",
        ("fits", spell, both("single_target", ("aimed_at", old))),
        ("change_target", spell, new),
        "nothing",
    )


@rule("action", "copy the next loyalty ability you activate this turn when you activate it")
def copy_the_next_ability(scope: Scope) -> Term:
    forget_the_event(scope)
    activation = "where(player,is(you),where(other,loyalty_ability,activates))"
    return parse(
        f"delayed({activation},once(end_of_turn),copy_spell(you,event(other),1,same_targets))"
    )
