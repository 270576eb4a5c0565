"""Costs, and restrictions on activating (118, 602).

<cost>         what comes before the colon: a Cost
<price>        what follows "pay": a Cost
<payment>      what follows "unless that player": a Cost
<restriction>  what follows "Activate only": a Restriction
"""

from __future__ import annotations

from pychecker.compiler import pronouns
from pychecker.compiler.build import both, flatten, join, parts_of, seq, times, uses, with_argument
from pychecker.compiler.parser import Deferred, rule, rules
from pychecker.compiler.scope import Scope, require
from pychecker.terms import Term, arguments, name_of

#: The instructions that the rules can tell to be payable or not.
PAYABLE = {
    "choose",
    "choose_at_random",
    "discard",
    "draw",
    "exert",
    "let",
    "mill",
    "move",
    "one_of",
    "pay_in_full",
    "pay_life",
    "placed_by",
    "put_counters",
    "report",
    "remove_a_counter",
    "remove_counters",
    "sacrifice",
    "show",
    "such_that",
    "tap",
    "top_cards",
    "top_of_graveyard",
    "unattach",
    "untap",
}


def mana_cost(symbols: dict[Term, int]) -> Term:
    """The `Cost` of some mana symbols."""
    return join("and", [("mana", symbol, count) for symbol, count in symbols.items()])


@rule("mana_cost", "<mana>")
def mana(scope: Scope, symbols: dict[Term, int]) -> Term:
    if "x" in symbols:
        # While an ability resolves, nothing announces a new X.
        require(not scope.resolving or scope.x == "x", "X is not the announced X")
        scope.x = "x"
    return mana_cost(symbols)


rules(
    "one_price",
    {
        "<mana_cost>": "$1",
        "<life>": "perform(pay_life($actor,$1))",
        "<energy>": 'perform(remove_counters($actor,named("energy"),$1))',
        "<count> {e}": 'perform(remove_counters($actor,named("energy"),$1))',
    },
)


@rule("payment", "pays? <price>")
def pays(price: Term) -> Term:
    return price


@rule("payment", "<@step>")
def action_cost(scope: Scope, action: Deferred) -> Term:
    targets = scope.target_count
    instruction = action()
    require(scope.target_count == targets, "a cost has no targets")
    require({name_of(step) for step in flatten("seq", instruction)} <= PAYABLE, "not a cost")
    first = flatten("seq", instruction)[0]
    if name_of(first) == "top_cards" and uses(instruction, "move"):  # 118.3
        _, owner, depth = arguments(first)
        enough: Term = ("compare", ("stat_of", "library_size", owner), "ge", depth)
        return ("and", ("requiring", enough), ("perform", instruction))
    return ("perform", instruction)


rules(
    "cost_part",
    {"<mana_cost>": "$1", "{t}": "tap_symbol", "{q}": "untap_symbol"},
)


@rule("price", "<one_price+and>")
@rule("cost_parts", "<cost_part+,>", "<cost_part+and>")
def all_of(costs: list[Term]) -> Term:
    return join("and", costs)


@rule("cost", "<@cost_parts>")
def cost(scope: Scope, parts: Deferred) -> Term:
    """An X anywhere in a cost is announced (107.3a)."""
    before = scope.x
    scope.x = "x"
    total = parts()
    scope.x = "x" if "x" in parts_of(total) else before
    # What a cost used up is "the sacrificed creature", never "it".
    scope.mentions = tuple(
        m if m.reference in ("self", "host") else m._replace(oblique=True) for m in scope.mentions
    )
    return total


rules(
    "loyalty",
    {
        "+ <number>": "add_loyalty($1)",
        "- <number>": "remove_loyalty($1)",
        "0": "add_loyalty(0)",
    },
)


@rule("loyalty", "- x")
def variable_loyalty(scope: Scope) -> Term:
    scope.x = "x"
    return ("remove_loyalty", "x")


rules(
    "restriction",
    {
        "as a sorcery": "sorcery_timing",
        "once": "only_once",
        "once each turn": "once_each_turn",
        "if <condition>": "only_if($1)",
    },
)

rules("only", {"only <restriction>": "$1"})


