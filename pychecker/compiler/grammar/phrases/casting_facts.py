"""What abilities ask about a spell: where it was cast from, what was paid, and what it targets.

<cast_zone>  "your graveyard": a Filter for spells that were cast from there
<cast_fact>  "kicked", "cast from exile": a Filter
"""

from __future__ import annotations

from pychecker.compiler import pronouns
from pychecker.compiler.build import BATTLEFIELD, both, flatten, join, uses
from pychecker.compiler.grammar.phrases.nouns import Noun
from pychecker.compiler.grammar.phrases.objects import this
from pychecker.compiler.parser import rule, rules
from pychecker.compiler.pronouns import is_player
from pychecker.compiler.scope import Scope, require
from pychecker.terms import Term, Text, arguments, name_of, parse

rules(
    "cast_zone",
    {
        "your graveyard": "and(was_cast_from(graveyard),owned_by(you))",
        "your hand": "and(was_cast_from(hand),owned_by(you))",
        "(their|a) (graveyard|graveyards)|graveyards": "was_cast_from(graveyard)",
        "their hands?": "was_cast_from(hand)",
        "exile": "was_cast_from(exile)",
        "[the top of] your library": "and(was_cast_from(library),owned_by(you))",
        "graveyards or libraries": "or(was_cast_from(graveyard),was_cast_from(library))",
        "anywhere other than your hand": (
            "and(was_cast,or(non(was_cast_from(hand)),non(owned_by(you))))"
        ),
        "anywhere other than their hands?": "and(was_cast,non(was_cast_from(hand)))",
    },
)
rules(
    "qualifier",
    {
        "<holder> casts?": "and(controlled_by($1),was_cast)",
        "<holder> casts? from <cast_zone>": "and(controlled_by($1),$2)",
    },
    longest=True,
)


@rule("description", "kicked <description>")
def kicked(described: Noun) -> Noun:
    return described._replace(meaning=both(described.meaning, ("paid_for", Text("kicker"))))


rules(
    "happening",
    {"casts? <party> from <cast_zone>": "where(player,_,where(subject,and($1,$2),casts))"},
)


rules(
    "cast_fact",
    {
        "kicked": 'paid_for("kicker")',
        "bargained": 'paid_for("bargain")',
        "cast": "was_cast",
        "cast from <cast_zone>": "$1",
    },
)


def _was(spell: Term, fact: Term) -> Term:
    if spell == "self" and name_of(fact) == "paid_for":
        return ("paid", *arguments(fact))
    return ("fits", spell, fact)


@rule("fact", "it was <cast_fact>")
def it_was(scope: Scope, fact: Term) -> Term:
    """After a group, "it" may be each member. But these were not cast with the spell's choices."""
    singles = {m.reference for m in scope.mentions if not m.plural and not is_player(m)}
    require(singles == {"self"} and name_of(fact) == "paid_for", "not this spell")
    return _was(this(scope), fact)


rule("fact", "<antecedent> was <cast_fact>")(_was)
rule("fact", "<antecedent> wasn't <cast_fact>")(lambda spell, fact: ("negated", _was(spell, fact)))
rules(
    "fact",
    {
        "you cast <antecedent> [from <cast_zone=was_cast>]": "fits($1,and($2,cast_by_you))",
        "you didn't cast <antecedent> [from <cast_zone=was_cast>]": (
            "negated(fits($1,and($2,cast_by_you)))"
        ),
        "the gift was promised": 'paid("gift")',
        "the gift wasn't promised": 'negated(paid("gift"))',
    },
)
_COST_NAMES = "additional awaken madness prowl spectacle surge"
rules("cost_name", {name: f'"{name}"' for name in _COST_NAMES.split()})


@rule("fact", "<its> <cost_name> cost was paid")
def cost_was_paid(spell: Term, name: Term) -> Term:
    return _was(spell, ("paid_for", name))


@rule("per", "times? <antecedent> was kicked")
def times_kicked(spell: Term) -> Term:
    require(spell == "self", "another spell's kicker")
    return ("times_paid", Text("kicker"))


@rule("fact", "you cast this spell during your main phase")
def addendum(scope: Scope) -> Term:
    """A spell resolves in the phase in which it was cast."""
    require(scope.source.is_spell, "a permanent may be asked later")
    main = "and(fits(active_player,is(you)),or(during(main1),during(main2)))"
    return parse(f"and(fits(self,was_cast),{main})")


rules(
    "happening",
    {
        "casts? or (copy|copies) <party>": (
            "where(player,_,where(subject,$1,either(casts,copies_spell)))"
        ),
    },
)

# The mana that was spent (601.2h)

rules("spent_on", {"spent to cast <antecedent>": "$1"})
rules("term", {"the amount of mana <spent_on>": "mana_spent($1)"})
rules(
    "per", {"colors? of mana <spent_on>": "colors_spent($1)", "mana <spent_on>": "mana_spent($1)"}
)
rules(
    "fact",
    {
        "at least <number> (<color=c>|colorless) mana was <spent_on>": (
            "compare(type_spent($2,$3),ge,$1)"
        )
    },
)


@rule("fact", "<bound> mana was <spent_on>")
def amount_was_spent(bound: tuple[str, Term], spell: Term) -> Term:
    return ("compare", ("mana_spent", spell), *bound)


@rule("fact", "<mana> was <spent_on>")
def types_were_spent(symbols: dict[Term, int], spell: Term) -> Term:
    require(all(symbol in tuple("wubrgc") for symbol in symbols), "not types of mana")
    spent = symbols.items()
    return both(*(("compare", ("type_spent", symbol, spell), "ge", n) for symbol, n in spent))


# Targets (115.9b)

rules("qualifier", {"that targets? <aim>": "aimed_at($1)"})


@rule("aim", "<party>")
def aim(party: Term) -> Term:
    require(not uses(party, "several"), "not one target")
    if party == "anything":
        return ("or", "player", BATTLEFIELD)
    # 109.2: a creature card in a graveyard is not "a creature".
    kinds = flatten("or", party)
    placed = [both(BATTLEFIELD, kind) if name_of(kind) == "type" else kind for kind in kinds]
    return party if placed == list(kinds) else join("or", placed)


rules("cost_name", {name: f'"{name}"' for name in ("sneak", "freerunning")})

rules("fact", {"{s} was <spent_on>": "compare(spent_from(supertype(snow),$1),ge,1)"})


@rule("fact", "it was kicked twice")
def kicked_twice(scope: Scope) -> Term:
    require(pronouns.its(scope) == "self", "another spell's kicker")
    return ("compare", ("times_paid", Text("kicker")), "ge", 2)
