"""Everything that a brief ruling could say: each event of a line, its grounds, and the layers."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from pychecker.checks.results import Dropped, Layers
from pychecker.report import shortfalls
from pychecker.report.citations import Keywords, basis_of, is_general, mechanism_of, when_delayed
from pychecker.report.layers import layer_statements
from pychecker.report.lines import told
from pychecker.report.outline import Item
from pychecker.report.wording import Wording
from pychecker.search.doers import Doer, makers_of, with_doers
from pychecker.search.lines import Line, Moment
from pychecker.terms import Term, Text, arguments, name_of, subterms

# These tell of what another ability makes of an event, and not of what is resolving.
_REACTIONS = frozenset({"notice", "confirm_triggers", "ascend"})
# What these cite is the rule of a word in the description, whatever ability that is part of.
_OF_A_DESCRIPTION = frozenset({"included", "left_out", "does_fit", "does_not_fit"})


class Fact(NamedTuple):
    """`about` has the players and cards that it mentions, and `doer` the card behind it."""

    topic: str
    term: Term
    item: Item
    about: frozenset[Term]
    doer: frozenset[Term] = frozenset()
    layer: str | None = None
    episode: int = 0
    """The same from one resolution, or step of the script or of the turn, to the next."""
    instruction: int = 0
    doer_name: str = ""
    origin: str | None = None
    """What made the copy or token that it is about, had the spell cast, or granted the ability."""


def card_of(thing: Term) -> Term:
    """The same for all the objects that one card has been."""
    return thing[:2] if isinstance(thing, tuple) else thing


class Facts:
    """The facts of one scenario, in words and with their rules."""

    def __init__(self, wording: Wording) -> None:
        self._wording = wording
        self._keywords = Keywords(wording.scenario)
        self.names: dict[Term, str] = {}
        """What the facts so far call each card."""
        self._makers: dict[Term, Doer] = {}
        self._origins: dict[Term, str] = {}
        self._resolving: Term = "none"
        self._episode = 0
        self._tried: Doer | None = None
        self._instruction = 0
        self._delayed: set[Term] = set()
        self._is_delayed = False
        # The keyword of the ability under way, and the mechanism of the instruction.
        self._keyword: tuple[Term | None, str | None] = None, None
        self._mechanism: tuple[frozenset[Term], str | None] = frozenset(), None

    def of_line(self, line: Line) -> Iterator[Fact]:
        self._makers |= makers_of(line)
        for moment, doer in with_doers(line):
            terms = (term for _, term in moment.notes + moment.grounds)
            names = self._named(terms, moment.names or {})
            self._follow(moment, names)
            self._trace(moment, doer, names)
            self._tried = doer if moment.illegal else self._tried
            doer = None if name_of(moment.task or "") in _REACTIONS else doer
            said = list(told(self._wording, replace(moment, names=names)))
            # That a cost can't be paid needs no second telling.
            if (
                not any(topic == "forced" and item.text for topic, _, item in said)
                or name_of(moment.task or "") == "offer_payment"
            ):
                said = [one for one in said if one[0] != "refused"]
            if rule := self._new_mechanism(moment):
                note = ("follows", doer.source if doer else "none", moment.task or "nothing")
                said.append(("follows", note, Item(self._wording.say(note, "Note", names), rule)))
            yield from (self._fact(*one, doer, names) for one in said if one[2].text)

    def of_refusal(self, dropped: Dropped) -> Iterator[Fact]:
        """To follow the facts of its line, which leave the ability that was tried under way."""
        names = self._named((why for _, why in dropped.illegal), dropped.names)
        for rule, why, text in shortfalls.refusal_terms(
            self._wording, replace(dropped, names=names)
        ):
            also = (
                self._keywords.behind(why, names)
                or self._keyword[1]
                or basis_of(why, "Illegal", rule)
            )
            item = Item(_by(self._tried, text), rule, also=also)
            yield Fact("illegal", why, item, self._about(why), episode=self._episode)

    def of_layers(self, layers: Layers) -> Iterator[Fact]:
        names = self._named((), layers.names)
        for this, steps in layers.steps.items():
            for step, text in layer_statements(self._wording, layers, steps):
                also = self._keywords.behind(step.what, names) or basis_of(
                    step.what, "InLayer", step.rule
                )
                item = Item(_about_it(names[this], text), step.rule, also=also)
                subject, topic = frozenset({card_of(this)}), f"layer_{name_of(step.what)}"
                yield Fact(topic, step.what, item, subject, self._about(step.what), step.layer)

    def _follow(self, moment: Moment, names: Mapping[Term, str]) -> None:
        """Keeps track of the spell or ability that is under way."""
        if moment.step or any(name_of(note) == "step_begins" for _, note in moment.notes):
            self._episode += 1
            self._resolving, self._keyword, self._is_delayed = "none", (None, None), False
        if moment.step or name_of(moment.task or "") in ("report", "finish_cast"):
            self._mechanism = frozenset(), None
        match moment.task:
            case ("resolve", ("item", identity, source, _, _, instruction)):
                self._resolving, self._is_delayed = card_of(identity), instruction in self._delayed
                self._episode, self._mechanism = self._episode + 1, (frozenset(), None)
                self._keyword = source, self._keywords.behind(("", source, instruction), names)
        for _, note in moment.grounds:
            if name_of(note) in ("uses_ability", "special_action_of"):
                self._keyword = arguments(note)[0], self._keywords.behind(note, names)
            elif name_of(note) == "delayed_trigger":
                self._delayed.add(arguments(note)[1])
        if (
            moment.is_instruction
            and moment.source
            and moment.task
            and moment.source != self._keyword[0]
        ):
            rule = self._keywords.behind(("", moment.source, moment.task), names)
            self._keyword = (moment.source, rule) if rule else self._keyword
        self._instruction += moment.is_instruction

    def _trace(self, moment: Moment, doer: Doer | None, names: Mapping[Term, str]) -> None:
        """Keeps track of where things come from."""
        for _, term in moment.notes + moment.grounds:
            match term:
                case (
                    ("has_it_cast", thing)
                    | ("copies", _, _, thing)
                    | ("enters", thing, _, "created")
                ) if doer:
                    self._origins[card_of(thing)] = doer.name
                case ("granted_by", thing, ("of", grantor, _, _)):
                    self._origins[card_of(thing)] = names[grantor]

    def _new_mechanism(self, moment: Moment) -> str | None:
        """The rule of an instruction that has its own, which goes for all of its parts."""
        if not moment.task or not moment.is_instruction or moment.task in self._mechanism[0]:
            return None
        rule = mechanism_of(moment.task)
        self._mechanism = frozenset(subterms(moment.task) if rule else ()), rule
        return rule

    def _fact(
        self, topic: str, term: Term, item: Item, doer: Doer | None, names: Mapping[Term, str]
    ) -> Fact:
        keyword, own = self._keywords.behind(term, names), basis_of(term, "Note", item.rule)
        if doer and doer.source == self._keyword[0]:
            keyword = keyword or self._keyword[1]
        also = keyword or (self._mechanism[1] if doer else None) or own
        also = own if topic in _OF_A_DESCRIPTION else also
        also = (when_delayed(term) if self._is_delayed else None) or also
        rule = own if own and own != also and is_general(item.rule) else item.rule
        said = Item(_by(doer, item.text), rule or also, also=also if rule else None)
        fact = Fact(topic, term, said, self._about(term), episode=self._episode)
        if not doer:
            return fact._replace(origin=self._origin_of(arguments(term)[:1]))
        return fact._replace(
            doer=self._about(doer.source),
            doer_name=doer.name,
            instruction=self._instruction,
            origin=self._origin_of((self._resolving, doer.source)),
        )

    def _origin_of(self, things: Iterable[Term]) -> str | None:
        return next(filter(None, (self._origins.get(card_of(thing)) for thing in things)), None)

    def _named(self, terms: Iterable[Term], names: Mapping[Term, str]) -> dict[Term, str]:
        """With names for the sources of abilities, and for the effects that resolved ones made."""
        self.names |= {card_of(thing): name for thing, name in names.items()}
        cards = self._wording.scenario.cards
        more: dict[Term, str] = {("some", Text(one.name)): one.name for one in cards}
        for part in (part for term in terms for part in subterms(term)):
            match part:
                case ("resolved", ("effect", _, _, effect, _), _, _) if effect in self._makers:
                    more[part] = self._makers[effect].name
        return more | dict(names)

    def _about(self, term: Term) -> frozenset[Term]:
        found: set[Term] = set()
        for part in subterms(term):
            match part:
                case ("obj" | "p", *_):
                    found.add(card_of(part))
                case ("resolved", ("effect", _, _, effect, _), _, _) if effect in self._makers:
                    found |= self._about(self._makers[effect].source)
                case ("some" | "made_by", Text(value=name), *_):
                    cards = enumerate(self._wording.scenario.cards, 1)
                    found |= {("obj", number) for number, one in cards if one.name == name}
        return frozenset(found)


def _by(doer: Doer | None, text: str) -> str:
    text = re.sub(r"^(.+) lets (.+) play \1 from", r"its own ability lets \2 play \1 from", text)
    return f"{doer.name}: {text}" if doer and doer.name not in text else text


def _about_it(name: str, statement: str) -> str:
    """A statement of the layers says "it" of its object."""
    statement = statement.replace(f"because of {name},", "by its own ability,")
    statement = statement.replace(f"the effect of {name} ", "its own effect ")
    named, times = re.subn(r"(^|, )it(?= )", lambda found: found[1] + name, statement, count=1)
    return named if times and "“" not in named.partition(name)[0] else f"{name}: {statement}"
