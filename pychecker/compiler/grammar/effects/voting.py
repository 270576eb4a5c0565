"""Choices that players make one after another: votes (701.38) and villainous choices (701.55)."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from pychecker.compiler.build import ONE, both, flatten, parts_of, seq, uses, with_argument
from pychecker.compiler.parser import Deferred, rule, rules, terminal
from pychecker.compiler.scope import Scope, require
from pychecker.terms import Term, Text, arguments, name_of


@terminal("ballot_word", str.isalpha)
def ballot_word(words: Sequence[str]) -> Iterator[tuple[int, Text]]:
    if words[0].isalpha() and words[0].islower():
        yield 1, Text(words[0])


rules("ballot", {"<ballot_word>": "$1", "<proper_name>": "$1"})


@rule("statement", "starting with you , each player votes for <ballot> or <ballot>")
def vote(scope: Scope, first: Text, second: Text) -> Term:
    return ("vote", scope.variable(), first, scope.variable(), second)


def _tallies(scope: Scope, word: Text) -> tuple[Term, Term]:
    """How many voted for the word, and how many for the other."""
    votes = [arguments(p) for p in parts_of(seq(*scope.sentences)) if name_of(p) == "vote"]
    require(len(votes) == 1 and word in votes[0], "no such vote")
    first, second = ("count", votes[0][0]), ("count", votes[0][2])
    return (first, second) if votes[0][1] == word else (second, first)


@rule("per", "<ballot> votes?")
def votes_for(scope: Scope, word: Text) -> Term:
    return _tallies(scope, word)[0]


rules("majority", {"gets more votes": "gt", "gets more votes or the vote is tied": "ge"})


@rule("fact", "<ballot> <majority>")
def wins_the_vote(scope: Scope, word: Text, comparison: str) -> Term:
    ayes, noes = _tallies(scope, word)
    return ("compare", ayes, comparison, noes)


@rule("statement", "starting with you , each player votes for <a_kind>")
def vote_for_an_object(scope: Scope, kind: Term) -> Term:
    require(uses(kind, "zone"), "objects in no particular zone")
    return ("elect", scope.did("elected", scope.variable()), kind)


@rule("objects", "each <noun> with the most votes or tied for most votes")
def most_voted(scope: Scope, _noun: object) -> Term:
    require("elected" in dict(scope.affected), "no such vote")
    return dict(scope.affected)["elected"]


rules("in_turn", {"starting with you , each player": "players"})


@rule("statement", "<in_turn> <@steps>")
def one_after_another(scope: Scope, players: Term, actions: Deferred) -> Term:
    """Each acts before the next decides. What they only choose is gathered into one group."""
    each, group, earlier = scope.variable(), scope.variable(), scope.mentions
    scope.mention(each, "player")
    scope.clause += 1
    with scope.setting(actor=each):
        turn = actions()
    choices = [part for part in parts_of(turn) if name_of(part) == "choose"]
    require(len(choices) == 1 and not uses(turn, "target", "name_a"), "not one choice each")
    chosen, _, _, kind = arguments(choices[0])
    require(not uses(kind, "v") or each in parts_of(kind), "the cards may not be chosen twice")
    joining: Term = ("join_group", group, chosen)
    turn = with_argument(turn, 3, joining) if name_of(turn) == "may" else seq(turn, joining)
    scope.forget()
    scope.mentions = earlier
    scope.did("chosen", scope.mention(group, kind, plural=True))
    return seq(("new_group", group), ("in_turn_from_you", each, players, turn))


@rule("sentence", "repeat this process until no one puts a card onto the battlefield")
def until_nobody_does(scope: Scope) -> Term:
    process = scope.previous()
    steps = flatten("seq", process)
    require([name_of(step) for step in steps] == ["new_group", "in_turn_from_you"], "no turns")
    return ("repeat_while", process, ("exists", *arguments(steps[0])))


@rule(
    "sentence", "[then] <players> faces a villainous choice — <@open_clauses> , or <@open_clauses>"
)
def villainous_choice(scope: Scope, players: Term, first: Deferred, second: Deferred) -> Term:
    """701.55b: an impossible option may be chosen. 701.55d: each player is dealt with in turn."""
    is_several, targets = scope.is_plural(players), scope.target_count
    scope.clause += 1
    player = scope.mention(scope.variable(), "player") if is_several else players
    scope.clause += 1
    options = []
    for option in (first, second):
        with scope.setting(mentions=scope.mentions, affected=scope.affected):
            options.append(scope.step(option))
    require(scope.target_count == targets, "a target in one option")
    scope.forget()
    choice: Term = ("one_of", player, *options)
    return ("for_each", player, players, choice) if is_several else choice


@rule("action", "choose (a|an) <player_kind> at random")
def choose_player_at_random(scope: Scope, kind: Term) -> Term:
    scope.did("chosen player", scope.choose(ONE, both(kind), "choose_at_random"))
    return "nothing"
