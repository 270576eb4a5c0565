"""Picks the few facts that decide a check: the cause of its value, and what shaped or stopped it.

A fact's score is its weight in salience.toml, and more the closer it is to what the check asks.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Sequence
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
_LEAST_SCORES = (0, 5, 6)
_ROUTINE = 6.5
_IN_ORDER = "608.2c"


class Question(NamedTuple):
    """A property, or "can" for an action, and the players and cards of which it is asked."""

    name: str
    subjects: frozenset[Term]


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
    scores = {place: score for place in range(len(facts)) if (score := causes.score(place))}
    ranked = sorted(scores, key=lambda place: (-scores[place], -place))
    chosen: list[int] = []
    for place in ranked:
        if len(chosen) == MOST_FACTS or scores[place] < _LEAST_SCORES[len(chosen)]:
            break
        if _adds_to(facts[place], [facts[other] for other in chosen], scores[place] > _ROUTINE):
            chosen.append(place)
    name = causes.last.doer_name if causes.last else ""
    if not any(name in f"{facts[place].item.text} {facts[place].origin}" for place in chosen):
        naming = (place for place in ranked if name in facts[place].item.text)
        chosen = [*chosen[: MOST_FACTS - 1], *[next(naming)] * bool(name)]
    return tuple(_as_told([facts[place] for place in sorted(chosen)]))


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
        # A state-based action is the doing of what came just before it.
        later = {fact.episode for fact in self._changes if fact.topic == "state_based"}
        done = [
            fact
            for fact in facts
            if fact.doer_name
            and (fact in self._changes or (fact.episode in later and _is_deed(fact)))
        ]
        self.last = next(reversed(done or self._changes), None)
        self._doers = _cards(fact.doer for fact in done) - self._subjects
        self._cards = self._doers | _cards([self._subjects, *map(_involved, direct)])
        self._near = _cards(_involved(fact) for fact in facts if self._cards & _involved(fact))

    def score(self, place: int) -> float | None:
        fact = self._facts[place]
        closeness = _Closeness.ON_THE_POINT if place in self._direct else self._closeness(fact)
        if fact is self.last:
            closeness = _Closeness.ON_THE_POINT
        if closeness is None:
            return None
        score: float = salience.weight(fact) + closeness
        is_keyword = (fact.item.also or "").startswith(("701", "702"))
        if fact.item.also and closeness >= _Closeness.PART_OF_A_CAUSE:
            score += _FOR_A_KEYWORD if is_keyword else _FOR_A_MECHANISM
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
        if fact.topic == "left_out" and self._is_action and fact.episode in self._episodes:
            return _Closeness.NEAR_A_CAUSE
        if fact.topic == "layer_while" and fact.item.also and fact.about & self._doers:
            return _Closeness.PART_OF_A_CAUSE
        if salience.is_of(fact, "only_if_asked"):
            return None
        if fact.layer:
            wipes = "lose_all_abilities" in subterms(fact.term)
            is_other_layer = self._is_layered and fact.about & self._subjects and not wipes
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
    if fact.layer:
        is_about = fact.about & cards or (
            fact.about & question.subjects and salience.binds(fact, question.name)
        )
        return bool(is_about) and not kinds.isdisjoint((fact.topic, f"layer_{fact.layer}"))
    if fact.topic in ("moves", "enters") and fact.topic in kinds and not cards:
        zone = "battlefield" if question.name == "controls" else question.name
        return zone in subterms(fact.term) or (fact.topic, zone) == ("enters", "battlefield")
    if salience.is_of(fact, "misses") and question.name != "triggered" and fact.about & cards:
        return True
    return fact.topic in kinds and (
        not question.subjects or bool(fact.about & (cards or question.subjects))
    )


def _is_deed(fact: Fact) -> bool:
    return salience.is_of(fact, "changes") or fact.topic == "effect_begins"


def _adds_to(fact: Fact, others: Collection[Fact], is_weighty: bool) -> bool:
    """It has a new rule; or is weighty, and of another kind or by another card."""
    if any(fact.item.text == other.item.text for other in others):
        return False
    cited = {rule for other in others for rule in (other.item.rule, other.item.also) if rule}
    if any(rule and not _has(cited, rule) for rule in (fact.item.rule, fact.item.also)):
        return True
    is_new = all((fact.topic, fact.doer) != (other.topic, other.doer) for other in others)
    return is_new and (
        (is_weighty and not _cards([_involved(fact)]) <= _cards(map(_involved, others)))
        or fact.topic == "amount_is"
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
        and all(map(_is_deed, (fact, earlier)))
    )


def _has(cited: Iterable[str], rule: str) -> bool:
    """Whether a rule is among them, or is the heading of one."""
    return any(rule in (other, other.rstrip(ascii_lowercase)) for other in cited)


def _involved(fact: Fact) -> frozenset[Term]:
    return fact.about | fact.doer


def _cards(groups: Iterable[frozenset[Term]]) -> set[Term]:
    return {thing for group in groups for thing in group if name_of(thing) != "p"}
