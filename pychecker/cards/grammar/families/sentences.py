"""How clauses make sentences, and sentences the text of a spell or ability.

<action>    one verb phrase, performed by `scope.actor`: an Instruction
<clause>    an action or a subject with its verbs, and any "unless" or delay
<clauses>   clauses joined by "and" and "then"
<sentence>  without its full stop
<amendment> a sentence that changes the one before, where it could also be read as an action
<block>     sentences
<body>      a block or a list of modes, wrapped in its targets
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

from pychecker.cards.grammar.build import (
    flatten,
    is_simple,
    join,
    parts_of,
    seq,
    substitute,
    uses,
    with_argument,
    without_unread_names,
)
from pychecker.cards.grammar.parser import Deferred, rule, rules, terminal
from pychecker.cards.grammar.scope import Scope, require
from pychecker.terms import Term, arguments, name_of

#: For each instruction that holds others, the position of the one that follows on success.
BRANCH = {"if": 2, "may": 3, "pay": 3, "try": 2, "flip": 1, "delayed": 3}

_UNDEFINED_X: Term = ("v", 0)


@rule("step", "<@action>")
def verb_phrase(scope: Scope, action: Deferred) -> Term:
    governed = scope.governing == "joined"
    instruction = step(scope, action)
    is_option = name_of(flatten("seq", instruction)[-1]) in ("may", "pay", "apply")
    require(is_option or not governed, "the verb may belong to the one before")
    return instruction


@rule("simple_clause", "<@statement>")
def step(scope: Scope, action: Deferred) -> Term:
    scope.governing = None
    instruction = scope.step(action)
    # "That much" must not reach past a nearer amount.
    last = flatten("seq", instruction)[-1]
    dealt = flatten("together", last)[0]
    scope.dealer = arguments(dealt)[0] if name_of(dealt).startswith("deal_") else None
    if name_of(last) in ("deal_damage", "gain_life", "lose_life") and scope.that_much not in (
        arguments(last)
    ):
        scope.that_much = None
    return instruction


@terminal("imperative")
def imperative(words: Sequence[str]) -> Iterator[tuple[int, None]]:
    """Matches no words. "Discards" or "may" belongs to an earlier subject, never to a tacit you."""
    verb = words[0].lower()
    if verb != "may" and (verb.endswith("ss") or not verb.endswith("s")):
        yield 0, None


@rule("then", "[,] and [then]|, then")
def conjunction(scope: Scope) -> str:
    scope.governing = "joined" if scope.governing else None
    return "then"


rules("simple_clause", {"<imperative> <step>": "$2"})
rules("clause", {"<simple_clause>": "$1"})


@rule("steps", "<step> [<then> <steps>]")
@rule("clauses", "<clause> [<then> <clauses>]")
def in_sequence(first: Term, _then: str | None, rest: Term | None) -> Term:
    return seq(first, rest or "nothing")


@rule("steps", "<step> , <step> (,|<then>) <steps>")
@rule("clauses", "<clause> , <clause> (,|<then>) <clauses>")
def in_a_list(first: Term, second: Term, _then: str | None, rest: Term) -> Term:
    return seq(first, second, rest)


@rule("clause", "<@simple_clause> unless <@condition>")
def unless(scope: Scope, action: Deferred, condition: Deferred) -> Term:
    instruction = action()
    return scope.step(lambda: ("if", condition(), "nothing", instruction))


@rule("clause", "<simple_clause> unless <player> <@payments>")
def unless_paid(scope: Scope, instruction: Term, player: Term, cost: Deferred) -> Term:
    require(not scope.is_plural(player), "which player pays?")
    with scope.setting(actor=player):
        return scope.step(lambda: ("pay", player, cost(), "nothing", instruction))


@rule("clause", "<simple_clause> if <@condition>")
def trailing_if(scope: Scope, instruction: Term, condition: Deferred) -> Term:
    require(not uses(instruction, "may_cast"), "is the condition tested now, or on casting?")
    made = {arguments(part)[0] for part in parts_of(instruction) if name_of(part) == "choose"}
    guarded = scope.step(lambda: ("if", condition(), instruction, "nothing"))
    test = arguments(flatten("seq", guarded)[-1])[0]
    require(not made & set(parts_of(test)), "the condition needs the choice that it guards")
    return guarded


@rule("clause", "<simple_clause> <number> times")
def repeated(instruction: Term, count: int) -> Term:
    require(not uses(instruction, "may", "pay"), "not clear what is repeated")
    return ("repeat", count, instruction)


rules(
    "sentence",
    {
        "<amendment>": "$1",
        "[then] if <condition> , <open_clauses>": "if($1,$2,nothing)",
        "[then] <open_clauses>": "$1",
    },
)
rules("open_clauses", {"<clauses>": "$1"})


@rule("open_clauses", "<@clauses> , where x is <@amount>")
def where_x_is(scope: Scope, clauses: Deferred, amount: Deferred) -> Term:
    scope.x = _UNDEFINED_X
    instruction = clauses()
    require(_UNDEFINED_X in parts_of(instruction), "X is not used")
    with scope.setting(clause=scope.clause - 1, hoisted=(), x=None):
        value = amount()
        preparation = scope.hoisted
    scope.x = scope.variable()
    definition = seq(*preparation, ("let_number", scope.x, value))
    return substitute(_defined(instruction, definition), _UNDEFINED_X, scope.x)


def _defined(instruction: Term, definition: Term) -> Term:
    """Put the definition of X just before its first use."""
    steps = flatten("seq", instruction)
    using = [index for index, part in enumerate(steps) if _UNDEFINED_X in parts_of(part)]
    first = steps[using[0]]
    inside = [i for i, part in enumerate(arguments(first), 1) if _UNDEFINED_X in parts_of(part)]
    if len(using) == 1 and name_of(first) in ("may", "delayed") and len(inside) == 1:
        inner = _defined(arguments(first)[inside[0] - 1], definition)
        steps[using[0]] = with_argument(first, inside[0], inner)
    else:
        steps.insert(using[0], definition)
    return seq(*steps)


def define_x(scope: Scope, phrase: Deferred, amount: Deferred) -> Term:
    """ "..., where X is ..." outside a resolving instruction, where X is worked out afresh."""
    with scope.setting(x=_UNDEFINED_X):
        term = phrase()
    require(_UNDEFINED_X in parts_of(term), "the X is not one that can be filled in")
    value = amount()
    in_filter = any(name_of(p) == "stat" and _UNDEFINED_X in arguments(p) for p in parts_of(term))
    require(is_simple(value) or not in_filter, "a filter cannot count")
    return substitute(term, _UNDEFINED_X, value)


def _creates(instruction: Term) -> bool:
    return uses(instruction, "create", "create_sized", "create_copy")


def _introduced(instruction: Term) -> set[Term]:
    return {part for part in parts_of(instruction) if name_of(part) in ("v", "target", "created")}


def append_to_branch(instruction: Term, addition: Term) -> Term:
    """Add to what follows when the instruction's last step succeeds."""
    *before, last = flatten("seq", instruction)
    position = BRANCH[name_of(last)]
    branch = arguments(last)[position - 1]
    has_two_versions = name_of(last) == "if" and arguments(last)[2] != "nothing"
    require(not has_two_versions, "it may be meant to follow either version")
    if name_of(flatten("seq", branch)[-1]) in BRANCH and _depends_on(branch, addition, ()):
        branch = append_to_branch(branch, addition)
    else:
        branch = seq(branch, addition)
    return seq(*before, with_argument(last, position, branch))


