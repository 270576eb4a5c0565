"""Picks the few facts that decide a check: the cause of its value, and what shaped or stopped it.

A fact's score is its weight in salience.toml, and more the closer it is to what the check asks.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from enum import IntEnum
from string import ascii_lowercase
from typing import NamedTuple

from pychecker.report import salience
from pychecker.report.facts import Fact
from pychecker.report.outline import Item
from pychecker.terms import Term, name_of, subterms

MOST_FACTS = 3
_FOR_A_KEYWORD, _FOR_A_MECHANISM = 2, 1
# What the first, second and third facts must score, and the most that a routine one can.
_LEAST_SCORES = (1, 5, 6)
_ROUTINE = 6.5
_FOR_A_RULE_TOLD = -2
_IN_ORDER = "608.2c"


class Question(NamedTuple):
    """A property, or "can" for an action, and the players and cards of which it is asked."""

    name: str
    subjects: frozenset[Term]
    others: frozenset[Term] = frozenset()
    """The cards that can't be in the zone that is asked about, as another player owns them."""


class _Closeness(IntEnum):
    UNRELATED = -1
    REMOTE = 0
    NEAR_A_CAUSE = 1
    PART_OF_A_CAUSE = 2
    ON_THE_POINT = 3


def deciding(facts: Sequence[Fact], questions: Sequence[Question]) -> tuple[Item, ...]:
    """The best, in the order in which they happened. One of them names the card that did it."""
    facts = salience.worth_telling(facts)
    causes = _Causes(facts, questions)
    chosen: list[int] = []
    for least in _LEAST_SCORES:
        told = [facts[place] for place in chosen]
        scores = {place: causes.score(place, told) for place in range(len(facts))}
        best = max(scores, key=lambda place: (scores[place], place), default=None)
        if best is not None and scores[best] >= least:
            chosen.append(best)
    name = causes.last.doer_name if causes.last else ""
    if name and not any(
        name in f"{facts[place].item.text} {facts[place].origin}" for place in chosen
    ):
        naming = (place for place, fact in enumerate(facts) if name in fact.item.text)
        chosen[MOST_FACTS - 1 :] = [max(naming, key=lambda place: causes.score(place, ()))]
    told = [facts[place] for place in chosen]
    if (idle := _idle(facts, told)) is not None and len(chosen) < MOST_FACTS:
        chosen.append(idle)
    return tuple(_as_told([facts[place] for place in sorted(chosen)]))


def _idle(facts: Sequence[Fact], told: Sequence[Fact]) -> int | None:
    """If just one permanent with an ability goes unnamed, the question is why it does nothing."""
    named = _cards(map(_involved, told))
    unnamed = {
        place: cards
        for place, fact in enumerate(facts)
        if salience.is_of(fact, "standing") and (cards := _cards([fact.doer or fact.about]) - named)
    }
    return max(unnamed) if len(set[Term]().union(*unnamed.values())) == 1 else None


class _Causes:
    """What brought about the values that a check asks for."""

    def __init__(self, facts: Sequence[Fact], questions: Sequence[Question]) -> None:
        self._facts = facts
        self._subjects = frozenset[Term]().union(*(question.subjects for question in questions))
        self._is_layered = any("layer_copiable" in salience.bears_on(q.name) for q in questions)
        self._is_action = any(question.name == "can" for question in questions)
        self._direct = {
            n for n, fact in enumerate(facts) if any(_bears(fact, q) for q in questions)
        }
        direct = [facts[place] for place in sorted(self._direct)]
        self._changes = [fact for fact in direct if salience.is_of(fact, "changes")]
        self._episodes = {fact.episode for fact in direct if not fact.layer}
        self._refusals = {fact.episode for fact in direct if fact.topic == "illegal"}
        # A state-based action is the doing of what came just before it.
        later = {fact.episode for fact in self._changes if fact.topic == "state_based"}
        done = [
            fact
            for fact in facts
            if fact.doer_name
            and (fact in self._changes or (fact.episode in later and salience.is_deed(fact)))
        ]
        self.last = next(reversed(done or self._changes), None)
        self._doers = _cards(fact.doer for fact in done) - self._subjects
        self._cards = self._doers | _cards([self._subjects, *map(_involved, direct)])
        self._near = _cards(_involved(fact) for fact in facts if self._cards & _involved(fact))

    def score(self, place: int, told: Sequence[Fact]) -> float:
        """What a fact would add to those that are `told`; 0 if it has no place in the ruling."""
        fact = self._facts[place]
        is_direct = place in self._direct or fact is self.last
        closeness = _Closeness.ON_THE_POINT if is_direct else self._closeness(fact)
        if closeness is None or any(_repeats(fact, other) for other in told):
            return 0
        cited = [rule for other in told for rule in (other.item.rule, other.item.also) if rule]
        rule, also = (
            one if one and not _has(cited, one) else "" for one in (fact.item.rule, fact.item.also)
        )
        is_keyword = also.startswith(("701", "702"))
        score: float = salience.weight(fact) + max(closeness, is_keyword)
        if closeness >= _Closeness.PART_OF_A_CAUSE:
            score += _FOR_A_KEYWORD if is_keyword else _FOR_A_MECHANISM if also else 0
        else:
            score += is_keyword
        score += 0 if rule or also else _FOR_A_RULE_TOLD
        if fact is self.last:
            score = max(score, _ROUTINE)
        if salience.is_of(fact, "routine") and not is_keyword:
            score = min(score, _ROUTINE + score / 100)
        return max(score, 1)

    def _closeness(self, fact: Fact) -> _Closeness | None:
        """`None` for a fact that is told only where it is on the point."""
        involved = _involved(fact)
        if fact.topic == "layer_awaits":
            return None if self._changes or self._is_action else _Closeness.PART_OF_A_CAUSE
        if fact.topic == "left_out" and fact.episode in self._refusals:
            return _Closeness.PART_OF_A_CAUSE
        if fact.topic == "layer_while" and fact.item.also and fact.about & self._doers:
            return _Closeness.PART_OF_A_CAUSE
        if salience.is_of(fact, "only_if_asked"):
            return None
        if fact.layer:
            may_matter = "lose_all_abilities" in subterms(fact.term) or fact.layer in (
                "types",
                "colors",
            )
            is_other_layer = self._is_layered and fact.about & self._subjects and not may_matter
            return (
                _Closeness.NEAR_A_CAUSE if fact.about & self._cards and not is_other_layer else None
            )
        if fact.episode in self._episodes or fact.about & self._doers:
            return _Closeness.PART_OF_A_CAUSE
        if involved & self._cards or (involved & self._subjects and not _cards([fact.about])):
            is_aside = fact.doer and self._changes and not fact.doer & self._doers
            return _Closeness.NEAR_A_CAUSE if is_aside else _Closeness.PART_OF_A_CAUSE
        if not self._changes:
            return _Closeness.NEAR_A_CAUSE
        return _Closeness.REMOTE if involved & self._near else _Closeness.UNRELATED


