"""Describes compiled terms back in the project's own words.

Each construct has a literal wording where it is declared. `idioms.toml` says common shapes as a
player would.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path

from pychecker.language.english.nouns import noun_for
from pychecker.language.english.phrases import (
    Noun,
    Phrase,
    Phrasebook,
    Slot,
    agreeing,
    fill,
    plain_words,
)
from pychecker.language.english.tenses import Tense, in_tense
from pychecker.language.sorts import Construct, IllTyped, construct_of
from pychecker.terms import Term, arguments, name_of

_ROLE = re.compile(r"<(\w+):([^>]*)>")
_VAGUE_SUBJECT = re.compile(r"^(something|an? (?:creature|player|permanent|spell|card|Saga))(?= )")
_ROLE_NAMES = {"subject": "it", "other": "the other object", "player": "the player"}
_ROLE_NAMES |= {"amount": "the amount"}
_RESULTS = {"choose_number": "that number", "pick_at_random": "that number", "roll": "the result"}
_RESULTS |= {
    "copy_card": "the copy",
    "choose_counters": "what was chosen",
    "choose_source": "that source",
}
_ONE = ("exactly", 1)
_MOST_SYMBOLS = 10
_TIDY = (
    (r"; if (?:so|that was done) \(do nothing\)|, (?:otherwise|if not) \(do nothing\)", ""),
    (r", entering normally| normally|, indefinitely", ""),
    (r"\btarget another\b", "another target"),
    (r"\} and \{", "}{"),
    (r"\bhas protection and (?=has “?protection)", ""),
    (r"\bthe (controller|owner|library|hand) of it\b", r"its \1"),
    (r"\bthe (controller|owner|library|hand) of you\b", r"your \1"),
    (r"\bthe (controller|owner|library|hand) of (that \w+)\b", r"\2's \1"),
    (r" as (?:spells|a spell)(, as usual)?(?=[;,]|$| until| for)", ""),
    (r"(?<!plus)(?<!minus)( 1 (?:[a-z]+ )?(?:card|counter|creature))s\b", r"\1"),
    (r"\bthe amount being an object ", "the amount being "),
    (r"\bnoncolorless\b", "colored"),
    (r"\bfirst an? ", "first "),
    (r"chooses? those cards \(if card\)", "choose one of those cards"),
    (r"those cards \(if other than (?:it|them)\)", "the rest"),
    (r"\bthat much (?=\w+s\b)", "that many "),
    (r"(\b[^;,:]+) may have this happen: \1 (\w+?)(?:(?<=ch)e)?s\b", r"\1 may \2"),
    (r"; if not, do nothing", ""),
    (r"\byou may nothing\b", "you may pay nothing"),
    (
        r"may have this happen: (this|it|(?:target|that) \w+) (deal|get|gain|fight)s",
        r"may have \1 \2",
    ),
    (r"(the \w+ of [^;:,]+?)'s ([\w ]+?) begins", r"the \2 of \1 begins"),
    (r"\+\(([^()]+)\)/\+\(\1\)", r"+N/+N (where N is \1)"),
    (r"\bhas (\w+(?: strike)?) and has (\w+(?: strike)?) and has ", r"has \1, \2 and "),
    (r"\bhas (\w+(?: strike)?) and has (?=[a-z])(?!base)", r"has \1 and "),
    (r",? for nothing instead of its mana cost \(free\)", " without paying its mana cost"),
    (r"\bis (not )?an? (\w+) object\b(?! \w)", r"is \1\2"),
    (r"\ban object that is (?=an?\b|another\b)", ""),
    (r"\bin outside the game( you own)?", r"\1 outside the game"),
    (r"\b(base (?:power|toughness)) (?=the|your|its)", r"\1 equal to "),
    (r"(?:other than it )+other than it", "other than those"),
    (r"\bit(?: and it)+\b(?! (?:gets|has|is|deals))", "them"),
    (
        r"(put (?:those|them|the (?:rest|cards)|any number|(?:up to )?[2-9X])\b[^;]*?) its owner's",
        r"\1 their owner's",
    ),
    (r"((?:up to [2-9]|any number of) target \w+s (?:get|gain))s\b", r"\1"),
    (r"\((that m(?:uch|any))\) (?=\S+ counters)", "that many "),
    (r"there is this \(if (in [^()]+|tapped|untapped)\)", r"this is \1"),
    (r"there is this \(if you control\)", "you control this"),
    (
        r"\bthere (?:is|are) ((?:an?|\d+ or more) (?:(?!\bthere\b)[^,;:()])+?) you control"
        r"(?=[,;:)]|$| (?:and|or) there\b)",
        r"you control \1",
    ),
    (r"\btarget player, creature, planeswalker or battle\b", "any target"),
    (r"\btarget other\b", "other target"),
    (r"\bthe life total of you\b", "your life total"),
    (r"\bfor its mana cost instead of its mana cost\b", "for its mana cost"),
    (r"\bany of the each ", "any "),
    (r"\bcasts? a spell cast from a hand\b", "casts a spell from their hand"),
    (r"\byou casts a spell from their hand", "you cast a spell from your hand"),
    (
        r"\bthe amount of (\w+ mana) spent to cast this is at least 1\b",
        r"\1 was spent to cast this",
    ),
    (r"\bthe (power|toughness|mana value) of it\b(?! and| or)", r"its \1"),
    (r"\bin the stack\b", "on the stack"),
    (r"\bthis is an object you control\b", "you control this"),
    (r"\bblock an object unless\b", "block unless"),
    (r"\b(blocked by|block) an object\b", r"\1 a creature"),
    (r", if there is this$", ""),
    (r"\bis an object with\b", "has"),
    (r"\byou was\b", "you were"),
    (r"(?<=\S)  +", " "),
)
# Stands for what a relative clause is about.
_GAP = "\0"


def describe(term: Term, sort: str, names: Mapping[Term, str] | None = None) -> str:
    """What a term of this sort means, in words. `names` are for the players and objects in it."""
    words = _Speaker(names or {}).text(term, sort)
    for pattern, replacement in _TIDY:
        words = re.sub(pattern, replacement, words)
    return words


def describe_event(kind: Term, roles: Mapping[str, str]) -> str:
    """An event of a `Kind`, given the words for those of its roles that are known."""
    return _Speaker({}).happening(kind, dict(roles), exhaustive=False)


@cache
def _idioms() -> Phrasebook:
    return Phrasebook(Path(__file__).parent)


class _Speaker:
    """Remembers what each target and variable stands for, so as to call it by that."""

    def __init__(self, names: Mapping[Term, str]) -> None:
        self._names = dict(names)
        self._unmentioned: dict[Term, str] = {}

    def text(self, term: Term, sort: str) -> str:
        words = self._words(Slot(term, sort))
        return words.said("a") if isinstance(words, Noun) else words

    def happening(
        self,
        kind: Term,
        roles: dict[str, Noun | str],
        exhaustive: bool = True,
        tense: Tense = "present",
    ) -> str:
        """With `exhaustive`, the roles that the sentence has no place for follow it."""

        def holder(found: re.Match[str]) -> str:
            words, usual = roles.pop(found[1], found[2]), found[2].rpartition(" ")[2] or "object"
            if tense != "past":
                self._call(found[1], words, usual)
            return words.said("a", usual) if isinstance(words, Noun) else words

        by_player = exhaustive and "player" in roles and _idioms().find(kind, "HappeningBy")
        phrase = by_player or _idioms().find(kind, "Happening")
        sentence = fill(phrase, self._words) if phrase else self._literal(kind, "Kind")
        sentence = sentence if phrase else _VAGUE_SUBJECT.sub(r"<subject:\1>", sentence)
        words = _ROLE.sub(holder, in_tense(sentence, tense))
        words = (agreeing(words) if tense == "present" else words).replace("you's", "your").rstrip()
        for role, rest in roles.items() if exhaustive else ():
            words += (
                f", {_ROLE_NAMES[role]} being {rest.said('a') if isinstance(rest, Noun) else rest}"
            )
        return words

    def _call(self, role: str, words: Noun | str, usual: str) -> None:
        """What the rest of the ability calls the one who has a role in its event."""
        head = (words.head.rpartition(" ")[2] if isinstance(words, Noun) else "") or usual
        if role == "subject" and head in ("player", "opponent"):
            self._names["event", role] = "that player"
        elif role == "other" and not (isinstance(words, Noun) and words.definite):
            self._names["event", role] = f"that {head}"

    def _history(self, history: Term, roles: dict[str, Term], gap: Term = "") -> str | None:
        match history:
            case ("whose", str(role), wanted, inner):
                return self._history(inner, roles | {role: wanted}, gap)
            case ("past", pattern):
                return f"{self._pattern(pattern, roles, 'past', gap)} this turn"
            case ("last_turn", ("past", pattern)):
                return f"{self._pattern(pattern, roles, 'past', gap)} last turn"
        return None

    def _words(self, slot: Slot) -> str | Noun:
        term, sort = slot
        name, parts = name_of(term), arguments(term)
        if sort == "Filter":
            return noun_for(term, lambda test: self.text(test, "Qualifier"))
        if term in self._names:
            return self._unmentioned.pop(term, self._names[term])
        if name in ("v", "target") and parts:
            is_number = sort in ("Amount", "Simple")
            return "the target" if name == "target" else "that number" if is_number else "it"
        if sort == "Would":
            return self._pattern(term, {}, "would")
        if sort == "History" and (words := self._history(term, {})):
            return words
        if name == "took_part" and (words := self._history(parts[1], {}, parts[0])):
            return f"that {words.replace(_GAP, '')}"
        if sort in ("Pattern", "Trigger", "Watched") and self._is_event(term):
            return self._pattern(term, {})
        if sort == "Instruction" and (words := self._instruction(name, parts)) is not None:
            return words
        if (sort, name) in (("Cost", "mana"), ("Mana", "produce")) and (run := self._run(*parts)):
            return run
        if name == "delayed":
            return self._delayed(term, sort)
        return self._phrased(term, sort)

    def _phrased(self, term: Term, sort: str) -> str:
        if phrase := _idioms().find(term, sort):
            return fill(phrase, self._words)
        return self._literal(term, "Filter" if sort == "Qualifier" else sort)

    def _delayed(self, term: Term, sort: str) -> str:
        """A delayed trigger has an event of its own, whose roles go by other names."""
        outer = {key: self._names.pop(key) for key in [*self._names] if name_of(key) == "event"}
        words = self._phrased(term, sort)
        self._names |= outer
        return words

    def _literal(self, term: Term, sort: str) -> str:
        try:
            construct = construct_of(term, sort)
        except IllTyped:
            construct = None
        if construct is None:
            return plain_words(term, lambda part: self.text(part, "Number"))
        slots = tuple(map(Slot, arguments(term), construct.parameters))
        return fill(Phrase(_sentence_of(construct), slots), self._words)

    def _run(self, symbol: Term, count: Term) -> str:
        """Mana as symbols, where it is a few of one."""
        if not isinstance(count, int) or (symbol != "generic" and not 0 < count <= _MOST_SYMBOLS):
            return ""
        return (
            f"{{{count}}}" if symbol == "generic" else f"{{{self.text(symbol, 'Letter')}}}" * count
        )

    def _is_event(self, term: Term) -> bool:
        try:
            construct = construct_of(term, "Pattern")
        except IllTyped:
            return False
        return construct is not None and (construct.sort == "Kind" or construct.name == "where")

    def _pattern(
        self, pattern: Term, roles: dict[str, Term], tense: Tense = "present", gap: Term = ""
    ) -> str:
        """The role `gap` is left unsaid, as in a relative clause."""
        match pattern:
            case ("where", str(role), wanted, inner):
                both = ("and", roles[role], wanted) if role in roles else wanted
                return self._pattern(inner, roles | {role: both}, tense, gap)
            case ("either", first, second):
                return ", or ".join(
                    self._pattern(one, roles, tense, gap) for one in (first, second)
                )
            case ("provided", condition, inner):
                words = self._pattern(inner, roles, tense, gap)
                return f"{words}, provided that {self.text(condition, 'Condition')}"
        nouns = {role: self._words(Slot(wanted, "Filter")) for role, wanted in roles.items()}
        return self.happening(pattern, nouns | ({str(gap): _GAP} if gap else {}), tense=tense)

    def _instruction(self, name: str, parts: tuple[Term, ...]) -> str | None:
        """The instructions that give something a name, or have nothing to say themselves."""
        match name, parts:
            case "seq", _:
                return "; ".join(filter(None, self._steps(*parts)))
            case "targeting", (number, quantity, wanted, inner):
                return self._targeting(("target", number), quantity, wanted, inner)
            case "let" | "let_number", (variable, meaning):
                self._names[variable] = self.text(
                    meaning, "Selection" if name == "let" else "Amount"
                )
                return ""
            case "choose" | "choose_at_random" | "search", (variable, *_, quantity, wanted):
                self._names[variable] = self._anaphor(quantity, wanted, name == "search")
            case "top_cards", (variable, _, count):
                self._names[variable] = "that card" if count == 1 else "those cards"
            case "for_each", (variable, ("all", wanted), _):
                self._names[variable] = self._anaphor(_ONE, wanted)
            case "for_each", (variable, "players" | "opponents", _):
                self._names[variable] = "that player"
            case _, (variable, *_) if name in _RESULTS:
                self._names[variable] = _RESULTS[name]
            case "top_cards_until", (looked_at, found, *_):
                self._names |= {looked_at: "those cards", found: "that card"}
            case "noting" | "totaling", (variable, *_, inner):
                words = self.text(inner, "Instruction")
                is_total = name == "totaling"
                self._names[variable] = "the total" if is_total else "what was affected this way"
                return words
        return None

    def _steps(self, first: Term, rest: Term) -> Iterator[str]:
        """A choice that only says what to sacrifice, tap or move is worded as part of that."""
        match first, arguments(rest)[0] if name_of(rest) == "seq" else rest:
            case ("choose", group, "you", quantity, wanted), (
                ("sacrifice" | "discard" | "tap" | "untap" | "move"),
                *acted_on,
            ) if group in acted_on:
                self._names[group] = self._anaphor(quantity, wanted)
                self._unmentioned[group] = self.text(("some", quantity, wanted), "Objects")
                first = "nothing"
        yield from (self.text(part, "Instruction") for part in (first, rest) if part != "nothing")

    def _targeting(self, target: Term, quantity: Term, wanted: Term, inner: Term) -> str:
        self._names[target] = self._anaphor(quantity, wanted)
        first = self._unmentioned[target] = self.text(("targets", quantity, wanted), "Objects")
        words = self.text(inner, "Instruction")
        return f"choose {first}; {words}" if self._unmentioned.pop(target, None) else words

    def _anaphor(self, quantity: Term, wanted: Term, is_card: bool = False) -> str:
        noun = noun_for(wanted, lambda test: self.text(test, "Qualifier"))
        head = "card" if is_card else noun.head.rpartition(" ")[2]
        single = quantity in (_ONE, ("up_to", 1))
        if noun.definite or not head or (" or " in noun.head and not is_card):
            return "it" if single else "them"
        return f"that {head}" if single else f"those {Noun('', head, '').said('all')}"


@cache
def _sentence_of(construct: Construct) -> str:
    """A literal wording, with its bracketed filters made into noun phrases."""
    sentence = construct.wording
    for place, sort in enumerate(construct.parameters):
        if sort == "Filter":
            slot = rf"\(\{{{place}\}}\)"
            sentence = re.sub(rf"(\w+)s that are {slot}", rf"{{{place}:all \1}}", sentence)
            sentence = re.sub(rf"an? (\w+) that is {slot}", rf"{{{place}:a \1}}", sentence)
            sentence = re.sub(slot, f"{{{place}:a}}", sentence)
    return sentence