def _depends_on(previous: Term, instruction: Term, earlier: tuple[Term, ...]) -> bool:
    """Whether the instruction uses something that only a branch of the previous one brought up."""
    *before, last = flatten("seq", previous)
    if name_of(last) not in BRANCH:
        return False
    position = BRANCH[name_of(last)]
    start = 1 if name_of(last) == "may" else position - 1
    inside = _introduced(("branch", *arguments(last)[start:position]))
    if _creates(("branch", *arguments(last)[start:position])) and not _creates(instruction):
        inside.add("created")
    outside = (*earlier, *before, *arguments(last)[:start], *arguments(last)[position:])
    known = _introduced(("outside", *outside))
    if _creates(("outside", *outside)):
        known.add("created")
    # "The rest" is dealt with whether or not any cards were picked out.
    excluded = {part for p in parts_of(instruction) if name_of(p) == "non" for part in parts_of(p)}
    return bool((inside - known - excluded) & _introduced(instruction))


def _tests_other_branch(previous: Term, instruction: Term) -> bool:
    """Whether, of two conditions in a row, the second takes a token of the first's for "it"."""
    last = flatten("seq", previous)[-1]
    in_a_row = name_of(last) == name_of(instruction) == "if"
    return in_a_row and _creates(last) and uses(instruction, "created")