@rule("restrictions", "activate [this ability] <only+and> .")
def restrictions(parts: list[Term]) -> Term:
    return join("and", parts)


@rule("cost_part", "<payment+or>", longest=True)
@rule("payments", "<payment+or>")
def one_of_the_costs(scope: Scope, options: list[Term]) -> Term:
    """Mana is left out: it would have to be part of the total cost (601.2f)."""
    if len(options) == 1:
        return options[0]
    require(all(name_of(option) == "perform" for option in options), "a choice that involves mana")
    instruction = arguments(options.pop())[0]
    for option in reversed(options):
        instruction = ("one_of", scope.actor, arguments(option)[0], instruction)
    return ("perform", instruction)


@rule("one_price", "<mana_cost> for each <per>")
def price_for_each(scope: Scope, price: Term, per: Term) -> Term:
    if name_of(price) == "mana" and arguments(price)[0] == "generic":
        return ("generic_mana", times(arguments(price)[1], per))
    require(scope.resolving, "not part of a total cost")
    return multiplied(price, scope.stored(per))


def multiplied(cost_: Term, count: Term) -> Term:
    """So many of a cost, paid as one (702.24a)."""
    name, values = name_of(cost_), arguments(cost_)
    if name == "and":
        return ("and", *(multiplied(part, count) for part in values))
    if name == "mana" and values[0] != "x":
        return ("counted_mana", values[0], times(values[1], count))
    if name == "requiring":
        return (name, with_argument(values[0], 3, times(arguments(values[0])[2], count)))
    require(name == "perform", "not a cost that adds up")
    first, *rest = flatten("seq", values[0])
    verbs = [name_of(step) for step in (first, *rest)]
    if verbs in (["pay_life"], ["put_counters"], ["remove_counters"], ["draw"]):
        position = len(arguments(first))
        return ("perform", with_argument(first, position, times(arguments(first)[-1], count)))
    if verbs == ["top_cards", "move"]:
        return ("perform", seq(with_argument(first, 3, times(arguments(first)[2], count)), *rest))
    if verbs == ["choose", "put_counters"]:  # The same permanent may be chosen again.
        return ("perform", ("together", ("repeat", count, values[0]), "nothing"))
    uses_up = verbs in (["choose", "sacrifice"], ["choose", "discard"], ["choose", "move"])
    require(uses_up and name_of(arguments(first)[2]) == "exactly", "not a cost that adds up")
    quantity: Term = ("exactly", times(arguments(arguments(first)[2])[0], count))
    return ("perform", seq(with_argument(first, 3, quantity), *rest))


@rule("sentences_together", "at <next_moment> , pay <price> . if you don't , <@clauses> .")
def pact(scope: Scope, moment: Term, price: Term, otherwise: Deferred) -> Term:
    """118.3c: nobody has to activate mana abilities, so only unspent mana forces the payment."""
    plain = [("mana", symbol) for symbol in ("generic", *"wubrgc")]
    require(
        all((name_of(part), *arguments(part)[:1]) in plain for part in flatten("and", price)),
        "not just plain mana",
    )
    unpaid: Term = ("lack_mana_for", price)
    payment = scope.announced(lambda: ("pay", "you", price, "nothing", seq(unpaid, otherwise())))
    return ("delayed", moment, ("once", "forever"), payment)


@rule("payment", "sacrifices? any number of <kinds> with total <stat> <bound>")
def sacrifice_enough(scope: Scope, kind: Term, stat: Term, bound: tuple[str, Term]) -> Term:
    chosen, yours = scope.variable(), both(kind, ("controlled_by", scope.actor))
    enough: Term = ("requiring", ("compare", ("sum", stat, chosen), *bound))
    choice: Term = ("choose", chosen, scope.actor, "any_number", yours)
    return ("perform", seq(choice, ("pay_in_full", enough), ("sacrifice", scope.actor, chosen)))


@rule("price", "its mana cost reduced by <generic>")
def its_cost_reduced(scope: Scope, amount: int) -> Term:
    return both(("mana_cost_of", pronouns.its_not_self(scope)), ("generic_mana", -amount))
