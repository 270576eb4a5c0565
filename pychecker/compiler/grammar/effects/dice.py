"""Rolling dice (706).

<die>  "a d20", "a six-sided die": its number of sides
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from pychecker.compiler.build import both, join, seq, uses
from pychecker.compiler.grammar.phrases.conditions import Bound
from pychecker.compiler.grammar.phrases.numbers import NUMBER_WORDS
from pychecker.compiler.grammar.structure.sentences import body
from pychecker.compiler.grammar.triggering.triggers import as_trigger
from pychecker.compiler.parser import Deferred, rule, rules, terminal
from pychecker.compiler.scope import Scope, require
from pychecker.compiler.templates import fill
from pychecker.terms import Term

_SIDES = re.compile(r"d([1-9]\d?)|(\w+)-sided")
_RANGE = re.compile(r"(\d{1,3})(?:( ?[-—] ?)(\d{1,3})|( \+)|( or less))? [|—]")


@terminal("sides", lambda word: _SIDES.fullmatch(word.lower()))
def sides(words: Sequence[str]) -> Iterator[tuple[int, int]]:
    found = _SIDES.fullmatch(words[0].lower())
    word = (found[1] or found[2]) if found else ""
    count = int(word) if word.isdecimal() and len(word) < 3 else NUMBER_WORDS.get(word)
    if count:
        yield 1, count


rules("die", {"a <sides> [die]": "$1"})
rules("die_modifier", {"and add <amount>": "$1", "and subtract <amount>": "times(-1,$1)"})


@rule("action", "rolls? <die> [<die_modifier=0>]")
def roll(scope: Scope, die: int, modifier: Term) -> Term:
    result = scope.that_much = scope.variable()
    return ("roll", scope.did("rolled", result), scope.actor, die, modifier)


@rule("action", "roll two <sides> [dice] and choose one result")
def roll_and_choose(scope: Scope, die: int) -> Term:
    chosen, other = scope.did("rolled", scope.variable()), scope.variable()
    scope.did("also rolled", other)
    return fill(
        "seq(roll_two($1,$2,$3,$4),one_of($3,seq(let_number($5,$1),let_number($6,$2)),"
        "seq(let_number($5,$2),let_number($6,$1))))",
        [scope.variable(), scope.variable(), scope.actor, die, chosen, other],
    )


@rule("term", "(the|that) (result|roll)")
def result(scope: Scope) -> Term:
    rolls = [variable for how, variable in scope.affected if how == "rolled"]
    if not rolls and scope.watched == ("rolls",):
        return "event_amount"
    require(len(rolls) == 1, "not after a single roll")
    return rolls[0]


@rule("term", "the other result")
def other_result(scope: Scope) -> Term:
    require("also rolled" in dict(scope.affected), "only one die was rolled")
    return dict(scope.affected)["also rolled"]


rules(
    "die_result",
    {
        "[a|an] <number>": "(eq,$1)",
        "[a|an] <number> or higher": "(ge,$1)",
    },
)


@rule("fact", "you (roll|rolled) <die_result>", "the (result|roll) (is|was) <die_result>")
def rolled_so(scope: Scope, bound: Bound) -> Term:
    return ("compare", result(scope), *bound)


@terminal("results", lambda word: word[0].isdigit())
def results(words: Sequence[str]) -> Iterator[tuple[int, list[Bound]]]:
    """706.3a: the head of a row, as the bounds on the result."""
    for length in range(2, min(len(words), 4) + 1):
        found = _RANGE.fullmatch(" ".join(words[:length]))
        if found and not (words[length:] and words[length][0].isdigit()):
            first, _, last, upwards, downwards = found.groups()
            least: list[Bound] = [] if downwards else [("ge", int(first))]
            yield length, least + ([] if upwards else [("le", int(last or first))])


@rule("row", "<results> <@full_sentence+>")
def row(scope: Scope, bounds: list[Bound], sentences: Deferred) -> Term:
    """No pronoun reaches from one row into another, but "those tokens" does."""
    condition = both(*(("compare", result(scope), *bound) for bound in bounds))
    earlier = (*scope.sentences[:2], "nothing")
    kept = {"mentions": scope.mentions, "affected": scope.affected, "x": scope.x}
    with scope.setting(sentences=earlier, **kept):
        sentences()
        require(scope.sentences[: len(earlier) - 1] == earlier[:-1], "it amends another row")
        outcome = seq(*scope.sentences[len(earlier) - 1 :])
    scope.sentences += (outcome,)
    return ("if", condition, outcome, "nothing")


@rule("body", "<@block> <@row+>")
def results_table(scope: Scope, block: Deferred, rows: Deferred) -> Term:
    def instructions() -> Term:
        rolling = block()
        with scope.setting(sentences=(rolling,)):
            outcomes = rows()
        assert isinstance(outcomes, list)
        require(not uses(join("seq", outcomes), "add_mana"), "could produce would not find it")
        return seq(rolling, *outcomes)

    return body(scope, instructions)


rules(
    "happening",
    {
        "rolls? a die": "where(player,_,rolls)",
        "rolls? one or more dice": "where(player,_,where(subject,several,rolls))",
    },
)


@rule("bare_trigger", "(when|whenever) <player_party> rolls? <die_result+or> [on a die]")
def rolls_so(scope: Scope, player: Term, bounds: list[Bound]) -> Term:
    trigger = as_trigger(scope, ("where", "player", player, "rolls"))
    scope.that_much = "event_amount"
    tests: list[Term] = [("compare", "event_amount", *bound) for bound in bounds]
    return ("only_when", join("or", tests), trigger)