@rule("full_sentence", "<@sentence> .", "<@sentences_together>")
def full_sentence(scope: Scope, sentence: Deferred) -> None:
    scope.governing = None
    instruction = scope.step(sentence)
    if scope.sentences:
        *earlier, previous = scope.sentences
        require(not _tests_other_branch(previous, instruction), "that token may not exist")
        # "If you do, create a token. It gains haste."
        if _depends_on(previous, instruction, tuple(earlier)):
            instruction = append_to_branch(scope.previous(), instruction)
    scope.sentences += (instruction,)


@rule("block", "<@full_sentence+>")
def block(scope: Scope, sentences: Callable[[], list[None]]) -> Term:
    with scope.setting(sentences=()):
        sentences()
        return seq(*scope.sentences)


@rule("body", "<@block>")
def body(scope: Scope, instructions: Deferred) -> Term:
    instruction = scope.announced(instructions)
    require(not _names_half_a_group(without_unread_names(instruction)), '"them" is both parts')
    if uses(instruction, "name_a") and not (scope.source.is_spell or _for_own_turn(instruction)):
        require(not _reads_choice_later(instruction), "the next choice would overwrite this one")
    return instruction


def _for_own_turn(instruction: Term) -> bool:
    """Whether the player whose step it is chooses for this turn alone, so once at a time."""
    choosers = {arguments(part)[0] for part in parts_of(instruction) if name_of(part) == "name_a"}
    return choosers == {("event", "player")} and uses(instruction, "end_of_turn")


def _names_half_a_group(instruction: Term) -> bool:
    """Whether a pronoun after "~ and all Elves" has taken only the Elves."""
    parts = list(parts_of(instruction))
    named = (arguments(part)[1] for part in parts if name_of(part) == "let")
    return any(("both", "self", group) in parts for group in named)


def _reads_choice_later(instruction: Term) -> bool:
    """Whether something that outlasts the resolution consults what the source remembers."""
    lasting = (p for p in parts_of(instruction) if name_of(p) in ("delayed", "replace", "rule"))
    return any(uses(part, "has_chosen", "chosen_player", "chosen_color") for part in lasting)


rules(
    "mode_count",
    {
        "<number>": "exactly($1)",
        "up to <number>": "up_to($1)",
        "one or both": "between(1,2)",
        "any number": "any_number",
    },
)


@rule("mode", "• <@body>")
def mode(scope: Scope, instructions: Deferred) -> Term:
    """No pronoun reaches from one mode into another."""
    with scope.setting(mentions=scope.mentions, affected=scope.affected, x=scope.x):
        return instructions()


@rule("body", "choose (<mode_count>|one or more) — <mode+>")
def modal(quantity: Term | None, modes: list[Term]) -> Term:
    numbered: list[Term] = [("mode", number, each) for number, each in enumerate(modes, 1)]
    return ("modal", quantity or ("between", 1, len(modes)), join("or", numbered))


@rule("sentences_together", "flip a coin . <flip_result+>")
def flip(results: list[tuple[str, Term]]) -> Term:
    branches = dict(results)
    require(len(branches) == len(results), "two results for one side")
    return ("flip", branches.get("win", "nothing"), branches.get("lose", "nothing"))


rules(
    "flip_result",
    {
        "if you win the flip , <open_clauses> .": "(win,$1)",
        "if you lose the flip , <open_clauses> .": "(lose,$1)",
    },
)