def _bears(fact: Fact, question: Question) -> bool:
    """Whether the fact is of a kind that can settle the question, and is about its subject."""
    kinds, cards = salience.bears_on(question.name), _cards([question.subjects])
    if fact.topic == "illegal":
        return True
    if fact.topic == "layer_misses" and fact.doer == fact.about:
        return False
    if fact.topic == "left_out" and question.name == "can":
        return False
    if fact.layer:
        is_about = fact.about & cards or (
            fact.about & question.subjects and salience.binds(fact, question.name)
        )
        return bool(is_about) and not kinds.isdisjoint((fact.topic, f"layer_{fact.layer}"))
    if fact.topic in ("moves", "enters") and fact.topic in kinds and not cards:
        if fact.about & question.others:
            return False
        zone = "battlefield" if question.name == "controls" else question.name
        return zone in subterms(fact.term) or (fact.topic, zone) == ("enters", "battlefield")
    if salience.is_of(fact, "misses") and question.name != "triggered" and fact.about & cards:
        return True
    return fact.topic in kinds and (
        not question.subjects or bool(fact.about & (cards or question.subjects))
    )


def _repeats(fact: Fact, other: Fact) -> bool:
    alike = (fact.topic, fact.doer, fact.item.rule) == (other.topic, other.doer, other.item.rule)
    quoted = {one.item.text.partition(": “")[2] for one in (fact, other)}
    return (
        fact.item.text == other.item.text
        or (len(quoted) == 1 and "" not in quoted)
        or (alike and bool(fact.doer or fact.about & other.about))
    )


def _as_told(facts: Sequence[Fact]) -> Iterator[Item]:
    """A second rule or an origin is told once. The order of instructions has a rule too."""
    cited = {fact.item.rule for fact in facts if fact.item.rule}
    said = " ".join(fact.item.text for fact in facts)
    for place, fact in enumerate(facts):
        also, text = fact.item.also, fact.item.text
        if not also and any(_follows(fact, earlier) for earlier in facts[:place]):
            also = _IN_ORDER
        also = also if also and not _has(cited, also) else None
        cited.update(filter(None, [also]))
        if fact.origin and fact.origin not in said:
            text, said = f"by way of {fact.origin}, {text}", f"{said} {fact.origin}"
        yield Item(text, fact.item.rule, also=also)


def _follows(fact: Fact, earlier: Fact) -> bool:
    return (
        (fact.episode, fact.doer) == (earlier.episode, earlier.doer)
        and 0 < earlier.instruction < fact.instruction
        and all(map(salience.is_deed, (fact, earlier)))
    )


def _has(cited: Iterable[str], rule: str) -> bool:
    """Whether a rule is among them, or is the heading of one."""
    return any(rule in (other, other.rstrip(ascii_lowercase)) for other in cited)


def _involved(fact: Fact) -> frozenset[Term]:
    return fact.about | fact.doer


def _cards(groups: Iterable[frozenset[Term]]) -> set[Term]:
    return {thing for group in groups for thing in group if name_of(thing) != "p"}
