"""How clauses make sentences, and sentences the text of a spell or ability.

<sentence>  without its full stop
<amendment> a sentence that changes the one before, where it could also be read as an action
<block>     sentences
<body>      a block or a list of modes, wrapped in its targets
"""

from __future__ import annotations

from collections.abc import Callable

from pychecker.compiler import noting
from pychecker.compiler.branches import (
    append_to_branch,
    closing_shuffle,
    depends_on,
    tests_other_branch,
)
from pychecker.compiler.build import (
    flatten,
    parts_of,
    seq,
    substitute,
    uses,
    without_unread_names,
)
from pychecker.compiler.last_known import with_sizes_stored
from pychecker.compiler.parser import Deferred, rule, rules
from pychecker.compiler.scope import Scope, require
from pychecker.terms import Term, arguments, name_of

_SAME_KIND = {
    "opponent": "player",
    "name_of_card": "card_name",
    "nonland_card_name": "card_name",
    "color_other_than": "color",
}

rules("sentence", {"<amendment>": "$1"}, overrides=["open_clauses"])
rules("sentence", {"[then [,]] <open_clauses>": "$1"})
rules("open_clauses", {"<clauses>": "$1"})


@rule("sentence", "[then [,]] if <condition> , <open_clauses>")
def conditional(scope: Scope, condition: Term, instruction: Term) -> Term:
    intervenes = scope.watched and not scope.sentences
    require(not (intervenes and scope.hoisted), "603.4: it cannot be tested as the event happens")
    return ("if", condition, instruction, "nothing")


@rule("full_sentence", "<@sentence> .", "<@sentences_together>")
def full_sentence(scope: Scope, sentence: Deferred) -> None:
    scope.governing = None
    event_is_gone = scope.event_is_replaced
    instruction = scope.step(sentence)
    if event_is_gone and uses(instruction, "event") and not uses(instruction, "replace"):
        instruction = _within_replacement(scope.previous(), instruction)
    elif scope.sentences:
        *earlier, previous = scope.sentences
        require(not tests_other_branch(previous, instruction), "that token may not exist")
        # "If you do, create a token. It gains haste."
        if "nothing" in earlier:  # "Choose target creature." leaves no trace in the instructions.
            earlier += [what for how, what in scope.affected if how == "chosen"]
        earlier += [what for how, what in scope.affected if how == "named first"]
        if depends_on(previous, instruction, tuple(earlier)):
            shuffle = closing_shuffle(previous, instruction, tuple(earlier))
            if shuffle:
                instruction = seq(*flatten("seq", instruction)[:-1])
            instruction = seq(append_to_branch(scope.previous(), instruction), shuffle or "nothing")
    scope.sentences += (instruction,)


def _within_replacement(previous: Term, instruction: Term) -> Term:
    """ "If it would die this turn, exile it instead. Return it at the next end step." """
    exiles: Term = ("divert", "exile")
    is_clear = name_of(previous) == "apply" and arguments(arguments(previous)[0])[1:] == (exiles,)
    require(is_clear and name_of(instruction) == "delayed", "it belongs to the replacement effect")
    return substitute(previous, exiles, ("also", exiles, instruction))


@rule("block", "<@full_sentence+>")
def block(scope: Scope, sentences: Callable[[], list[None]]) -> Term:
    with scope.setting(sentences=()):
        sentences()
        return seq(*scope.sentences)


@rule("body", "<@block>")
def body(scope: Scope, instructions: Deferred) -> Term:
    is_outermost = not scope.in_body
    if is_outermost:
        scope.affected += tuple((f"paid: {how}", what) for how, what in scope.affected)
    with scope.setting(in_body=True):
        instruction = noting.with_notes(scope.announced(instructions), final=is_outermost)
    require(not _names_half_a_group(without_unread_names(instruction)), '"them" is both parts')
    scope.require_one_opponent(instruction)
    require(not _mixes_choices(instruction), "its own choice would hide the source's")
    return with_sizes_stored(scope, instruction)


def _names_half_a_group(instruction: Term) -> bool:
    """Whether a pronoun after "~ and all Elves" has taken only the Elves."""
    parts = list(parts_of(instruction))
    named = (arguments(part)[1] for part in parts if name_of(part) == "let")
    return any(("both", "self", group) in parts for group in named)


def _mixes_choices(instruction: Term) -> bool:
    """Whether it makes one kind of choice, and reads another kind that was made earlier."""

    def kinds(name: str) -> set[str]:
        choices = (name_of(arguments(p)[-1]) for p in parts_of(instruction) if name_of(p) == name)
        return {_SAME_KIND.get(choice, choice) for choice in choices}

    made, read = kinds("name_a"), kinds("has_chosen")
    read |= {kind for kind in ("player", "color") if uses(instruction, f"chosen_{kind}")}
    return bool(made and read - made)
